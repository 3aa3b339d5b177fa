// Lets contenders take turns until their ratios are known well enough, or the time is up.
import { throwIfAborted } from '../support/compat.js';
import type { Series } from './result.js';
import { FEWEST_ROUNDS, estimateRatio, isNarrow } from './statistics.js';

export interface Sample {
  readonly count: number;
  readonly ms: number;
}

export interface Contender {
  readonly variant: string;
  readonly threads?: number;
  /** Rounds before 0 are the warm-up. */
  sample(round: number): Promise<Sample>;
}

export interface RaceLimits {
  /** The time for the warm-up and all rounds. `FEWEST_ROUNDS` are played even if it runs out. */
  readonly timeMs: number;
  /** Plays just this many rounds instead. */
  readonly rounds?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** Sampling ends once every interval is within this share of its ratio. */
const NARROW = 0.02;
const ENOUGH_ROUNDS = 12;
const WARM_UP = { share: 0.25, mostMs: 1500 };

export function ratesOf({ counts, ms }: Series): number[] {
  return counts.map((count, round) => (1000 * count) / (ms[round] ?? NaN));
}

/** The first contender is the one that the others are compared with. */
export async function race(
  contenders: readonly Contender[],
  { timeMs, rounds, signal }: RaceLimits,
): Promise<Series[]> {
  const began = performance.now();
  const elapsed = (): number => performance.now() - began;
  const entries = contenders.map(({ variant, threads, sample }) => ({
    sample,
    series: { variant, ...(threads && { threads }), counts: [] as number[], ms: [] as number[] },
  }));
  const all = entries.map(({ series }) => series);
  const playRound = async (round: number): Promise<void> => {
    // Each round another one starts, so that none always follows the same one.
    const first = Math.abs(round) % entries.length;
    for (const { sample, series } of [...entries.slice(first), ...entries.slice(0, first)]) {
      throwIfAborted(signal);
      const { count, ms } = await sample(round);
      if (round < 0) continue;
      series.counts.push(count);
      series.ms.push(Number(Math.max(ms, 1e-6).toPrecision(4)));
    }
  };
  const isDone = (played: number): boolean => {
    if (rounds !== undefined) return played >= rounds;
    if (elapsed() >= timeMs) return played >= FEWEST_ROUNDS;
    const [ours = [], ...others] = all.map(ratesOf);
    return (
      played >= ENOUGH_ROUNDS &&
      others.every((rates) => isNarrow(estimateRatio(ours, rates), NARROW))
    );
  };

  const warmUpMs = Math.min(WARM_UP.share * timeMs, WARM_UP.mostMs);
  for (let round = -1; round === -1 || elapsed() < warmUpMs; round--) await playRound(round);
  for (let round = 0; !isDone(round); round++) await playRound(round);
  return all;
}

export async function timed(work: () => Promise<number>): Promise<Sample> {
  const began = performance.now();
  const count = await work();
  return { count, ms: performance.now() - began };
}
