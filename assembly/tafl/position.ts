import { Ending, NO_MOVE, NO_POINT, POSITION_BYTES, Piece, SquareFlag } from '../abi';
import { UNSOLVED, won } from '../core/kernel';
import { Keys } from '../core/keys';
import { Move } from '../core/move';
import { common } from '../core/rules';
import { FIRST_FILE, Square, SquarePosition } from '../core/squares';
import { captureAround, takesKing } from './captures';
import { checkTafl } from './checks';
import { evaluate } from './evaluate';
import { applyFormations, hasExitFort, isEncircled } from './formations';
import { countMoves, generate, randomMove } from './movegen';
import { Mask, Range, rules } from './rules';
import { generateDefences, generateForcing, kingCapture, listEscapes } from './tactics';

export const ATTACKERS: i32 = Piece.P1;
export const DEFENDERS: i32 = Piece.P2;

/** The tafl kernel. The king stands on the defenders' bitboards too, even once it is captured. */
@unmanaged
@final
export class TaflPosition extends SquarePosition {
  king!: i32;

  configure(): void {
    rules.read();
  }

  put(square: i32, piece: i32): void {
    const side = min(piece, DEFENDERS);
    this.toggle(side, square);
    this.key ^= Keys.piece(piece, square);
    if (piece == Piece.King) this.king = square;
    else this.addCount(side, 1);
  }

  setHand(_side: i32, _count: i32): void {}

  settle(last: i32): i32 {
    if (rules.is(this.king, SquareFlag.Goal)) return won(DEFENDERS, Ending.KingEscaped);
    if (last != NO_POINT && this.holds(ATTACKERS, last) && takesKing(this, last)) {
      return won(ATTACKERS, Ending.KingCaptured);
    }
    if (rules.encirclement && isEncircled(this)) return won(ATTACKERS, Ending.Encircled);
    return rules.exitFort && hasExitFort(this) ? won(DEFENDERS, Ending.ExitFort) : 0;
  }

  isPoint(square: i32): bool {
    return rules.is(square, SquareFlag.OnBoard);
  }

  pieceAt(square: i32): i32 {
    if (square == this.king) return Piece.King;
    if (this.isEmpty(square)) return Piece.None;
    return this.holds(ATTACKERS, square) ? ATTACKERS : DEFENDERS;
  }

  hand(_side: i32): i32 {
    return 0;
  }

  listRows(list: usize, _square: i32): usize {
    return list;
  }

  listEscapes(list: usize): usize {
    return listEscapes(this, list);
  }

  @inline generate(list: usize): usize {
    return generate(this, list);
  }

  @inline countMoves(scratch: usize): i32 {
    return countMoves(this, scratch);
  }

  @inline randomMove(scratch: usize): i32 {
    return randomMove(this, scratch);
  }

  @inline blockedOutcome(): i32 {
    return common.blockedLoses ? won(this.side ^ 1, Ending.Blocked) : 0;
  }

  @inline play(move: i32): TaflPosition {
    const side = this.side;
    const from = Move.from(move);
    const to = Move.to(move);
    const byKing = from == this.king;
    const piece = side + i32(byKing);
    const next = this.next();
    next.follow(this, Keys.piece(piece, from) ^ Keys.piece(piece, to));
    next.copyPieces(this, side, from, to);
    next.king = select(to, this.king, byKing);

    if (this.mayCapture(side, to)) captureAround(next, side, to);
    if (byKing) {
      if (rules.is(to, SquareFlag.Goal)) next.outcome = won(DEFENDERS, Ending.KingEscaped);
    } else if (side == ATTACKERS && this.touchesKing(to) && takesKing(next, to)) {
      next.outcome = won(ATTACKERS, Ending.KingCaptured);
    }
    if (rules.formations) applyFormations(next, side, to);
    return next;
  }

  playNull(): TaflPosition {
    const next = this.next();
    next.follow(this, 0);
    next.copyPieces(this, ATTACKERS, NO_POINT, NO_POINT);
    next.king = this.king;
    return next;
  }

