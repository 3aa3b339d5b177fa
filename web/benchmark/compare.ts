// Sets one result beside another. They did not take turns, so more is uncertain than within a run.
import { ratesOf } from './race.js';
import { type Race, type Result, ResultError } from './result.js';
import {
  type Estimate,
  type Verdict,
  estimateMedian,
  estimateRatio,
  quotient,
  verdictOf,
} from './statistics.js';
import { WORKS } from './terms.js';

/** The second result's speed as a multiple of the first's. */
export interface Change extends Estimate {
  readonly game: string;
  readonly work: string;
  readonly variant: string;
  readonly verdict: Verdict;
}

export interface Changes {
  readonly changes: readonly Change[];
  /** Races that both have, but that came to different counts. */
  readonly refused: readonly Race[];
  readonly isSamePlace: boolean;
}

/** What the same code varies by from one process to the next, which no sample within a run shows. */
export const BETWEEN_RUNS = 0.1;

export function compareResults(before: Result, after: Result): Changes {
  const isSamePlace = before.machine === after.machine && before.runtime === after.runtime;
  const pairs = after.races.flatMap((race) => {
    const other = before.races.find(({ game, work }) => game === race.game && work === race.work);
    return other && race.work in WORKS ? [[other, race] as const] : [];
  });
  if (!pairs.length) throw new ResultError('These results have no game and work in common.');
  return {
    changes: pairs.flatMap(([a, b]) => (a.check === b.check ? changesIn(a, b, isSamePlace) : [])),
    refused: pairs.flatMap(([a, b]) => (a.check === b.check ? [] : b)),
    isSamePlace,
  };
}

/**
 * One machine may be busier in one run. TypeScript took turns with the WASM and shows that, so there
 * the interval also covers the change relative to TypeScript, which itself gets no verdict.
 */
function changesIn(before: Race, after: Race, isSamePlace: boolean): Change[] {
  const rates = (variant: string): number[][] =>
    [before, after].flatMap(({ series }) =>
      series
        .filter((each) => each.variant === variant)
        .slice(0, 1)
        .map(ratesOf),
    );
  const [oldYardstick, newYardstick] = isSamePlace ? rates('typescript') : [];
  return after.series.flatMap(({ variant }) => {
    const [old, current] = rates(variant);
    if (!old || !current || (newYardstick && variant === 'typescript')) return [];
    const plain = quotient(estimateMedian(current), estimateMedian(old));
    const relative =
      oldYardstick && newYardstick
        ? quotient(estimateRatio(current, newYardstick), estimateRatio(old, oldYardstick))
        : plain;
    const estimate = {
      ratio: relative.ratio,
      low: plain.low && relative.low && Math.min(plain.low, relative.low) / (1 + BETWEEN_RUNS),
      high: plain.high && relative.high && Math.max(plain.high, relative.high) * (1 + BETWEEN_RUNS),
    };
    return {
      game: after.game,
      work: after.work,
      variant,
      ...estimate,
      verdict: verdictOf(estimate),
    };
  });
}
