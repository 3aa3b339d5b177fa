// A cube has one bit for each set of the defender's pieces, and so one axis for each free point.
// Axes 0 to 2 lie within a byte, 3 to 6 within a vector, and the rest choose the vector.
import { LANES_UP_TO, LANES_WITH, LANES_WITHOUT } from './memory';

export const BYTE_AXES = 3;
export const VECTOR_AXES = 7;
const LANE_AXES: u32 = (1 << VECTOR_AXES) - 1;
/** `LANES_UP_TO` also has entries for counts far below zero, which saves clamping them. */
const COUNT_MARGIN = 64;

export function cubeBytes(axisCount: i32): usize {
  return 1 << (axisCount - BYTE_AXES);
}

/** Those bits of an address that stand for `axes`. */
export function addressBits(axes: u32): usize {
  return (axes & ~LANE_AXES) >> BYTE_AXES;
}

export class Bit {
  @inline static has(cube: usize, set: u32): bool {
    return ((load<u8>(cube + (set >> 3)) >> ((set & 7) as u8)) & 1) != 0;
  }

  @inline static put(cube: usize, set: u32, value: bool): void {
    const at = cube + (set >> 3);
    store<u8>(at, ((load<u8>(at) as u32) & ~(1 << (set & 7))) | (u32(value) << (set & 7)));
  }

  /** Sets a bit, and returns whether this thread was the first to. */
  @inline static claim(cube: usize, set: u32): bool {
    const bit: u32 = 1 << (set & 31);
    return !Bit.has(cube, set) && !(atomic.or<u32>(cube + ((set >> 5) << 2), bit) & bit);
  }
}

/** Masks over the 128 sets of one vector. */
export class Lanes {
  static fillTables(): void {
    for (let lane: u32 = 0; lane <= LANE_AXES; lane++) {
      for (let axes: u32 = 0; axes <= LANE_AXES; axes++) {
        Bit.put(LANES_WITH + (axes << 4), lane, (lane & axes) == axes);
        Bit.put(LANES_WITHOUT + (axes << 4), lane, (lane & axes) == 0);
      }
      for (let count = popcnt(lane) as i32; count < COUNT_MARGIN; count++)
        Bit.put(LANES_UP_TO + ((COUNT_MARGIN + count) << 4), lane, true);
    }
  }

  /** The sets with a piece on all of `held` and on none of `empty`. */
  @inline static where(held: u32, empty: u32): v128 {
    return v128.and(
      v128.load((held & LANE_AXES) << 4, LANES_WITH),
      v128.load((empty & LANE_AXES) << 4, LANES_WITHOUT),
    );
  }

  /** The sets of at most `count` pieces, in the vector at `offset` of a cube. */
  @inline static upTo(count: i32, offset: usize): v128 {
    return v128.load((COUNT_MARGIN + count - (popcnt(offset) as i32)) << 4, LANES_UP_TO);
  }

  /** The sets of at most `count` pieces among the first 64. */
  @inline static wordUpTo(count: i32): u64 {
    return load<u64>((COUNT_MARGIN + count) << 4, LANES_UP_TO);
  }
}

const enum Operation {
  Copy,
  Or,
  And,
}

/** Works on the part of a cube that has a piece on all of `held` and on none of `empty`. */
export class Part {
  static copy(to: usize, from: usize, bytes: usize, held: u32, empty: u32): void {
    Part.each(Operation.Copy, to, from, bytes, held, empty, 0, 0);
  }

  static or(to: usize, from: usize, bytes: usize, held: u32): void {
    Part.each(Operation.Or, to, from, bytes, held, 0, 0, 0);
  }

  /** Adds the sets whose bit in `from` is set once the piece on `held` has gone. */
  static orRemoved(to: usize, from: usize, bytes: usize, held: u32): void {
    Part.shifted(Operation.Or, to, from, bytes, held, 0);
  }

  /** Keeps the sets whose bit in `from` is set once the piece on `held` has gone to `empty`. */
  static andMoved(to: usize, from: usize, bytes: usize, held: u32, empty: u32): void {
    Part.shifted(Operation.And, to, from, bytes, held, empty);
  }

