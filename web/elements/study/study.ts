// The study panels, which load on demand.
import { css, html, nothing } from 'lit';
import { say } from '../../locales/en/study.js';
import type { MoveNode } from '../../records/record.js';
import type { Marks } from '../../drawing/scene.js';
import type { Board, Extension, Slot } from '../extension.js';
import { trainerStyles } from '../learn/trainer.styles.js';
import type { Part } from '../session/settings.js';
import type { Switching } from '../session/view.js';
import { AnalysisPanel } from './analysis-panel.js';
import { Drawing } from './drawing.js';
import { EditorPanel } from './editor-panel.js';
import { renderCommentBox, renderLineTools } from './notes-panel.js';
import { RecordsPanel } from './records-panel.js';
import { ReviewPanel } from './review-panel.js';
import { reviewStyles } from './review.styles.js';
import { studyStyles } from './study.styles.js';

type Commands = Switching | 'hold' | 'choose';

class Study implements Extension {
  readonly styles = css`
    ${studyStyles}${reviewStyles}${trainerStyles}
  `;
  readonly #board: Board;
  readonly #analysis: AnalysisPanel;
  readonly #review: ReviewPanel;
  readonly #records: RecordsPanel;
  readonly #editor: EditorPanel;
  readonly #drawing: Drawing;

  constructor(board: Board<Commands>) {
    this.#board = board;
    this.#review = new ReviewPanel(board);
    this.#analysis = new AnalysisPanel(board, () => this.#review.isRunning);
    this.#records = new RecordsPanel(board);
    this.#editor = new EditorPanel(board);
    this.#drawing = new Drawing(board);
    board.session.events.on(
      ({ type }) => (type === 'edit' || type === 'show') && board.notices.dismiss('deletion'),
    );
  }

  get marks(): Marks {
    const { draft } = this.#drawing;
    if (draft) return { arrows: [draft] };
    return this.#review.marks ?? (this.#board.session.match?.hint ? {} : this.#analysis.marks);
  }

  get takeover(): Extension['takeover'] {
    return this.#editor.takeover ?? this.#review.trainer.takeover ?? this.#review.line.takeover;
  }

  annotationOf(node: MoveNode): { sign: string; kind: string } | undefined {
    return this.#review.annotationOf(node);
  }

  hostUpdated(): void {
    this.#review.trainer.moveFocus();
  }

  render(slot: Slot): unknown {
    const board = this.#board;
    const { host, session, text } = board;
    const { match } = session;
    if (board.takeover?.match) return slot === 'status' ? this.#review.trainer.render() : nothing;
    if (this.#review.line.takeover) return slot === 'status' ? this.#review.line.render() : nothing;
    if (!match || (slot !== 'steps' && slot !== 'panel')) return nothing;
    // While a position is edited the tools stand alone, and so next to the board.
    const show = (part: Part, content: () => unknown, isAllowed = true): unknown =>
      isAllowed && session.shows(part) && (part === 'editor' || !this.takeover)
        ? content()
        : nothing;
    const engineOff = html`<p class="muted">${text.say(say('engineOff'))}</p>`;
    const howToDraw = html`<p class="muted">${text.say(say('howToDraw'))}</p>`;
    const parts =
      slot === 'steps'
        ? [
            show('review', () => this.#review.renderVerdict(match)),
            show('moves', () => renderCommentBox(board, match), !host.readonly),
            show('analysis', () =>
              match.allowsEngine
                ? this.#analysis.render(match, !match.hint && !this.#review.marks)
                : engineOff,
            ),
          ]
        : [
            show(
              'moves',
              () => [renderLineTools(board, match), match.sheet.isFresh ? howToDraw : nothing],
              !host.readonly,
            ),
            show('review', () => this.#review.render(match), match.allowsEngine),
            show('records', () => this.#records.render(match)),
            show('editor', () => this.#editor.render(match), !host.readonly),
          ];
    return parts.some((part) => part !== nothing)
      ? html`<div class="stack" part="study">${parts}</div>`
      : nothing;
  }
}

export function create(board: Board<Commands>): Extension {
  return new Study(board);
}
