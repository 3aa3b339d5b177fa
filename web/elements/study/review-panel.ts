import { type TemplateResult, html, nothing } from 'lit';
import { ChevronLeft, ChevronRight, RotateCcw, Route } from 'lucide';
import { lastOf } from '../../support/compat.js';
import { PLAYERS } from '../../games/ruleset.js';
import { say } from '../../locales/en/learn.js';
import { MOVE_NAGS, glyphsOf, judgesMove } from '../../records/glyphs.js';
import { moveNumber } from '../../records/notation-items.js';
import type { MoveNode } from '../../records/record.js';
import { stepOfMistake } from '../../teaching/puzzle-steps.js';
import type { GameReview, Mistake } from '../../teaching/review.js';
import type { Marks } from '../../drawing/scene.js';
import type { Board } from '../extension.js';
import { arrowsOf } from '../learn/arrows.js';
import { LineWalk } from '../learn/line-walk.js';
import { revealBoard } from '../learn/reveal.js';
import { Trainer } from '../learn/trainer.js';
import type { MatchView } from '../play/match.js';
import { button, renderProblem } from '../view/controls.js';
import { skippedTurns } from '../view/move-list.js';
import { renderGraph } from './review-graph.js';
import { ReviewLine } from './review-line.js';
import { Review } from './review.js';

/** Against the computer or a friend, the other side's mistakes are not the visitor's to mend. */
function isOwn({ sheet, person }: MatchView, { player }: Mistake): boolean {
  const { players, friend } = sheet.details;
  const other = friend ?? players?.computer;
  return other ? other !== player && other !== 'both' : player === (person ?? player);
}

export class ReviewPanel {
  /** Plays the mistakes again. */
  readonly trainer: Trainer;
  readonly line: ReviewLine;
  readonly #board: Board<'hold'>;
  #review: Review | undefined;
  /** The match whose saved review has been looked for. */
  #match: MatchView | undefined;

  constructor(board: Board<'hold'>) {
    this.#board = board;
    this.trainer = new Trainer(board, 'retry');
    this.line = new ReviewLine(board);
    board.session.events.on(({ type }) => {
      if (type === 'change') this.#follow();
      if (type !== 'show' && type !== 'step') return;
      if (this.trainer.takeover) this.trainer.show(undefined);
      this.line.show(undefined);
      this.#tell();
    });
    this.#follow();
  }

  get isRunning(): boolean {
    return this.#review?.progress !== undefined;
  }

  /** What the move just played allows, in red, and the better one, in green. */
  get marks(): Marks | undefined {
    const mistake = this.#current;
    if (!mistake) return undefined;
    const { isMiss, marks } = mistake.objection;
    return { arrows: [...arrowsOf(marks, isMiss ? 'Y' : 'R'), ...arrowsOf([mistake.better], 'G')] };
  }

  annotationOf(node: MoveNode): { sign: string; kind: string } | undefined {
    const kind = this.#review?.mistakeAt(node)?.severity;
    return kind && { sign: glyphsOf([MOVE_NAGS[kind]]), kind };
  }

  /** Under the step buttons: the mistake on the board, or else the sum of them all, and the graph. */
  renderVerdict(match: MatchView): unknown {
    const { text } = this.#board;
    const review = this.#review;
    if (!review || !(review.result || this.isRunning)) return nothing;
    return html`<div class="review stack" part="review">
      ${
        review.result
          ? this.#renderCard(match, review, review.result)
          : html`<progress
              aria-label=${text.reviewProgress}
              value=${review.progress ?? 0}
            ></progress>`
      }
      ${renderGraph(match, review, text)}
    </div>`;
  }

