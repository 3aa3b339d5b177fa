// Which of the moves of equal value a perfect player prefers.
import type { Oracle } from './oracle.js';
import type { MillPosition } from './position.js';
import { type ValuedMove, keepers } from './values.js';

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
    const replies = oracle.valuesOfMoves(oracle.after(position, move));
    const answers = keepers(replies);
    const isObvious = answers.some((answer) => oracle.removes(answer.move));
    return Number(isObvious) + (replies.length ? answers.length / replies.length : 1);
  });
  const smallest = Math.min(...shares);
  return moves.filter((_, index) => shares[index] === smallest);
}

export function advise(
  moves: readonly ValuedMove[],
  preferred: readonly ValuedMove[],
): ValuedMove[] {
  return moves.map((each) => ({ ...each, isPreferred: preferred.includes(each) }));
}
