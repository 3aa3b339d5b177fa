import { Ending, NOBODY, WINNER_SHIFT } from '../abi';
import { SIDE_KEY } from './keys';

/** What `solved` says of a position that is in no table. */
export const UNSOLVED = -1;

export function won(side: i32, ending: Ending): i32 {
  return ending | (side << WINNER_SHIFT);
}

export function drawn(ending: Ending): i32 {
  return won(NOBODY, ending);
}

/**
 * What every position starts with. Positions lie on a stack: playing a move writes the next slot
 * and leaves this one as it is, so nothing is ever taken back.
 */
@unmanaged
export class Position {
  key!: u64;
  side!: i32;
  /** Turns since the last placement or capture. */
  quietTurns!: i32;
  /** Set by the move that ended the game. Blocks and the draw rules are found by `endings.ts`. */
  outcome!: i32;
  afterPass!: i32;
  /** Whether the game so far has passed over a `winningMove`. The host's `play` sets it, and a search reads it at the root alone. */
  missedWin!: i32;

  /** Starts this position as the one after `previous`; `change` is the move's effect on the key. */
  @inline follow(previous: Position, change: u64): void {
    this.key = previous.key ^ change ^ SIDE_KEY;
    this.side = previous.side ^ 1;
    this.quietTurns = previous.quietTurns + 1;
    this.outcome = 0;
    this.afterPass = 0;
  }
}

/**
 * What a family gives the search. Kernels match it by shape and never through `implements`: generic
 * code is compiled once for each, so no call is virtual. Lists are appended to; see `List`.
 */
export interface Kernel {
  key: u64;
  side: i32;
  quietTurns: i32;
  outcome: i32;
  afterPass: i32;
  missedWin: i32;

  /** Reads this family's part of the ruleset. */
  configure(): void;
  /** Adds a piece to a position that is being set up, after its side is set. */
  put(point: i32, piece: i32): void;
  setHand(side: i32, count: i32): void;
  /** The outcome of a position that was set up; `last` is the point just played to, if known. */
  settle(last: i32): i32;
  isPoint(point: i32): bool;
  pieceAt(point: i32): i32;
  hand(side: i32): i32;
  /** The points of the rows of three that count and pass through `point`. */
  listRows(list: usize, point: i32): usize;
  /** The moves by which a king would win, whoever is to move. */
  listEscapes(list: usize): usize;

  /** All moves but a pass. */
  generate(list: usize): usize;
  countMoves(scratch: usize): i32;
  /** A random move, or `NO_MOVE` when blocked. A removal is drawn after its move. */
  randomMove(scratch: usize): i32;
  /** The outcome when the player to move has no move, or 0 for a pass. */
  blockedOutcome(): i32;
  play(move: i32): this;
  /** The null move: the same board with the other player to move. */
  playNull(): this;

  /** The exact value: 0 for a draw, else one more than the turns to the end, odd if the mover loses. */
  solved(): i32;
  /** The fewest turns of its own in which `side` could possibly win. */
  turnsToWin(side: i32): i32;
  /** A move that wins at once, where that is cheap to see; else `NO_MOVE`. */
  winningMove(): i32;
  /** Whether the opponent wins next turn after any move that `generateDefences` leaves out. */
  threatened(): bool;
  generateDefences(list: usize): usize;
  /** Ranked moves that change the evaluation sharply: captures, and with `threats` those too. */
  generateForcing(list: usize, threats: bool): usize;
  /** For the player to move, in hundredths of a piece. */
  evaluate(): i32;
  /** A network's inputs are sets of bits. This has one bit for each of the seven planes in use. */
  planes(): i32;
  plane(index: i32): u64;
  /** Whether the planes are two square boards, which the network also sees from a point on them. */
  hasAnchor(): bool;
  anchor(): i32;
  /** Which of a network's 16 outputs applies. */
  bucket(): i32;

  /** Asserts what only this family knows, given all its moves; see `checks.ts`. */
  check(list: usize, end: usize): void;
}