  render(match: MatchView): TemplateResult {
    const { text } = this.#board;
    const mistakes = this.#review?.result?.mistakes ?? [];
    const hasMoves = match.timeline.record.root.children.length > 0;
    const isMarked = ({ turn }: Mistake): unknown =>
      this.#review?.nodes[turn]?.nags?.some(judgesMove);
    const unmarked = this.#board.host.readonly ? [] : mistakes.filter((each) => !isMarked(each));
    const entry = (mistake: Mistake): TemplateResult =>
      html`<button
        type="button"
        class="variant fault ${mistake.severity}"
        aria-current=${mistake === this.#current}
        @click=${() => this.#visit(match, mistake)}
      >
        <strong>${this.#headline(match, mistake)}</strong> ${this.#explain(mistake)}
      </button>`;
    return html`<details ?open=${this.#board.session.isReviewing}>
      <summary>${text.review}</summary>
      <div class="stack">
        ${button(this.isRunning ? text.cancel : text.startReview, () => this.#toggle(), { enabled: hasMoves })}
        ${mistakes.length ? html`<div class="faults">${mistakes.map(entry)}</div>` : nothing}
        ${unmarked.length ? button(text.say(say('keepMarks')), () => this.#keepMarks(match, unmarked)) : nothing}
        ${renderProblem(this.#review?.failure, text)}
      </div>
    </details>`;
  }

