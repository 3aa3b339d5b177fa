// Finds a position's bit in its layer. The solver has a table of 64 MB for this; a reader has a
// sorted list of the classes, 3 MB at most, and searches it.
import { countBits, setMapper } from '../position.js';
import type { Shape } from '../solver/shape.js';

const REMEMBERED = 1 << 12;

export class ClassIndex {
  readonly #shape: Shape;
  readonly #mappers: readonly ((set: number) => number)[];
  /** By the number of pieces, the smallest image of each class, ascending. */
  readonly #classes: Int32Array[] = [];
  /** Recent sets of the attacker's: the set, its smallest image, the symmetry, and the class. */
  readonly #recent = new Int32Array(4 * REMEMBERED).fill(-1);

  constructor(shape: Shape) {
    this.#shape = shape;
    this.#mappers = shape.symmetries.map(setMapper);
  }

  /** Both sets are in the solver's order. */
  bitOf(attacker: number, defender: number): number {
    const recent = this.#recent;
    const at = 4 * ((Math.imul(attacker, 0x9e3779b1) >>> 16) % REMEMBERED);
    if (recent[at] !== attacker) recent.set(this.#classify(attacker), at);
    let set = this.#mappers[recent[at + 2] ?? 0]?.(defender) ?? 0;
    let cubeBits = 1 << this.#shape.axisCount;
    // The attacker's points are no axes of its cube, so each is squeezed out, the highest first.
    for (let rest = recent[at + 1] ?? 0; rest; cubeBits >>= 1) {
      const below = (1 << (31 - Math.clz32(rest))) - 1;
      set = (set & below) | ((set >> 1) & ~below);
      rest &= below;
    }
    return (recent[at + 3] ?? 0) * cubeBits + set;
  }

  #classify(attacker: number): number[] {
    const images = this.#mappers.map((map) => map(attacker));
    const smallest = Math.min(...images);
    const count = countBits(attacker);
    const classes = (this.#classes[count] ??= this.#listClasses(count));
    let [low, high] = [0, classes.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((classes[middle] ?? 0) < smallest) low = middle + 1;
      else high = middle;
    }
    return [attacker, smallest, images.indexOf(smallest), low];
  }

  #listClasses(count: number): Int32Array {
    const classes = new Int32Array(this.#shape.classCounts[count] ?? 0);
    // Those that move the most points rule a set out soonest.
    const mappers = [...this.#mappers].reverse();
    for (let set = (1 << count) - 1, found = 0; found < classes.length; set = nextOfSameSize(set)) {
      if (mappers.every((map) => map(set) >= set)) classes[found++] = set;
    }
    return classes;
  }
}

/** The next larger number with as many bits set (Gosper's method). */
function nextOfSameSize(set: number): number {
  const lowest = set & -set;
  const carried = set + lowest;
  return carried | (((carried ^ set) >> 2) >> (31 - Math.clz32(lowest)));
}
