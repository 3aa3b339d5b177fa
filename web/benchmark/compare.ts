// Sets one result beside another. They did not take turns, so more is uncertain than within a run.
import { hasOwn } from '../support/compat.js';
import { ratesOf } from './race.js';
import { type Race, type Result, ResultError } from './result.js';
import {
  type Estimate,
  type Verdict,
  estimateMedian,
  estimateRatio,
  geometricMean,
  quotient,
  verdictOf,
} from './statistics.js';
import { WORKS } from './terms.js';

/** The second result's speed as a multiple of the first's. */
interface Change extends Estimate {
  readonly game: string;
  readonly work: string;
  readonly variant: string;
  readonly verdict: Verdict;
}

export interface Changes {
  readonly changes: readonly Change[];
  /** For each variant, the geometric mean of its changes. It sees a smaller change than any one does. */
  readonly overall: readonly Omit<Change, 'game' | 'work'>[];
  /** Races that both have, but that came to different counts. */
  readonly refused: readonly Race[];
  /** Races that only one has. */
  readonly unmatched: readonly Race[];
}

/** Intervals are stretched by this much, for what varies between processes and shows in no sample. */
const ALLOWANCE = { each: 0.1, overall: 0.05 };

export function compareResults(before: Result, after: Result): Changes {
  const isSamePlace = (['machine', 'runtime', 'cores', 'tab'] as const).every(
    (key) => before[key] === after[key],
  );
  const [old = [], current = []] = [before, after].map(({ races }) =>
    races.filter(({ work }) => hasOwn(WORKS, work)),
  );
  const twin = (race: Race, among: readonly Race[]): Race | undefined =>
    among.find(({ game, work }) => game === race.game && work === race.work);
  const pairs = current.flatMap((race) => {
    const other = twin(race, old);
    return other ? [[other, race] as const] : [];
  });
  if (!pairs.length) throw new ResultError('These results have no game and work in common.');
  const found = pairs.flatMap(([a, b]) =>
    a.check === b.check ? changesIn(a, b, isSamePlace) : [],
  );
  return {
    changes: found.map(({ game, work, variant, plain, relative }) => ({
      game,
      work,
      variant,
      ...judge(relative, plain, ALLOWANCE.each),
    })),
    overall: [...new Set(found.map(({ variant }) => variant))].map((variant) => {
      const mean = geometricMean(
        found.flatMap((each) => (each.variant === variant ? each.relative : [])),
      );
      return { variant, ...judge(mean, mean, ALLOWANCE.overall) };
    }),
    refused: pairs.flatMap(([a, b]) => (a.check === b.check ? [] : b)),
    unmatched: [...old, ...current].filter((race) => !twin(race, old) || !twin(race, current)),
  };
}

/** The first estimate, with an interval that covers the second's too. */
function judge(
  first: Estimate,
  second: Estimate,
  allowance: number,
): Estimate & { verdict: Verdict } {
  const estimate = {
    ratio: first.ratio,
    low: first.low && second.low && Math.min(first.low, second.low) / (1 + allowance),
    high: first.high && second.high && Math.max(first.high, second.high) * (1 + allowance),
  };
  return { ...estimate, verdict: verdictOf(estimate) };
}

interface Found extends Pick<Change, 'game' | 'work' | 'variant'> {
  readonly plain: Estimate;
  readonly relative: Estimate;
}

/**
 * One machine may be busier in one run. TypeScript took turns with the WASM and shows that, so there
 * a change is taken relative to TypeScript, which itself gets no verdict.
 */
function changesIn(before: Race, after: Race, isSamePlace: boolean): Found[] {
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
    return { game: after.game, work: after.work, variant, plain, relative };
  });
}
