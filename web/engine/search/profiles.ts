// What the engine knows about each game, as data. `plan.ts` decides what one search may use of it.
import { PROVEN_WIN, SCORE_SCALE } from '../../../assembly/abi.js';
import { MAX_POINTS } from '../../../assembly/solve/abi.js';
import { onDemand } from '../../support/download.js';
import { type Evaluator, NETWORK, PATTERNS, TERMS } from '../evaluation/evaluators.js';
import type { SourceModule } from '../exact/source.js';
import type { Game } from '../rules/game.js';
import {
  COPENHAGEN_LEVELS,
  type Level,
  MILL_LEVELS,
  SAHMATLOUDI_LEVELS,
  SQUARE_LEVELS,
} from './levels.js';

export interface Profile {
  readonly evaluator: Evaluator;
  /** Takes its place in a search that need not be repeatable. */
  readonly timedEvaluator?: Evaluator;
  /** The one that levels 1 to 9 were set with. A network is worth several levels. */
  readonly levelEvaluator: Evaluator;
  readonly levels: readonly Level[];
  /** The first that knows a position is believed. */
  readonly exact: readonly SourceModule[];
  /** The score that multiplies the odds of winning by e, from `npm run train -- GAME --chances`. */
  readonly chanceScale: number;
}

const SOLVER = onDemand('solver', () => import('../exact/sources/small-board.js'));
const BOOK = onDemand('book', () => import('../exact/sources/book.js'));
export const TABLES = onDemand('tables', () => import('../exact/sources/tables.js'));
const ENDGAMES = onDemand('endgames', () => import('../exact/sources/endgames.js'));

/** A mill board of up to this many points is solved on the visitor's device. */
const SMALL_BOARD_POINTS = 18;

const SQUARES: Profile = {
  evaluator: TERMS,
  levelEvaluator: TERMS,
  levels: SQUARE_LEVELS,
  exact: [],
  chanceScale: SCORE_SCALE,
};

const network = { evaluator: NETWORK };
const networkAtAllLevels = { evaluator: NETWORK, levelEvaluator: NETWORK };
const patterns = { timedEvaluator: PATTERNS };

/** How each game differs from house rules on its board. Some are decided too soon to fit a scale. */
const GAMES: Readonly<Record<string, Partial<Profile>>> = {
  'xonin-shatar': { ...networkAtAllLevels, ...patterns, chanceScale: 170 },
  sahmatloudi: { ...networkAtAllLevels, levels: SAHMATLOUDI_LEVELS, chanceScale: 190 },
  'tablut-smith': { ...network, chanceScale: 40 },
  tawlbwrdd: { ...network, chanceScale: 390 },
  'sea-battle': { ...network, chanceScale: 140 },
  brandubh: { ...network, chanceScale: 340 },
  fetlar: { ...network, chanceScale: 340 },
  'tablut-ashton': { ...network, chanceScale: 280 },
  copenhagen: { ...networkAtAllLevels, levels: COPENHAGEN_LEVELS, chanceScale: 320 },
  'xonin-shatar-complex': { ...patterns, chanceScale: 100 },
  gurgaldaj: { chanceScale: 70 },
  'zurgaan-tal': { ...network, chanceScale: 210 },
  'altan-xaraacaj': { ...network, chanceScale: 120 },
  'nao-guti': { ...patterns, chanceScale: 190 },
  fettas: { ...patterns, chanceScale: 160 },
  'tule-paid': { ...patterns, chanceScale: 120 },
  'six-penny-madell': { chanceScale: 260 },
  mlabalaba: { ...patterns, chanceScale: 170 },
  mulabalaba: { ...patterns, chanceScale: 160 },
  'six-mens-morris': { chanceScale: 160 },
  'nine-mens-morris': { ...networkAtAllLevels, ...patterns, chanceScale: 290 },
  'twelve-mens-morris': { ...patterns, chanceScale: 170 },
  'sahmatloudi-2': { chanceScale: 290 },
  'sahmatloudi-3': { chanceScale: 2000 },
  'sahmatloudi-4': { chanceScale: 1820 },
  'sahmatloudi-7': { chanceScale: 570 },
  'sahmatloudi-8': { chanceScale: 770 },
  'sahmatloudi-10': { chanceScale: 40 },
};

export function profileOf(game: Game): Profile {
  return { ...houseProfileOf(game), ...GAMES[game.info?.id ?? ''] };
}

/** What any rules on this board get: nothing that was learned or fitted for one game. */
export function houseProfileOf({ ruleset, points }: Game): Profile {
  if (ruleset.family !== 'mill') return SQUARES;
  // The solver and the books assume that both hands shrink together, and endgames that a row removes.
  const isSolvable = points.length <= MAX_POINTS && !ruleset.movesWhilePlacing;
  const isSmall = points.length <= SMALL_BOARD_POINTS;
  const exact = [
    // A small board's short book covers the turns that a slow device plays before it has solved the game.
    isSolvable && isSmall && SOLVER,
    isSolvable && BOOK,
    // After the book, which answers with no request.
    isSolvable && !isSmall && TABLES,
    !ruleset.rowWins && ENDGAMES,
  ];
  return { ...SQUARES, levels: MILL_LEVELS, exact: exact.filter((source) => source !== false) };
}

/** Whether the game can be solved, but not in the moment that a search would wait. */
export function needsTables(game: Game): boolean {
  return profileOf(game).exact.includes(TABLES);
}

/** The mover's expected score, from 0 to 1. */
export function chanceOf(score: number, { chanceScale }: Profile): number {
  if (Math.abs(score) > PROVEN_WIN) return Number(score > 0);
  return 1 / (1 + Math.exp(-score / chanceScale));
}
