// The review of one match: running it, and keeping it with the game.
import type { Game } from '../../engine/rules/game.js';
import { type MoveNode, lineAfter } from '../../records/record.js';
import type { Searcher, Verdict } from '../../teaching/judge.js';
import { type GameReview, type Mistake, reviewGame, summarize } from '../../teaching/review.js';
import type { MatchView } from '../play/match.js';
import { check, fieldsOf } from '../store/format.js';

const VALUES = ['win', 'draw', 'loss'] as const;

export class Review {
  /** The start, and each move of the main line. */
  readonly nodes: readonly MoveNode[];
  /** For `p1`, as far as the engine has come. */
  chances: readonly number[] = [];
  /** From 0 to 1 while it runs. */
  progress: number | undefined;
  result: GameReview | undefined;
  failure: unknown;
  readonly #match: MatchView;
  readonly #work = new AbortController();

  /** The review that was saved with the match, if it still fits. A damaged one is simply run again. */
  static savedWith(match: MatchView): Review | undefined {
    try {
      const { moves, verdicts } = fieldsOf('review', match.sheet.details.review);
      const judged = check.list('verdicts', verdicts, readVerdict);
      const review = new Review(match, judged.length);
      if (review.nodes.length !== judged.length || review.#moves.join(' ') !== moves)
        return undefined;
      review.#finish(
        summarize(
          review.gameAt(0),
          review.#moves,
          judged,
          match.timeline.record.result?.winner ?? null,
        ),
      );
      return review;
    } catch {
      return undefined;
    }
  }

  constructor(match: MatchView, length = Infinity) {
    const { root } = match.timeline.record;
    this.#match = match;
    this.nodes = [root, ...lineAfter(root)].slice(0, length);
  }

  /** Whether the reviewed moves still begin the main line of this match. */
  fits(match: MatchView | undefined): boolean {
    return (
      match === this.#match &&
      this.nodes.every((node, index) => !index || this.nodes[index - 1]?.children[0] === node)
    );
  }

  mistakeAt(node: MoveNode): Mistake | undefined {
    return this.result?.mistakes.find(({ turn }) => this.nodes[turn] === node);
  }

  gameAt(turns: number): Game {
    const game = this.#match.game.clone();
    while (game.undo());
    for (const move of this.#moves.slice(0, turns)) game.play(move);
    return game;
  }

  cancel(): void {
    this.#work.abort();
    this.progress = undefined;
  }

  async run(engine: Searcher, onChange: () => void): Promise<void> {
    const { signal } = this.#work;
    const match = this.#match;
    this.progress = 0;
    // The graph shows the chances as they come, even if the review is then cancelled.
    match.noteHelp();
    try {
      const result = await reviewGame(engine, match.timeline.record, {
        signal,
        onProgress: ({ done, chances }) => {
          this.progress = done;
          this.chances = chances;
          onChange();
        },
      });
      this.#finish(result);
      const verdicts = result.verdicts.map(({ chance, winIn, value, pv }) => [
        chance,
        winIn,
        value,
        pv.join(' '),
      ]);
      match.keepReview({ moves: this.#moves.join(' '), verdicts });
    } catch (error) {
      if (!signal.aborted) this.failure = error;
    }
    this.progress = undefined;
    onChange();
  }

  get #moves(): string[] {
    return this.nodes.slice(1).map(({ move }) => move);
  }

  #finish(result: GameReview): void {
    this.result = result;
    this.chances = result.chances;
  }
}

function readVerdict(field: string, entry: unknown): Verdict {
  const [chance, winIn, value, pv] = check.list(field, entry, (_, part) => part);
  return {
    chance: check.integer(field, Math.round(1000 * Number(chance)), 0, 1000) / 1000,
    winIn: winIn === null ? null : check.integer(field, winIn, -10_000, 10_000),
    value: VALUES.find((each) => each === value) ?? null,
    pv: check.text(field, pv).split(' ').filter(Boolean),
  };
}
