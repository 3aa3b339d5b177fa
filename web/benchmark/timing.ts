export interface Timing {
  /** The median of units a second, and half the range of the repeats as a share of it. */
  readonly rate: number;
  readonly spread: number;
  /** Each repeat's rate, in order. */
  readonly rates: readonly number[];
  readonly medianMs: number;
  /** The units of work in the last repeat. */
  readonly count: number;
}

export interface Sample {
  readonly count: number;
  readonly ms: number;
}

export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export async function sample(work: () => Promise<number>): Promise<Sample> {
  const began = performance.now();
  const count = await work();
  return { count, ms: performance.now() - began };
}

function summarise(samples: readonly Sample[]): Timing {
  const rates = samples.map(({ count, ms }) => (1000 * count) / ms);
  const rate = median(rates);
  const spread = (Math.max(...rates) - Math.min(...rates)) / 2 / rate;
  return {
    rate,
    spread,
    rates,
    medianMs: median(samples.map(({ ms }) => ms)),
    count: samples[samples.length - 1]?.count ?? 0,
  };
}

/** Warms each contender up, then lets them take turns, so that a busy moment hits all alike. */
export async function race(
  contenders: readonly (() => Promise<Sample>)[],
  repeats: number,
): Promise<Timing[]> {
  const samples = contenders.map((): Sample[] => []);
  for (let round = 0; round <= repeats; round++) {
    for (const [index, contender] of contenders.entries()) {
      const result = await contender();
      if (round > 0) samples[index]?.push(result);
    }
  }
  return samples.map(summarise);
}

/** Compares a race round by round, since a shared machine's speed drifts between rounds. */
export function ratioOf(ours: Timing, theirs: Timing): number {
  return median(ours.rates.map((rate, round) => rate / (theirs.rates[round] ?? NaN)));
}

export const THREE_DIGITS = new Intl.NumberFormat('en', {
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
});

export function formatRate({ rate, spread }: Timing, unit: string): string {
  const [scale, prefix] = rate >= 1e6 ? [1e6, 'M'] : [1e3, 'k'];
  return `${THREE_DIGITS.format(rate / scale)} ${prefix} ${unit}/s ±${Math.round(100 * spread)}%`;
}
