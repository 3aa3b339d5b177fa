// The learned move order. A move's origin and its target each have three rows of weights on a
// network's first hidden units: for the square, its offset from the anchor, and what is seen from it.
import { FIRST_SIGHT_ROW, OUTPUT_SCALE, POLICY_WIDTH, SIGHTS, SUM_SCALE } from '../abi';
import { Kernel } from './kernel';
import {
  LANE_BYTES,
  Lanes,
  add,
  addProducts,
  clampToByte,
  loadLanes,
  splat,
  storeLanes,
  sumWords,
} from './lanes';
import { ACTIVATIONS, ORIGIN_RANKS, POLICY, SORT_KEY_OFFSET, arena } from './memory';
import { Move } from './move';
import { hiddenSums, network } from './network';
import { Sight } from './sight';
import { SquarePosition } from './squares';
import { View } from './view';

/** A move that ranks this much higher is e times as likely to be the best. */
export const POLICY_UNIT = SUM_SCALE * OUTPUT_SCALE;
const ROW_BYTES: usize = POLICY_WIDTH * 2;

export class Policy {
  @inline static applies<K extends Kernel>(position: K): bool {
    return position.hasAnchor() && network.hasPolicy;
  }

  /** One of six sets of rows: for an attacker, a defender or the king, at a move's origin or its target. */
  @inline static kind(side: i32, anchor: i32, from: i32, isTarget: bool): i32 {
    return ((side + i32(from == anchor)) << 1) + i32(isTarget);
  }

  @inline static squareRow(kind: i32, view: View, square: i32): i32 {
    return (kind << 9) + view.square(square);
  }

  /** Added to a square's row, it gives the row of that square's offset from the anchor. */
  @inline static toRelative(view: View, anchor: i32): i32 {
    return 256 + view.shift(anchor);
  }

  @inline static sightRow(kind: i32, square: i32): i32 {
    return FIRST_SIGHT_ROW + kind * SIGHTS + Sight.from(square);
  }
}

class Ranks {
  @inline static ofEnd(kind: i32, view: View, square: i32, shift: usize, sees: bool): i32 {
    const row = POLICY + Policy.squareRow(kind, view, square) * ROW_BYTES;
    const sight = sees ? POLICY + Policy.sightRow(kind, square) * ROW_BYTES : 0;
    const relative = row + shift;
    const active = arena + ACTIVATIONS;
    let words = Ranks.weighFour(splat(0), row, relative, sight, active, sees);
    // With SIMD, four vectors are a whole row. Without a loop, their offsets cost no instructions.
    if (ROW_BYTES > 4 * LANE_BYTES) {
      for (let at: usize = 4 * LANE_BYTES; at < ROW_BYTES; at += 4 * LANE_BYTES)
        words = Ranks.weighFour(words, row + at, relative + at, sight + at, active + at, sees);
    }
    return sumWords(words);
  }

  @inline private static weighFour(
    words: Lanes,
    row: usize,
    relative: usize,
    sight: usize,
    active: usize,
    sees: bool,
  ): Lanes {
    words = Ranks.weigh(words, row, relative, sight, active, 0, sees);
    words = Ranks.weigh(words, row, relative, sight, active, LANE_BYTES, sees);
    words = Ranks.weigh(words, row, relative, sight, active, 2 * LANE_BYTES, sees);
    return Ranks.weigh(words, row, relative, sight, active, 3 * LANE_BYTES, sees);
  }

  @inline private static weigh(
    words: Lanes,
    row: usize,
    relative: usize,
    sight: usize,
    active: usize,
    at: usize,
    sees: bool,
  ): Lanes {
    let weights = add(loadLanes(row + at), loadLanes(relative + at));
    if (sees) weights = add(weights, loadLanes(sight + at));
    return addProducts(words, weights, loadLanes(active + at));
  }

  /** `sees` is a constant, so that a policy without sights pays nothing for them. */
  @inline static ofMoves(
    position: SquarePosition,
    anchor: i32,
    start: usize,
    end: usize,
    sees: bool,
  ): i32 {
    const side = position.side;
    const view = View.from(anchor);
    const shift = (Policy.toRelative(view, anchor) as usize) * ROW_BYTES;
    if (sees) Sight.survey(position, anchor);
    // Four ranks to a word.
    for (let base = 0; base < 3 * 64; base += 64) {
      for (let bits = load<u64>(position.board(side) + (base >> 3)); bits; bits &= bits - 1) {
        const from = base + (ctz(bits) as i32);
        const rank = Ranks.ofEnd(Policy.kind(side, anchor, from, false), view, from, shift, sees);
        store<i32>(arena + (from << 2), rank, ORIGIN_RANKS);
      }
    }
    let highest = i32.MIN_VALUE;
    for (let entry = start; entry < end; entry += 4) {
      const move = load<i32>(entry);
      const from = Move.from(move);
      const rank =
        load<i32>(arena + (from << 2), ORIGIN_RANKS) +
        Ranks.ofEnd(Policy.kind(side, anchor, from, true), view, Move.to(move), shift, sees);
      store<i32>(entry, rank, SORT_KEY_OFFSET);
      highest = max(highest, rank);
    }
    return highest;
  }
}

/** Leaves the rank of each move of a list in the place of its sort key, and returns the highest. */
export function rankMoves<K extends Kernel>(position: K, start: usize, end: usize): i32 {
  const sums = hiddenSums(position);
  for (let at: usize = 0; at < ROW_BYTES; at += LANE_BYTES)
    storeLanes(arena + ACTIVATIONS + at, clampToByte(loadLanes(sums + at)));
  const squares = changetype<SquarePosition>(position);
  if (network.hasSights) return Ranks.ofMoves(squares, position.anchor(), start, end, true);
  return Ranks.ofMoves(squares, position.anchor(), start, end, false);
}
