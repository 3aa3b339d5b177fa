// A mill position as two sets of points, which is all that exact values depend on.
import { opponent } from '../../games/ruleset.js';
import type { Game } from '../rules/game.js';

/** Seen by the player to move. Bit `i` of a set is the game's point `i`. */
export interface MillPosition {
  readonly own: number;
  readonly foe: number;
  readonly ownHand: number;
  readonly foeHand: number;
}

export function startOf(pieces: number): MillPosition {
  return { own: 0, foe: 0, ownHand: pieces, foeHand: pieces };
}

export function positionOf({ points, pieces, hands, turn }: Game): MillPosition {
  const [own = 0, foe = 0] = [turn, opponent(turn)].map((player) =>
    points.reduce(
      (set, { name }, at) => set | (Number(pieces.get(name)?.player === player) << at),
      0,
    ),
  );
  return { own, foe, ownHand: hands[turn], foeHand: hands[opponent(turn)] };
}

export function countBits(set: number): number {
  set -= (set >> 1) & 0x55555555;
  set = (set & 0x33333333) + ((set >> 2) & 0x33333333);
  return Math.imul((set + (set >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

const HALF_BITS = 12;

/** Gives the function that takes each point `i` of a set to `images[i]`. */
export function setMapper(images: readonly number[]): (set: number) => number {
  const table = (first: number): Int32Array => {
    const sets = new Int32Array(1 << HALF_BITS);
    for (let half = 1; half < sets.length; half++) {
      const image = images[first + 31 - Math.clz32(half & -half)] ?? 0;
      sets[half] = (sets[half & (half - 1)] ?? 0) | (1 << image);
    }
    return sets;
  };
  const [low, high] = [table(0), table(HALF_BITS)];
  return (set) => (low[set & ((1 << HALF_BITS) - 1)] ?? 0) | (high[set >> HALF_BITS] ?? 0);
}
