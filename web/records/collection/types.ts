// The public side of an index of openings.
import type { Game } from '../../engine/rules/game.js';
import type { WorkerFactory } from '../../engine/workers/thread.js';
import type { GameSpec } from '../../games/ruleset.js';

export interface OpeningMove {
  /** As it is played on the board that was asked about. */
  readonly move: string;
  /** Unfinished games count here, and in none of the other three. */
  readonly games: number;
  readonly p1: number;
  readonly draws: number;
  readonly p2: number;
}

export interface OpeningVisit {
  /** The game's place among the records, from 0. */
  readonly index: number;
  /** After how many turns it first stood there. */
  readonly turns: number;
  /** Whether it stood as a mirror image of the board that was asked about. */
  readonly isMirrored: boolean;
}

/** Mirror images and transpositions count together. Only main lines count. */
export interface OpeningIndex {
  /** Most played first. */
  movesAt(game: Game): OpeningMove[];
  gamesAt(game: Game): OpeningVisit[];
}

export interface IndexProgress {
  /** From 0 to 1. */
  readonly done: number;
  /** How many have been read. */
  readonly games: number;
}

export interface IndexOptions {
  /** The game, for a file whose records don't name theirs. */
  readonly game?: GameSpec | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: IndexProgress) => void) | undefined;
  /** As for `createEngine`. */
  readonly createWorker?: WorkerFactory | undefined;
}

export interface CollectionOptions extends Pick<IndexOptions, 'game'> {
  readonly name?: string | undefined;
}
