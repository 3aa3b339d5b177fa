// Figures as people read them.
import { games } from '../games/catalogue.js';
import type { Changes } from './compare.js';
import { ratesOf } from './race.js';
import { type Headline, answersOf } from './ratios.js';
import type { Race, Result, Series } from './result.js';
import { type Estimate, median, verdictOf } from './statistics.js';
import { COSTS, THREAD_WORKS, VARIANTS, WORKS } from './terms.js';

const THREE_DIGITS = new Intl.NumberFormat('en', {
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
});

const lookUp = <T>(table: Readonly<Record<string, T>>, key: string): T | undefined =>
  new Map(Object.entries(table)).get(key);

export const gameName = (id: string): string => games.find((game) => game.id === id)?.name ?? id;
export const workName = (id: string): string =>
  lookUp<{ name: string }>(WORKS, id)?.name ?? lookUp(THREAD_WORKS, id) ?? id;
export const variantName = (id: string): string => lookUp(VARIANTS, id) ?? id;

export function formatRatio(ratio: number): string {
  return ratio < 1 ? ratio.toFixed(2) : THREE_DIGITS.format(ratio);
}

export function formatInterval({ low, high }: Estimate): string {
  return low === null || high === null
    ? 'too few rounds for an interval'
    : `${formatRatio(low)}–${formatRatio(high)}`;
}

export function formatEstimate(estimate: Estimate): string {
  return `${formatRatio(estimate.ratio)}× (${formatInterval(estimate)})`;
}

export function formatRate(series: Series): string {
  const rate = median(ratesOf(series));
  return rate >= 1e6
    ? `${THREE_DIGITS.format(rate / 1e6)} M/s`
    : `${THREE_DIGITS.format(rate / 1e3)} k/s`;
}

export function describePlace({ runtime, machine, cores }: Result): string {
  return `${runtime} on ${machine}, ${cores} ${cores === 1 ? 'core' : 'cores'}`;
}

/** A row for each cost that was measured: its name, then a cell for each variant. */
export function costRows({ costs }: Result): string[][] {
  return Object.entries(COSTS).flatMap(([id, { name, unit }]) => {
    const cells = Object.keys(VARIANTS).map((variant) => {
      const value = costs[id]?.[variant];
      return value === undefined ? '–' : `${THREE_DIGITS.format(value)} ${unit}`;
    });
    return costs[id] ? [[name, ...cells]] : [];
  });
}

export interface PlainAnswer {
  readonly question: string;
  /** Left out where it was not measured. `figure` is the answer in a word or two. */
  readonly answer?: { readonly figure: string; readonly sentence: string } | undefined;
}

export function plainAnswers(result: Result): PlainAnswer[] {
  const { typescript, scalar, threads } = answersOf(result);
  const isUnclear = (estimate: Estimate): boolean => verdictOf(estimate) === 'no clear difference';
  const times = (estimate: Estimate): string =>
    `${formatRatio(estimate.ratio)} times as fast (${formatInterval(estimate)}${isUnclear(estimate) ? ', no clear difference' : ''})`;
  const answer = (estimate: Estimate, sentence: string): PlainAnswer['answer'] => ({
    figure: isUnclear(estimate) ? 'Unclear' : `${formatRatio(estimate.ratio)}×`,
    sentence,
  });
  const overWorks = (headline: Headline): string =>
    headline.count > 1
      ? `${times(headline)}; from ${formatRatio(headline.least)} to ${formatRatio(headline.most)}, depending on the work.`
      : `${times(headline)}, at one kind of work.`;
  const plain =
    typescript && scalar?.count === typescript.count
      ? ` Without SIMD it is ${formatRatio(typescript.ratio / scalar.ratio)} times.`
      : '';
  return [
    {
      question: 'How much faster is WASM, with SIMD, than JavaScript?',
      answer:
        typescript && answer(typescript, `WASM with SIMD is ${overWorks(typescript)}${plain}`),
    },
    {
      question: 'What does SIMD give?',
      answer:
        scalar &&
        answer(
          scalar,
          `Against the same source, one lane at a time and not tuned for that, SIMD is ${overWorks(scalar)}`,
        ),
    },
    {
      question: 'What do threads give?',
      answer:
        threads &&
        answer(
          threads.nodes,
          `${threads.count} threads search nodes ${times(threads.nodes)}, and reach a depth ${times(threads.depth)}.`,
        ),
    },
  ];
}

export function summariseChanges({ changes, overall, refused, unmatched }: Changes): string {
  const count = (verdict: string): number =>
    changes.filter((change) => change.verdict === verdict).length;
  const [faster, slower] = [count('faster'), count('slower')];
  const listed = (title: string, races: readonly Race[]): string =>
    races.length
      ? `${title}: ${races.map(({ game, work }) => `${workName(work)} in ${gameName(game)}`).join('; ')}.`
      : '';
  return [
    ...overall.map(
      (each) => `${variantName(each.variant)}, overall: ${formatEstimate(each)}, ${each.verdict}.`,
    ),
    faster + slower > 0 &&
      `Of ${changes.length} figures, ${faster} are clearly faster and ${slower} clearly slower.`,
    count('no clear difference') === changes.length &&
      changes.length > 0 &&
      `No clear difference in any of ${changes.length} figures.`,
    listed('Not compared, because the two did different work', refused),
    listed('In only one of the two', unmatched),
  ]
    .filter(Boolean)
    .join(' ');
}
