// The tafl kernel, for these rules alone.
import { NO_MOVE, NO_POINT, Piece } from '../../../assembly/abi.js';
import { lowestBit, nthBit, popcount, withoutLowest } from './bits.js';
import { won } from './endings.js';
import {
  At,
  type Kernel,
  follow,
  keys,
  moves,
  planes,
  pushRanked,
  stack,
  toggleKey,
  weights,
} from './kernel.js';
import { quicklyBelow } from './random.js';
import {
  EDGES,
  FILES,
  THRONE,
  Tafl,
  WORDS,
  across,
  arrivals,
  boardOf,
  flanksIn,
  holds,
  lineOf,
  neighbours,
  openIn,
  reach,
  reachFrom,
  shiftOfLine,
  slidesDown,
  slidesUp,
  squareOfBit,
  thrallsIn,
  toggle,
  wordOfLine,
} from './tafl-board.js';

const NO_REMOVAL = NO_POINT << 16;
const EXITS = EDGES | (EDGES << 16);
const steps = Int32Array.of(1, 16, -1, -16);
/** The squares of moves or of captures, in the form of a side's words. */
const targets = new Int32Array(2 * WORDS);
const runningCounts = new Int32Array(2 * WORDS);

export function sahmatloudi(): Kernel {
  return {
    put(position, square, piece) {
      toggle(boardOf(position, Math.min(piece, Piece.P2)), square);
      if (piece === Piece.King) stack[position + Tafl.King] = square;
      else stack[position + Tafl.Counts + piece]!++;
    },
    setHand: () => undefined,
    generate,
    countMoves(position) {
      const board = boardOf(position, stack[position + At.Side]!);
      let count = 0;
      for (let word = 0; word < WORDS; word++)
        count += countSlides(stack[board + word]!, openIn(position, word));
      return count;
    },
    randomMove,
    play,
    playNull(position) {
      follow(position, 0, 0);
      copyPieces(position);
    },
    turnsToWin: () => 1,
    hasWinningMove,
    threatened: (position) => stack[position + At.Side] === Piece.P1 && exitsOf(position) !== 0,
    generateDefences,
    generateForcing,
    evaluate,
    inputs: Int32Array.from(
      { length: 192 },
      (_, bit) => squareOfBit[bit % 96]! + (bit < 96 ? 0 : 256),
    ),
    hasAnchor: true,
    writePlanes(position) {
      for (let word = 0; word < 3; word++) {
        planes[word] = stack[position + Tafl.Attackers + word]!;
        planes[3 + word] = stack[position + Tafl.Defenders + word]!;
      }
      return stack[position + Tafl.King]!;
    },
    bucket: (position) => stack[position + At.Side]!,
  };
}

function countSlides(pieces: number, open: number): number {
  return popcount(slidesUp(pieces, open)) + popcount(slidesDown(pieces, open));
}

function exitsOf(position: number): number {
  return reachFrom(position, stack[position + Tafl.King]!) & EXITS;
}

function generate(position: number, list: number): number {
  const board = boardOf(position, stack[position + At.Side]!);
  for (let word = 0; word < 3; word++) {
    for (let pieces = stack[board + word]!; pieces; pieces = withoutLowest(pieces)) {
      const from = squareOfBit[32 * word + lowestBit(pieces)]!;
      const alongRank = from | ((from & 0xf0) << 8) | NO_REMOVAL;
      const alongFile = from | ((from & 15) << 8) | NO_REMOVAL;
      for (let to = reach(position, from >> 4, from & 15); to; to = withoutLowest(to))
        moves[list++] = alongRank | (lowestBit(to) << 8);
      for (let to = reach(position, FILES + (from & 15), from >> 4); to; to = withoutLowest(to))
        moves[list++] = alongFile | (lowestBit(to) << 12);
    }
  }
  return list;
}

function randomMove(position: number): number {
  const side = stack[position + At.Side]!;
  const board = boardOf(position, side);
  for (let word = 0; word < WORDS; word++) {
    const pieces = thrallsIn(position, board, word);
    const open = openIn(position, word);
    targets[word] = slidesUp(pieces, open);
    targets[WORDS + word] = slidesDown(pieces, open);
  }
  let thralls = 0;
  for (let word = 0; word < targets.length; word++)
    runningCounts[word] = thralls += popcount(targets[word]!);
  const king = stack[position + Tafl.King]!;
  const kingReach = side === Piece.P2 ? reachFrom(position, king) : 0;
  if (!(thralls | kingReach)) return NO_MOVE;
  const below = quicklyBelow(thralls + popcount(kingReach));
  if (below >= thralls)
    return king | (across(king, nthBit(kingReach, below - thralls)) << 8) | NO_REMOVAL;

  let chosen = 0;
  while (runningCounts[chosen]! <= below) chosen++;
  const bit = nthBit(targets[chosen]!, below - (chosen && runningCounts[chosen - 1]!));
  const isUp = chosen < WORDS;
  const word = isUp ? chosen : chosen - WORDS;
  const pieces = stack[board + word]!;
  const origin = isUp ? 31 - Math.clz32(pieces & ((1 << bit) - 1)) : bit + lowestBit(pieces >> bit);
  return squareOfBit[32 * word + origin]! | (squareOfBit[32 * word + bit]! << 8) | NO_REMOVAL;
}