  @inline solved(): i32 {
    return UNSOLVED;
  }

  @inline turnsToWin(_side: i32): i32 {
    return 1;
  }

  @inline winningMove(): i32 {
    if (this.side == ATTACKERS) return kingCapture(this);
    const king = this.king;
    const alongRank = this.rankExits(king);
    if (alongRank) return Move.of(king, Square.at(ctz(alongRank), Square.rank(king)));
    const alongFile = this.fileExits(king);
    return alongFile ? Move.of(king, Square.at(Square.file(king), ctz(alongFile))) : NO_MOVE;
  }

  @inline threatened(): bool {
    return this.side == ATTACKERS && (this.rankExits(this.king) | this.fileExits(this.king)) != 0;
  }

  @inline generateDefences(list: usize): usize {
    return generateDefences(this, list);
  }

  @inline generateForcing(list: usize, threats: bool): usize {
    return generateForcing(this, list, threats);
  }

  @inline evaluate(): i32 {
    return evaluate(this);
  }

  @inline planes(): i32 {
    return 0b111_0111;
  }

  /** Four ranks to a plane: the attackers from plane 0, the defenders from plane 4. */
  @inline plane(index: i32): u64 {
    return load<u64>(this.board(index >> 2) + ((index & 3) << 3));
  }

  @inline hasAnchor(): bool {
    return true;
  }

  @inline anchor(): i32 {
    return this.king;
  }

  @inline bucket(): i32 {
    return this.side;
  }

  check(list: usize, end: usize): void {
    checkTafl(this, list, end);
  }

  /** The empty squares of `line` that are seen from `index`. */
  @inline private openFrom(line: i32, index: i32): i32 {
    const occupied = this.occupied(line);
    return Square.sight(occupied, index) & ~occupied;
  }

  @inline rankReach(piece: i32, square: i32): i32 {
    const open = this.openFrom(Square.rank(square), Square.file(square));
    return open & rules.rankRange(Range.Targets + piece, square);
  }

  @inline fileReach(piece: i32, square: i32): i32 {
    const open = this.openFrom(FIRST_FILE + Square.file(square), Square.rank(square));
    return open & rules.fileRange(Range.Targets + piece, square);
  }

  /** The king's moves, as `Square.across` reads them. */
  @inline kingReach(): i32 {
    return this.rankReach(Piece.King, this.king) | (this.fileReach(Piece.King, this.king) << 16);
  }

  /** The goals that a king on `square` would reach along its rank. */
  @inline rankExits(square: i32): i32 {
    return this.rankReach(Piece.King, square) & rules.line(Mask.Goals, Square.rank(square));
  }

  @inline fileExits(square: i32): i32 {
    const goals = rules.line(Mask.Goals, FIRST_FILE + Square.file(square));
    return this.fileReach(Piece.King, square) & goals;
  }

  @inline touchesKing(square: i32): bool {
    const gap = abs(square - this.king);
    return (i32(gap == 1) | i32(gap == 16)) != 0;
  }

  @inline remove(side: i32, square: i32): void {
    this.toggle(side, square);
    this.addCount(side, -1);
    this.key ^= Keys.piece(side, square);
    this.quietTurns = 0;
  }

  @inline private next(): TaflPosition {
    return changetype<TaflPosition>(changetype<usize>(this) + POSITION_BYTES);
  }

  /** A quick filter with one branch for all four directions; it lets through too much, never too little. */
  @inline private mayCapture(side: i32, square: i32): bool {
    const rank = Square.rank(square);
    const file = Square.file(square);
    const found =
      (this.flanks(side, rank) >> file) | (this.flanks(side, FIRST_FILE + file) >> rank);
    return (found & 1) != 0;
  }

  @inline private flanks(side: i32, line: i32): i32 {
    const foes = this.line(side ^ 1, line);
    const anvils = this.line(side, line) | rules.line(Mask.Hostile + (side ^ 1), line);
    return ((foes & (anvils >> 1)) >> 1) | ((foes & (anvils << 1)) << 1);
  }
}
