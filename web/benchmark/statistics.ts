// Ratios with intervals. Timings have outliers and no known distribution, so all rests on medians.

/** Without enough samples for an interval, `low` and `high` are `null`. */
export interface Estimate {
  readonly ratio: number;
  readonly low: number | null;
  readonly high: number | null;
}

/** Fewer samples have no 95% interval for their median. */
export const FEWEST_ROUNDS = 6;

export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** The median, between the order statistics that the sign test accepts at 95% or more. */
export function estimateMedian(values: readonly number[]): Estimate {
  const sorted = [...values].sort((a, b) => a - b);
  const count = sorted.length;
  let outside = -1;
  // The binomial's terms, as logarithms, since 2^-count may be too small for a number.
  for (let term = -count * Math.LN2, tail = Math.exp(term); tail <= 0.025; tail += Math.exp(term)) {
    outside++;
    term += Math.log((count - outside) / (outside + 1));
  }
  return {
    ratio: median(sorted),
    low: sorted[outside] ?? null,
    high: sorted[count - 1 - outside] ?? null,
  };
}

/** Round by round, so that a change in the machine's speed, which hits both, cancels. */
export function estimateRatio(ours: readonly number[], theirs: readonly number[]): Estimate {
  return estimateMedian(ours.map((value, round) => value / (theirs[round] ?? NaN)));
}

/** The product of independent estimates, each to a power. On a log scale their errors add as squares. */
function product(factors: readonly (readonly [Estimate, number])[]): Estimate {
  const ratio = factors.reduce((result, [each, power]) => result * each.ratio ** power, 1);
  if (factors.some(([{ low }]) => low === null)) return { ratio, low: null, high: null };
  const margin = (sign: number): number =>
    Math.hypot(
      ...factors.map(
        ([each, power]) =>
          power * Math.log(Number(sign * power > 0 ? each.high : each.low) / each.ratio),
      ),
    );
  return { ratio, low: ratio / Math.exp(margin(-1)), high: ratio * Math.exp(margin(1)) };
}

export function geometricMean(estimates: readonly Estimate[]): Estimate {
  return product(estimates.map((each) => [each, 1 / estimates.length]));
}

export function quotient(top: Estimate, bottom: Estimate): Estimate {
  return product([
    [top, 1],
    [bottom, -1],
  ]);
}

export function isNarrow({ low, high }: Estimate, margin: number): boolean {
  return low !== null && high !== null && high / low <= (1 + margin) ** 2;
}

export type Verdict = 'faster' | 'slower' | 'no clear difference' | 'too few rounds';

export function verdictOf({ low, high }: Estimate): Verdict {
  if (low === null || high === null) return 'too few rounds';
  return low > 1 ? 'faster' : high < 1 ? 'slower' : 'no clear difference';
}
