import { NO_MOVE } from '../abi';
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
  storeLanes,
  sumLanes,
} from '../core/lanes';
import { Move } from '../core/move';
import { Random, nthBit } from '../core/random';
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
class Slides {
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

/** The number of moves of a side's thralls. Unless `targets` is 0, their ends are left there as two boards. */
export function countThrallMoves(position: TaflPosition, side: i32, targets: usize = 0): i32 {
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
    const up = and(Slides.up(pieces, open), stops);
    const down = and(Slides.down(pieces, open), stops);
    counts = add(counts, add(countBits(up), countBits(down)));
    if (!targets) continue;
    storeLanes(targets + at, up);
    storeLanes(targets + BOARD_BYTES + at, down);
  }
  return sumLanes(counts);
}

/** Draws from the ends of all slides, and looks for the piece only then: far less work than a list. */
export function randomMove(position: TaflPosition, scratch: usize): i32 {
  const side = position.side;
  const king = position.king;
  const thralls = countThrallMoves(position, side, scratch);
  const kingReach = side == DEFENDERS ? position.kingReach() : 0;
  if (!(thralls | kingReach)) return NO_MOVE;
  let below = Random.below(thralls + popcnt(kingReach));
  if (below >= thralls)
    return Move.of(king, Square.across(king, nthBit(kingReach, below - thralls)));

  let word = 0;
  for (let at: usize = 0, rest = below; at < 2 * BOARD_BYTES - 8; at += 8) {
    rest -= popcnt(load<u64>(scratch + at)) as i32;
    word += i32(rest >= 0);
    below = select(rest, below, rest >= 0);
  }
  const bit = (word << 6) + nthBit(load<u64>(scratch + (word << 3)), below);
  const isUp = word < 6;
  const line = (bit >> 4) - select(0, 24, isUp);
  const index = bit & 15;
  const pieces = position.line(side, line);
  const from = select(31 - clz(pieces & ((1 << index) - 1)), index + ctz(pieces >> index), isUp);
  return Move.of(Square.onLine(line, from), Square.onLine(line, index));
}

export function countMoves(position: TaflPosition, side: i32): i32 {
  const thralls = countThrallMoves(position, side);
  return side == ATTACKERS ? thralls : thralls + popcnt(position.kingReach());
}
