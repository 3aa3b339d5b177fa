// What the suite asks of a variant, in a form that can cross to a worker.
import type { EncodedPosition } from '../engine/wasm/instance.js';
import type { MillShape } from './typescript/xonin-shatar.js';

/** The WASM variants read `encoded`, and TypeScript the rest. */
export interface JobPosition {
  readonly encoded: EncodedPosition;
  readonly pieces: readonly (readonly [point: number, piece: number])[];
  readonly hands: readonly number[];
  /** The moves that a search considers. */
  readonly moves: readonly number[];
}

/** The WASM variants read `words`, and TypeScript the rest. */
export interface JobRules {
  readonly words: Int32Array;
  readonly weights: readonly number[];
  readonly tuning: readonly number[];
  readonly network: Int32Array | undefined;
  readonly mill: MillShape | undefined;
}

export interface Job {
  readonly task: 'perftCounting' | 'perftPlaying' | 'playouts' | 'evaluations' | 'search';
  /** The number of games for `playouts`, else a depth. */
  readonly amount: number;
  readonly rules: JobRules;
  readonly positions: readonly JobPosition[];
}

/** For each position, what the task counted and what it found. Equal work gives equal answers. */
export type Answer = readonly (readonly [count: number, value: number])[];

/** One implementation of the engine. */
export interface Subject {
  configure(rules: JobRules): void;
  setUp(position: JobPosition): void;
  perft(depth: number, playEveryTurn: boolean): number;
  /** The turns played. */
  playouts(games: number, maxTurns: number, seed: number): number;
  /** The sum of the network's scores, `depth` turns on. */
  evaluations(depth: number): number;
  /** From an empty table of `tableBytes`. */
  search(
    moves: readonly number[],
    depth: number,
    seed: number,
    tableBytes: number,
  ): [nodes: number, score: number];
}

export const SEED = 1;
const MAX_TURNS = 1000;
/** Small, so that clearing it is a small part of a short search. */
export const TABLE_BYTES = 2 ** 19;

export function perform(subject: Subject, { task, amount, positions }: Job): Answer {
  return positions.map((position) => {
    subject.setUp(position);
    if (task === 'search') return subject.search(position.moves, amount, SEED, TABLE_BYTES);
    if (task === 'playouts') return [subject.playouts(amount, MAX_TURNS, SEED), 0];
    if (task === 'evaluations') return [subject.perft(amount, false), subject.evaluations(amount)];
    return [subject.perft(amount, task === 'perftPlaying'), 0];
  });
}
