// A mill board is up to 64 points, 64 links (pairs of neighbours) and 64 triples (possible mills).
import { Removal } from '../abi';
import { KERNEL_RULES } from '../core/memory';
import { common, readFlag, readWord } from '../core/rules';

const LINK_ENDS = KERNEL_RULES + 64;
const TRIPLE_POINTS = LINK_ENDS + 64 * 8;
const TRIPLE_FLANKS = TRIPLE_POINTS + 64 * 8;
// Indexed by a move's byte; the entry of `NO_POINT` stays empty, so it changes nothing.
const POINTS = TRIPLE_FLANKS + 64 * 8;

/** What one point belongs to. */
@unmanaged
@final
export class Point {
  bit!: u64;
  links!: u64;
  triples!: u64;
  neighbours!: u64;
}

@unmanaged
@final
export class MillRules {
  points!: u64;
  /** Points from which any piece flies. */
  flyingPoints!: u64;
  removal!: i32;
  losesAt!: i32;
  /** A side with this many pieces or fewer flies. */
  fliesAt!: i32;
  /** A side with more than this many in hand must place. */
  freeHand!: i32;
  exactlyThree!: bool;
  fullBoardDraws!: bool;
  rowWins!: bool;
  /** Whether any one move may win, however many pieces the opponent has. */
  hasSuddenWins!: bool;

  read(): void {
    this.removal = readWord();
    this.losesAt = readWord();
    this.fliesAt = readWord();
    this.exactlyThree = readFlag();
    this.fullBoardDraws = readFlag();
    this.freeHand = readFlag() ? 64 : 0;
    this.rowWins = this.removal == Removal.None;
    this.hasSuddenWins = this.rowWins || common.blockedLoses;
    for (let index = 0, count = readWord(); index < count; index++) {
      this.point(index).bit = (1 as u64) << index;
      this.points |= this.point(index).bit;
    }
    this.flyingPoints = this.readPoints();
    for (let link = 0, count = readWord(); link < count; link++) this.readLink(link);
    for (let triple = 0, count = readWord(); triple < count; triple++) this.readTriple(triple);
  }

  @inline point(index: i32): Point {
    return changetype<Point>(POINTS + ((index as usize) << 5));
  }

  @inline linkEnds(link: u64): u64 {
    return load<u64>((link as usize) << 3, LINK_ENDS);
  }

  @inline triplePoints(triple: u64): u64 {
    return load<u64>((triple as usize) << 3, TRIPLE_POINTS);
  }

  /** The points that would lengthen a triple along its line. */
  @inline tripleFlanks(triple: u64): u64 {
    return load<u64>((triple as usize) << 3, TRIPLE_FLANKS);
  }

  private readPoints(): u64 {
    let points: u64 = 0;
    for (let left = readWord(); left > 0; left--) points |= (1 as u64) << readWord();
    return points;
  }

  private readLink(link: i32): void {
    const ends = this.readPoints();
    store<u64>(link << 3, ends, LINK_ENDS);
    for (let rest = ends; rest; rest &= rest - 1) {
      const point = this.point(ctz(rest) as i32);
      point.links |= (1 as u64) << link;
      point.neighbours |= ends ^ point.bit;
    }
  }

  private readTriple(triple: i32): void {
    const points = this.readPoints();
    store<u64>(triple << 3, points, TRIPLE_POINTS);
    store<u64>(triple << 3, this.readPoints(), TRIPLE_FLANKS);
    for (let rest = points; rest; rest &= rest - 1) {
      this.point(ctz(rest) as i32).triples |= (1 as u64) << triple;
    }
  }
}

export const rules = changetype<MillRules>(KERNEL_RULES);
