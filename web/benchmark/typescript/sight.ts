// What is seen from a square of Sahmatloudi's board; `assembly/core/sight.ts` explains the numbers.
import { Piece } from '../../../assembly/abi.js';
import { stack } from './kernel.js';
import { FILES, Tafl, lineOf } from './tafl-board.js';

const LENGTH = 9;
const ARRANGEMENTS = 3 ** LENGTH;
/** A byte for each square, and one that is set once they are filled in. */
const ENTRY = LENGTH + 1;

const inBaseThree = Uint16Array.from({ length: 1 << LENGTH }, (_, bits) =>
  parseInt(bits.toString(2), 3),
);
/** By the king's place on the line, or none, and the line's pieces. */
const described = new Uint8Array((LENGTH + 1) * ARRANGEMENTS * ENTRY);
const entryOfLine = new Int32Array(2 * LENGTH);

/** Works out the sights along every line of a position, which `sightFrom` then reads. */
export function survey(position: number): void {
  const rank = stack[position + Tafl.King]! >> 4;
  const file = stack[position + Tafl.King]! & 15;
  for (let line = 0; line < 2 * LENGTH; line++) {
    const attackers = lineOf(position + Tafl.Attackers, line);
    const defenders = lineOf(position + Tafl.Defenders, line);
    const king = line === rank ? file + 1 : line === FILES + file ? rank + 1 : 0;
    const entry =
      (king * ARRANGEMENTS + inBaseThree[attackers]! + 2 * inBaseThree[defenders]!) * ENTRY;
    if (!described[entry + LENGTH]) describe(entry, attackers, defenders, king);
    entryOfLine[line] = entry;
  }
}

export function sightFrom(square: number): number {
  const rank = square >> 4;
  const file = square & 15;
  return pair(described[entryOfLine[rank]! + file]!, described[entryOfLine[FILES + file]! + rank]!);
}

function pair(a: number, b: number): number {
  const larger = Math.max(a, b);
  return ((larger * (larger + 1)) >> 1) + Math.min(a, b);
}

function describe(entry: number, attackers: number, defenders: number, king: number): void {
  const seenPast = (index: number, seen: number): number => {
    if (king === index + 1) return 2 * Piece.King + 1;
    if ((attackers >> index) & 1) return 2 * Piece.P1 + 1;
    return (defenders >> index) & 1 ? 2 * Piece.P2 + 1 : seen + (seen & 1);
  };
  for (let index = 0, seen = 0; index < LENGTH; seen = seenPast(index++, seen))
    described[entry + index] = seen;
  for (let index = LENGTH - 1, seen = 0; index >= 0; seen = seenPast(index--, seen))
    described[entry + index] = pair(seen, described[entry + index]!);
  described[entry + LENGTH] = 1;
}
