import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { startingHand } from '../../games/board.js';
import { BoardloreError } from '../../games/errors.js';
import type { Piece } from '../../games/points.js';
import { PLAYERS, type Player, type Ruleset } from '../../games/ruleset.js';
import type { Board, Extension } from '../extension.js';
import type { MatchView } from '../play/match.js';
import { openRecord } from '../session/intents.js';
import type { Switching } from '../session/view.js';
import { button, select } from '../view/controls.js';
import type { Wording } from '../wording.js';
import { Editor } from './editor.js';

export class EditorPanel {
  readonly #board: Board<Switching | 'hold'>;
  #editor: Editor | undefined;
  #problem: unknown;
  #wasUsed = false;

  constructor(board: Board<Switching | 'hold'>) {
    this.#board = board;
    const { host, session } = board;
    session.events.on(({ type }) => {
      const isOver = type === 'show' || !session.shows('editor') || host.readonly;
      if (this.#editor && isOver) this.#use(undefined);
    });
  }

  get takeover(): Extension['takeover'] {
    const editor = this.#editor;
    return (
      editor && {
        scene: { pieces: editor.pieces, isFree: true },
        status: this.#board.text.editing,
        hands: editor.hands,
        position: editor.position,
        pick: (point) => this.#change(() => editor.paint(point)),
        release: () => this.#use(undefined),
      }
    );
  }

  /** While a position is edited there is no fold, which could hide the way out. */
  render({ game }: MatchView): TemplateResult {
    const { text } = this.#board;
    if (this.#editor) return this.#renderTools(this.#editor, game.ruleset, text);
    return html`<details ?open=${this.#wasUsed}>
      <summary>${text.editor}</summary>
      <div class="stack">${button(text.editPosition, () => this.#use(new Editor(game)))}</div>
    </details>`;
  }

  #use(editor: Editor | undefined): void {
    this.#wasUsed ||= editor !== undefined;
    this.#change(() => (this.#editor = editor));
    this.#board.session.hold('editor', editor !== undefined);
  }

  #change(action: () => unknown): void {
    action();
    this.#problem = undefined;
    this.#board.host.requestUpdate();
  }

  #renderTools(editor: Editor, ruleset: Ruleset, text: Wording): TemplateResult {
    const brush = (piece: Piece | undefined): TemplateResult =>
      html`<label class="control">
        <input
          type="radio"
          name="brush"
          .checked=${editor.brush === piece}
          @change=${() => this.#change(() => (editor.brush = piece))}
        />
        ${piece ? text.piece(piece, ruleset) : text.erase}
      </label>`;
    const hand = (player: Player): TemplateResult =>
      html`<label class="field">
        <span>${text.handOf(text.side(player, ruleset))}</span>
        <input
          type="number"
          min="0"
          max=${startingHand(ruleset)}
          .value=${live(String(editor.hands[player]))}
          @change=${({ target }: Event) => this.#change(() => editor.setHand(player, Math.floor(Number((target as HTMLInputElement).value))))}
        />
      </label>`;
    const sides = PLAYERS.map((player) => [player, text.side(player, ruleset)] as const);
    return html`
      <div class="buttons" role="radiogroup" aria-label=${text.editing}>
        ${[...editor.palette, undefined].map(brush)}
      </div>
      <div class="fields">
        ${select(text.sideToMove, sides, editor.turn, (turn) => this.#change(() => (editor.turn = turn)))}
        ${startingHand(ruleset) ? PLAYERS.map(hand) : nothing}
      </div>
      ${this.#problem ? html`<p class="problem" part="error" role="alert">${inPlayersWords(this.#problem, ruleset, text)}</p>` : nothing}
      <div class="buttons">
        ${button(text.clearBoard, () => this.#change(() => editor.pieces.clear()))}
        ${button(text.cancel, () => this.#use(undefined))}
        ${button(text.usePosition, () => this.#finish(editor), { kind: 'primary' })}
      </div>
    `;
  }

  async #finish(editor: Editor): Promise<void> {
    try {
      await openRecord(this.#board.session, await editor.finish(), { isPaused: false });
    } catch (error) {
      this.#problem = error;
      this.#board.host.requestUpdate();
    }
  }
}

/** A position's errors are written for the author of an attribute, who knows its name and `p1`. */
function inPlayersWords(problem: unknown, ruleset: Ruleset, text: Wording): string {
  const field = problem instanceof BoardloreError ? `${problem.field}: ` : '';
  const sentence = text
    .error(problem)
    .replace(field, '')
    .replace(/\bp[12]\b/g, (player) => text.side(player as Player, ruleset));
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
