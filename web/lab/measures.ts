// A survey's figures as people read them, for the Lab page and for `npm run lab`.
import type { Player, SurveyFigures, SurveyResult } from '../boardlore-engine.js';

export interface Measure {
  readonly label: string;
  /** The side that it is about, whose name must follow the label. */
  readonly side?: Player;
  readonly isShare: boolean;
}

export const MEASURES: Record<keyof SurveyFigures, Measure> = {
  p1Score: { label: 'Points for', side: 'p1', isShare: true },
  p2Score: { label: 'Points for', side: 'p2', isShare: true },
  p1Wins: { label: 'Won by', side: 'p1', isShare: true },
  p2Wins: { label: 'Won by', side: 'p2', isShare: true },
  draws: { label: 'Draws', isShare: true },
  unfinished: { label: 'Unfinished', isShare: true },
  completion: { label: 'Games with a winner', isShare: true },
  turns: { label: 'Length in turns', isShare: false },
  branching: { label: 'Choices a turn', isShare: false },
  boardCoverage: { label: 'Board used', isShare: true },
  leadChanges: { label: 'Lead changes', isShare: false },
  skill: { label: 'Deeper thought scores', isShare: true },
};

export type MeasureName = keyof typeof MEASURES;
export const MEASURE_NAMES = Object.keys(MEASURES) as MeasureName[];

/** A bare number: a share in percent, and a decimal only where it tells something. */
function digits(measure: MeasureName, value: number): string {
  if (MEASURES[measure].isShare)
    return (100 * value).toFixed(value >= 0.0005 && value < 0.0095 ? 1 : 0);
  return value.toFixed(measure === 'turns' ? 0 : measure === 'leadChanges' ? 2 : 1);
}

export function formatValue(measure: MeasureName, value: number): string {
  return digits(measure, value) + (MEASURES[measure].isShare ? '%' : '');
}

/** Such as "62% ± 9", or a dash for what was not measured. */
export function formatFigure(result: SurveyResult, measure: MeasureName): string {
  const [value, error] = [result[measure], result.errors[measure]];
  if (value === null || error === null) return '–';
  return `${formatValue(measure, value)} ± ${error < Infinity ? digits(measure, error) : '?'}`;
}