function copyPieces(position: number): void {
  for (let at = position + Tafl.King; at < position + Tafl.Defenders + WORDS; at += 3) {
    stack[at + At.Next] = stack[at]!;
    stack[at + At.Next + 1] = stack[at + 1]!;
    stack[at + At.Next + 2] = stack[at + 2]!;
  }
}

function play(position: number, move: number): void {
  const side = stack[position + At.Side]!;
  const from = move & 0xff;
  const to = (move >> 8) & 0xff;
  const next = position + At.Next;
  const king = stack[position + Tafl.King]!;
  const piece = (from === king ? Piece.King : side) << 9;
  follow(
    position,
    keys[piece + 2 * from]! ^ keys[piece + 2 * to]!,
    keys[piece + 2 * from + 1]! ^ keys[piece + 2 * to + 1]!,
  );
  copyPieces(position);
  toggle(boardOf(next, side), from);
  toggle(boardOf(next, side), to);
  if (from === king) stack[next + Tafl.King] = to;

  const rank = to >> 4;
  const file = FILES + (to & 15);
  const mayCapture =
    (flanksIn(next, side, wordOfLine[rank]!) >> (shiftOfLine[rank]! + (to & 15))) |
    (flanksIn(next, side, wordOfLine[file]!) >> (shiftOfLine[file]! + rank));
  if (mayCapture & 1) captureAround(next, side, to);
  const wins =
    from === king
      ? ((1 << (to & 15)) | (1 << rank)) & EDGES
      : side === Piece.P1 && takesKing(next, to);
  if (wins) stack[next + At.Outcome] = won(side);
}

function captureAround(position: number, side: number, square: number): void {
  const foes = boardOf(position, side ^ 1);
  for (let way = 0; way < 4; way++) {
    const victim = square + steps[way]!;
    const anvil = victim + steps[way]!;
    if (anvil < 0 || anvil >= 0x90 || (anvil & 15) > 8 || victim === stack[position + Tafl.King])
      continue;
    if (!holds(foes, victim) || !(anvil === THRONE || holds(boardOf(position, side), anvil)))
      continue;
    toggle(foes, victim);
    toggleKey(position, ((side ^ 1) << 8) | victim);
    stack[position + Tafl.Counts + (side ^ 1)]!--;
    stack[position + At.QuietTurns] = 0;
  }
}

/** Whether an attacker on `square`, or one arriving there, captures the king. */
function takesKing(position: number, square: number): boolean {
  const king = stack[position + Tafl.King]!;
  const gap = Math.abs(square - king);
  if (gap !== 1 && gap !== 16) return false;
  const attackers = position + Tafl.Attackers;
  const fromThrone = Math.abs(king - THRONE);
  if (fromThrone > 1 && fromThrone !== 16) return holds(attackers, 2 * king - square);
  return neighbours(attackers, king) + Number(!holds(attackers, square)) === (fromThrone ? 3 : 4);
}

function hasWinningMove(position: number): boolean {
  if (stack[position + At.Side] === Piece.P2) return exitsOf(position) !== 0;
  const king = stack[position + Tafl.King]!;
  if (!neighbours(position + Tafl.Attackers, king)) return false;
  for (let way = 0; way < 4; way++) {
    const to = king + steps[way]!;
    const isOpen =
      (openIn(position, wordOfLine[to >> 4]!) >> (shiftOfLine[to >> 4]! + (to & 15))) & 1;
    if (isOpen && takesKing(position, to) && arrivals(position, Piece.P1, to)) return true;
  }
  return false;
}

function pushArrivals(position: number, list: number, to: number, gain: number): number {
  const side = stack[position + At.Side]!;
  for (let sources = arrivals(position, side, to); sources; sources = withoutLowest(sources)) {
    const from = across(to, lowestBit(sources));
    if (from !== stack[position + Tafl.King])
      list = pushRanked(list, from | (to << 8) | NO_REMOVAL, gain);
  }
  return list;
}

function generateDefences(position: number, list: number): number {
  const exits = exitsOf(position);
  if (withoutLowest(exits)) return list;
  const king = stack[position + Tafl.King]!;
  const exit = across(king, lowestBit(exits));
  const step = (exits > 0xffff ? 16 : 1) * (exit > king ? 1 : -1);
  for (let to = king + step, gain = -1; to !== exit + step; to += step)
    list = pushArrivals(position, list, to, gain--);
  return list;
}

