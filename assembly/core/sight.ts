// What is seen from a square of a tafl board: the first piece in each direction, and whether it is
// next to the square. That is alike all over the board, so a policy learns from it quickly.
import { Piece } from '../abi';
import { copy16 } from './lanes';
import { LINE_CACHE, LINE_CACHE_BITS, LINE_SIGHTS, arena } from './memory';
import { FIRST_FILE, Square, SquarePosition } from './squares';

// A line's entry is 16 bytes: its pieces as a word, then a byte for each square.
const SQUARES: usize = 4;
const LINE_LENGTH = 11;

export class Sight {
  /** Works out the sights along every line of a position, which `from` then reads. */
  static survey(position: SquarePosition, king: i32): void {
    for (let index = 0; index < LINE_LENGTH; index++) {
      const onRank = select(Square.file(king) + 1, 0, index == Square.rank(king));
      const onFile = select(Square.rank(king) + 1, 0, index == Square.file(king));
      Sight.surveyLine(position, index, onRank);
      Sight.surveyLine(position, FIRST_FILE + index, onFile);
    }
  }

  /** A number below `SIGHTS`, which no symmetry of the board changes. */
  @inline static from(square: i32): i32 {
    const rank = Square.rank(square);
    const file = Square.file(square);
    return Sight.pair(
      load<u8>(arena + (rank << 4) + file, LINE_SIGHTS + SQUARES),
      load<u8>(arena + ((FIRST_FILE + file) << 4) + rank, LINE_SIGHTS + SQUARES),
    );
  }

  /** Numbers the unordered pairs. */
  @inline static pair(a: i32, b: i32): i32 {
    const larger = max(a, b);
    return ((larger * (larger + 1)) >> 1) + min(a, b);
  }

  /** A search meets few different lines, so they are cached. An entry of zeros is the empty line's. */
  @inline private static surveyLine(position: SquarePosition, line: i32, king: i32): void {
    const pieces = position.line(0, line) | (position.line(1, line) << 11) | (king << 22);
    const entry = arena + LINE_CACHE + (((pieces * 0x2c1b3c6d) >>> (32 - LINE_CACHE_BITS)) << 4);
    if (load<i32>(entry) != pieces) describeLine(entry, pieces);
    copy16(arena + LINE_SIGHTS + (line << 4), entry);
  }
}

function describeLine(entry: usize, pieces: i32): void {
  store<i32>(entry, pieces);
  for (let index = 0, seen = 0; index < LINE_LENGTH; index++) {
    store<u8>(entry + index, seen, SQUARES);
    seen = seenPast(pieces, index, seen);
  }
  for (let index = LINE_LENGTH - 1, seen = 0; index >= 0; index--) {
    store<u8>(entry + index, Sight.pair(seen, load<u8>(entry + index, SQUARES)), SQUARES);
    seen = seenPast(pieces, index, seen);
  }
}

/** What the next square sees: 0 for nothing, `2 * piece + 1` for a neighbour, and one more from afar. */
function seenPast(pieces: i32, index: i32, seen: i32): i32 {
  if (pieces >> 22 == index + 1) return 2 * Piece.King + 1;
  if ((pieces >> index) & 1) return 2 * Piece.P1 + 1;
  return (pieces >> (11 + index)) & 1 ? 2 * Piece.P2 + 1 : seen + (seen & 1);
}
