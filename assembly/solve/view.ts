// When the attacker's pieces change, so does the class, and the same points become other axes.
// A view reads the cube of the new class along the axes of the old one.
//
// Which vector to read costs nothing to change, and the order of its bytes costs one swizzle.
// Every other axis that is out of place costs a pass over the cube.
import { Classes, axisOf } from './classes';
import { BYTE_AXES, Lanes, VECTOR_AXES, addressBits, cubeBytes } from './cube';
import { HOLDERS, PLACES, STRIDES, Scratch, scratch, setWord, thread, word } from './memory';
import { rules } from './rules';

/** The axis that chooses a half of a vector, which shifts cannot cross. */
const HALF_AXIS = VECTOR_AXES - 1;

let source: usize = 0;
let sourceBytes: usize = 0;
let wantedCount = 0;
/** The axis of the point that the attacker enters or leaves. Only its empty half matters. */
let spare = 0;

/** Where each wanted axis is in the source at present. */
class Axes {
  @inline static placeOf(axis: i32): i32 {
    return load<u8>(thread + axis, PLACES);
  }

  @inline static holderOf(place: i32): i32 {
    return load<u8>(thread + place, HOLDERS);
  }

  @inline static put(axis: i32, place: i32): void {
    store<u8>(thread + axis, place, PLACES);
    store<u8>(thread + place, axis, HOLDERS);
  }
}

/** Adds to the cube of `pieces` the sets that are in `layer` once these have become `after`. */
export function orView(to: usize, layer: usize, pieces: u32, after: u32): void {
  arrange(layer, pieces, after);
  Gather.all(to, false);
}

/** Keeps only such sets. `after` has one piece fewer. */
export function andView(to: usize, layer: usize, pieces: u32, after: u32): void {
  arrange(layer, pieces, after);
  Gather.all(to, true);
}

/** Brings the right axes into the bytes, in order, and into the vectors, in any order. */
function arrange(layer: usize, pieces: u32, after: u32): void {
  findAxes(layer, pieces, after);
  for (let axis = 0; axis < BYTE_AXES; axis++) {
    if (Axes.placeOf(axis) == HALF_AXIS)
      swap(HALF_AXIS, VECTOR_AXES + i32(Axes.holderOf(VECTOR_AXES) == spare));
    if (Axes.placeOf(axis) != axis) swap(axis, Axes.placeOf(axis));
  }
  for (let axis = BYTE_AXES, place = HALF_AXIS; axis < VECTOR_AXES; axis++) {
    if (Axes.placeOf(axis) < VECTOR_AXES) continue;
    while (Axes.holderOf(place) < VECTOR_AXES) place--;
    swap(place, Axes.placeOf(axis));
  }
}

function findAxes(layer: usize, pieces: u32, after: u32): void {
  const symmetry = Classes.symmetryOf(after);
  const own = rules.axesBeside(pieces);
  const other = rules.axesBeside(Classes.image(symmetry, after));
  const otherCount = popcnt(other) as i32;
  wantedCount = popcnt(own);
  source = layer + Classes.indexOf(after) * cubeBytes(otherCount);
  sourceBytes = cubeBytes(max(wantedCount, otherCount));
  const entered = after & ~pieces;
  const left = pieces & ~after;
  spare = entered ? axisOf(own, ctz(entered)) : wantedCount;
  for (let axis = 0, rest = own; rest; axis++, rest &= rest - 1) {
    if (axis != spare) Axes.put(axis, axisOf(other, Classes.pointImage(symmetry, ctz(rest))));
  }
  Axes.put(spare, left ? axisOf(other, Classes.pointImage(symmetry, ctz(left))) : otherCount);
}

/** Exchanges the axes in two places, of which `low` is within a vector. */
function swap(low: i32, high: i32): void {
  const free = (sourceBytes - 16) & ~addressBits((1 << Axes.placeOf(spare)) | (1 << high));
  if (high < VECTOR_AXES) Swap.within(free, low, high);
  else if (low == HALF_AXIS) Swap.across(free, low, addressBits(1 << high), true);
  else Swap.across(free, low, addressBits(1 << high), false);
  source = scratch(Scratch.View);
  const lowAxis = Axes.holderOf(low);
  Axes.put(Axes.holderOf(high), low);
  Axes.put(lowAxis, high);
}

