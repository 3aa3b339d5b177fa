// A race of the variants at one job, in which all must give the same answer.
import { type RaceLimits, race } from './race.js';
import type { Series } from './result.js';
import type { Runner } from './runner.js';
import { type Planned, totalCount } from './works.js';

export interface VariantRace {
  readonly series: Series[];
  readonly check: string;
  readonly count: number;
  /** For each variant, the time of its first iteration. */
  readonly firstMs: number[];
}

/** `sampleMs` is the least that a sample should last: a short job is repeated to fill it. */
export async function raceVariants(
  runners: readonly Runner[],
  { job, isRight }: Planned,
  sampleMs: number,
  limits: RaceLimits,
): Promise<VariantRace> {
  await Promise.all(runners.map((runner) => runner.load(job)));
  const firstMs: number[] = [];
  let expected: string | undefined;
  let count = 0;
  const iterationMs: number[] = [];
  const contenders = runners.map((runner, index) => {
    let times = 1;
    return {
      variant: runner.variant,
      async sample(round: number) {
        const own = iterationMs[index];
        // Repeats are set so that all variants' samples last about as long, and so suffer the same
        // noise. They stay fixed from round 0 on.
        if (own !== undefined && round <= 0) {
          const wanted = Math.round(Math.max(sampleMs, ...iterationMs.filter(Boolean)) / own);
          times = Math.max(1, Math.min(8 * times, wanted));
        }
        const { ms, answer } = await runner.run(times);
        const text = answer.map((pair) => pair.join(':')).join(' ');
        if (isRight?.(answer) === false)
          throw new Error(`${runner.variant} gave a wrong answer: ${text}`);
        if (text !== (expected ??= text))
          throw new Error(
            `The variants disagree: ${runner.variant} gave ${text}, another ${expected}`,
          );
        firstMs[index] ??= ms;
        if (round < 0) iterationMs[index] = ms / times;
        count = totalCount(answer);
        return { count: times * count, ms };
      },
    };
  });
  const series = await race(contenders, limits);
  return { series, check: `${job.amount} ${expected}`, count, firstMs };
}
