// The reference results as the docs show them.
import { answersOf, comparisonsOf } from '../../web/benchmark/ratios.js';
import type { Result } from '../../web/benchmark/result.js';
import type { Estimate } from '../../web/benchmark/statistics.js';
import { COSTS, GAMES, WORKS } from '../../web/benchmark/terms.js';
import {
  costRows,
  formatInterval,
  formatRate,
  formatRatio,
  gameName,
  workName,
} from '../../web/benchmark/wording.js';

export const REFERENCES = 'web/app/benchmark/references.json';

const cell = (estimate: Estimate | undefined): string =>
  estimate ? `${formatRatio(estimate.ratio)} (${formatInterval(estimate)})` : '–';

/** By file, the text between its `bench:publish` marks. */
export function publishedBlocks(results: readonly Result[]): Record<string, string> {
  const row = (name: string, of: (result: Result) => string): string =>
    `| ${[name, ...results.map(of)].join(' | ')} |`;
  const heading = (name: string): string => row(`**${name}**`, () => '');
  const head = [row('', ({ runtime }) => runtime), row('---', () => '---')];
  const eachWork = (
    works: readonly string[],
    of: (result: Result, game: string, work: string) => string,
  ): string[] =>
    GAMES.flatMap((game) =>
      works.map((work) =>
        row(`${gameName(game)}: ${workName(work)}`, (result) => of(result, game, work)),
      ),
    );
  const ratios = (variant: string, works = Object.keys(WORKS)): string[] =>
    eachWork(works, (result, game, work) =>
      cell(
        comparisonsOf(result).findLast(
          (each) => each.variant === variant && each.game === game && each.work === work,
        ),
      ),
    );
  const [{ machine = '', cores = 0, date = '' } = {}] = results;
  const place = `Measured on ${date} on a shared ${machine} with ${cores} cores. Brackets hold 95% intervals.`;

  const table = [
    ...head,
    heading('WASM with SIMD ÷ TypeScript'),
    ...ratios('typescript'),
    heading('WASM with SIMD ÷ without'),
    ...ratios('scalar'),
    heading(`${cores} threads ÷ one`),
    ...ratios('threads', ['parallel-search', 'time-to-depth']),
    heading('Rates with SIMD'),
    ...eachWork(['search', 'playouts', 'perft'], ({ races }, game, work) => {
      const series = races.find((race) => race.game === game && race.work === work)?.series[0];
      return series ? formatRate(series) : '–';
    }),
    heading('Costs with SIMD'),
    ...Object.values(COSTS).map(({ name }) =>
      row(name, (result) => costRows(result).find(([each]) => each === name)?.[1] ?? '–'),
    ),
  ];
  const brief = (name: string, of: (result: Result) => Estimate | undefined): string =>
    row(name, (result) => cell(of(result)));
  const headlines = [
    ...head,
    brief('WASM with SIMD ÷ TypeScript', (result) => answersOf(result).typescript),
    brief('WASM with SIMD ÷ without', (result) => answersOf(result).scalar),
    brief(`${cores} threads ÷ one: nodes`, (result) => answersOf(result).threads?.nodes),
    brief(`${cores} threads ÷ one: time to depth`, (result) => answersOf(result).threads?.depth),
  ];
  const warnings = results.flatMap(({ runtime, warnings: all, skipped }) =>
    [...all, ...skipped.map(({ what, reason }) => `Not measured: ${what}. ${reason}`)].map(
      (text) => `${runtime}: ${text}`,
    ),
  );
  const multiples = results.map(
    (result) => `${formatRatio(answersOf(result).typescript?.ratio ?? NaN)} in ${result.runtime}`,
  );
  return {
    'docs/benchmarks.md': [
      place,
      headlines.join('\n'),
      '<details><summary>Each kind of work, the rates and the costs</summary>',
      table.join('\n'),
      '</details>',
      ...warnings,
    ].join('\n\n'),
    'README.md': `WASM with SIMD is faster than TypeScript by a factor of ${new Intl.ListFormat('en-GB').format(multiples)}.`,
  };
}
