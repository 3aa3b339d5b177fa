// Hands out moves from the most promising down, generating each kind only once it is needed.
import {
  MAX_PLY,
  NO_MOVE,
  NO_POINT,
  OUTPUT_SCALE,
  PASS,
  SUM_SCALE,
} from '../../../assembly/abi.js';
import { isDrawn, legalMoves, mayRepeat, play } from './endings.js';
import { At, type Kernel, isListed, moves, pushRanked, sortKeys, stack } from './kernel.js';
import { network, rankMoves } from './network.js';
import { Tuning, tuning } from './tuning.js';

export const enum Stage {
  TableMove,
  Defences,
  Forcing,
  Quiet,
}

/** What the search keeps for one ply. */
export const enum Frame {
  Killer,
  OlderKiller,
  Move,
  Stage,
  TableMove,
  List,
  End,
  QuietStart,
  QuietCount,
  Priority,
  Next = 16,
}

const INDEX_BITS = 14;
const PICKED = -(2 ** 31) | 0;
const POLICY_UNIT = SUM_SCALE * OUTPUT_SCALE;

export const frames = new Int32Array((MAX_PLY + 8) * Frame.Next);
const history = new Int16Array(2 << 16);
const counters = new Int32Array(1 << 12);
const picked = new Int32Array(1);

export function forgetMoves(): void {
  for (const memory of [frames, history, counters]) memory.fill(0);
}

/** Turns the gains of a ranked list into sort keys. */
export function indexMoves(start: number, end: number): void {
  for (let at = start; at < end; at++) sortKeys[at] = (sortKeys[at]! << INDEX_BITS) | (at - start);
}

export function indexForcing(side: number, start: number, end: number): void {
  for (let at = start; at < end; at++) {
    const learned = tuning[Tuning.ForcingMoves]
      ? history[(side << 16) | (moves[at]! & 0xffff)]!
      : 0;
    sortKeys[at] = ((10 * sortKeys[at]! + learned) << INDEX_BITS) | (at - start);
  }
}

export function pick(start: number, end: number): number {
  let key = PICKED;
  for (let at = start; at < end; at++) key = Math.max(key, sortKeys[at]!);
  if (key === PICKED) return NO_MOVE;
  picked[0] = key >> INDEX_BITS;
  const at = start + (key & ((1 << INDEX_BITS) - 1));
  sortKeys[at] = PICKED;
  return moves[at]!;
}

export function generateDefences(
  kernel: Kernel,
  position: number,
  ply: number,
  list: number,
): number {
  let end = kernel.generateDefences(position, list);
  if (!mayRepeat(stack[position + At.QuietTurns]!, ply)) return end;
  for (let at = end, last = kernel.generate(position, end); at < last; at++) {
    const move = moves[at]!;
    if (isDrawn(play(kernel, position, move), ply + 1)) end = pushRanked(end, move, 0);
  }
  return end;
}

/** The next move after the table's, or `NO_MOVE`. */
export function nextMove(
  kernel: Kernel,
  position: number,
  ply: number,
  threatened: boolean,
  wantsQuiet: boolean,
): number {
  const frame = ply * Frame.Next;
  const list = frames[frame + Frame.List]!;
  const tableMove = frames[frame + Frame.TableMove]!;
  if (frames[frame + Frame.Stage] === Stage.TableMove) {
    frames[frame + Frame.Stage] = threatened ? Stage.Defences : Stage.Forcing;
    const end = threatened
      ? generateDefences(kernel, position, ply, list)
      : kernel.generateForcing(position, list, true);
    indexForcing(stack[position + At.Side]!, list, (frames[frame + Frame.End] = end));
  }
  if (frames[frame + Frame.Stage] !== Stage.Quiet) {
    let move = pick(list, frames[frame + Frame.End]!);
    if (move !== NO_MOVE && move === tableMove) move = pick(list, frames[frame + Frame.End]!);
    if (move !== NO_MOVE || threatened || !wantsQuiet) return move;
    generateQuiet(kernel, position, frame);
  }
  if (!wantsQuiet) return NO_MOVE;
  frames[frame + Frame.QuietCount]!++;
  const start = frames[frame + Frame.QuietStart]!;
  let move = NO_MOVE;
  do move = pick(start, frames[frame + Frame.End]!);
  while (move !== NO_MOVE && (move === tableMove || isListed(list, start, move)));
  frames[frame + Frame.Priority] = picked[0]!;
  return move;
}

function counterSlot(side: number, frame: number): number {
  const previous = frames[frame - Frame.Next + Frame.Move]!;
  return Math.imul((previous & 0xffff) * 2 + side, 0x2c1b3c6d) >>> 20;
}

function generateQuiet(kernel: Kernel, position: number, frame: number): void {
  const start = frames[frame + Frame.End]!;
  const end = legalMoves(kernel, position, start);
  frames[frame + Frame.Stage] = Stage.Quiet;
  frames[frame + Frame.QuietStart] = start;
  frames[frame + Frame.End] = end;

  const isRanked = network.hasPolicy && moves[start] !== PASS;
  const highest = isRanked ? rankMoves(kernel, position, start, end) : 0;
  const side = stack[position + At.Side]!;
  const killer = frames[frame + Frame.Killer]!;
  const olderKiller = frames[frame + Frame.OlderKiller]!;
  const counter = counters[counterSlot(side, frame)]!;
  for (let at = start; at < end; at++) {
    const move = moves[at]!;
    let priority = history[(side << 16) | (move & 0xffff)]!;
    if (move === killer) priority += 24_000;
    if (move === olderKiller) priority += 12_000;
    if (move === counter) priority += 6000;
    if (move >> 16 !== NO_POINT) priority += 12_000;
    if (isRanked)
      priority -=
        (Math.imul(Math.min(highest - sortKeys[at]!, 32 * POLICY_UNIT), 3000) / POLICY_UNIT) | 0;
    sortKeys[at] = (priority << INDEX_BITS) | (at - start);
  }
}

/** Remembers the move that refuted a position, and lowers those tried before it. */
export function rewardCutoff(frame: number, side: number, move: number, depth: number): void {
  const stage = frames[frame + Frame.Stage];
  if (stage !== Stage.Forcing) {
    if (move !== frames[frame + Frame.Killer]) {
      frames[frame + Frame.OlderKiller] = frames[frame + Frame.Killer]!;
      frames[frame + Frame.Killer] = move;
    }
    counters[counterSlot(side, frame)] = move;
  } else if (!tuning[Tuning.ForcingMoves]) return;
  const end = frames[frame + Frame.End]!;
  const quietStart = stage === Stage.Quiet ? frames[frame + Frame.QuietStart]! : end;
  const start = tuning[Tuning.ForcingMoves] ? frames[frame + Frame.List]! : quietStart;
  updateHistory(side, move, depth, start, end);
}

export function updateHistory(
  side: number,
  move: number,
  depth: number,
  start: number,
  end: number,
): void {
  const bonus = Math.min(tuning[Tuning.HistoryBonus]! + 24 * depth * depth, 1500);
  addHistory(side, move, bonus);
  for (let at = start; at < end; at++)
    if (sortKeys[at] === PICKED && moves[at] !== move) addHistory(side, moves[at]!, 0 - bonus);
}

function addHistory(side: number, move: number, bonus: number): void {
  const slot = (side << 16) | (move & 0xffff);
  history[slot]! += bonus - (Math.imul(history[slot]!, Math.abs(bonus)) >> 13);
}
