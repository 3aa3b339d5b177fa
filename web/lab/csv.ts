import type { GameSpec, SurveyResult } from '../boardlore-engine.js';
import Papa from 'papaparse';
import { MEASURE_NAMES } from './measures.js';

export interface Surveyed {
  readonly name: string;
  /** As `--player` takes it. */
  readonly player: string;
  readonly maxTurns: number;
  readonly result: SurveyResult;
  /** An id, a rule string or house rules. */
  readonly rules: GameSpec;
}

/** A row for each game. A name that a spreadsheet would run as a formula gets an apostrophe. */
export function surveysAsCsv(surveys: readonly Surveyed[]): string {
  const rows = surveys.map(({ result, rules, ...settings }) => ({
    ...settings,
    games: result.games,
    seed: result.seed,
    ...Object.fromEntries(
      MEASURE_NAMES.flatMap((measure) => [
        [measure, result[measure]],
        [`${measure}Error`, result.errors[measure]],
      ]),
    ),
    turnsDeviation: result.turnsDeviation,
    forcedWinner: result.forcedWin?.winner,
    forcedWinTurns: result.forcedWin?.turns,
    rules: typeof rules === 'string' ? rules : JSON.stringify(rules),
  }));
  return Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/ });
}
