// Where an endgame's value is kept. The larger army (the mover's, if they are equal) is turned into
// the first of its mirror images, its class, and the smaller army is turned with it:
//
//   entry = (class × sets of the smaller size + rank of the smaller army) × 2 + whether that one moves
//
// A set's rank is its place among all sets of its size. Entries that name no position stay unused.
import { ENDGAME_BYTES, ENDGAME_PIECES, MAX_SYMMETRIES } from '../abi';

const SIZES = ENDGAME_PIECES + 1;

// Offsets into the endgames' memory. `SETS`, `CLASSES` and `VALUES` hold addresses of what follows.
export const PROGRESS: usize = 0;
const POINT_COUNT: usize = 4;
const SYMMETRY_COUNT: usize = 8;
const SETS: usize = 16;
const CLASSES: usize = SETS + SIZES * 4;
const CLASS_COUNTS: usize = CLASSES + SIZES * 4;
const VALUES: usize = CLASS_COUNTS + SIZES * 4;
const BINOMIALS: usize = VALUES + SIZES * SIZES * 4;
const IMAGES: usize = BINOMIALS + 66 * SIZES * 4;
export const SCRATCH: usize = IMAGES + MAX_SYMMETRIES * 64;
const FIRST_FREE: usize = SCRATCH + 0x2000;

export let area: usize = 0;
let free: usize = 0;

export class Index {
  static use(address: usize): void {
    area = address;
  }

  /** `images` holds a word for each point under each symmetry. */
  static reset(pointCount: i32, symmetryCount: i32, images: usize): void {
    memory.fill(area, 0, FIRST_FREE);
    free = area + FIRST_FREE;
    store<i32>(area, pointCount, POINT_COUNT);
    store<i32>(area, symmetryCount, SYMMETRY_COUNT);
    for (let at = 0; at < pointCount * symmetryCount; at++) {
      store<u8>(
        area + (at / pointCount) * 64 + (at % pointCount),
        load<i32>(images + 4 * at),
        IMAGES,
      );
    }
    for (let points = 0; points <= pointCount; points++) {
      for (let size = 0; size <= min(points, ENDGAME_PIECES); size++) {
        const count = size
          ? Index.choose(points - 1, size - 1) + Index.choose(points - 1, size)
          : 1;
        store<i32>(area + (points * SIZES + size) * 4, count, BINOMIALS);
      }
    }
  }

  @inline static setCount(size: i32): i32 {
    return Index.choose(load<i32>(area, POINT_COUNT), size);
  }

  @inline static classCount(size: i32): i32 {
    return load<i32>(area + size * 4, CLASS_COUNTS);
  }

  @inline static entryCount(large: i32, small: i32): i32 {
    return 2 * Index.classCount(large) * Index.setCount(small);
  }

  @inline static values(large: i32, small: i32): usize {
    return load<usize>(area + (large * SIZES + small) * 4, VALUES);
  }

  /** This and `reserveValues` return whether the memory sufficed. Classes are appended after the sets. */
  static reserveSets(size: i32): bool {
    if (!Index.hasRoom((Index.setCount(size) as i64) * 12)) return false;
    store<usize>(area + size * 4, free, SETS);
    free += Index.setCount(size) * 8;
    store<usize>(area + size * 4, free, CLASSES);
    return true;
  }

  static reserveValues(large: i32, small: i32): bool {
    if (!Index.hasRoom(2 * (Index.classCount(large) as i64) * Index.setCount(small))) return false;
    store<usize>(area + (large * SIZES + small) * 4, free, VALUES);
    memory.fill(free, 0, Index.entryCount(large, small));
    free += (Index.entryCount(large, small) + 7) & ~7;
    return true;
  }

  /** Notes a set's class, and the symmetries that lead to it. Lower ranks must come first. */
  static classify(size: i32, rank: i32): void {
    const set = Index.unrank(size, rank);
    let least = i32.MAX_VALUE;
    let symmetries = 0;
    for (let symmetry = 0; symmetry < load<i32>(area, SYMMETRY_COUNT); symmetry++) {
      const image = Index.rank(Index.image(set, symmetry));
      if (image < least) symmetries = 0;
      least = min(least, image);
      symmetries |= i32(image == least) << symmetry;
    }
    const sets = load<usize>(area + size * 4, SETS);
    if (least == rank) {
      store<i32>(sets + rank * 8, Index.classCount(size));
      store<i32>(area + size * 4, Index.classCount(size) + 1, CLASS_COUNTS);
      store<i32>(free, rank);
      free += 4;
    }
    store<i32>(sets + rank * 8, load<i32>(sets + least * 8));
    store<i32>(sets + rank * 8, symmetries, 4);
  }

  /** The address of the value for `own` to move. */
  static entry(own: u64, foe: u64): usize {
    const smallMoves = popcnt(own) < popcnt(foe);
    const large = smallMoves ? foe : own;
    const small = smallMoves ? own : foe;
    const largeSize = popcnt(large) as i32;
    const smallSize = popcnt(small) as i32;
    const record = load<usize>(area + largeSize * 4, SETS) + Index.rank(large) * 8;
    let least = i32.MAX_VALUE;
    for (let symmetries = load<i32>(record, 4); symmetries; symmetries &= symmetries - 1) {
      least = min(least, Index.rank(Index.image(small, ctz(symmetries))));
    }
    const pair = load<i32>(record) * Index.setCount(smallSize) + least;
    return Index.values(largeSize, smallSize) + 2 * pair + i32(smallMoves);
  }

  static largeArmy(large: i32, small: i32, entry: i32): u64 {
    const classes = load<usize>(area + large * 4, CLASSES);
    return Index.unrank(large, load<i32>(classes + ((entry >> 1) / Index.setCount(small)) * 4));
  }

  static smallArmy(small: i32, entry: i32): u64 {
    return Index.unrank(small, (entry >> 1) % Index.setCount(small));
  }

  @inline private static hasRoom(bytes: i64): bool {
    return bytes + 8 <= ((area + ENDGAME_BYTES - free) as i64);
  }

  @inline private static choose(points: i32, size: i32): i32 {
    return load<i32>(area + (points * SIZES + size) * 4, BINOMIALS);
  }

  @inline private static rank(set: u64): i32 {
    let rank = 0;
    for (let size = 1; set; set &= set - 1, size++) rank += Index.choose(ctz(set) as i32, size);
    return rank;
  }

  private static unrank(size: i32, rank: i32): u64 {
    let set: u64 = 0;
    for (let point = load<i32>(area, POINT_COUNT) - 1; size; point--) {
      if (Index.choose(point, size) > rank) continue;
      rank -= Index.choose(point, size--);
      set |= (1 as u64) << point;
    }
    return set;
  }

  @inline private static image(set: u64, symmetry: i32): u64 {
    let image: u64 = 0;
    for (; set; set &= set - 1) {
      image |= (1 as u64) << load<u8>(area + symmetry * 64 + (ctz(set) as i32), IMAGES);
    }
    return image;
  }
}
