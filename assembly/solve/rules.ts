// A mill game as sets of points, read from the words of `web/engine/exact/solver/shape.ts`.
import { Removal } from '../abi';
import { RULE_WORDS } from './abi';
import { NEIGHBOURS, POINT_IMAGES, REACH, RULES, TRIPLES, setWord, word } from './memory';

let wordsRead = 0;

function readWord(): u32 {
  return word(RULE_WORDS, wordsRead++);
}

@unmanaged
@final
export class Rules {
  pointCount!: i32;
  /** The points, and any extra axes of a small board. */
  axisCount!: i32;
  pieces!: i32;
  removal!: i32;
  losesAt!: i32;
  fliesAt!: i32;
  blockedLoses!: bool;
  fullBoardDraws!: bool;
  tripleCount!: i32;
  symmetryCount!: i32;

  read(pieces: i32): void {
    this.pieces = pieces;
    wordsRead = 0;
    this.pointCount = readWord();
    this.axisCount = readWord();
    this.removal = readWord();
    this.losesAt = readWord();
    this.fliesAt = readWord();
    this.blockedLoses = readWord() != 0;
    this.fullBoardDraws = readWord() != 0;
    this.tripleCount = readWord();
    this.symmetryCount = readWord();
    for (let point = 0; point < this.pointCount; point++) {
      setWord(NEIGHBOURS, point, readWord());
      setWord(REACH, point, readWord());
    }
    for (let index = 0; index < 2 * this.tripleCount; index++) setWord(TRIPLES, index, readWord());
    for (let symmetry = 0; symmetry < this.symmetryCount; symmetry++) {
      for (let point = 0; point < this.axisCount; point++) {
        const image = point < this.pointCount ? readWord() : point;
        store<u8>((symmetry << 5) + point, image, POINT_IMAGES);
      }
    }
  }

  @inline get rowWins(): bool {
    return this.removal == Removal.None;
  }

  @inline get points(): u32 {
    return (1 << this.pointCount) - 1;
  }

  /** The points that `pieces` leave free, which are the axes of their cube. */
  @inline axesBeside(pieces: u32): u32 {
    return ((1 << this.axisCount) - 1) ^ pieces;
  }

  @inline neighbours(point: i32): u32 {
    return word(NEIGHBOURS, point);
  }

  /** Where a piece may go: to a neighbour, or anywhere from a flying point. */
  @inline reach(point: i32): u32 {
    return word(REACH, point);
  }

  @inline triple(index: i32): u32 {
    return word(TRIPLES, 2 * index);
  }

  /** The points on which a piece of the same side spoils the mill. */
  @inline flanks(index: i32): u32 {
    return word(TRIPLES, 2 * index + 1);
  }

  millCount(pieces: u32): i32 {
    let count = 0;
    for (let index = 0; index < this.tripleCount; index++)
      count += i32(!(this.triple(index) & ~pieces));
    return count;
  }
}

export const rules = changetype<Rules>(RULES);

/** The points on which one more piece would earn a removal. `list` holds triples and flanks. */
export function millPoints(list: usize, count: i32, pieces: u32): u32 {
  let points: u32 = 0;
  for (let index = 0; index < count; index++) {
    const gap = word(list, 2 * index) & ~pieces;
    const obstacles = (gap & (gap - 1)) | (word(list, 2 * index + 1) & pieces);
    points |= select<u32>(0, gap, obstacles != 0);
  }
  return points;
}

/** Those of `pieces` that the opponent's mill may remove. `list` is as for `millPoints`. */
export function removable(list: usize, count: i32, pieces: u32): u32 {
  if (rules.removal >= Removal.Any) return pieces;
  let loose = pieces;
  for (let index = 0; index < count; index++) {
    const triple = word(list, 2 * index);
    loose &= select<u32>(-1, ~triple, (triple & ~pieces) != 0);
  }
  return loose || rules.removal == Removal.Loose ? loose : pieces;
}
