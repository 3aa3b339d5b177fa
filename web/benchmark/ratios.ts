// The ratios within each race of a result, and their summaries for WASM, SIMD and threads.
import { ratesOf } from './race.js';
import type { Race, Result } from './result.js';
import { type Estimate, estimateRatio, geometricMean, isNarrow } from './statistics.js';

/** The speed of the SIMD build as a multiple of `variant`'s; for `threads`, theirs as a multiple of one's. */
export interface Comparison extends Estimate {
  readonly game: string;
  readonly work: string;
  readonly variant: string;
  readonly threads?: number;
}

export interface Headline extends Estimate {
  readonly least: number;
  readonly most: number;
  /** How many ratios it is the mean of. */
  readonly count: number;
}

export interface Answers {
  readonly typescript: Headline | undefined;
  readonly scalar: Headline | undefined;
  /** With the most threads that were tried. */
  readonly threads:
    { readonly count: number; readonly nodes: Headline; readonly depth: Headline } | undefined;
}

export function comparisonsIn({ game, work, series: [first, ...others] }: Race): Comparison[] {
  if (!first) return [];
  return others.flatMap((other) => {
    const { variant, threads } = other;
    if (!threads) return { game, work, variant, ...estimateRatio(ratesOf(first), ratesOf(other)) };
    return [
      { game, work, variant, threads, ...estimateRatio(ratesOf(other), ratesOf(first)) },
      { game, work: 'time-to-depth', variant, threads, ...estimateRatio(first.ms, other.ms) },
    ];
  });
}

export function comparisonsOf({ races }: Result): Comparison[] {
  return races
    .flatMap(comparisonsIn)
    .filter(({ variant }) => ['typescript', 'scalar', 'threads'].includes(variant));
}

export function isRough(result: Result): boolean {
  const all = comparisonsOf(result);
  return 2 * all.filter((each) => isNarrow(each, 0.2)).length < all.length;
}

/** Each is a geometric mean, in which every game and kind of work counts alike. */
export function answersOf(result: Result): Answers {
  const all = comparisonsOf(result);
  const count = Math.max(0, ...all.map(({ threads = 0 }) => threads));
  const headline = (accepts: (each: Comparison) => boolean): Headline | undefined => {
    const chosen = all.filter(accepts);
    const ratios = chosen.map(({ ratio }) => ratio);
    return chosen.length
      ? {
          ...geometricMean(chosen),
          least: Math.min(...ratios),
          most: Math.max(...ratios),
          count: ratios.length,
        }
      : undefined;
  };
  const nodes = headline(({ threads, work }) => threads === count && work !== 'time-to-depth');
  const depth = headline(({ threads, work }) => threads === count && work === 'time-to-depth');
  return {
    typescript: headline(({ variant }) => variant === 'typescript'),
    scalar: headline(({ variant }) => variant === 'scalar'),
    threads: nodes && depth && { count, nodes, depth },
  };
}

/** A result's file. Readers get the ratios too, though `parseResult` works them out anew. */
export function resultJson(result: Result, extra: object = {}): string {
  const { races, ...head } = result;
  const text = JSON.stringify(
    { ...head, comparisons: comparisonsOf(result), ...extra, races },
    undefined,
    2,
  );
  // A list of samples goes on one line.
  return text.replace(/\[\n[\d\s.,e+-]+\]/g, (list) => list.replace(/\s/g, ''));
}
