// Data from the tables: sharp positions as a test set, and valued positions as training samples.
import { readFileSync } from 'node:fs';
import type { Game } from '../../web/engine/rules/game.js';
import { keepers, OPPOSITE, type Value, bestOf } from '../../web/engine/exact/values.js';
import type { Oracle } from '../../web/engine/exact/oracle.js';
import { type MillPosition, countBits } from '../../web/engine/exact/position.js';
import type { Mirrors } from '../../web/engine/exact/mirrors.js';
import { messageOf } from '../../web/games/errors.js';
import { UsageError } from '../../web/command/cli.js';
import type { Random } from '../random.js';
import { guidedGames } from './guided-games.js';

/** A line of a test file. */
export interface TestPosition {
  readonly moves: string;
  readonly value: Value;
  /** The moves that keep the value. */
  readonly keeps?: string;
}

export interface Source {
  readonly game: Game;
  readonly oracle: Oracle;
  readonly mirrors: Mirrors;
  readonly random: Random;
}

const TEST_STYLE = { nodes: 2000, freedom: 0.7, whim: 0.03, openingTurns: 4 };
const TRAINING_STYLE = { nodes: 120, freedom: 0.12, whim: 0.15, openingTurns: 6 };
/** Neighbours in a game are alike, so only this share of the sharp positions is tested. */
const TEST_SHARE = 0.5;
/** Where all moves are worth the same, the choice does not matter, and fewer are kept. */
const MOVES_KEPT = { mixed: 24, alike: 4 };
export const RECORD_BYTES = 12;
export const WIN_VALUE = 200;

export function isSharp(keepCount: number, moveCount: number): boolean {
  return 3 * keepCount <= moveCount;
}

export function readPositions(path: string): TestPosition[] {
  try {
    const lines = new TextDecoder().decode(readFileSync(path)).trim().split('\n');
    return lines.map((line) => JSON.parse(line) as TestPosition);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${messageOf(error)}.`);
  }
}

/** Adds to `heldOut` the key of `position`, and of all one move later. */
export function holdOut(
  { oracle, mirrors }: Source,
  position: MillPosition,
  heldOut: Set<number>,
): void {
  heldOut.add(mirrors.keyOf(position));
  for (const move of oracle.movesOf(position))
    heldOut.add(mirrors.keyOf(oracle.after(position, move)));
}

/** Picks `count` sharp positions, and keeps each out of the training samples. */
export async function sharpPositions(
  source: Source,
  count: number,
  heldOut: Set<number>,
): Promise<TestPosition[]> {
  const { game, oracle, mirrors, random } = source;
  const found = new Map<number, TestPosition>();
  const words = (moves: readonly number[]): string =>
    moves.map((move) => game.notation.word(move)).join(' ');
  for await (const { position, moves, played } of guidedGames(game, oracle, TEST_STYLE, random)) {
    const keeps = keepers(moves).map(({ move }) => move);
    if (!isSharp(keeps.length, moves.length) || random() >= TEST_SHARE) continue;
    const key = mirrors.keyOf(position);
    found.set(key, { moves: words(played), value: bestOf(moves), keeps: words(keeps) });
    holdOut(source, position, heldOut);
    if (found.size === count) break;
  }
  return [...found.values()];
}

/** The records of `npm run solve:train`: quiet positions that a choice of moves leads to. */
export async function trainingValues(
  { game, oracle, mirrors, random }: Source,
  count: number,
  heldOut: ReadonlySet<number>,
): Promise<Buffer> {
  const records = Buffer.alloc(count * RECORD_BYTES);
  const seen = new Set<number>();
  let written = 0;
  for await (const { position, moves } of guidedGames(game, oracle, TRAINING_STYLE, random)) {
    if (seen.size === seen.add(mirrors.keyOf(position)).size) continue;
    const isMixed = keepers(moves).length < moves.length;
    for (const { move, value } of moves) {
      if (random() * moves.length >= (isMixed ? MOVES_KEPT.mixed : MOVES_KEPT.alike)) continue;
      const next = oracle.after(position, move);
      // The search plays a removal out before it trusts the evaluation.
      if (
        oracle.movesOf(next).some((reply) => oracle.removes(reply)) ||
        heldOut.has(mirrors.keyOf(next))
      )
        continue;
      records.set(recordOf(next, shaded(OPPOSITE[value], next)), written * RECORD_BYTES);
      if (++written === count) return records;
    }
  }
  return records;
}

/** Two sets of points, two hands, and the value in 200ths, all for the player to move. */
export function recordOf({ own, foe, ownHand, foeHand }: MillPosition, value: number): Buffer {
  const record = Buffer.allocUnsafe(RECORD_BYTES);
  record.writeUInt32LE(own, 0);
  record.writeUInt32LE(foe, 4);
  record.writeUInt32LE(ownHand | (foeHand << 8) | (value << 16), 8);
  return record;
}

/** The training target. Material shifts it a little, so that the search makes progress in a win or draw. */
function shaded(value: Value, { own, foe, ownHand, foeHand }: MillPosition): number {
  const lead = countBits(own) + ownHand - countBits(foe) - foeHand;
  const [middle, step] = value === 'draw' ? [100, 8] : [value === 'win' ? 194 : 6, 2];
  return middle + step * Math.max(-3, Math.min(lead, 3));
}
