// Bitboards for square boards up to 11 × 11. Each side has one 16-bit lane for every rank (lines
// 0–10) and one for every file (lines 12–22), so a slide or a sandwich lies within a single lane
// and three SIMD vectors cover every line of the board.
import { POSITION_BYTES, RANK_STEP } from '../abi';
import { Position } from './kernel';
import { copy16, copy16Toggled } from './lanes';
import { NIBBLE_BITS, SQUARE_LINES } from './memory';

export const FIRST_FILE = 12;
export const BOARD_BYTES: usize = 48;
const BOARDS: usize = POSITION_BYTES - 2 * BOARD_BYTES;

export class Square {
  static fillTables(): void {
    for (let rank = 0; rank < 11; rank++) {
      for (let file = 0; file < 11; file++) {
        Square.addTo(Square.alone(Square.at(file, rank)), Square.at(file, rank));
      }
    }
    for (let nibble = 0; nibble < 16; nibble++) {
      let at = NIBBLE_BITS + (nibble << 4);
      for (let bits = nibble; bits; bits &= bits - 1, at += 4) store<i32>(at, ctz(bits));
    }
  }

  static addTo(board: usize, square: i32): void {
    Square.addToLine(board, square, false);
    Square.addToLine(board, square, true);
  }

  /** Adds a square to the lane of its file alone, or of its rank. */
  static addToLine(board: usize, square: i32, onFile: bool): void {
    const lane = board + ((onFile ? FIRST_FILE + Square.file(square) : Square.rank(square)) << 1);
    const index = onFile ? Square.rank(square) : Square.file(square);
    store<u16>(lane, (load<u16>(lane) as i32) | (1 << index));
  }

  @inline static at(file: i32, rank: i32): i32 {
    return rank * RANK_STEP + file;
  }

  @inline static file(square: i32): i32 {
    return square & 15;
  }

  @inline static rank(square: i32): i32 {
    return square >> 4;
  }

  @inline static onLine(line: i32, index: i32): i32 {
    return select(Square.at(index, line), Square.at(line - FIRST_FILE, index), line < FIRST_FILE);
  }

  /** A square in line with `square`: `index` is its file, or 16 plus its rank. */
  @inline static across(square: i32, index: i32): i32 {
    return select(
      Square.at(index, Square.rank(square)),
      Square.at(Square.file(square), index - 16),
      index < 16,
    );
  }

  /** The offset to the neighbour in direction 0 to 3. */
  @inline static step(direction: i32): i32 {
    return (direction & 1 ? RANK_STEP : 1) * (1 - (direction & 2));
  }

  @inline static distance(a: i32, b: i32): i32 {
    return abs(Square.file(a) - Square.file(b)) + abs(Square.rank(a) - Square.rank(b));
  }

  /** The address of a board that holds only this square. */
  @inline static alone(square: i32): usize {
    return SQUARE_LINES + (square as usize) * BOARD_BYTES;
  }

  /** The squares of a line seen from `index`, up to and including the first blocker each way. */
  @inline static sight(blockers: i32, index: i32): i32 {
    const beyond = -2 << index;
    const above = blockers & beyond;
    const below = (blockers & ((1 << index) - 1)) | 1;
    return ((above ^ (above - 1)) & beyond) | ((1 << index) - (1 << (31 - clz(below))));
  }
}

@unmanaged
export class SquarePosition extends Position {
  firstCount!: i32;
  secondCount!: i32;

  @inline board(side: i32): usize {
    return changetype<usize>(this) + BOARDS + (side as usize) * BOARD_BYTES;
  }

  @inline line(side: i32, line: i32): i32 {
    return load<u16>(this.board(side) + ((line as usize) << 1));
  }

  @inline occupied(line: i32): i32 {
    return this.line(0, line) | this.line(1, line);
  }

  /** `square` must be on the board. */
  @inline holds(side: i32, square: i32): bool {
    return ((this.line(side, Square.rank(square)) >> Square.file(square)) & 1) != 0;
  }

  @inline isEmpty(square: i32): bool {
    return ((this.occupied(Square.rank(square)) >> Square.file(square)) & 1) == 0;
  }

  @inline count(side: i32): i32 {
    return side ? this.secondCount : this.firstCount;
  }

  @inline addCount(side: i32, change: i32): void {
    if (side) this.secondCount += change;
    else this.firstCount += change;
  }

  @inline toggle(side: i32, square: i32): void {
    this.copyBoardToggled(this, side, square, 0xff);
  }

  /** Takes over the pieces of `previous`, with those of `side` flipped on two squares. */
  @inline copyPieces(previous: SquarePosition, side: i32, from: i32, to: i32): void {
    this.firstCount = previous.firstCount;
    this.secondCount = previous.secondCount;
    this.copyBoardToggled(previous, side, from, to);
    const target = this.board(side ^ 1);
    const source = previous.board(side ^ 1);
    copy16(target, source);
    copy16(target + 16, source + 16);
    copy16(target + 32, source + 32);
  }

  // `NO_POINT` has an empty board in the table, so it flips nothing.
  @inline private copyBoardToggled(previous: SquarePosition, side: i32, a: i32, b: i32): void {
    const target = this.board(side);
    const source = previous.board(side);
    const first = Square.alone(a);
    const second = Square.alone(b);
    copy16Toggled(target, source, first, second);
    copy16Toggled(target + 16, source + 16, first + 16, second + 16);
    copy16Toggled(target + 32, source + 32, first + 32, second + 32);
  }
}

/** Turns the squares of a line into moves. */
export class LineMoves {
  /** Appends `base + (index << shift)` for each set bit of a line of up to 12 bits. */
  @inline static push(list: usize, bits: i32, base: i32, shift: i32): usize {
    if (ASC_FEATURE_SIMD) {
      // Four moves a store and no branch: a loop would mispredict its end on every line.
      list = LineMoves.pushNibble(list, bits & 15, base, shift);
      list = LineMoves.pushNibble(list, (bits >> 4) & 15, base + (4 << shift), shift);
      return LineMoves.pushNibble(list, bits >> 8, base + (8 << shift), shift);
    }
    for (; bits; bits &= bits - 1, list += 4) store<i32>(list, base + (ctz(bits) << shift));
    return list;
  }

  @inline private static pushNibble(list: usize, nibble: i32, base: i32, shift: i32): usize {
    const indices = v128.load(nibble << 4, NIBBLE_BITS);
    v128.store(list, i32x4.add(i32x4.splat(base), i32x4.shl(indices, shift)));
    return list + ((popcnt(nibble) as usize) << 2);
  }
}
