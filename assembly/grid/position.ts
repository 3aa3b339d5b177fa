import { Ending, Movement, NO_MOVE, NO_POINT, POSITION_BYTES, Piece } from '../abi';
import { UNSOLVED, won } from '../core/kernel';
import { Keys } from '../core/keys';
import { List, Move } from '../core/move';
import { Random } from '../core/random';
import { common } from '../core/rules';
import { Square, SquarePosition } from '../core/squares';
import { evaluate } from './evaluate';
import { generate } from './movegen';
import { listRows, winsByRow } from './rows';
import { rules } from './rules';
import { generateForcing } from './tactics';

/** The kernel for plain markers on a square board. A side's count includes its hand. */
@unmanaged
@final
export class GridPosition extends SquarePosition {
  firstHand!: i32;
  secondHand!: i32;
  placedLast!: bool;

  configure(): void {
    rules.read();
  }

  put(square: i32, side: i32): void {
    this.toggle(side, square);
    this.addCount(side, 1);
    this.key ^= Keys.piece(side, square);
  }

  setHand(side: i32, count: i32): void {
    this.addHand(side, count);
    this.addCount(side, count);
    this.key ^= Keys.hand(side, count);
  }

  settle(last: i32): i32 {
    const mover = this.side ^ 1;
    const outcome = this.outcomeFor(this.side, NO_POINT);
    if (outcome) return outcome;
    return this.outcomeFor(mover, last != NO_POINT && this.holds(mover, last) ? last : NO_POINT);
  }

  isPoint(square: i32): bool {
    return rules.has(square);
  }

  pieceAt(square: i32): i32 {
    if (this.isEmpty(square)) return Piece.None;
    return this.holds(Piece.P1, square) ? Piece.P1 : Piece.P2;
  }

  @inline hand(side: i32): i32 {
    return side ? this.secondHand : this.firstHand;
  }

  listRows(list: usize, square: i32): usize {
    // Only a placement makes a mill; stepping into a row does not.
    if (!rules.rowWins && !this.placedLast) return list;
    if (rules.rowWins && !winsByRow(this, this.pieceAt(square), square)) return list;
    return listRows(this, list, this.pieceAt(square), square);
  }

  listEscapes(list: usize): usize {
    return list;
  }

  @inline generate(list: usize): usize {
    return generate(this, list);
  }

  countMoves(scratch: usize): i32 {
    return List.count(scratch, generate(this, scratch));
  }

  randomMove(scratch: usize): i32 {
    const end = generate(this, scratch);
    return end == scratch ? NO_MOVE : Random.itemOf(scratch, end);
  }

  @inline blockedOutcome(): i32 {
    return common.blockedLoses ? won(this.side ^ 1, Ending.Blocked) : 0;
  }

  play(move: i32): GridPosition {
    const side = this.side;
    const from = Move.from(move);
    const to = Move.to(move);
    const next = this.next(from, to);
    next.key ^= Keys.piece(side, to);
    if (from == NO_POINT) {
      next.key ^= Keys.drawn(side, this.hand(side));
      next.addHand(side, -1);
      next.quietTurns = 0;
      next.placedLast = true;
      if (Move.removed(move) != NO_POINT) next.remove(side ^ 1, Move.removed(move));
    } else {
      next.key ^= Keys.piece(side, from);
      if (this.holds(side ^ 1, to)) next.remove(side ^ 1, to);
      if (rules.movement == Movement.Step && !this.flies(side)) next.captureAround(side, to);
    }
    next.outcome = next.outcomeFor(side, to);
    return next;
  }

  playNull(): GridPosition {
    return this.next(NO_POINT, NO_POINT);
  }

  @inline solved(): i32 {
    return UNSOLVED;
  }

  @inline turnsToWin(_side: i32): i32 {
    return 1;
  }

  @inline winningMove(): i32 {
    return NO_MOVE;
  }

  @inline threatened(): bool {
    return false;
  }

  @inline generateDefences(list: usize): usize {
    return list;
  }

  @inline generateForcing(list: usize, _threats: bool): usize {
    return generateForcing(this, list);
  }

  @inline evaluate(): i32 {
    return evaluate(this);
  }

  @inline planes(): i32 {
    return 0;
  }

  /** These games have no networks. */
  @inline plane(_index: i32): u64 {
    return 0;
  }

  @inline hasAnchor(): bool {
    return false;
  }

  @inline anchor(): i32 {
    return 0;
  }

  @inline bucket(): i32 {
    return 0;
  }

  /** Asserts that `generateForcing` lists every placement that earns a removal. */
  check(list: usize, end: usize): void {
    const last = this.generateForcing(end, false);
    for (let at = end; at < last; at += 4) store<u8>(at, NO_POINT, 2);
    for (let at = list; at < end; at += 4) {
      const move = load<i32>(at);
      assert(Move.removed(move) == NO_POINT || List.has(end, last, Move.removing(move, NO_POINT)));
    }
  }

  /** Like `holds`, for a square that may be off the board. */
  @inline has(side: i32, square: i32): bool {
    return rules.has(square) && this.holds(side, square);
  }

  @inline rankOrNone(side: i32, rank: i32): i32 {
    return (rank as u32) < (rules.size as u32) ? this.line(side, rank) : 0;
  }

  @inline flies(side: i32): bool {
    return this.count(side) <= rules.fliesAt;
  }

  @inline sandwiches(side: i32, square: i32, step: i32): bool {
    return this.has(side ^ 1, square + step) && this.has(side, square + 2 * step);
  }

  private next(from: i32, to: i32): GridPosition {
    const next = changetype<GridPosition>(changetype<usize>(this) + POSITION_BYTES);
    next.follow(this, 0);
    next.copyPieces(this, this.side, from, to);
    next.firstHand = this.firstHand;
    next.secondHand = this.secondHand;
    next.placedLast = false;
    return next;
  }

  private addHand(side: i32, change: i32): void {
    if (side) this.secondHand += change;
    else this.firstHand += change;
  }

  private remove(side: i32, square: i32): void {
    this.toggle(side, square);
    this.addCount(side, -1);
    this.key ^= Keys.piece(side, square);
    this.quietTurns = 0;
  }

  captureAround(side: i32, square: i32): void {
    for (let direction = 0; direction < 4; direction++) {
      const step = Square.step(direction);
      if (this.sandwiches(side, square, step)) this.remove(side ^ 1, square + step);
    }
  }

  /** The win that `side` has after playing to `last`, or 0. */
  private outcomeFor(side: i32, last: i32): i32 {
    if (rules.rowWins) {
      if (last != NO_POINT && winsByRow(this, side, last)) return won(side, Ending.Row);
    } else if (rules.centreCounts && this.holds(side, rules.centre())) {
      return won(side, Ending.CentreReached);
    }
    return this.count(side ^ 1) <= rules.losesAt ? won(side, Ending.TooFewPieces) : 0;
  }
}
