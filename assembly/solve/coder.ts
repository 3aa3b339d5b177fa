// Compresses a cube, 64 sets at a time. Each set's bit is predicted by a score, the sum of votes
// from similar sets that are already coded; see `docs/contributing/table-format.md`. `SCORES`
// holds, for each set, the votes that it passes on to the sets with one piece more.
import { CHANCE_BITS, Model, SCORE_RANGE } from './abi';
import { Lanes } from './cube';
import {
  BIT_PICKERS,
  BYTE_PICKERS,
  EVEN_CHANCE,
  LANE_ROWS,
  LANE_SIZES,
  MODEL,
  SCORES,
  SUPERSET_PICKERS,
  WORD_COLUMNS,
  thread,
} from './memory';
import { Mode, RangeCoder } from './range-coder';

/** A set is seldom lost if it is safe with one piece fewer, so that counts as this many votes. */
const SUBSET_VOTES = 8;
const SIZE_BITS = 4;

export function fillCoderTables(): void {
  store<u16>(EVEN_CHANCE, (1 as i32) << (CHANCE_BITS - 1));
  for (let lane = 0; lane < 64; lane++) {
    store<u16>(lane << 1, 2 * SCORE_RANGE * popcnt(lane), LANE_ROWS);
    store<u8>(lane, popcnt(lane), LANE_SIZES);
    store<u8>(lane, lane >> 3, BYTE_PICKERS);
    store<u8>(lane, (1 as i32) << (lane & 7), BIT_PICKERS);
    const axis = 1 << (lane >> 4);
    store<u8>(lane, lane & axis ? 0x80 : (lane & 15) | axis, SUPERSET_PICKERS);
  }
}

/** A quarter of a word, with one byte for each set. */
class Quarter {
  /** Expands 16 bits to 16 bytes of 0 or -1. `bits` holds the word in both halves. */
  @inline static spread(bits: v128, quarter: i32): v128 {
    const picker = v128.load(BIT_PICKERS);
    return i8x16.eq(
      v128.and(v128.swizzle(bits, v128.load(BYTE_PICKERS + 16 * quarter)), picker),
      picker,
    );
  }

  /** For each set, the sum of the votes of its supersets within the quarter. */
  @inline static supersetVotes(votes: v128): v128 {
    return i8x16.add(
      i8x16.add(
        v128.swizzle(votes, v128.load(SUPERSET_PICKERS)),
        v128.swizzle(votes, v128.load(SUPERSET_PICKERS, 16)),
      ),
      i8x16.add(
        v128.swizzle(votes, v128.load(SUPERSET_PICKERS, 32)),
        v128.swizzle(votes, v128.load(SUPERSET_PICKERS, 48)),
      ),
    );
  }

  /** Starts the quarter's entry in `SCORES`. `more` are the votes of supersets in other quarters. */
  @inline static pass(to: usize, votes: v128, more: v128): void {
    const safe = v128.and(i8x16.lt_s(votes, i8x16.splat(0)), i8x16.splat(-SUBSET_VOTES as i8));
    v128.store(to, i8x16.add(i8x16.add(Quarter.supersetVotes(votes), more), safe));
  }

  /** The model's column for each score, which it also notes in `WORD_COLUMNS`. */
  @inline static columns(scores: v128, quarter: i32): v128 {
    const shifted = i8x16.add_sat_s(scores, i8x16.splat((SCORE_RANGE / 2) as i8));
    const columns = i8x16.max_s(shifted, i8x16.splat(0));
    v128.store(thread + WORD_COLUMNS + 16 * quarter, columns);
    return columns;
  }

  /** The sets whose column is past the model's limit for their size, in their place in the word. */
  @inline static past(limits: usize, columns: v128, size: v128, quarter: i32): u64 {
    const sizes = i8x16.add(v128.load(LANE_SIZES + 16 * quarter), size);
    const limit = v128.swizzle(v128.load(MODEL + limits), sizes);
    const past =
      limits == Model.LostAbove ? i8x16.gt_s(columns, limit) : i8x16.lt_s(columns, limit);
    return (i8x16.bitmask(past) as u64) << (16 * quarter);
  }
}

