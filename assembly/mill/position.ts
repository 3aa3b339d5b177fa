import { Ending, NO_MOVE, NO_POINT, POSITION_BYTES, Piece } from '../abi';
import { Position, drawn, won } from '../core/kernel';
import { Keys } from '../core/keys';
import { List, Move } from '../core/move';
import { network } from '../core/network';
import { common } from '../core/rules';
import { ARMY_BYTES, Army, exactMills } from './army';
import { Endgames } from './endgames';
import { evaluate } from './evaluate';
import { countMoves, generate, randomMove } from './movegen';
import { patternScore } from './patterns';
import { rules } from './rules';
import { generateMills } from './tactics';

/** The mill kernel. The armies swap places every turn, so the hot path never asks whose turn it is. */
@unmanaged
@final
export class MillPosition extends Position {
  @inline get own(): Army {
    return changetype<Army>(changetype<usize>(this) + 32);
  }

  @inline get foe(): Army {
    return changetype<Army>(changetype<usize>(this) + 32 + ARMY_BYTES);
  }

  @inline army(side: i32): Army {
    return side == this.side ? this.own : this.foe;
  }

  @inline empty(): u64 {
    return rules.points ^ this.own.pieces ^ this.foe.pieces;
  }

  configure(): void {
    rules.read();
  }

  put(point: i32, side: i32): void {
    const army = this.army(side);
    army.assign(army, rules.point(NO_POINT), rules.point(point));
    army.total++;
    this.key ^= Keys.piece(side, point);
  }

  setHand(side: i32, count: i32): void {
    this.army(side).hand = count;
    this.army(side).total += count;
    this.key ^= Keys.hand(side, count);
  }

  settle(_last: i32): i32 {
    if (rules.rowWins && this.own.mills()) return won(this.side, Ending.Row);
    if (rules.rowWins && this.foe.mills()) return won(this.side ^ 1, Ending.Row);
    if (this.foe.total <= rules.losesAt) return won(this.side, Ending.TooFewPieces);
    return this.own.total <= rules.losesAt ? won(this.side ^ 1, Ending.TooFewPieces) : 0;
  }

  isPoint(point: i32): bool {
    return rules.point(point).bit != 0;
  }

  pieceAt(point: i32): i32 {
    const bit = rules.point(point).bit;
    if (this.own.pieces & bit) return this.side;
    return this.foe.pieces & bit ? this.side ^ 1 : Piece.None;
  }

  hand(side: i32): i32 {
    return this.army(side).hand;
  }

  listRows(list: usize, point: i32): usize {
    const army = this.army(this.pieceAt(point));
    let mills = army.mills() & rules.point(point).triples;
    if (rules.exactlyThree) mills = exactMills(mills, army.pieces);
    for (; mills; mills &= mills - 1) {
      for (let points = rules.triplePoints(ctz(mills)); points; points &= points - 1) {
        list = List.push(list, ctz(points) as i32);
      }
    }
    return list;
  }

  listEscapes(list: usize): usize {
    return list;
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
    if (rules.fullBoardDraws && !this.empty()) return drawn(Ending.FullBoard);
    return common.blockedLoses ? won(this.side ^ 1, Ending.Blocked) : 0;
  }

  @inline play(move: i32): MillPosition {
    const side = this.side;
    const from = Move.from(move);
    const to = Move.to(move);
    const removed = Move.removed(move);
    const next = this.next();
    next.foe.assign(this.own, rules.point(from), rules.point(to));
    next.follow(this, Keys.piece(side, to));
    if (from == NO_POINT) {
      next.key ^= Keys.drawn(side, next.foe.hand--);
      next.quietTurns = 0;
    } else {
      next.key ^= Keys.piece(side, from);
    }
    if (removed != NO_POINT) {
      next.own.assign(this.foe, rules.point(removed), rules.point(NO_POINT));
      next.key ^= Keys.piece(side ^ 1, removed);
      next.quietTurns = 0;
      if (--next.own.total <= rules.losesAt) next.outcome = won(side, Ending.TooFewPieces);
    } else {
      next.own.copy(this.foe);
      if (rules.rowWins && next.foe.mills()) next.outcome = won(side, Ending.Row);
    }
    return next;
  }

  playNull(): MillPosition {
    const next = this.next();
    next.foe.copy(this.own);
    next.own.copy(this.foe);
    next.follow(this, 0);
    return next;
  }

  @inline solved(): i32 {
    return Endgames.probe(this.own, this.foe);
  }

  @inline turnsToWin(side: i32): i32 {
    return rules.hasSuddenWins ? 1 : this.army(side ^ 1).total - rules.losesAt;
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
    return this.own.openPairs(this.foe) ? generateMills(this, list) : list;
  }

  @inline evaluate(): i32 {
    return evaluate(this) + (network.hasPatterns ? patternScore(this) : 0);
  }

  @inline planes(): i32 {
    return 0b111;
  }

  /** The network's inputs: the mover's pieces, the opponent's, and their hands and totals, one-hot. */
  @inline plane(index: i32): u64 {
    if (index < 2) return index == 0 ? this.own.pieces : this.foe.pieces;
    return this.own.counts() | (this.foe.counts() << 32);
  }

  @inline hasAnchor(): bool {
    return false;
  }

  @inline anchor(): i32 {
    return 0;
  }

  /** The network's output bucket: four for moving, by pieces left, and twelve for placing, by hand. */
  @inline bucket(): i32 {
    const hand = this.own.hand;
    const pieces = this.own.total + this.foe.total;
    return select(3 + min(hand, 12), min(3, max(0, pieces - 5) >> 2), hand != 0);
  }

  /** Asserts that `generateForcing` lists every move that earns a removal or wins by a row. */
  check(list: usize, end: usize): void {
    assert(!(this.own.pieces & this.foe.pieces));
    const last = this.generateForcing(end, false);
    for (let at = end; at < last; at += 4) store<u8>(at, NO_POINT, 2);
    for (let at = list; at < end; at += 4) {
      const move = load<i32>(at);
      const isForcing = Move.removed(move) != NO_POINT || this.play(move).outcome != 0;
      assert(List.has(end, last, Move.removing(move, NO_POINT)) == isForcing);
    }
  }

  @inline private next(): MillPosition {
    return changetype<MillPosition>(changetype<usize>(this) + POSITION_BYTES);
  }
}