/** How many of the two lines through a square have it in `targets`. */
function targetLines(square: number): number {
  const rank = square >> 4;
  const file = square & 15;
  return (
    ((targets[wordOfLine[rank]!]! >> (shiftOfLine[rank]! + file)) & 1) +
    ((targets[wordOfLine[FILES + file]!]! >> (shiftOfLine[FILES + file]! + rank)) & 1)
  );
}

function generateForcing(position: number, list: number, threats: boolean): number {
  const side = stack[position + At.Side]!;
  for (let word = 0; word < WORDS; word++)
    targets[word] = flanksIn(position, side, word) & openIn(position, word);
  for (let word = 0; word < WORDS; word++) {
    for (let bits = targets[word]!; bits; bits = withoutLowest(bits)) {
      const to = squareOfBit[32 * word + lowestBit(bits)]!;
      const lines = targetLines(to);
      if (lines === 1 || word < 3) list = pushArrivals(position, list, to, 100 * lines);
    }
  }
  if (side === Piece.P1) return list;
  const king = stack[position + Tafl.King]!;
  for (let rest = reachFrom(position, king); rest; rest = withoutLowest(rest)) {
    const index = lowestBit(rest);
    const to = across(king, index);
    let gain = targetLines(to) ? 100 : 0;
    if (threats) {
      const onward =
        index < 16 ? reach(position, FILES + index, to >> 4) : reach(position, index - 16, to & 15);
      gain += 80 * ((onward & 1) + (onward >> 8));
    }
    if (gain) list = pushRanked(list, king | (to << 8) | NO_REMOVAL, gain);
  }
  return list;
}

function evaluate(position: number): number {
  const attackers = position + Tafl.Attackers;
  const king = stack[position + Tafl.King]!;
  const rank = king >> 4;
  const file = king & 15;
  let attackerMoves = 0;
  let defenderMoves = 0;
  let unwatched = 0;
  for (let word = 0; word < WORDS; word++) {
    const pieces = stack[attackers + word]!;
    const open = openIn(position, word);
    attackerMoves += countSlides(pieces, open);
    defenderMoves += countSlides(stack[position + Tafl.Defenders + word]!, open);
    // A line with a piece on it carries into its spare bit.
    const bare = ~(pieces + 0x1ff7fdff);
    unwatched |= (((bare >> 9) & 1) | ((bare >> 18) & 2) | ((bare >> 27) & 4)) << (3 * word);
  }
  const kingReach = reachFrom(position, king);
  const kingMoves = popcount(kingReach);
  const onRank = lineOf(attackers, rank);
  const onFile = lineOf(attackers, FILES + file);
  const openRays =
    Number(!(onRank >> file)) +
    Number(!(onRank & ((1 << file) - 1))) +
    Number(!(onFile >> rank)) +
    Number(!(onFile & ((1 << rank) - 1)));
  const score =
    weights[0]! +
    Math.imul(weights[2]!, stack[position + Tafl.Counts]!) +
    Math.imul(weights[3]!, stack[position + Tafl.Counts + 1]!) +
    Math.imul(weights[4]!, attackerMoves) +
    Math.imul(weights[5]!, defenderMoves - kingMoves) +
    Math.imul(weights[6]!, kingMoves) +
    Math.imul(weights[7]!, Math.min(rank, file, 8 - rank, 8 - file)) +
    Math.imul(weights[8]!, neighbours(attackers, king)) +
    Math.imul(weights[9]!, neighbours(position + Tafl.Defenders, king)) +
    Math.imul(weights[10]!, popcount(unwatched)) +
    Math.imul(
      weights[11]!,
      popcount(unwatched & ((kingReach >> 16) | ((kingReach & 511) << FILES))),
    ) +
    Math.imul(weights[12]!, openRays);
  const side = stack[position + At.Side]!;
  return (((side ? score : 0 - score) + weights[1]! + captureScore(position, side)) / 16) | 0;
}

function captureScore(position: number, side: number): number {
  const threats = countCaptures(position, side ^ 1);
  return (
    (threats > 0 ? weights[13 + side]! : 0) +
    (threats > 1 ? weights[15]! : 0) +
    Math.imul(weights[16 + side]!, countCaptures(position, side))
  );
}

/** Up to two. */
function countCaptures(position: number, side: number): number {
  let count = 0;
  for (let word = 0; word < WORDS; word++) {
    let bits = flanksIn(position, side, word) & openIn(position, word);
    for (; bits; bits = withoutLowest(bits)) {
      if (arrivals(position, side, squareOfBit[32 * word + lowestBit(bits)]!) && count++) return 2;
    }
  }
  return count;
}
