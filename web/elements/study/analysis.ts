import type { Engine } from '../../engine/engine.js';
import type { Game } from '../../engine/rules/game.js';
import type { SearchResult } from '../../engine/search/options.js';
import { type ExactValues, TABLES_CHANGED } from '../../engine/exact/values.js';
import type { EnginePool } from '../play/pool.js';

/** After this long on one position the engine rests, and is free for other boards. */
const TIME_MS = 12_000;
const LINES = 3;

/** A search that follows the position on the board. */
export class Analysis {
  result: SearchResult | undefined;
  /** `null` once it is clear that there are none. */
  exact: ExactValues | null | undefined;
  failure: unknown;
  readonly #onChange: () => void;
  #pool: EnginePool | undefined;
  #subject: string | undefined;
  #work = new AbortController();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Turns to `game`, or rests without one. The same position again changes nothing. */
  follow(game: Game | undefined, pool: EnginePool): void {
    const subject =
      game && !game.result
        ? JSON.stringify([game.ruleset, game.position, game.drawRules, game.moves.slice(-8)])
        : undefined;
    if (subject === this.#subject && pool === this.#pool) return;
    this.#pool = pool;
    this.#subject = subject;
    this.#work.abort();
    this.result = this.exact = this.failure = undefined;
    if (!game || !subject) return;

    const { signal } = (this.#work = new AbortController());
    const onProgress = (result: SearchResult): void => {
      if (signal.aborted) return;
      this.result = result;
      this.#onChange();
    };
    const startAgain = (): void => {
      this.#subject = undefined;
      this.#onChange();
    };
    addEventListener(TABLES_CHANGED, startAgain, { signal });
    const position = game.clone();
    const solve = async (engine: Engine): Promise<void> => {
      // The search goes on without the exact values, should they fail to come.
      const exact = await pool.solveWith(engine, position, signal).catch(() => null);
      if (signal.aborted) return;
      this.exact = exact;
      this.#onChange();
    };
    pool
      .analyse(position, { timeMs: TIME_MS, lines: LINES, signal, onProgress }, solve)
      .then(onProgress, (error: unknown) => {
        if (signal.aborted) return;
        this.failure = error;
        this.#onChange();
      });
  }
}
