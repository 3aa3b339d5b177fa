import { NO_MOVE } from '../abi';
import {
  LANE_BYTES,
  Lanes,
  add,
  and,
  andNot,
  countBitsOfBoth,
  loadLanes,
  or,
  shiftDown,
  shiftUp,
  splat,
  storeLanes,
  sumLanes,
} from '../core/lanes';
import { Move } from '../core/move';
import { Random } from '../core/random';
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

class Thralls {
  /**
   * For the lines at `at`, leaves the ends of a side's slides at `targets`: in one board if it
   * `counts` them, else in two. `downwards` is a constant: 0 where there are no camps, which spares two loads.
   */
  @inline static slide(
    position: TaflPosition,
    side: i32,
    at: usize,
    targets: usize,
    counts: bool,
    downwards: i32,
  ): Lanes {
    const occupied = or(
      loadLanes(position.board(ATTACKERS) + at),
      loadLanes(position.board(DEFENDERS) + at),
    );
    const open = Thralls.emptyOf(Mask.Crossings + side, at, occupied);
    const stops = Thralls.emptyOf(Mask.Stops + side, at, occupied);
    const openDown = downwards
      ? Thralls.emptyOf(Mask.Crossings + downwards + side, at, occupied)
      : open;
    const stopsDown = downwards
      ? Thralls.emptyOf(Mask.Stops + downwards + side, at, occupied)
      : stops;
    const king = loadLanes(Square.alone(position.king) + at);
    const pieces = andNot(loadLanes(position.board(side) + at), king);
    const up = and(Slides.up(pieces, open), stops);
    const down = and(Slides.down(pieces, openDown), stopsDown);
    storeLanes(targets + at, counts ? or(up, down) : up);
    if (counts) return countBitsOfBoth(up, down);
    storeLanes(targets + BOARD_BYTES + at, down);
    return up;
  }

  @inline private static emptyOf(mask: i32, at: usize, occupied: Lanes): Lanes {
    return andNot(loadLanes(rules.board(mask) + at), occupied);
  }
}

function slideAmongCamps(position: TaflPosition, side: i32, targets: usize, counts: bool): i32 {
  let total = splat(0);
  for (let at: usize = 0; at < BOARD_BYTES; at += LANE_BYTES)
    total = add(total, Thralls.slide(position, side, at, targets, counts, Mask.Downwards));
  return sumLanes(total);
}

/** Also leaves at `reach` a board of the squares that the thralls can move to, on the lines of those moves. */
export function countThrallMoves(position: TaflPosition, side: i32, reach: usize): i32 {
  if (rules.hasCamps) return slideAmongCamps(position, side, reach, true);
  let total = splat(0);
  for (let at: usize = 0; at < BOARD_BYTES; at += LANE_BYTES)
    total = add(total, Thralls.slide(position, side, at, reach, true, 0));
  return sumLanes(total);
}

function bitsAt(address: usize): i32 {
  return popcnt(load<u64>(address)) as i32;
}

function bitsOfThree(address: usize): i32 {
  return bitsAt(address) + bitsAt(address + 8) + bitsAt(address + 16);
}

/** Picks a random target from the bitboards of all slides, and then finds its piece: no list is made. */
export function randomMove(position: TaflPosition, scratch: usize): i32 {
  const side = position.side;
  const king = position.king;
  if (rules.hasCamps) slideAmongCamps(position, side, scratch, false);
  else {
    for (let at: usize = 0; at < BOARD_BYTES; at += LANE_BYTES)
      Thralls.slide(position, side, at, scratch, false, 0);
  }
  // Three words hold each of the four directions.
  const one = bitsOfThree(scratch);
  const two = one + bitsOfThree(scratch + 24);
  const three = two + bitsOfThree(scratch + 48);
  const thralls = three + bitsOfThree(scratch + 72);
  const kingReach = side == DEFENDERS ? position.kingReach() : 0;
  if (!(thralls | kingReach)) return NO_MOVE;
  let below = Random.quicklyBelow(thralls + popcnt(kingReach));
  if (below >= thralls)
    return Move.of(king, Square.across(king, Random.nthBit(kingReach, below - thralls)));

  let word = 3 * (i32(below >= one) + i32(below >= two) + i32(below >= three));
  below -= select(select(three, two, below >= three), select(one, 0, below >= one), below >= two);
  const first = bitsAt(scratch + (word << 3));
  const second = first + bitsAt(scratch + (word << 3) + 8);
  word += i32(below >= first) + i32(below >= second);
  below -= select(second, select(first, 0, below >= first), below >= second);
  const bit = (word << 6) + Random.nthBit(load<u64>(scratch + (word << 3)), below);
  const isUp = word < 6;
  const line = (bit >> 4) - select(0, 24, isUp);
  const index = bit & 15;
  const pieces = position.line(side, line);
  const from = select(31 - clz(pieces & ((1 << index) - 1)), index + ctz(pieces >> index), isUp);
  return Move.of(Square.onLine(line, from), Square.onLine(line, index));
}

export function countMoves(position: TaflPosition, scratch: usize): i32 {
  const side = position.side;
  const thralls = countThrallMoves(position, side, scratch);
  return side == ATTACKERS ? thralls : thralls + popcnt(position.kingReach());
}
