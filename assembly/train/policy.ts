// The learned move order in floating point; `core/policy.ts` is the same in whole numbers.
import { Kernel } from '../core/kernel';
import { MOVES, SORT_KEY_OFFSET, arena } from '../core/memory';
import { Move } from '../core/move';
import { Policy } from '../core/policy';
import { Sight } from '../core/sight';
import { SquarePosition } from '../core/squares';
import { View } from '../core/view';
import { Area, Parameter } from './abi';
import { BLOCK_BYTES, addTo, clamp, exp, scatter, sumFloats } from './floats';
import { areaAddress } from './layout';
import { ACTIVE, ENDS, END_OF_ROW, SLOPES, SUMS } from './scratch';

/** How much a wrong move order counts beside a wrong value. */
const POLICY_SHARE: f32 = 0.08;
const END_BYTES: usize = 32 + BLOCK_BYTES;

/** An origin or a target. Many moves share each, so its factor of their odds is worked out once. */
@unmanaged
@final
class End {
  absoluteRow!: usize;
  relativeRow!: usize;
  sightRow!: usize;
  index!: i32;
  odds!: f32;
  slope!: f32;

  @inline static of(kind: i32, square: i32, seenAs: i32, view: View, anchor: i32): End {
    const index = Policy.squareRow(kind, view, seenAs);
    const known = load<usize>(arena + (index << 2), END_OF_ROW);
    return known
      ? changetype<End>(known)
      : addEnd(index, Policy.toRelative(view, anchor), Policy.sightRow(kind, square));
  }

  @inline get weights(): usize {
    return changetype<usize>(this) + 32;
  }
}

let endsEnd: usize = 0;

function addEnd(index: i32, toRelative: i32, sightRow: i32): End {
  const address = endsEnd;
  const end = changetype<End>(address);
  endsEnd += END_BYTES;
  store<usize>(arena + (index << 2), address, END_OF_ROW);
  end.index = index;
  end.slope = 0;
  end.absoluteRow = areaAddress(Area.Parameters) + Parameter.Policy * 4 + index * BLOCK_BYTES;
  end.relativeRow = end.absoluteRow + toRelative * BLOCK_BYTES;
  end.sightRow = end.absoluteRow + (sightRow - index) * BLOCK_BYTES;
  let ranks = f32x4.splat(0);
  for (let at: usize = 0; at < BLOCK_BYTES; at += 16) {
    const place = f32x4.add(v128.load(end.absoluteRow + at), v128.load(end.relativeRow + at));
    const weights = f32x4.add(place, v128.load(end.sightRow + at));
    v128.store(end.weights + at, weights);
    ranks = f32x4.add(ranks, f32x4.mul(weights, v128.load(arena + at, ACTIVE)));
  }
  end.odds = exp(sumFloats(ranks));
  return end;
}

/** A legal move, as the policy sees it. */
@unmanaged
@final
class Choice {
  origin!: End;
  target!: End;
  odds!: f32;

  @inline static of(entry: usize): Choice {
    return changetype<Choice>(arena + MOVES + SORT_KEY_OFFSET + 4 * (entry - arena - MOVES));
  }
}

/**
 * The chance that the policy gives `best`, from the sums of the position seen through `image`. Unless
 * `toGradient` is 0, the gradient of the cross-entropy is added that far from each weight, and to `SLOPES`.
 */
export function chanceOfMove<K extends Kernel>(
  position: K,
  image: usize,
  best: i32,
  toGradient: usize,
): f32 {
  for (let at: usize = 0; at < BLOCK_BYTES; at += 16)
    v128.store(arena + at, clamp(v128.load(arena + at, SUMS), 0, 1), ACTIVE);
  const side = position.side;
  const anchor = imageOf(image, position.anchor());
  const view = View.from(anchor);
  Sight.survey(changetype<SquarePosition>(position), position.anchor());
  const list = arena + MOVES;
  const listEnd = position.generate(list);
  let bestChoice = Choice.of(list);
  let total: f32 = 0;
  endsEnd = arena + ENDS;
  for (let entry = list; entry < listEnd; entry += 4) {
    const move = load<i32>(entry);
    const from = imageOf(image, Move.from(move));
    const to = imageOf(image, Move.to(move));
    const choice = Choice.of(entry);
    choice.origin = End.of(
      Policy.kind(side, anchor, from, false),
      Move.from(move),
      from,
      view,
      anchor,
    );
    choice.target = End.of(Policy.kind(side, anchor, from, true), Move.to(move), to, view, anchor);
    choice.odds = choice.origin.odds * choice.target.odds;
    total += choice.odds;
    if (move == best) bestChoice = choice;
  }

  const share = POLICY_SHARE / total;
  for (let entry = list; entry < listEnd; entry += 4) {
    const choice = Choice.of(entry);
    choice.origin.slope += share * choice.odds;
    choice.target.slope += share * choice.odds;
  }
  bestChoice.origin.slope -= POLICY_SHARE;
  bestChoice.target.slope -= POLICY_SHARE;
  for (let address = arena + ENDS; address < endsEnd; address += END_BYTES) {
    const end = changetype<End>(address);
    store<usize>(arena + (end.index << 2), 0, END_OF_ROW);
    if (toGradient) addGradient(end, toGradient);
  }
  return bestChoice.odds / total;
}

function addGradient(end: End, toGradient: usize): void {
  const rows = changetype<usize>(end);
  scatter(arena + ACTIVE, end.slope, rows, rows + 12, toGradient);
  const slope = f32x4.splat(end.slope);
  for (let at: usize = 0; at < BLOCK_BYTES; at += 16)
    addTo(arena + SLOPES + at, f32x4.mul(slope, v128.load(end.weights + at)));
}

export function imageOf(image: usize, input: i32): i32 {
  return load<u16>(image + (input << 1));
}
