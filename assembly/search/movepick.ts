// Hands out moves from the most promising down, generating each kind only once it is needed.
import { NO_MOVE, NO_POINT, PASS } from '../abi';
import { Kernel } from '../core/kernel';
import { largestWord } from '../core/lanes';
import { SORT_KEY_OFFSET } from '../core/memory';
import { List, Move } from '../core/move';
import { Endings } from '../core/endings';
import { POLICY_UNIT, Policy, rankMoves } from '../core/policy';
import { Frame } from './frame';
import { History } from './history';
import { tuning } from './tuning';

export const enum Stage {
  TableMove,
  Defences,
  Forcing,
  Quiet,
}

// A sort key is `priority << INDEX_BITS | index`, so that one maximum finds both.
const INDEX_BITS = 14;
const PICKED = i32.MIN_VALUE;
// A quiet move's priority is its history and boosts, less its distance from the policy's best move.
const BOOST = 6000;
const RANK_WEIGHT = 3000;
const LARGEST_RANK_GAP = 32 * POLICY_UNIT;
/** A forcing move's gain, in points of history. */
const GAIN_WEIGHT = 10;

let pickedPriority = 0;

export class Ranking {
  /** Turns the priorities of a ranked list into sort keys. */
  static index(start: usize, end: usize): void {
    for (let at = start, index = 0; at < end; at += 4, index++) {
      store<i32>(at, (load<i32>(at, SORT_KEY_OFFSET) << INDEX_BITS) | index, SORT_KEY_OFFSET);
    }
  }

  /** The same for forcing moves and defences, whose history may count too. */
  static indexForcing(side: i32, start: usize, end: usize): void {
    const history = History.ofSide(side);
    for (let at = start, index = 0; at < end; at += 4, index++) {
      const learned = tuning.ordersForcing ? History.get(history, load<i32>(at)) : 0;
      const priority = GAIN_WEIGHT * load<i32>(at, SORT_KEY_OFFSET) + learned;
      store<i32>(at, (priority << INDEX_BITS) | index, SORT_KEY_OFFSET);
    }
  }

  /** The best move that is not picked yet, or `NO_MOVE`. */
  static pick(start: usize, end: usize): i32 {
    const key = largestWord(start + SORT_KEY_OFFSET, end + SORT_KEY_OFFSET);
    if (key == PICKED) return NO_MOVE;
    pickedPriority = key >> INDEX_BITS;
    const at = start + (((key & ((1 << INDEX_BITS) - 1)) as usize) << 2);
    store<i32>(at, PICKED, SORT_KEY_OFFSET);
    return load<i32>(at);
  }
}

/** The answers to a threat: the kernel's, and any move that ends the game by repetition first. */
export function generateDefences<K extends Kernel>(position: K, ply: i32, list: usize): usize {
  let end = position.generateDefences(list);
  if (!Endings.mayRepeatUnderThreat(position.quietTurns, ply)) return end;
  for (let at = end, last = position.generate(end); at < last; at += 4) {
    const move = load<i32>(at);
    if (Endings.drawOutcome(Endings.playRarely(position, move), ply + 1))
      end = List.pushRanked(end, move, 0);
  }
  return end;
}

export function beginPicking(frame: Frame, list: usize, tableMove: i32, previousMove: i32): void {
  frame.previousMove = previousMove;
  frame.quietCount = 0;
  frame.stage = Stage.TableMove;
  frame.tableMove = tableMove;
  frame.list = frame.end = list;
}

/** The next move after the table's, or `NO_MOVE`. */
export function nextMove<K extends Kernel>(
  frame: Frame,
  position: K,
  ply: i32,
  threatened: bool,
  wantsQuiet: bool,
): i32 {
  const list = frame.list;
  if (frame.stage == Stage.TableMove) {
    frame.stage = threatened ? Stage.Defences : Stage.Forcing;
    frame.end = threatened
      ? generateDefences(position, ply, list)
      : position.generateForcing(list, true);
    Ranking.indexForcing(position.side, list, frame.end);
  }
  if (frame.stage != Stage.Quiet) {
    let move = frame.end == list ? NO_MOVE : Ranking.pick(list, frame.end);
    if (move != NO_MOVE && move == frame.tableMove) move = Ranking.pick(list, frame.end);
    if (move != NO_MOVE || threatened || !wantsQuiet) return move;
    generateQuiet(frame, position);
  }
  if (!wantsQuiet) return NO_MOVE;
  frame.quietCount++;
  let move = NO_MOVE;
  do move = Ranking.pick(frame.quietStart, frame.end);
  while (move != NO_MOVE && (move == frame.tableMove || List.has(list, frame.quietStart, move)));
  frame.priority = pickedPriority;
  return move;
}

function generateQuiet<K extends Kernel>(frame: Frame, position: K): void {
  const start = frame.end;
  let end = position.generate(start);
  if (end == start && !position.blockedOutcome()) end = List.push(end, PASS);
  frame.stage = Stage.Quiet;
  frame.quietStart = start;
  frame.end = end;

  const isRanked = Policy.applies(position) && load<i32>(start) != PASS;
  const highest = isRanked ? rankMoves(position, start, end) : 0;
  const history = History.ofSide(position.side);
  const killer = frame.killer;
  const olderKiller = frame.olderKiller;
  const counter = load<i32>(History.counterSlot(position.side, frame.previousMove));
  for (let at = start, index = 0; at < end; at += 4, index++) {
    const move = load<i32>(at);
    const boost =
      4 * i32(move == killer) +
      2 * i32(move == olderKiller) +
      i32(move == counter) +
      2 * i32(Move.removed(move) != NO_POINT);
    const gap = isRanked ? min(highest - load<i32>(at, SORT_KEY_OFFSET), LARGEST_RANK_GAP) : 0;
    const priority = History.get(history, move) + boost * BOOST - (gap * RANK_WEIGHT) / POLICY_UNIT;
    store<i32>(at, (priority << INDEX_BITS) | index, SORT_KEY_OFFSET);
  }
}

/** Remembers the move that refuted a position, and lowers those tried before it. */
export function rewardCutoff(frame: Frame, side: i32, move: i32, depth: i32): void {
  const isForcing = frame.stage == Stage.Forcing;
  if (isForcing && !tuning.ordersForcing) return;
  if (!isForcing) {
    if (move != frame.killer) {
      frame.olderKiller = frame.killer;
      frame.killer = move;
    }
    store<i32>(History.counterSlot(side, frame.previousMove), move);
  }
  const quietStart = frame.stage == Stage.Quiet ? frame.quietStart : frame.end;
  // A forcing move that a quiet one outdid may be in both lists, and is then lowered twice.
  updateHistory(side, move, depth, tuning.ordersForcing ? frame.list : quietStart, frame.end);
}

/** Raises `move`, and lowers the others that were picked from a list. */
export function updateHistory(side: i32, move: i32, depth: i32, start: usize, end: usize): void {
  const history = History.ofSide(side);
  const bonus = min(tuning.historyBonus + 24 * depth * depth, 1500);
  History.add(history, move, bonus);
  for (let at = start; at < end; at += 4) {
    const tried = load<i32>(at);
    if (load<i32>(at, SORT_KEY_OFFSET) == PICKED && tried != move)
      History.add(history, tried, -bonus);
  }
}
