// Sahmatloudi's board. A side has 18 lines: the ranks, then the files. Three lines share a word, each
// with a spare bit on top, so that a slide or a sandwich is worked out for three at once.
import { popcount } from './bits.js';
import { stack } from './kernel.js';

/** The kernel's words of a position, from `At.Own` on. */
export const enum Tafl {
  King = 6,
  /** Of the attackers, then of the defenders. */
  Counts,
  Attackers = 9,
  Defenders = 15,
}

/** Of one side. */
export const WORDS = 6;
export const FILES = 9;
export const THRONE = 0x44;
export const EDGES = 0x101;
const SQUARES = 0x1ff7fdff;

export const wordOfLine = Uint8Array.from({ length: 32 }, (_, line) => line / 3);
export const shiftOfLine = Uint8Array.from({ length: 32 }, (_, line) => 10 * (line % 3));
/** The square of each bit of a side's words. */
export const squareOfBit = Uint8Array.from({ length: 32 * WORDS }, (_, at) => {
  const [line, index] = [3 * (at >> 5) + Math.floor((at & 31) / 10), (at & 31) % 10];
  return line < FILES ? 16 * line + index : 16 * index + line - FILES;
});
/** The throne's bit in each word: nobody enters it, and it is hostile to all. */
const throneIn = Int32Array.of(0, 16 << 10, 0, 0, 16 << 10, 0);

/** What is seen from an index of a line with these blockers, the first blocker each way included. */
const sight = Uint16Array.from({ length: 9 << 9 }, (_, entry) => {
  let seen = 0;
  for (const step of [1, -1]) {
    for (let at = (entry >> 9) + step; at >= 0 && at < 9; at += step) {
      seen |= 1 << at;
      if ((entry >> at) & 1) break;
    }
  }
  return seen;
});

export function boardOf(position: number, side: number): number {
  return position + Tafl.Attackers + side * WORDS;
}

export function lineOf(board: number, line: number): number {
  return (stack[board + wordOfLine[line]!]! >> shiftOfLine[line]!) & 511;
}

export function holds(board: number, square: number): boolean {
  return ((lineOf(board, square >> 4) >> (square & 15)) & 1) !== 0;
}

export function toggle(board: number, square: number): void {
  const rank = square >> 4;
  const file = square & 15;
  stack[board + wordOfLine[rank]!]! ^= 1 << (shiftOfLine[rank]! + file);
  stack[board + wordOfLine[FILES + file]!]! ^= 1 << (shiftOfLine[FILES + file]! + rank);
}

/** The pieces of a board's word, less the king. */
export function thrallsIn(position: number, board: number, word: number): number {
  return stack[board + word]! & ~alone[8 * stack[position + Tafl.King]! + word]!;
}

/** For each square, the words of a board that holds only it. */
const alone = new Int32Array(8 * 256);
squareOfBit.forEach((square, at) => (alone[8 * square + (at >> 5)]! |= (1 << (at & 31)) & SQUARES));

export function openIn(position: number, word: number): number {
  return (
    SQUARES &
    ~(
      stack[position + Tafl.Attackers + word]! |
      stack[position + Tafl.Defenders + word]! |
      throneIn[word]!
    )
  );
}

function blockersOn(position: number, line: number): number {
  return ~(openIn(position, wordOfLine[line]!) >> shiftOfLine[line]!) & 511;
}

/** Where on `line` a piece at `index` can move to. */
export function reach(position: number, line: number, index: number): number {
  const blockers = blockersOn(position, line);
  return sight[(index << 9) | blockers]! & ~blockers;
}

/** The reach along a square's rank, and 16 bits higher along its file. */
export function reachFrom(position: number, square: number): number {
  return (
    reach(position, square >> 4, square & 15) |
    (reach(position, FILES + (square & 15), square >> 4) << 16)
  );
}

/** A side's pieces with a free way to `square`, in the same form. */
export function arrivals(position: number, side: number, square: number): number {
  const board = boardOf(position, side);
  const rank = square >> 4;
  const file = square & 15;
  const alongRank = sight[(file << 9) | blockersOn(position, rank)]! & lineOf(board, rank);
  const alongFile =
    sight[(rank << 9) | blockersOn(position, FILES + file)]! & lineOf(board, FILES + file);
  return alongRank | (alongFile << 16);
}

/** A square in line with `square`: `index` is its file, or 16 plus its rank. */
export function across(square: number, index: number): number {
  return index < 16 ? (square & 0xf0) | index : ((index - 16) << 4) | (square & 15);
}

export function neighbours(board: number, square: number): number {
  const rank = square >> 4;
  const file = square & 15;
  const onRank = ((lineOf(board, rank) << 1) >> file) & 5;
  return popcount(onRank | ((((lineOf(board, FILES + file) << 1) >> rank) & 5) << 1));
}

export function slidesUp(pieces: number, open: number): number {
  return ((open + (pieces << 1)) ^ open) & open;
}

export function slidesDown(pieces: number, open: number): number {
  pieces |= open & (pieces >> 1);
  let run = open & (open >> 1);
  pieces |= run & (pieces >> 2);
  run &= run >> 2;
  pieces |= run & (pieces >> 4);
  return (pieces >> 1) & open;
}

/** The squares of a word from which `side` would capture along their line. */
export function flanksIn(position: number, side: number, word: number): number {
  const victims = thrallsIn(position, boardOf(position, side ^ 1), word);
  const anvils = stack[boardOf(position, side) + word]! | throneIn[word]!;
  return ((victims & (anvils >> 1)) >> 1) | ((victims & (anvils << 1)) << 1);
}
