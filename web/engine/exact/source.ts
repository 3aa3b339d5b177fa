// What a source of exact values is. Each is a file in `sources/`, and a line in a game's profile.
import type { BoardloreError } from '../../games/errors.js';
import type { Game } from '../rules/game.js';
import type { WorkerFactory } from '../workers/thread.js';
import type { EndgameRequest } from './endgame-solver.js';
import type { ValuedMove } from './values.js';

export interface ProbeOptions {
  /** Whether to mark the preferred moves, which can take a moment. */
  readonly prefers: boolean;
  /** How long it may spend on that. */
  readonly timeMs: number;
  readonly signal: AbortSignal | undefined;
}

/** A source answers for the game's position, inside the search, or both. */
export interface ExactSource {
  /** Whether it knows every position that play can reach, so that thinking ahead gains nothing. */
  readonly isComplete?: boolean;
  /** Whether `prepare` has nothing left to do, so that a probe is worth waiting for. */
  isReady(game: Game): boolean;
  /** Fetches or solves what the game's rules need, and tells whether it has anything for them. */
  prepare(game: Game): Promise<boolean>;
  /** The value of every legal move, or `undefined` if it does not know the position. */
  probe?(game: Game, options: ProbeOptions): Promise<readonly ValuedMove[] | undefined>;
  /** On the opponent's time, fetches what the next probe is likely to need. */
  prefetch?(game: Game): Promise<void>;
  /** Tables that the search's worker builds, and probes at every node. */
  inSearch?(game: Game): EndgameRequest | undefined;
  /** Rejects the calls that are open. */
  close?(reason: BoardloreError): void;
}

/** What a source may use of its engine's options. */
export interface SourceOptions {
  readonly createWorker: WorkerFactory | undefined;
  readonly tables: string | undefined;
  /** Tells of a problem that no probe is rejected with. */
  warn(game: Game, error: BoardloreError): void;
}

/** Imports a file of `sources/`. Each engine opens a source once, for all its games. */
export type SourceModule = () => Promise<{ open(options: SourceOptions): ExactSource }>;
