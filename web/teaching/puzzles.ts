// The sets of puzzles, each fetched when it is first wanted.
import { onDemand } from '../support/download.js';
import { findGame } from '../games/catalogue.js';
import { checkOption } from '../games/checks.js';

export type PuzzleTheme =
  | 'removal'
  | 'two-mills'
  | 'double-mill'
  | 'escape'
  | 'take-king'
  | 'two-ways-out'
  | 'threats'
  | 'quiet-move'
  | 'sacrifice'
  | 'walls';

export const MAX_DIFFICULTY = 5;

export interface Puzzle {
  readonly position: string;
  /** Both sides' turns, the solver's first and last. */
  readonly solution: readonly string[];
  /** Computed from the solution, as `difficulty` is. */
  readonly theme: PuzzleTheme;
  /** From 1 to 5. */
  readonly difficulty: number;
}

const SETS = new Map([
  ['xonin-shatar', onDemand('puzzles', () => import('./puzzles/xonin-shatar.js'))],
  ['nine-mens-morris', onDemand('puzzles', () => import('./puzzles/nine-mens-morris.js'))],
  ['copenhagen', onDemand('puzzles', () => import('./puzzles/copenhagen.js'))],
  ['sahmatloudi', onDemand('puzzles', () => import('./puzzles/sahmatloudi.js'))],
  ['brandubh', onDemand('puzzles', () => import('./puzzles/brandubh.js'))],
]);

/** A catalogue game's puzzles, easiest first. Most games have none. */
export async function loadPuzzles(id: string): Promise<Puzzle[]> {
  const set = await SETS.get(findGame(checkOption.text('id', id)).id)?.();
  return (set?.default.split('\n') ?? []).filter(Boolean).map((line) => {
    const [difficulty, theme, position = '', solution = ''] = line.split('|');
    return {
      position,
      solution: solution.split(' '),
      theme: theme as PuzzleTheme,
      difficulty: Number(difficulty),
    };
  });
}
