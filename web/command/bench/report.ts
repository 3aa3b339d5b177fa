// The command's text. Rows are printed as they come, so their columns have fixed widths.
import type { Changes } from '../../benchmark/compare.js';
import { comparisonsIn } from '../../benchmark/ratios.js';
import type { Race, Result } from '../../benchmark/result.js';
import { verdictOf } from '../../benchmark/statistics.js';
import { VARIANTS } from '../../benchmark/terms.js';
import {
  costRows,
  describePlace,
  formatEstimate,
  formatRate,
  gameName,
  plainAnswers,
  summariseChanges,
  variantName,
  workName,
} from '../../benchmark/wording.js';
import { formatTable } from '../cli.js';

export const LEGEND =
  'Each row gives the speed of WASM with SIMD, then that as a multiple of the others, with 95% intervals.';

export function formatRace(race: Race): string {
  const [first] = race.series;
  const ratios = comparisonsIn(race).map((each) => {
    const unclear = verdictOf(each) === 'no clear difference' ? ', no clear difference' : '';
    const figure = `${formatEstimate(each)}${unclear}`;
    if (!each.threads) return `${each.variant} ${figure}`.padEnd(26);
    return each.work === race.work ? `${each.threads} threads ${figure}` : `to depth ${figure}`;
  });
  const name = first?.threads ? 'Search on threads' : workName(race.work);
  const rate = first ? formatRate(first) : '';
  return [gameName(race.game).padEnd(17), name.padEnd(21), rate.padStart(9), ...ratios]
    .join('  ')
    .trimEnd();
}

export function formatSummary(result: Result): string {
  return [
    formatTable([['Costs', ...Object.values(VARIANTS)], ...costRows(result)]),
    plainAnswers(result)
      .flatMap(({ question, answer }) => (answer ? `${question}\n  ${answer.sentence}` : []))
      .join('\n'),
    [
      ...result.skipped.map(({ what, reason }) => `Not measured: ${what}. ${reason}`),
      ...result.warnings,
    ].join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function formatChanges(before: Result, after: Result, found: Changes): string {
  const rows = found.changes.map((change) => [
    gameName(change.game),
    workName(change.work),
    variantName(change.variant),
    formatEstimate(change),
    change.verdict,
  ]);
  const title = `The speed of ${describePlace(after)} (${after.date}),\nas a multiple of ${describePlace(before)} (${before.date})`;
  const warnings = [...new Set([...before.warnings, ...after.warnings])];
  return [title, formatTable(rows), summariseChanges(found), ...warnings]
    .filter(Boolean)
    .join('\n\n');
}
