import { Piece } from '../abi';
import {
  LANE_BYTES,
  Lanes,
  add,
  and,
  andNot,
  countBits,
  loadLanes,
  or,
  shiftDown,
  shiftUp,
  splat,
  sumLanes,
} from '../core/lanes';
import { Move } from '../core/move';
import { BOARD_BYTES, LineMoves, Square } from '../core/squares';
import { ATTACKERS, DEFENDERS, TaflPosition } from './position';
import { Mask, rules } from './rules';

export function generate(position: TaflPosition, list: usize): usize {
  const side = position.side;
  // Four ranks to a word, so that there are few loops whose ends can be mispredicted.
  for (let base = 0; base < rules.size; base += 4) {
    let pieces = load<u64>(position.board(side) + ((base as usize) << 1));
    for (; pieces; pieces &= pieces - 1) {
      const from = Square.at(0, base) + (ctz(pieces) as i32);
      const piece = side + i32(from == position.king);
      const alongRank = Move.of(from, Square.at(0, Square.rank(from)));
      const alongFile = Move.of(from, Square.file(from));
      list = LineMoves.push(list, position.rankReach(piece, from), alongRank, 8);
      list = LineMoves.push(list, position.fileReach(piece, from), alongFile, 12);
    }
  }
  return list;
}

/** Slides of whole sets of pieces, on every line at once. */
export class Slides {
  /** The squares seen upwards from `pieces`, blockers included: the carry runs through `open`. */
  @inline static up(pieces: Lanes, open: Lanes): Lanes {
    const sum = add(open, shiftUp(pieces, 1));
    return or(andNot(open, sum), andNot(sum, open));
  }

  @inline static down(pieces: Lanes, open: Lanes): Lanes {
    pieces = or(pieces, and(open, shiftDown(pieces, 1)));
    open = and(open, shiftDown(open, 1));
    pieces = or(pieces, and(open, shiftDown(pieces, 2)));
    open = and(open, shiftDown(open, 2));
    pieces = or(pieces, and(open, shiftDown(pieces, 4)));
    open = and(open, shiftDown(open, 4));
    return shiftDown(or(pieces, and(open, shiftDown(pieces, 8))), 1);
  }
}

/** The number of moves of a side's pieces other than the king. */
export function countThrallMoves(position: TaflPosition, side: i32): i32 {
  const king = Square.alone(position.king);
  let counts = splat(0);
  for (let at: usize = 0; at < BOARD_BYTES; at += LANE_BYTES) {
    const occupied = or(
      loadLanes(position.board(ATTACKERS) + at),
      loadLanes(position.board(DEFENDERS) + at),
    );
    const open = andNot(splat(0x7ff), or(occupied, loadLanes(rules.board(Mask.Walls + side) + at)));
    const stops = andNot(loadLanes(rules.board(Mask.Stops + side) + at), occupied);
    const pieces = andNot(loadLanes(position.board(side) + at), loadLanes(king + at));
    counts = add(counts, countBits(and(Slides.up(pieces, open), stops)));
    counts = add(counts, countBits(and(Slides.down(pieces, open), stops)));
  }
  return sumLanes(counts);
}

export function countMoves(position: TaflPosition, side: i32): i32 {
  const thralls = countThrallMoves(position, side);
  if (side == ATTACKERS) return thralls;
  const king = position.king;
  const alongRank = position.rankReach(Piece.King, king);
  return thralls + popcnt(alongRank) + popcnt(position.fileReach(Piece.King, king));
}
