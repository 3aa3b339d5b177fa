// Whether a search waits for what loads on demand, and for how long.
import type { Game } from '../rules/game.js';
import { MAX_LEVEL, NETWORK_LEVELS } from './levels.js';
import type { SearchSettings } from './searcher.js';

const LONGEST_WAIT_MS = 3000;

export function usesNetwork(game: Game, level: number | undefined): boolean {
  if (!level) return true;
  // An opponent's first move waits for no download.
  if (game.moves.length < 2 && !game.startPosition) return false;
  return level === MAX_LEVEL || NETWORK_LEVELS.has(game.info?.id);
}

/** A search that must be repeatable cannot go ahead without its network. */
export function patienceOf(
  { timeMs, clock, fresh }: SearchSettings,
  seed: number | undefined,
): number {
  if (seed !== undefined && fresh && timeMs === Infinity && !clock) return Infinity;
  return Math.min(timeMs / 2, (clock?.remainingMs ?? Infinity) / 50, LONGEST_WAIT_MS);
}
