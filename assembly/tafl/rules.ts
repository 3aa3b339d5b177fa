import { Piece, Shieldwall, SquareFlag } from '../abi';
import { KERNEL_RULES } from '../core/memory';
import { readFlag, readWord } from '../core/rules';
import { BOARD_BYTES, Square } from '../core/squares';

/** Bitboards of the rules. Where there is one for each side or piece, add that to the index. */
export const enum Mask {
  Goals = 0,
  /** Where a side's thralls may stop and cross, when they slide up a line. */
  Stops = 1,
  Crossings = 3,
  /** Added to those two for a slide down. They differ only by camps, which may be left but not entered. */
  Downwards = 4,
  /** Squares that may count against a piece, empty or not. */
  Hostile = 9,
  Board = 12,
}

/** What an empty board allows along a square's rank and file. Add the piece to the index. */
export const enum Range {
  /** Where a piece may go from the square. */
  Targets = 0,
  /** Where it may come from. */
  Origins = 3,
}

const MASKS = KERNEL_RULES + 64;
// Padded on both sides, so that two steps off the board still read "no square".
const FLAGS = MASKS + 13 * BOARD_BYTES + 64 * 4;
const GOAL_DISTANCES = FLAGS + 320 * 4;
const RANGES = GOAL_DISTANCES + 256;

@unmanaged
@final
export class TaflRules {
  size!: i32;
  kingStrength!: i32;
  shieldwall!: i32;
  /** Whether the king captures by moving, and whether others capture against it. */
  kingStrikes!: bool;
  kingBacks!: bool;
  encirclement!: bool;
  exitFort!: bool;
  linnaean!: bool;
  /** Whether any rule looks further than a sandwich. */
  formations!: bool;
  /** Whether the king can be encircled while it has a free way to a goal. */
  encirclesGoals!: bool;
  hasCamps!: bool;

  read(): void {
    const size = readWord();
    this.size = size;
    this.kingStrength = readWord();
    this.shieldwall = readWord();
    this.kingStrikes = readFlag();
    this.kingBacks = readFlag();
    this.encirclement = readFlag();
    this.exitFort = readFlag();
    this.linnaean = readFlag();
    this.formations =
      this.shieldwall != Shieldwall.None || this.encirclement || this.exitFort || this.linnaean;
    for (let rank = 0; rank < size; rank++) {
      for (let file = 0; file < size; file++) this.readSquare(Square.at(file, rank));
    }
    for (let square = 0; square < Square.at(0, size); square++) {
      if (!this.is(square, SquareFlag.OnBoard)) continue;
      for (let way = 0; way < 12; way++) this.traceSlide(way >> 2, square, way & 3);
      for (let way = 0; way < 8; way++) this.admit(way >> 2, square, way & 3);
    }
  }

  @inline flags(square: i32): i32 {
    return load<i32>(FLAGS + (square << 2));
  }

  @inline is(square: i32, flag: i32): bool {
    return (this.flags(square) & flag) != 0;
  }

  @inline goalDistance(square: i32): i32 {
    return load<u8>(square, GOAL_DISTANCES);
  }

  @inline board(mask: i32): usize {
    return MASKS + (mask as usize) * BOARD_BYTES;
  }

  @inline line(mask: i32, line: i32): i32 {
    return load<u16>(mask * (BOARD_BYTES as i32) + (line << 1), MASKS);
  }

  @inline rankRange(range: i32, square: i32): i32 {
    return load<u16>(((range << 8) + square) << 2, RANGES);
  }

  @inline fileRange(range: i32, square: i32): i32 {
    return load<u16>(((range << 8) + square) << 2, RANGES + 2);
  }

  /** Follows a piece across the empty board, and notes where it may stop. */
  private traceSlide(piece: i32, from: i32, direction: i32): void {
    const step = Square.step(direction);
    for (let to = from + step; !this.entersCamp(to - step, to); to += step) {
      if (this.is(to, SquareFlag.MayStop << piece)) {
        this.extend(Range.Targets + piece, from, to);
        this.extend(Range.Origins + piece, to, from);
      }
      if (!this.is(to, SquareFlag.MayCross << piece)) return;
    }
  }

  /** Notes what a side's thralls may do on a square that they reach in one direction. */
  private admit(side: i32, square: i32, direction: i32): void {
    const step = Square.step(direction);
    if (this.entersCamp(square - step, square)) return;
    const masks = side + (step < 0 ? Mask.Downwards : 0);
    const onFile = (direction & 1) != 0;
    if (this.is(square, SquareFlag.MayStop << side))
      Square.addToLine(this.board(Mask.Stops + masks), square, onFile);
    if (this.is(square, SquareFlag.MayCross << side))
      Square.addToLine(this.board(Mask.Crossings + masks), square, onFile);
  }

  private entersCamp(from: i32, to: i32): bool {
    return (this.flags(to) & ~this.flags(from) & SquareFlag.Camp) != 0;
  }

  private extend(range: i32, square: i32, other: i32): void {
    const at = ((range << 8) + square) << 2;
    const isOnRank = Square.rank(other) == Square.rank(square);
    const index = isOnRank ? Square.file(other) : 16 + Square.rank(other);
    store<i32>(at, load<i32>(at, RANGES) | (1 << index), RANGES);
  }

  private readSquare(square: i32): void {
    const flags = readWord();
    store<i32>(FLAGS + (square << 2), flags);
    store<u8>(square, readWord(), GOAL_DISTANCES);
    this.include(Mask.Board, square);
    if (flags & SquareFlag.Goal) this.include(Mask.Goals, square);
    if (flags & SquareFlag.Goal && !(flags & SquareFlag.Edge) && this.encirclement)
      this.encirclesGoals = true;
    if (flags & SquareFlag.Camp) this.hasCamps = true;
    const hostile = SquareFlag.HostileEmpty | SquareFlag.HostileOccupied;
    for (let piece = 0; piece <= Piece.King; piece++) {
      if (flags & (hostile << piece)) this.include(Mask.Hostile + piece, square);
    }
  }

  private include(mask: i32, square: i32): void {
    Square.addTo(this.board(mask), square);
  }
}

export const rules = changetype<TaflRules>(KERNEL_RULES);
