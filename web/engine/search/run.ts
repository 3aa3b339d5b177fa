// Carries a plan out on an engine's threads.
import type { Game } from '../rules/game.js';
import { type GuidedJob, guidedSearch } from './guided-search.js';
import type { Knowledge } from './knowledge.js';
import { WON_POSITION } from './levels.js';
import type { SearchPlan } from './plan.js';
import { distinctMoves } from './root-moves.js';
import type { RawProgress, SearchSettings } from './searcher.js';
import type { ProgressListener, SearchThreads } from './threads.js';

export interface SearchCall {
  readonly game: Game;
  readonly plan: SearchPlan;
  /** By `performance.now()`. A clock also runs while its search waits for others. */
  readonly askedAt: number;
  readonly signal: AbortSignal | undefined;
  readonly report: ProgressListener | undefined;
}

export async function runSearch(
  { game, plan, askedAt, signal, report }: SearchCall,
  threads: SearchThreads,
  knowledge: Knowledge,
): Promise<RawProgress> {
  const began = performance.now();
  const gathering = new AbortController();
  const stopGathering = (): void => gathering.abort();
  signal?.addEventListener('abort', stopGathering);
  try {
    const { position, values } = await knowledge.gather(game, plan, gathering.signal);
    const runWith =
      (settings: SearchSettings): GuidedJob['run'] =>
      (moves, changes, listener) => {
        const now = performance.now();
        const timeMs = signal?.aborted ? 0 : settings.timeMs - (now - began);
        const clock = settings.clock && {
          ...settings.clock,
          remainingMs: settings.clock.remainingMs - (now - askedAt),
        };
        return threads.search(
          position,
          moves,
          { ...settings, timeMs, clock, ...changes },
          listener,
        );
      };

    let { settings } = plan;
    if (plan.finishing) {
      const { look, ifWon } = plan.finishing;
      const found = await runWith(look)(distinctMoves(game, look.seed), {});
      if (signal?.aborted) return found;
      if ((found.lines[0]?.score ?? 0) >= WON_POSITION.score) settings = ifWon;
    }
    const { lines, seed } = settings;
    const moves = distinctMoves(game, seed);
    return await guidedSearch({
      game,
      moves,
      lines,
      signal,
      report,
      values,
      run: runWith(settings),
    });
  } finally {
    signal?.removeEventListener('abort', stopGathering);
    stopGathering();
  }
}
