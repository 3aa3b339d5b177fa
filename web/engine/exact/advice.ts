// What is known exactly about a position's moves, and which of them a perfect player prefers.
import { type Oracle, type ValuedMove, bestOf } from './oracle.js';
import { type MillPosition, positionAfter, removes } from './position.js';

export interface AdvisedMove extends ValuedMove {
  /** Whether it is as good as any, both in value and in practice. */
  readonly isPreferred: boolean;
}

/** Every legal move, or `undefined` where nothing is known. */
export type Advice = readonly AdvisedMove[] | undefined;

/** The moves of the best value. */
export function keepers<Move extends ValuedMove>(moves: readonly Move[]): Move[] {
  const best = bestOf(moves);
  return moves.filter(({ value }) => value === best);
}

/**
 * Those of `moves` after which the smallest share of the replies keeps the opponent's value. Nobody
 * overlooks a removal, so a move that one answers comes last.
 */
export function hardestToAnswer(
  oracle: Oracle,
  position: MillPosition,
  moves: readonly ValuedMove[],
): ValuedMove[] {
  const shares = moves.map(({ move }) => {
    const replies = oracle.valuesOfMoves(positionAfter(position, move));
    const answers = keepers(replies);
    const isObvious = answers.some((answer) => removes(answer.move));
    return Number(isObvious) + (replies.length ? answers.length / replies.length : 1);
  });
  const smallest = Math.min(...shares);
  return moves.filter((_, index) => shares[index] === smallest);
}

export function advise(
  moves: readonly ValuedMove[],
  preferred: readonly ValuedMove[],
): AdvisedMove[] {
  return moves.map((each) => ({ ...each, isPreferred: preferred.includes(each) }));
}
