// The engine in plain TypeScript, for the founding games, to measure WASM against. It visits the very
// nodes that `assembly/` does, and its files follow that folder's. It is written for a JIT: state is in
// constant typed arrays, numbers stay 32-bit integers, and nothing is allocated. `0 - x` and `| 0` keep
// a negative zero away. Typed arrays are read with `!`, since every index is in range.
import { MAX_PLY } from '../../../assembly/abi.js';
import { Random } from './random.js';

/** The first words of a position. A position is an index into `stack`, and a move writes the next slot. */
export const enum At {
  KeyLow,
  KeyHigh,
  Side,
  QuietTurns,
  Outcome,
  AfterPass,
  /** From here on the words are the kernel's own. */
  Own,
  Next = 24,
}

export const stack = new Int32Array((MAX_PLY + 8) * At.Next);
/** Lists are ranges of `moves`, and appending returns the new end. */
export const moves = new Int32Array(1 << 16);
export const sortKeys = new Int32Array(1 << 16);
/** Of the hand-written terms. */
export const weights = new Int32Array(64);
/** A network's inputs, as the kernel last wrote them. */
export const planes = new Int32Array(6);

/** As `assembly/core/kernel.ts` describes it. A worker only ever uses one, so its calls are inlined. */
export interface Kernel {
  put(position: number, point: number, piece: number): void;
  setHand(position: number, side: number, count: number): void;
  generate(position: number, list: number): number;
  countMoves(position: number, scratch: number): number;
  randomMove(position: number): number;
  /** Writes the next slot. */
  play(position: number, move: number): void;
  playNull(position: number): void;
  turnsToWin(position: number, side: number): number;
  hasWinningMove(position: number): boolean;
  threatened(position: number): boolean;
  generateDefences(position: number, list: number): number;
  generateForcing(position: number, list: number, threats: boolean): number;
  evaluate(position: number): number;
  /** The network's input for each bit of `planes`. */
  readonly inputs: Int32Array;
  readonly hasAnchor: boolean;
  /** Fills `planes`, and returns the anchor. */
  writePlanes(position: number): number;
  bucket(position: number): number;
}

/** Zobrist keys, two words each: for three kinds of piece on 256 points, then for two hands. */
export const keys = new Int32Array(2 * 1024);
export const HAND_KEYS = 3 * 256;
const random = new Random(1);
new BigUint64Array(keys.buffer).forEach((_, at, all) => (all[at] = random.next()));

/** Starts the position after this one. `low` and `high` are the move's effect on the key. */
export function follow(position: number, low: number, high: number): void {
  const next = position + At.Next;
  stack[next + At.KeyLow] = stack[position + At.KeyLow]! ^ low ^ (0xd0b8f247 | 0);
  stack[next + At.KeyHigh] = stack[position + At.KeyHigh]! ^ high ^ 0x7c3a9e51;
  stack[next + At.Side] = stack[position + At.Side]! ^ 1;
  stack[next + At.QuietTurns] = stack[position + At.QuietTurns]! + 1;
  stack[next + At.Outcome] = 0;
  stack[next + At.AfterPass] = 0;
}

export function toggleKey(position: number, key: number): void {
  stack[position + At.KeyLow]! ^= keys[2 * key]!;
  stack[position + At.KeyHigh]! ^= keys[2 * key + 1]!;
}

export function pushRanked(list: number, move: number, gain: number): number {
  moves[list] = move;
  sortKeys[list] = gain;
  return list + 1;
}

export function isListed(start: number, end: number, move: number): boolean {
  for (let at = start; at < end; at++) if (moves[at] === move) return true;
  return false;
}
