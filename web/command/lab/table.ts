import type { Surveyed } from '../../lab/csv.js';
import { type MeasureName, formatFigure } from '../../lab/measures.js';
import { formatTable } from '../cli.js';

const COLUMNS: readonly (readonly [MeasureName, heading: string])[] = [
  ['p1Score', 'p1 score'],
  ['draws', 'Draws'],
  ['unfinished', 'Unfinished'],
  ['turns', 'Turns'],
  ['branching', 'Branching'],
  ['boardCoverage', 'Coverage'],
  ['leadChanges', 'Lead changes'],
  ['skill', 'Skill'],
];

export function surveysAsTable(surveys: readonly Surveyed[]): string {
  const rows = surveys.map(({ name, result }) => [
    name.replace(/\p{Cc}/gu, ' '),
    String(result.games),
    ...COLUMNS.map(([measure]) => formatFigure(result, measure)),
    result.forcedWin ? `${result.forcedWin.winner} in ${result.forcedWin.turns}` : 'none found',
  ]);
  const headings = ['Game', 'Games', ...COLUMNS.map(([, heading]) => heading), 'Forced win'];
  const notes = surveys
    .slice(0, 1)
    .map(
      ({ player, maxTurns, result }) =>
        `Player ${player}, seed ${result.seed}, cut off at ${maxTurns} turns. Errors are 95% intervals.`,
    );
  return [formatTable([headings, ...rows]), ...notes].join('\n');
}
