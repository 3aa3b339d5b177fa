// The moves that the search follows to the end: captures, the king's escapes and their blocks.
import { NO_MOVE, NO_POINT, Piece, SquareFlag } from '../abi';
import { Endings } from '../core/endings';
import {
  LANE_BYTES,
  and,
  andNot,
  loadLanes,
  or,
  positiveLanes,
  shiftDown,
  shiftUp,
  storeLanes,
} from '../core/lanes';
import { List, Move } from '../core/move';
import { BOARD_BYTES, FIRST_FILE, Square } from '../core/squares';
import { takesKing } from './captures';
import { ATTACKERS, DEFENDERS, TaflPosition } from './position';
import { Mask, Range, rules } from './rules';

const CAPTURE_GAIN = 100;
const ESCAPE_GAIN = 80;

class Arrivals {
  /** The pieces of `side` on a line that are seen from `index`. */
  @inline private static onLine(position: TaflPosition, side: i32, line: i32, index: i32): i32 {
    return Square.sight(position.occupied(line), index) & position.line(side, line);
  }

  /** The pieces of `side` that can move to `square` along its rank, by the rules for thralls. */
  @inline static alongRank(position: TaflPosition, side: i32, square: i32): i32 {
    const seen = Arrivals.onLine(position, side, Square.rank(square), Square.file(square));
    return seen & rules.rankRange(Range.Origins + side, square);
  }

  @inline static alongFile(position: TaflPosition, side: i32, square: i32): i32 {
    const line = FIRST_FILE + Square.file(square);
    const seen = Arrivals.onLine(position, side, line, Square.rank(square));
    return seen & rules.fileRange(Range.Origins + side, square);
  }
}

/** Appends the moves of the mover's thralls to an empty square where they may stop. */
function pushArrivals(position: TaflPosition, list: usize, to: i32, gain: i32): usize {
  const side = position.side;
  let sources =
    Arrivals.alongRank(position, side, to) | (Arrivals.alongFile(position, side, to) << 16);
  for (; sources; sources &= sources - 1) {
    const from = Square.across(to, ctz(sources));
    if (from != position.king) list = List.pushRanked(list, Move.of(from, to), gain);
  }
  return list;
}

export function kingCapture(position: TaflPosition): i32 {
  const king = position.king;
  const rank = Square.rank(king);
  const file = Square.file(king);
  // Most of the time nothing hostile stands next to the king.
  const onRank = position.line(ATTACKERS, rank) | rules.line(Mask.Hostile + Piece.King, rank);
  const onFile =
    position.line(ATTACKERS, FIRST_FILE + file) |
    rules.line(Mask.Hostile + Piece.King, FIRST_FILE + file);
  if (!((((onRank << 1) >> file) | ((onFile << 1) >> rank)) & 5)) return NO_MOVE;

  // Whatever the king's strength, the square across from its captor is hostile or off the board.
  const border = 1 | (2 << rules.size);
  const across =
    ((((onRank << 1) | border) >> file) & 5) | (((((onFile << 1) | border) >> rank) & 5) << 1);
  for (let directions = across; directions; directions &= directions - 1) {
    const to = king + Square.step(ctz(directions));
    if (!rules.is(to, SquareFlag.MayStop << ATTACKERS) || !position.isEmpty(to)) continue;
    const alongRank = Arrivals.alongRank(position, ATTACKERS, to);
    const alongFile = Arrivals.alongFile(position, ATTACKERS, to);
    if (!(alongRank | alongFile) || !takesKing(position, to)) continue;
    if (alongRank) return Move.of(Square.at(ctz(alongRank), Square.rank(to)), to);
    return Move.of(Square.at(Square.file(to), ctz(alongFile)), to);
  }
  return NO_MOVE;
}

export function listEscapes(position: TaflPosition, list: usize): usize {
  const king = position.king;
  for (let exits = position.rankExits(king); exits; exits &= exits - 1) {
    list = List.push(list, Move.of(king, Square.at(ctz(exits), Square.rank(king))));
  }
  for (let exits = position.fileExits(king); exits; exits &= exits - 1) {
    list = List.push(list, Move.of(king, Square.at(Square.file(king), ctz(exits))));
  }
  return list;
}

/** The attackers' answers to an open escape. */
export function generateDefences(position: TaflPosition, list: usize): usize {
  let end = generateBlocks(position, list);
  if (!rules.encirclesGoals) return end;
  for (let at = end, last = position.generate(end); at < last; at += 4) {
    const move = load<i32>(at);
    if (Endings.playRarely(position, move).outcome) end = List.pushRanked(end, move, CAPTURE_GAIN);
  }
  return end;
}

