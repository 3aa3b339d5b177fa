// Puts one exercise on a board, with the card that tells the learner what to do.
import { type TemplateResult, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Check, Lightbulb, RotateCcw, X } from 'lucide';
import { formatMove } from '../../engine/rules/notation.js';
import { say } from '../../locales/en/learn.js';
import { type Parameter, allOf } from '../../locales/message.js';
import type { Step } from '../../teaching/step.js';
import type { Board, Extension } from '../extension.js';
import type { Offer } from '../session/notices.js';
import type { Hold } from '../session/events.js';
import { tellEvent, tellSelection } from '../narration.js';
import type { MatchEvent } from '../play/match-events.js';
import { sceneOf } from '../play/scene.js';
import { button, icon } from '../view/controls.js';
import { Exercise, type Phase } from './exercise.js';
import { LineWalk } from './line-walk.js';

/** A step, and what surrounds it in a lesson or a run of puzzles. */
export interface Page {
  readonly step: Step;
  /** From 0, where the step is one of several. */
  readonly place?: { readonly index: number; readonly count: number };
  readonly isLesson?: boolean;
  /** In small print. */
  caption?(): readonly Parameter[];
  /** Said after the step's own last words. */
  readonly farewell?: Parameter | undefined;
  /** Once the step is solved, the first is the main button. */
  offers(isSolved: boolean): readonly Offer[];
  onSolved?(exercise: Exercise): void;
  /** Whether the page hears of its moves as of a game's. */
  readonly isPublic?: boolean;
}

const ICONS = { right: Check, wrong: X, hint: Lightbulb };

/** A new label makes a new element, which the second half of a double tap does not press. */
const freshButton = (...parts: Parameters<typeof button>): unknown =>
  keyed(parts[0], button(...parts));

/** The second tap of a quick pair on Next would land on whatever has taken its place. */
const SETTLE_MS = 600;
const NOTATION = /\b[a-w]\d+[-x][a-w]\d/;

/** The progress to show: through the steps, or through the moves of a lesson that has only one step. */
function placeOf({ place, isLesson }: Page, exercise: Exercise): Page['place'] {
  if (place && place.count > 1) return place;
  return isLesson && exercise.place.count > 1 ? exercise.place : undefined;
}

export class Trainer {
  readonly #board: Board<'hold'>;
  readonly #name: Hold;
  #shown: { readonly page: Page; readonly exercise: Exercise; stop(): void } | undefined;
  #told: { phase?: Phase; feedback?: unknown } = {};
  #wantsFocus = false;
  #hasShown = false;
  #walk: LineWalk | undefined;
  /** Runs while a new page's buttons take no press. */
  #settling: ReturnType<typeof setTimeout> | undefined;

  /** `name` is the hold under which it pauses the board's own game. */
  constructor(board: Board<'hold'>, name: Hold) {
    this.#board = board;
    this.#name = name;
  }