/** Each method visits the offsets made of the bits of `free`, two an iteration, and can work in place. */
class Swap {
  @inline static within(free: usize, low: i32, high: i32): void {
    const from = source;
    const to = scratch(Scratch.View);
    const mask = Lanes.where(1 << low, 1 << high);
    const distance = (1 << high) - (1 << low);
    const next = free & -free;
    free ^= next;
    let at: usize = 0;
    do {
      const a = v128.load(from + at);
      const b = v128.load(from + at + next);
      const flipA = Swap.flips(a, a, distance, mask);
      const flipB = Swap.flips(b, b, distance, mask);
      v128.store(to + at, v128.xor(v128.xor(a, flipA), i64x2.shl(flipA, distance)));
      v128.store(to + at + next, v128.xor(v128.xor(b, flipB), i64x2.shl(flipB, distance)));
      at = (at - free) & free;
    } while (at);
  }

  @inline static across(free: usize, low: i32, step: usize, isHalf: bool): void {
    const from = source;
    const to = scratch(Scratch.View);
    const mask = Lanes.where(0, 1 << low);
    const distance = 1 << low;
    const next = free & -free;
    free ^= next;
    let at: usize = 0;
    do {
      const a = v128.load(from + at);
      const b = v128.load(from + at + step);
      const c = v128.load(from + at + next);
      const d = v128.load(from + at + next + step);
      Swap.storePair(to + at, step, a, b, distance, mask, isHalf);
      Swap.storePair(to + at + next, step, c, d, distance, mask, isHalf);
      at = (at - free) & free;
    } while (at);
  }

  @inline private static storePair(
    to: usize,
    step: usize,
    lower: v128,
    upper: v128,
    distance: i32,
    mask: v128,
    isHalf: bool,
  ): void {
    if (isHalf) {
      v128.store(to, v128.shuffle<u64>(lower, upper, 0, 2));
      v128.store(to + step, v128.shuffle<u64>(lower, upper, 1, 3));
    } else {
      const flips = Swap.flips(lower, upper, distance, mask);
      v128.store(to, v128.xor(lower, i64x2.shl(flips, distance)));
      v128.store(to + step, v128.xor(upper, flips));
    }
  }

  /** Where the bits to be exchanged differ. */
  @inline private static flips(shifted: v128, fixed: v128, distance: i32, mask: v128): v128 {
    return v128.and(v128.xor(i64x2.shr_u(shifted, distance), fixed), mask);
  }
}

/** The last pass of a view, which puts the vectors and their bytes in order. */
class Gather {
  @inline static all(to: usize, intersects: bool): void {
    const from = source;
    const order = Gather.byteOrder();
    const mask = Lanes.where(0, 1 << spare);
    let free = (cubeBytes(wantedCount) - 16) & ~addressBits(1 << spare);
    const second = free & -free;
    free ^= second;
    const third = free & -free;
    free ^= third;
    const fromSecond = Gather.stride(second);
    const fromThird = Gather.stride(third);
    // Counting up flips a run of low bits. This table has the bits that each run flips in the
    // source.
    const strides = thread + STRIDES;
    for (let rest = free, flipped: usize = 0; rest; rest &= rest - 1) {
      flipped |= Gather.stride(rest & -rest);
      setWord(strides, ctz(rest) as i32, flipped as u32);
    }
    let at: usize = 0;
    let fromAt: usize = 0;
    do {
      const target = to + at;
      const origin = from + fromAt;
      Gather.one(target, origin, order, mask, intersects);
      Gather.one(target + second, origin + fromSecond, order, mask, intersects);
      Gather.one(target + third, origin + fromThird, order, mask, intersects);
      Gather.one(target + second + third, origin + fromSecond + fromThird, order, mask, intersects);
      at = (at - free) & free;
      fromAt ^= word(strides, ctz(at) as i32);
    } while (at);
  }

  @inline private static one(
    to: usize,
    from: usize,
    order: v128,
    mask: v128,
    intersects: bool,
  ): void {
    const sets = v128.swizzle(v128.load(from), order);
    const old = v128.load(to);
    v128.store(to, intersects ? v128.and(old, sets) : v128.or(old, v128.and(sets, mask)));
  }

  /** How far apart two vectors are in the source, if they are `bytes` apart in the target. */
  @inline private static stride(bytes: usize): usize {
    return bytes ? addressBits(1 << Axes.placeOf((ctz(bytes) as i32) + BYTE_AXES)) : 0;
  }

  @inline private static byteOrder(): v128 {
    let order = i8x16.splat(0);
    for (let axis = BYTE_AXES; axis < VECTOR_AXES; axis++) {
      const distance = 1 << (Axes.placeOf(axis) - BYTE_AXES);
      order = v128.or(order, v128.and(Lanes.where(1 << axis, 0), i8x16.splat(distance as i8)));
    }
    return order;
  }
}
