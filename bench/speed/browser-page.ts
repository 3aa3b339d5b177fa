// Runs in Chromium; see `browser.ts`.
import { type Sample, sample } from '../../web/benchmark/timing.js';
import { WORKLOADS, type Workload, planCourse } from '../../web/benchmark/workloads.js';
import { createEngine } from '../../web/boardlore-engine.js';

export async function open(
  game: string,
  knownCounts: readonly number[],
): Promise<(id: Workload['id']) => Promise<Sample>> {
  const engine = await createEngine();
  const course = await planCourse(engine, game, knownCounts);
  return (id) => sample(() => WORKLOADS[id].run(engine, course));
}