  get takeover(): Extension['takeover'] {
    if (!this.#shown) return undefined;
    const { page, exercise } = this.#shown;
    const { match, selection, arrows } = exercise;
    const { text } = this.#board;
    // A puzzle's solver should find the king's way out, and not be shown it.
    const warns = !page.step.idea || exercise.phase !== 'asking';
    const { index, count } = placeOf(page, exercise) ?? { index: 0, count: 1 };
    const title =
      page.step.title ?? (count > 1 ? say('step', { number: index + 1, count }) : say('lesson'));
    // The position right after the try is the exercise's own, with the reason's marks.
    const walk = this.#walk?.at === 1 ? undefined : this.#walk;
    return {
      match,
      scene: walk?.scene ?? sceneOf(match, { arrows }, warns),
      ...(walk && { hands: walk.game.hands }),
      status: selection.to ? text.chooseRemoval : text.say(title),
      pick: (point) => this.#pick(exercise, point),
      release: (point) => exercise.release(point),
      hint: () => (exercise.hint(), exercise.answer),
    };
  }

  show(page: Page | undefined): void {
    const { session, pool, host } = this.#board;
    clearTimeout(this.#settling);
    this.#settling = this.#hasShown ? setTimeout(() => this.#settle(), SETTLE_MS) : undefined;
    this.#hasShown ||= page !== undefined;
    this.#shown?.stop();
    this.#shown?.exercise.end();
    this.#shown = undefined;
    this.#walk = undefined;
    this.#told = {};
    this.#wantsFocus = Boolean(host.shadowRoot?.activeElement);
    session.hold(this.#name, page !== undefined);
    host.requestUpdate();
    if (!page) return;
    const exercise = new Exercise(page.step, pool);
    this.#shown = {
      page,
      exercise,
      stop: exercise.events.on((event) => this.#hear(page, exercise, event)),
    };
    this.#speak([page.step.title ?? '']);
    this.#hear(page, exercise, { type: 'change' });
  }

  /** Call after each update: the keyboard goes to the board for a move, and to the button after it. */
  moveFocus(): void {
    const phase = this.#shown?.exercise.phase ?? 'asking';
    if (!this.#wantsFocus || phase === 'waiting') return;
    this.#wantsFocus = false;
    const target = phase === 'asking' ? '[data-point][tabindex="0"]' : '.trainer .primary';
    this.#board.host.shadowRoot?.querySelector<HTMLElement>(target)?.focus({ preventScroll: true });
  }

  render(): unknown {
    if (!this.#shown) return nothing;
    const { page, exercise } = this.#shown;
    const { phase, feedback, prompt } = exercise;
    const { text } = this.#board;
    const isSolved = phase === 'solved';
    const closing = isSolved && page.farewell ? [page.farewell] : [];
    const offers = page.offers(isSolved).map((offer, index) =>
      freshButton(text.say(offer.label), () => offer.run(), {
        kind: isSolved && !index ? 'primary' : 'quiet',
        enabled: !this.#settling,
      }),
    );
    const own =
      phase === 'wrong'
        ? freshButton(text.tryAgain, () => exercise.retry(), { icon: RotateCcw, kind: 'primary' })
        : freshButton(text.hint, () => exercise.hint(), {
            icon: Lightbulb,
            enabled: phase === 'asking' && !this.#settling,
            once: true,
          });
    const answer = feedback
      ? html`<p class="feedback ${feedback.tone}">
          ${icon(ICONS[feedback.tone])}<span dir="auto">${this.#join(feedback.words)}</span>
        </p>`
      : nothing;
    const paragraph = (words: readonly Parameter[], kind: string): unknown =>
      words.length ? html`<p class=${kind} dir="auto">${this.#join(words)}</p>` : nothing;
    const place = placeOf(page, exercise);
    const notation = NOTATION.test(this.#join([...(feedback?.words ?? []), ...prompt]))
      ? [say('notation')]
      : [];
    return html`<div
      class="trainer stack ${phase} ${this.#settling ? 'settling' : ''}"
      part="lesson"
    >
      ${place ? this.#renderPlace(place, isSolved) : nothing}
      <div class="stack words">
        ${answer}${this.#walk?.render(this.#board)}${paragraph([...prompt, ...closing], 'prompt')}
      </div>
      <div class="buttons">${isSolved ? nothing : own}${offers}</div>
      ${paragraph(notation, 'muted')}${paragraph(page.caption?.() ?? [], 'muted')}
    </div>`;
  }

  #settle(): void {
    this.#settling = undefined;
    this.#board.host.requestUpdate();
  }

  #renderPlace({ index, count }: NonNullable<Page['place']>, isSolved: boolean): TemplateResult {
    const label = this.#board.text.say(say('step', { number: index + 1, count }));
    const kindOf = (at: number): string =>
      at < index + Number(isSolved) ? 'past' : at === index ? 'present' : '';
    return html`<div class="steps" role="img" aria-label=${label}>
      ${Array.from({ length: count }, (_, at) => html`<span class=${kindOf(at)}></span>`)}
    </div>`;
  }

  #join(words: readonly Parameter[]): string {
    return words
      .map((each) => this.#board.text.say(each))
      .join(' ')
      .trim();
  }

  #speak(words: readonly Parameter[]): void {
    this.#board.notices.speak(this.#join(words));
  }

  #pick(exercise: Exercise, point: string): void {
    exercise.pick(point);
    this.#speak([tellSelection(this.#board.text, exercise.selection)]);
  }

  #hear(page: Page, exercise: Exercise, event: MatchEvent): void {
    const { host, session, text } = this.#board;
    if (event.type === 'move') this.#speak([tellEvent(text, exercise.match, event)]);
    if (page.isPublic && (event.type === 'move' || event.type === 'beforemove'))
      session.events.emit(event);
    if (event.type !== 'change') return;
    const { phase, feedback, prompt } = exercise;
    const before = this.#told;
    this.#told = { phase, feedback };
    host.requestUpdate();
    if (feedback !== before.feedback)
      this.#walk = feedback?.line && new LineWalk(feedback.line.start, feedback.line.moves, 1);
    if (feedback && feedback !== before.feedback) this.#speak(feedback.words);
    if (phase === before.phase) return;
    this.#wantsFocus ||= Boolean(host.shadowRoot?.activeElement);
    const marks = exercise.arrows.map(({ from, to }) => formatMove({ from, to, taken: [] }));
    this.#speak(
      prompt.length && marks.length ? [...prompt, say('marked', { marks: allOf(marks) })] : prompt,
    );
    if (phase !== 'solved') return;
    this.#speak([page.farewell ?? '']);
    page.onSolved?.(exercise);
  }
}
