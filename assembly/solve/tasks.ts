// What is done for each class of a layer. A set bit means that the attacker can force a win.
import { BLOCK_BYTES, SLOT_BYTES, Task } from './abi';
import { addMoves, addPlacements, afterEveryRemoval, removableOf, useSuccessors } from './attacker';
import { blockBytes, decodeBlock, encodeBlock } from './blocks';
import { Classes, PieceClass } from './classes';
import { addUpTo, cubeBytes, isEmpty, keepUpTo, merge, subtract } from './cube';
import {
  afterEveryMove,
  afterEveryPlacement,
  afterSomeRemoval,
  enterCube,
  enterMoves,
} from './defender';
import { attackerHand, defenderHand, mostDefenders, pieceCount } from './layer';
import { CLOCK, Scratch, scratch } from './memory';
import { rules } from './rules';
import { followPending, useStragglers } from './stragglers';

/** The attacker is to move. */
let attack: usize = 0;
/** The defender is to move. */
let defence: usize = 0;
/** The attacker is to remove a piece. */
let capture: usize = 0;
/** As `attack`, with one piece fewer. */
let below: usize = 0;
let firstForgotten = 0;

export function forgetFrom(defenderCount: i32): void {
  firstForgotten = defenderCount;
}

export function useBuffers(attacks: usize, defences: usize, captures: usize, lower: usize): void {
  attack = attacks;
  defence = defences;
  capture = captures;
  below = lower;
  useSuccessors(defence, capture);
  useStragglers(attack, defence, capture, below);
}

/** Returns about how much has changed, where the task repeats until nothing does. */
export function doTask(task: Task, index: i32): i32 {
  if (task == Task.Encode) encodeBlock(capture + index * SLOT_BYTES, defence, index);
  else if (task == Task.Decode) {
    const to = defence + index * BLOCK_BYTES;
    const cube = cubeBytes(rules.axisCount - pieceCount);
    decodeBlock(attack + index * SLOT_BYTES, to, blockBytes(index), cube, index);
  } else return doForClass(task, index);
  return 0;
}

function doForClass(task: Task, index: i32): i32 {
  const each = Classes.at(pieceCount, index);
  const pieces = each.pieces;
  const bytes = cubeBytes(rules.axisCount - pieceCount);
  const at = index * bytes;
  switch (task) {
    case Task.FindCaptures:
      each.changedAt = u32(!isEmpty(defence + at, bytes));
      if (each.changedAt) findCaptures(pieces, at);
      break;
    case Task.Attack:
      memory.fill(attack + at, 0, bytes);
      if (attackerHand) addPlacements(attack + at, pieces);
      else addMoves(attack + at, pieces, 1);
      break;
    case Task.Defend:
      defendByPlacing(pieces, at, bytes);
      break;
    case Task.Weaken:
      afterEveryRemoval(attack + at, pieces, below);
      break;
    case Task.Clear:
      memory.fill(attack + at, 0, bytes);
      memory.fill(defence + at, 0, bytes);
      addUpTo(defence + at, bytes, rules.losesAt);
      break;
    case Task.Restart:
      findCaptures(pieces, at);
      each.changedAt = tick();
      each.visitedAt = 0;
      break;
    case Task.Improve:
      return improve(each, at, bytes);
    case Task.FindStragglers: {
      const result = findLosses(pieces, at, true);
      keepUpTo(result, bytes, mostDefenders());
      subtract(capture + at, result, defence + at, bytes);
      each.changedAt = merge(defence + at, result, bytes, mostDefenders());
      break;
    }
    case Task.FollowStragglers:
      return each.swapChangedAt(0) ? followPending(pieces, at, bytes) : 0;
    case Task.Forget:
      keepUpTo(defence + at, bytes, firstForgotten - 1);
      findCaptures(pieces, at);
      each.changedAt = 1;
      break;
    case Task.Deepen:
      return defendByMoving(pieces, at, bytes, true);
  }
  return 0;
}

/** A counter that all threads share, which orders the changes and visits of classes. */
function tick(): u32 {
  return atomic.add<u32>(CLOCK, 1) + 1;
}

function hasWinningRow(pieces: u32): bool {
  return rules.rowWins && rules.millCount(pieces) > 0;
}

function findCaptures(pieces: u32, at: usize): void {
  if (!rules.millCount(pieces)) return;
  enterCube(pieces);
  afterSomeRemoval(capture + at, defence + at);
}

function defendByPlacing(pieces: u32, at: usize, bytes: usize): void {
  if (hasWinningRow(pieces)) return memory.fill(defence + at, 255, bytes);
  const millCounts = rules.rowWins || removableOf(pieces) != 0;
  const afterMill = millCounts ? scratch(Scratch.Removed) : attack + at;
  if (millCounts) afterEveryRemoval(afterMill, pieces, below);
  enterCube(pieces);
  afterEveryPlacement(defence + at, attack + at, afterMill);
  if (defenderHand <= rules.losesAt) addUpTo(defence + at, bytes, rules.losesAt - defenderHand);
}

function improve(each: PieceClass, at: usize, bytes: usize): i32 {
  const pieces = each.pieces;
  const result = scratch(Scratch.Result);
  const since = each.visitedAt;
  each.visitedAt = tick();
  memory.fill(result, 0, bytes);
  if (!addMoves(result, pieces, since)) return 0;
  // Flights are slow to check, so that is done again only if a set that flies has changed.
  const beatsFlyers =
    rules.fliesAt > rules.losesAt && merge(attack + at, result, bytes, rules.fliesAt) != 0;
  if (!merge(attack + at, result, bytes, mostDefenders()) && !beatsFlyers && since) return 0;
  const news = defendByMoving(pieces, at, bytes, beatsFlyers || !since);
  if (news) each.changedAt = tick();
  return news;
}

/** Returns the cube of the sets that the defender loses, by the present `attack` and `below`. */
function findLosses(pieces: u32, at: usize, withFlights: bool): usize {
  enterMoves(pieces, attack + at, (removableOf(pieces) ? below : attack) + at);
  if (hasWinningRow(pieces))
    memory.fill(scratch(Scratch.Result), 255, cubeBytes(rules.axisCount - pieceCount));
  else afterEveryMove(scratch(Scratch.Result), defence + at, withFlights);
  return scratch(Scratch.Result);
}

/** Returns about how many further sets the defender has lost. */
function defendByMoving(pieces: u32, at: usize, bytes: usize, withFlights: bool): i32 {
  const result = findLosses(pieces, at, withFlights);
  const news = merge(defence + at, result, bytes, mostDefenders());
  if (news && rules.millCount(pieces)) {
    // Other threads may be reading, so the cube only ever gains sets.
    afterSomeRemoval(result, defence + at);
    merge(capture + at, result, bytes, mostDefenders());
  }
  return news;
}
