// Which of the moves of equal value a perfect player prefers.
import type { Oracle } from './oracle.js';
import type { MillPosition } from './position.js';
import { type ValuedMove, keepers } from './values.js';

export interface Answers {
  /** The replies that keep the opponent's value, out of all. */
  readonly right: number;
  readonly replies: number;
  /** Whether a right reply closes a mill, which no player overlooks. */
  readonly isObvious: boolean;
}

export function answersTo(
  oracle: Oracle,
  position: MillPosition,
  { move, value }: ValuedMove,
): Answers {
  const next = oracle.after(position, move);
  const replies = oracle.movesOf(next);
  // Whether a reply wins is one look-up. Whether it draws needs the moves after it, and more blocks.
  const right =
    value === 'loss'
      ? replies.filter((reply) => oracle.tables.isLost(oracle.after(next, reply)))
      : keepers(oracle.valuesOfMoves(next)).map((reply) => reply.move);
  const isObvious = right.some((reply) => oracle.removes(reply));
  return { right: right.length, replies: replies.length, isObvious };
}

/** Those of `moves` to which the smallest share of the replies is right, and none obviously so. */
export function hardestToAnswer(
  oracle: Oracle,
  position: MillPosition,
  moves: readonly ValuedMove[],
): ValuedMove[] {
  const shares = moves.map((move) => {
    const { right, replies, isObvious } = answersTo(oracle, position, move);
    return Number(isObvious) + (replies ? right / replies : 1);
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