export class Coder {
  /**
   * Sets of fewer than `first` pieces are lost, and those of `end` or more are not. A decoder reads
   * both numbers. `base` counts the pieces on axes beyond this part of the cube.
   */
  @inline static cube(
    mode: Mode,
    cube: usize,
    bytes: usize,
    base: i32,
    first: i32,
    end: i32,
  ): void {
    let both = 0;
    for (let place = 0; place < 2 * SIZE_BITS && mode != Mode.Count; place++) {
      const bit = (((first | (end << SIZE_BITS)) >> place) & 1) != 0;
      both |= i32(RangeCoder.bit(mode, EVEN_CHANCE, bit)) << place;
    }
    if (mode == Mode.Decode) {
      first = both & ((1 << SIZE_BITS) - 1);
      end = both >> SIZE_BITS;
    }
    if (first < end) memory.fill(thread + SCORES, 0, 8 * bytes);
    else if (mode != Mode.Decode) return;
    for (let at: usize = 0; at < bytes; at += 8) {
      const size = base + (popcnt(at) as i32);
      const small = Lanes.wordUpTo(first - 1 - size);
      const coded = Lanes.wordUpTo(end - 1 - size) & ~small;
      let lost: u64 = mode == Mode.Decode ? 0 : load<u64>(cube + at) & coded;
      if (coded) {
        lost = Coder.word(mode, at << 3, size, coded, lost);
        Coder.vote(at << 3, lost, coded ^ lost);
      }
      if (mode == Mode.Decode) store<u64>(cube + at, small | lost);
    }
  }

  /** Codes the 64 sets from `set` on. One bit says whether every confident prediction is right. */
  @inline private static word(mode: Mode, set: usize, size: i32, coded: u64, truth: u64): u64 {
    const own = thread + SCORES + set;
    let a = i8x16.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let rest = set; rest; rest &= rest - 1) {
      const subset = own - (rest & -rest);
      a = i8x16.add_sat_s(a, v128.load(subset));
      b = i8x16.add_sat_s(b, v128.load(subset, 16));
      c = i8x16.add_sat_s(c, v128.load(subset, 32));
      d = i8x16.add_sat_s(d, v128.load(subset, 48));
    }
    a = Quarter.columns(a, 0);
    b = Quarter.columns(b, 1);
    c = Quarter.columns(c, 2);
    d = Quarter.columns(d, 3);
    const sizes = i8x16.splat(size as i8);
    const safe = Coder.past(Model.SafeBelow, a, b, c, d, sizes);
    const lost = Coder.past(Model.LostAbove, a, b, c, d, sizes) & coded & ~safe;
    const clear = (safe & coded) | lost;
    const chance = MODEL + Model.Surprises + ((popcnt(clear) as usize) << 1);
    const isTrusted = clear != 0 && !RangeCoder.bit(mode, chance, (truth & clear) != lost);
    const trusted = isTrusted ? clear : 0;
    const rows = MODEL + 2 * SCORE_RANGE * size;
    return (
      (lost & trusted) | RangeCoder.lanes(mode, coded ^ trusted, truth, rows, thread + WORD_COLUMNS)
    );
  }

  @inline private static past(limits: usize, a: v128, b: v128, c: v128, d: v128, size: v128): u64 {
    return (
      Quarter.past(limits, a, size, 0) |
      Quarter.past(limits, b, size, 1) |
      Quarter.past(limits, c, size, 2) |
      Quarter.past(limits, d, size, 3)
    );
  }

  /** Adds the word's votes, +1 for a lost set and -1 for a safe one, to each of its subsets. */
  @inline private static vote(set: usize, lost: u64, safe: u64): void {
    const own = thread + SCORES + set;
    const losts = i64x2.splat(lost);
    const safes = i64x2.splat(safe);
    const a = i8x16.sub(Quarter.spread(safes, 0), Quarter.spread(losts, 0));
    const b = i8x16.sub(Quarter.spread(safes, 1), Quarter.spread(losts, 1));
    const c = i8x16.sub(Quarter.spread(safes, 2), Quarter.spread(losts, 2));
    const d = i8x16.sub(Quarter.spread(safes, 3), Quarter.spread(losts, 3));
    Quarter.pass(own, a, i8x16.add(b, c));
    Quarter.pass(own + 16, b, d);
    Quarter.pass(own + 32, c, d);
    Quarter.pass(own + 48, d, i8x16.splat(0));
    for (let rest = set; rest; rest &= rest - 1) {
      const subset = own - (rest & -rest);
      v128.store(subset, i8x16.add(v128.load(subset), a));
      v128.store(subset, i8x16.add(v128.load(subset, 16), b), 16);
      v128.store(subset, i8x16.add(v128.load(subset, 32), c), 32);
      v128.store(subset, i8x16.add(v128.load(subset, 48), d), 48);
    }
  }
}
