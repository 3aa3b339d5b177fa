// A small solve, timed by the benchmark page and by `npm run bench` alike.
import { createEngine, loadGame } from '../boardlore-engine.js';
import { median } from './timing.js';

export const SOLVING = 'Solving Six Men’s Morris';

/** The median in milliseconds, with the start of the solver's worker. An engine solves a game only once. */
export async function timeSolving(repeats: number, signal?: AbortSignal): Promise<number> {
  const game = await loadGame('six-mens-morris');
  const times: number[] = [];
  while (times.length <= repeats) {
    const engine = await createEngine();
    const began = performance.now();
    const found = await engine.solve(game, { signal }).finally(() => engine.dispose());
    if (found?.value !== 'draw') throw new Error(`${SOLVING} gave ${found?.value}, not a draw.`);
    times.push(performance.now() - began);
  }
  return median(times.slice(1));
}
