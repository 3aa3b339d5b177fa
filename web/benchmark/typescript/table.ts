// The transposition table. A bucket is two entries, and an entry is these words.
import { NO_MOVE, PROVEN_WIN } from '../../../assembly/abi.js';
import { At, stack } from './kernel.js';

export const enum Entry {
  KeyLow,
  KeyHigh,
  Move,
  /** `score << 16 | depth << 2 | bound`, which is never 0 in an entry that is in use. */
  Data,
  Next,
}

export const enum Bound {
  Upper = 1,
  Lower = 2,
  Exact = 3,
}

const MAX_BYTES = 2 ** 24;
/** Where a miss is read from: an entry that stays empty. */
const MISS = MAX_BYTES / 4;
export const table = new Int32Array(MISS + Entry.Next);
const size = { shift: 0 };

/** `bytes` is a power of two. */
export function clearTable(bytes: number): void {
  table.fill(0, 0, bytes / 4);
  size.shift = Math.clz32(bytes / 32) + 1;
}

function bucketOf(position: number): number {
  return (stack[position + At.KeyHigh]! >>> size.shift) << 3;
}

function holds(entry: number, position: number): boolean {
  return (
    table[entry + Entry.KeyLow] === stack[position + At.KeyLow] &&
    table[entry + Entry.KeyHigh] === stack[position + At.KeyHigh]
  );
}

export function probe(position: number): number {
  const first = bucketOf(position);
  return holds(first, position)
    ? first
    : holds(first + Entry.Next, position)
      ? first + Entry.Next
      : MISS;
}

export function depthOf(data: number): number {
  return (data & 0xffff) >> 2;
}

/** Wins are stored as distances from the entry's position, and read as distances from the root. */
export function shifted(score: number, ply: number): number {
  return score > PROVEN_WIN ? score + ply : score < -PROVEN_WIN ? score - ply : score;
}

export function store(
  position: number,
  move: number,
  score: number,
  bound: Bound,
  depth: number,
): void {
  let entry = probe(position);
  if (entry === MISS) {
    entry = bucketOf(position);
    if (worth(entry + Entry.Next) < worth(entry)) entry += Entry.Next;
  } else if (move === NO_MOVE) move = table[entry + Entry.Move]!;
  table[entry + Entry.KeyLow] = stack[position + At.KeyLow]!;
  table[entry + Entry.KeyHigh] = stack[position + At.KeyHigh]!;
  table[entry + Entry.Move] = move;
  table[entry + Entry.Data] = (score << 16) | (depth << 2) | bound;
}

function worth(entry: number): number {
  return depthOf(table[entry + Entry.Data]!);
}
