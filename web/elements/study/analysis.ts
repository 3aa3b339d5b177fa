import type { SearchResult } from '../../engine/search/options.js';
import type { ExactValues } from '../../engine/exact/values.js';
import { Inquiry } from '../play/inquiry.js';
import type { MatchView } from '../play/match.js';
import type { EnginePool } from '../play/pool.js';

/** After this long on one position the engine rests, and is free for other boards. */
const TIME_MS = 12_000;
const LINES = 3;

interface Findings {
  readonly result?: SearchResult | undefined;
  /** `null` once it is clear that there are none. */
  readonly exact?: ExactValues | null | undefined;
  readonly failure?: unknown;
}

/** A search that follows the position on the board. */
export class Analysis {
  found: Findings = {};
  readonly #onChange: () => void;
  readonly #inquiry: Inquiry;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#inquiry = new Inquiry(onChange);
  }

  /** Turns to the match's position, or rests without one. The same position again changes nothing. */
  follow(match: MatchView | undefined, pool: EnginePool): void {
    const game = match?.game;
    const position = game && JSON.stringify([game.position, game.moves.slice(-8)]);
    if (!this.#inquiry.turnTo(match, position, pool)) return;
    this.found = {};
    if (!game || game.result) return;

    const { signal } = this.#inquiry;
    const note = (findings: Findings): void => {
      if (signal.aborted) return;
      this.found = { ...this.found, ...findings };
      if (findings.result ?? findings.exact) match.noteHelp();
      this.#onChange();
    };
    const onProgress = (result: SearchResult): void => note({ result });
    const copy = game.clone();
    // The search goes on without the exact values, should they fail to come.
    const solve = async (): Promise<void> =>
      note({ exact: await pool.solve(copy, { signal }).catch(() => null) });
    pool
      .analyse(copy, { timeMs: TIME_MS, lines: LINES, signal, onProgress }, solve)
      .then(onProgress, (failure: unknown) => note({ failure }));
  }
}
