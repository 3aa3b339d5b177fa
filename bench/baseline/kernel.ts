// The founding games in plain TypeScript, to measure WASM against and to check it. The algorithms are
// those of `assembly/`, on 32-bit words and typed arrays, and nothing is allocated while they run.
// Typed arrays are read with `!`: every index is in range, and a check would slow the inner loops.
import type { Game } from '../../web/boardlore-engine.js';
import { seededRandom } from '../random.js';

/** Moves are numbered as in `assembly/abi.ts`. Lists are ranges of `moves`, and appending returns the new end. */
export const moves = new Int32Array(1 << 16);
export const ranks = new Int32Array(1 << 16);

export interface Kernel {
  side: number;
  quiet: number;
  keyLow: number;
  keyHigh: number;
  /** Whether the last move won. */
  isLost: boolean;
  setUp(game: Game): void;
  generate(at: number): number;
  play(move: number): void;
  undo(move: number): void;
  hasWinningMove(): boolean;
  isThreatened(): boolean;
  generateDefences(at: number): number;
  generateForcing(at: number, threats: boolean): number;
  evaluate(): number;
}

export const STACK_PLIES = 1100;

/** Two words for each piece on each point. */
export const KEYS = Int32Array.from(
  { length: 2 * 4 * 256 },
  (
    (random) => () =>
      random() * 2 ** 32
  )(seededRandom(1)),
);

export function popcount(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function pushRanked(at: number, move: number, rank: number): number {
  moves[at] = move;
  ranks[at] = rank;
  return at + 1;
}
