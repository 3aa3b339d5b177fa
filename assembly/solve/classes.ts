// The attacker's sets of pieces, with those that are mirror images of each other as one class.
// A layer is all the classes with the same number of pieces.
import { FIXED_BYTES } from './abi';
import { LAYER_STARTS, POINT_IMAGES, SET_IMAGES, setWord, word } from './memory';
import { rules } from './rules';

@unmanaged
@final
export class PieceClass {
  /** The smallest of the mirror images. */
  pieces!: u32;
  /** A time from `tick` in `tasks.ts`; 0 while the class's cube is empty. */
  changedAt!: u32;
  visitedAt!: u32;

  /** An atomic exchange, so that no other thread's update is lost. */
  @inline swapChangedAt(time: u32): u32 {
    return atomic.xchg<u32>(changetype<usize>(this), time, offsetof<PieceClass>('changedAt'));
  }
}

export class Classes {
  static build(): void {
    Classes.fillImages();
    memory.fill(FIXED_BYTES, 255, 4 << rules.pointCount);
    for (let count = 0, total = 0; count <= rules.pieces; count++) {
      let index = 0;
      for (let set: u32 = (1 << count) - 1; set <= rules.points; set = nextOfSameSize(set)) {
        if (word(FIXED_BYTES, set) == u32.MAX_VALUE) Classes.add(set, index++);
      }
      total += index;
      setWord(LAYER_STARTS, count + 1, total);
    }
  }

  @inline static countOf(count: i32): u32 {
    return word(LAYER_STARTS, count + 1) - word(LAYER_STARTS, count);
  }

  @inline static at(count: i32, index: i32): PieceClass {
    const first = FIXED_BYTES + (4 << rules.pointCount);
    return changetype<PieceClass>(
      first + (word(LAYER_STARTS, count) + index) * offsetof<PieceClass>(),
    );
  }

  /** The place in its layer of the class of `pieces`. */
  @inline static indexOf(pieces: u32): i32 {
    return word(FIXED_BYTES, pieces) >> 8;
  }

  @inline static of(pieces: u32): PieceClass {
    return Classes.at(popcnt(pieces), Classes.indexOf(pieces));
  }

  /** The symmetry that turns `pieces` into the set that stands for their class. */
  @inline static symmetryOf(pieces: u32): i32 {
    return word(FIXED_BYTES, pieces) & 255;
  }

  @inline static pointImage(symmetry: i32, point: i32): i32 {
    return load<u8>((symmetry << 5) + point, POINT_IMAGES);
  }

  @inline static image(symmetry: i32, set: u32): u32 {
    const table = SET_IMAGES + symmetry * 3 * 1024;
    return (
      word(table, set & 255) | word(table + 1024, (set >> 8) & 255) | word(table + 2048, set >> 16)
    );
  }

  private static add(set: u32, index: i32): void {
    Classes.at(popcnt(set), index).pieces = set;
    for (let symmetry = rules.symmetryCount - 1; symmetry >= 0; symmetry--) {
      let source: u32 = 0;
      for (let point = 0; point < rules.pointCount; point++)
        source |= ((set >> Classes.pointImage(symmetry, point)) & 1) << point;
      setWord(FIXED_BYTES, source, (index << 8) | symmetry);
    }
  }

  /** For each symmetry, the images of the sets within each byte of the points. */
  private static fillImages(): void {
    for (let table = 0; table < 3 * rules.symmetryCount; table++) {
      const start = SET_IMAGES + table * 1024;
      for (let byte = 1; byte < 256; byte++) {
        const image = Classes.pointImage(table / 3, 8 * (table % 3) + ctz(byte));
        setWord(start, byte, word(start, byte & (byte - 1)) | (1 << image));
      }
    }
  }
}

/** The next larger number with as many bits set (Gosper's method). */
function nextOfSameSize(set: u32): u32 {
  if (!set) return u32.MAX_VALUE;
  const carried = set + (set & -set);
  return carried | (((carried ^ set) >> 2) >> ctz(set));
}

/** The axis that `point` has among `axes`. */
export function axisOf(axes: u32, point: i32): i32 {
  return popcnt(axes & ((1 << point) - 1));
}

/** A set of points as a set of `axes`, without those that are not among them. */
export function onAxes(axes: u32, points: u32): u32 {
  let set: u32 = 0;
  for (points &= axes; points; points &= points - 1) set |= 1 << axisOf(axes, ctz(points));
  return set;
}

/** The reverse of `onAxes`. */
export function offAxes(axes: u32, set: u32): u32 {
  let points: u32 = 0;
  for (; set; set >>= 1, axes &= axes - 1) points |= axes & -axes & -(set & 1);
  return points;
}