/** The attackers' moves into the king's way out. Two ways out cannot both be blocked. */
function generateBlocks(position: TaflPosition, list: usize): usize {
  const king = position.king;
  const alongRank = position.rankExits(king);
  const alongFile = position.fileExits(king);
  if (alongRank && alongFile) return list;
  const exits = alongRank | alongFile;
  const index = alongRank ? Square.file(king) : Square.rank(king);
  const upwards = exits >> index != 0;
  if (upwards && exits & ((1 << index) - 1)) return list;

  const step = Square.step((alongRank ? 0 : 1) | (upwards ? 0 : 2));
  const distance = upwards ? ctz(exits) - index : index - (31 - clz(exits));
  for (let gap = 1; gap <= distance; gap++) {
    const square = king + gap * step;
    if (rules.is(square, SquareFlag.MayStop << ATTACKERS)) {
      list = pushArrivals(position, list, square, -gap);
    }
  }
  return list;
}

class Captures {
  /**
   * Leaves at `targets` the empty squares from which `side` may capture, and returns their lines.
   * Hostile squares count even if they are occupied, all but `exempt`.
   */
  @inline static findTargets(position: TaflPosition, side: i32, targets: usize, exempt: i32): i32 {
    const foe = side ^ 1;
    const king = Square.alone(position.king);
    let lines = 0;
    for (let at: usize = 0; at < BOARD_BYTES; at += LANE_BYTES) {
      const own = loadLanes(position.board(side) + at);
      const foes = loadLanes(position.board(foe) + at);
      const victims = andNot(foes, loadLanes(king + at));
      const hostile = loadLanes(rules.board(Mask.Hostile + foe) + at);
      const anvils = or(own, andNot(hostile, loadLanes(Square.alone(exempt) + at)));
      const beside = or(
        shiftDown(and(victims, shiftDown(anvils, 1)), 1),
        shiftUp(and(victims, shiftUp(anvils, 1)), 1),
      );
      const open = and(andNot(beside, or(own, foes)), loadLanes(rules.board(Mask.Board) + at));
      storeLanes(targets + at, open);
      lines |= positiveLanes(open) << ((at >> 1) as i32);
    }

    return lines;
  }
}

/** The squares from which `side` could capture a thrall now. `reach` is the board of its moves' ends. */
export function countCaptures(
  position: TaflPosition,
  side: i32,
  reach: usize,
  targets: usize,
): i32 {
  const staysHostile = rules.is(position.king, SquareFlag.HostileOccupied << (side ^ 1));
  const exempt = staysHostile ? NO_POINT : position.king;
  let count = 0;
  for (
    let lines = Captures.findTargets(position, side, targets, exempt);
    lines;
    lines &= lines - 1
  ) {
    const line = ctz(lines);
    const isFile = line >= FIRST_FILE;
    const crossings = reach + select(0, FIRST_FILE << 1, isFile);
    const place = line - select(FIRST_FILE, 0, isFile);
    const along: i32 = load<u16>(reach + (line << 1));
    let bits: i32 = load<u16>(targets + (line << 1));
    do {
      const across: i32 = load<u16>(crossings + (ctz(bits) << 1));
      count += ((along >> ctz(bits)) | (across >> place)) & 1;
    } while ((bits &= bits - 1));
  }
  return count;
}

export function generateForcing(position: TaflPosition, list: usize, threats: bool): usize {
  const side = position.side;
  // Scratch for the bitboard of capturing squares, far enough on that the list cannot reach it.
  const targets = list + 4096;
  for (
    let lines = Captures.findTargets(position, side, targets, NO_POINT);
    lines;
    lines &= lines - 1
  ) {
    const line = ctz(lines);
    for (let bits: i32 = load<u16>(targets + (line << 1)); bits; bits &= bits - 1) {
      const to = Square.onLine(line, ctz(bits));
      const onBoth =
        isTarget(targets, Square.rank(to), Square.file(to)) &&
        isTarget(targets, FIRST_FILE + Square.file(to), Square.rank(to));
      if ((onBoth && line >= FIRST_FILE) || !rules.is(to, SquareFlag.MayStop << side)) continue;
      list = pushArrivals(position, list, to, CAPTURE_GAIN << i32(onBoth));
    }
  }
  return side == DEFENDERS ? pushKingMoves(position, list, targets, threats) : list;
}

function isTarget(targets: usize, line: i32, index: i32): bool {
  return ((load<u16>(targets + (line << 1)) >> (index as u16)) & 1) != 0;
}

/** The king's captures, and with `threats` its moves that open a way out. */
function pushKingMoves(position: TaflPosition, list: usize, targets: usize, threats: bool): usize {
  const king = position.king;
  const escapeGain = select(ESCAPE_GAIN, 0, threats);
  const captureGain = select(CAPTURE_GAIN, 0, rules.kingStrikes);
  // Every move is written, and kept only if it gains: branches here would be mispredicted.
  for (let reach = position.kingReach(); reach; reach &= reach - 1) {
    const index = ctz(reach);
    const to = Square.across(king, index);
    const exits = select(position.fileExits(to), position.rankExits(to), index < 16);
    const captures =
      i32(isTarget(targets, Square.rank(to), Square.file(to))) |
      i32(isTarget(targets, FIRST_FILE + Square.file(to), Square.rank(to)));
    const gain = escapeGain * popcnt(exits) + captureGain * captures;
    list = select(List.pushRanked(list, Move.of(king, to), gain), list, gain != 0);
  }
  return list;
}
