// The engine's score, or the exact value, of each move that the explorer lists.
import type { Value } from '../../engine/exact/values.js';
import type { Game } from '../../engine/rules/game.js';
import { opposite } from '../../teaching/reasons.js';
import { after } from '../../teaching/threats.js';
import { Inquiry } from '../play/inquiry.js';
import type { MatchView } from '../play/match.js';
import type { EnginePool } from '../play/pool.js';

/** A dozen moves take about a second. */
const NODES = 60_000;

/** A value is for the player who makes the move. A score is for `p1`, and 100 is about a piece. */
export type MoveScore = Value | number;

export class MoveScores {
  readonly #onChange: () => void;
  readonly #inquiry: Inquiry;
  #exact: Readonly<Record<string, Value>> = {};
  #searched = new Map<string, MoveScore | undefined>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#inquiry = new Inquiry(onChange);
  }

  of(move: string): MoveScore | undefined {
    return this.#exact[move] ?? this.#searched.get(move);
  }

  /** Scores those of `moves` that it has not yet. Without any, the engine rests. */
  follow(match: MatchView | undefined, moves: readonly string[], pool: EnginePool): void {
    const asked = moves.length ? match : undefined;
    const isNew = this.#inquiry.turnTo(asked, asked?.game.position, pool);
    if (isNew) [this.#exact, this.#searched] = [{}, new Map()];
    if (!asked) return;
    const { game } = asked;
    const { signal } = this.#inquiry;
    // A score is only an aid, so one that cannot be had stays blank.
    if (isNew) this.#solve(pool, game.clone(), signal).catch(() => undefined);
    for (const move of moves.filter((each) => !this.#searched.has(each))) {
      const next = after(game, move);
      this.#searched.set(move, undefined);
      this.#queue = this.#queue
        .then(() => this.#search(pool, next, move, signal))
        .catch(() => undefined);
    }
  }

  async #solve(pool: EnginePool, game: Game, signal: AbortSignal): Promise<void> {
    const exact = await pool.solve(game, { signal });
    if (!exact || signal.aborted) return;
    this.#exact = exact.moves;
    this.#onChange();
  }

  async #search(pool: EnginePool, next: Game, move: string, signal: AbortSignal): Promise<void> {
    if (signal.aborted || move in this.#exact) return;
    const score = await this.#scoreOf(pool, next, signal);
    if (signal.aborted) return;
    this.#searched.set(move, score);
    this.#onChange();
  }

  async #scoreOf(pool: EnginePool, next: Game, signal: AbortSignal): Promise<MoveScore> {
    const { result, turn } = next;
    if (result) return result.winner ? (result.winner === turn ? 'loss' : 'win') : 'draw';
    const { score, value, winIn } = await pool.search(next, { nodes: NODES, signal });
    if (winIn) return winIn > 0 ? 'loss' : 'win';
    return opposite(value) ?? (turn === 'p1' ? score : -score);
  }
}