  get #current(): Mistake | undefined {
    const { match } = this.#board.session;
    return match && this.#review?.mistakeAt(match.timeline.node);
  }

  /** Drops a review that no longer fits the game, and takes up one that is saved or asked for. */
  #follow(): void {
    const { session } = this.#board;
    const match = session.shows('review') ? session.match : undefined;
    const mayRun = session.presence !== 'absent' && match?.allowsEngine;
    const isStale = this.#review && !this.#review.fits(match);
    if (isStale || !mayRun) this.#review?.cancel();
    if (isStale) this.#review = undefined;
    if (match !== this.#match && match?.sheet.details.review)
      this.#review = Review.savedWith(match);
    this.#match = match;
    if (!mayRun || this.#review || !session.isReviewing) return;
    this.#toggle();
    void revealBoard(this.#board, '.review');
  }

  #tell(): void {
    const [match, mistake] = [this.#match, this.#current];
    if (match && mistake)
      this.#board.notices.speak(`${this.#headline(match, mistake)}. ${this.#explain(mistake)}`);
  }

  #renderCard(match: MatchView, review: Review, result: GameReview): TemplateResult {
    const { text } = this.#board;
    const { mistakes, turningPoint } = result;
    const mistake = this.#current;
    const here = match.timeline.path.length;
    const stepTo = (key: 'previousMistake' | 'nextMistake', target: Mistake | undefined): unknown =>
      button(text.say(say(key)), () => target && this.#visit(match, target), {
        icon: key === 'nextMistake' ? ChevronRight : ChevronLeft,
        kind: 'quiet',
        hidesLabel: true,
        enabled: target !== undefined,
      });
    const [before, after] = (mistake?.chances ?? []).map((chance) => Math.round(100 * chance));
    const size = [
      mistake === turningPoint && say('turningPoint'),
      (before ?? 0) > (after ?? 0) && say('chances', { before: before ?? 0, after: after ?? 0 }),
    ];
    const retried = (mistake ? [mistake] : mistakes).filter((each) => isOwn(match, each));
    const tryAgain = (): void => {
      this.#retry(match, review, retried, 0);
      void revealBoard(this.#board);
    };
    return html`<div class="verdict ${mistake?.severity ?? ''}">
      <div class="heading">
        ${stepTo('previousMistake', lastOf(mistakes.filter(({ turn }) => turn < here)))}
        <strong>${mistake ? this.#headline(match, mistake) : text.say(say('accuracy'))}</strong>
        ${stepTo(
          'nextMistake',
          mistakes.find(({ turn }) => turn > here),
        )}
      </div>
      ${
        mistake
          ? html`<p>${this.#explain(mistake)}</p>
              <p class="muted">
                ${size.flatMap((each) => (each ? text.say(each) : [])).join(' · ')}
              </p>`
          : this.#renderAccuracy(match, result)
      }
      <div class="buttons small">
        ${turningPoint && !mistake ? button(text.say(say('turningPoint')), () => this.#visit(match, turningPoint), { kind: 'primary' }) : nothing}
        ${mistake && mistake.objection.line.length > 1 ? button(text.say(say('showLine')), () => this.#showLine(match, review, mistake), { icon: Route, kind: 'show-line' }) : nothing}
        ${retried.length ? button(text.say(say('retryMistakes', { count: retried.length })), tryAgain, { icon: RotateCcw }) : nothing}
      </div>
    </div>`;
  }

  #renderAccuracy({ game }: MatchView, { accuracy, mistakes }: GameReview): TemplateResult {
    const { text } = this.#board;
    const sides = PLAYERS.map((player) => {
      const value = accuracy[player];
      return html`<p>
        <strong>${value === null ? '–' : text.say(say('percent', { value }))}</strong>
        <span class="muted">${text.side(player, game.ruleset)}</span>
      </p>`;
    });
    return html`<div class="accuracy">${sides}</div>
      ${mistakes.length ? nothing : html`<p>${text.noMistakes}</p>`}`;
  }

  #headline(match: MatchView, { turn, player, move, severity }: Mistake): string {
    const { text } = this.#board;
    const name = severity === 'inaccuracy' ? text.say(say(severity)) : text[severity];
    const number = moveNumber(turn - 1 + skippedTurns(match), undefined);
    return [`${number} ${move}`, text.side(player, match.game.ruleset), name].join(' · ');
  }

  #explain({ objection, better }: Mistake): string {
    const { text } = this.#board;
    const reason = text.say(objection.message);
    return objection.isMiss ? reason : `${reason} ${text.betterWas(better)}`;
  }

  #visit(match: MatchView, { turn }: Mistake): void {
    const node = this.#review?.nodes[turn];
    if (node) match.browse((timeline) => timeline.goTo(node));
    void revealBoard(this.#board, '.verdict');
  }

  /** "Try again": the mistakes, one after another, as puzzles. */
  #retry(match: MatchView, review: Review, mistakes: readonly Mistake[], index: number): void {
    const mistake = mistakes[index];
    const [best, reply] = review.result?.verdicts.slice((mistake?.turn ?? 0) - 1) ?? [];
    if (!mistake || !best || !reply) return this.trainer.show(undefined);
    const step = stepOfMistake(review.gameAt(mistake.turn - 1), mistake.move, best, reply);
    const leave = { label: say('leave'), run: () => this.trainer.show(undefined) };
    const run = (): void => this.#retry(match, review, mistakes, index + 1);
    this.trainer.show({
      step: { ...step, title: this.#headline(match, mistake) },
      place: { index, count: mistakes.length },
      offers: (isSolved) =>
        index === mistakes.length - 1
          ? [leave]
          : [{ label: say(isSolved ? 'next' : 'skip'), run }, leave],
    });
  }

  #showLine(match: MatchView, review: Review, mistake: Mistake): void {
    const walk = new LineWalk(review.gameAt(mistake.turn - 1), mistake.objection.line, 1);
    this.line.show({ walk, title: this.#headline(match, mistake), reason: this.#explain(mistake) });
    void revealBoard(this.#board);
  }

  /** Writes the review's marks into the record, where they go into files and links. */
  #keepMarks(match: MatchView, mistakes: readonly Mistake[]): void {
    const place = match.timeline.node;
    for (const { turn, severity } of mistakes) {
      const node = this.#review?.nodes[turn];
      if (!node) continue;
      match.browse((timeline) => timeline.goTo(node));
      match.annotate({ nags: [MOVE_NAGS[severity], ...(node.nags ?? [])] });
    }
    match.browse((timeline) => timeline.goTo(place));
  }

  #toggle(): void {
    const { session, pool } = this.#board;
    const onChange = (): void => session.events.emit({ type: 'change' });
    if (this.isRunning) this.#review?.cancel();
    else if (session.match) {
      this.#review = new Review(session.match);
      void this.#review.run(pool, onChange).then(() => this.#tell());
    }
    onChange();
  }
}
