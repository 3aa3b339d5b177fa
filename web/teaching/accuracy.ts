// One figure for how well a player chose.
import { COSTS, type Verdict, proofOf, severityOf } from './judge.js';

export interface ScoredMove {
  readonly before: Verdict;
  readonly cost: number;
}

/** Below this chance a side is lost, unless it began the game with little more. */
const LOST = 0.1;

/**
 * A move's score: 1 if it costs nothing, falling to 0 for a blunder or for losing all remaining
 * chances.
 */
function scoreOf({ before, cost }: ScoredMove): number {
  return cost ? Math.max(0, 1 - cost / Math.min(COSTS.blunder, before.chance)) : 1;
}

function meanOf(moves: readonly ScoredMove[]): number {
  return moves.length
    ? moves.reduce((sum, move) => sum + scoreOf(move), 0) / moves.length
    : Infinity;
}

/** From 0 to 100. Moves in a decided game cost little, so they count only where they lower the figure. */
export function accuracyOf(moves: readonly ScoredMove[]): number | null {
  const least = Math.min(LOST, (moves[0]?.before.chance ?? 0) / 2);
  const isOpen = ({ before }: ScoredMove): boolean => !proofOf(before) && before.chance > least;
  const mean = Math.min(
    meanOf(moves.filter(isOpen)),
    meanOf(moves.filter((move) => isOpen(move) || severityOf(move.cost))),
  );
  return mean === Infinity ? null : Math.round(100 * mean);
}