  /** Reads the set that has `empty` in place of `held`. */
  @inline private static shifted(
    operation: Operation,
    to: usize,
    from: usize,
    bytes: usize,
    held: u32,
    empty: u32,
  ): void {
    // Whole bytes are moved by reading from another address.
    from += (empty >> BYTE_AXES) - (held >> BYTE_AXES);
    const bits = ((empty & 7) as i32) - ((held & 7) as i32);
    if (bits > 0) Part.each(operation, to, from, bytes, held, empty, 1, bits);
    else if (bits < 0) Part.each(operation, to, from, bytes, held, empty, -1, -bits);
    else Part.each(operation, to, from, bytes, held, empty, 0, 0);
  }

  @inline private static each(
    operation: Operation,
    to: usize,
    from: usize,
    bytes: usize,
    held: u32,
    empty: u32,
    direction: i32,
    bits: i32,
  ): void {
    const lanes = Lanes.where(held, empty);
    const mask = operation == Operation.And ? v128.not(lanes) : lanes;
    to += addressBits(held);
    from += addressBits(held);
    // Unrolled four times. A smaller part repeats some vectors, which is harmless.
    let free = (bytes - 16) & ~addressBits(held | empty);
    const second = free & -free;
    free ^= second;
    const third = free & -free;
    free ^= third;
    let at: usize = 0;
    do {
      const target = to + at;
      const source = from + at;
      Part.one(operation, target, source, mask, direction, bits);
      Part.one(operation, target + second, source + second, mask, direction, bits);
      Part.one(operation, target + third, source + third, mask, direction, bits);
      Part.one(operation, target + second + third, source + second + third, mask, direction, bits);
      at = (at - free) & free;
    } while (at);
  }

  @inline private static one(
    operation: Operation,
    to: usize,
    from: usize,
    mask: v128,
    direction: i32,
    bits: i32,
  ): void {
    let source = v128.load(from);
    if (direction > 0) source = i64x2.shr_u(source, bits);
    if (direction < 0) source = i64x2.shl(source, bits);
    const old = v128.load(to);
    if (operation == Operation.Copy) v128.store(to, v128.bitselect(source, old, mask));
    else if (operation == Operation.Or) v128.store(to, v128.or(old, v128.and(source, mask)));
    else v128.store(to, v128.and(old, v128.or(source, mask)));
  }
}

export function isEmpty(cube: usize, bytes: usize): bool {
  for (let at: usize = 0; at < bytes; at += 16) {
    if (v128.any_true(v128.load(cube + at))) return false;
  }
  return true;
}

/** Adds every set of at most `count` pieces. */
export function addUpTo(cube: usize, bytes: usize, count: i32): void {
  for (let at: usize = 0; at < bytes; at += 16)
    v128.store(cube + at, v128.or(v128.load(cube + at), Lanes.upTo(count, at)));
}

export function keepUpTo(cube: usize, bytes: usize, count: i32): void {
  for (let at: usize = 0; at < bytes; at += 16)
    v128.store(cube + at, v128.and(v128.load(cube + at), Lanes.upTo(count, at)));
}

export function dropUpTo(cube: usize, bytes: usize, count: i32): void {
  for (let at: usize = 0; at < bytes; at += 16)
    v128.store(cube + at, v128.andnot(v128.load(cube + at), Lanes.upTo(count, at)));
}

/**
 * Adds those sets of `from` that have at most `count` pieces. Returns about how many are new: the
 * number of 32-bit words that have changed.
 */
export function merge(to: usize, from: usize, bytes: usize, count: i32): i32 {
  const zero = i64x2.splat(0);
  let unchanged = zero;
  for (let at: usize = 0; at < bytes; at += 16) {
    const old = v128.load(to + at);
    const added = v128.andnot(v128.and(v128.load(from + at), Lanes.upTo(count, at)), old);
    v128.store(to + at, v128.or(old, added));
    unchanged = i32x4.sub(unchanged, i32x4.eq(added, zero));
  }
  const halves = i64x2.extract_lane(unchanged, 0) + i64x2.extract_lane(unchanged, 1);
  return ((bytes >> 2) as i32) - ((halves + (halves >> 32)) as i32);
}

/** Sets `to` to those sets of `from` that `known` lacks. */
export function subtract(to: usize, from: usize, known: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16)
    v128.store(to + at, v128.andnot(v128.load(from + at), v128.load(known + at)));
}
