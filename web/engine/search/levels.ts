import type { SearchSettings } from './searcher.js';

export const MAX_LEVEL = 10;

/** Budgets of nodes, so that a level plays alike on every device; only the last goes by time. */
export type Level = Partial<
  Pick<SearchSettings, 'nodes' | 'timeMs' | 'depth' | 'noise' | 'lapses'>
>;

/** A search whose moves a network ranks needs fewer nodes. */
export const COPENHAGEN_LEVELS: readonly Level[] = [
  { nodes: 100, depth: 1, noise: 800, lapses: 95 },
  { nodes: 200, depth: 1, noise: 300, lapses: 50 },
  { nodes: 200, noise: 230 },
  { nodes: 300, noise: 150 },
  { nodes: 475, noise: 107 },
  { nodes: 680, noise: 85 },
  { nodes: 1200, noise: 60 },
  { nodes: 3000, noise: 35 },
  { nodes: 12_000, noise: 15 },
  { timeMs: 1000 },
];

export const SAHMATLOUDI_LEVELS: readonly Level[] = [
  { nodes: 100, depth: 1, noise: 900, lapses: 95 },
  { nodes: 200, depth: 1, noise: 320, lapses: 50 },
  { nodes: 150, depth: 2, noise: 300, lapses: 35 },
  { nodes: 200, noise: 220 },
  { nodes: 400, noise: 135 },
  { nodes: 800, noise: 85 },
  { nodes: 2200, noise: 50 },
  { nodes: 7000, noise: 30 },
  { nodes: 28_000, noise: 15 },
  { timeMs: 1000 },
];

export const SQUARE_LEVELS: readonly Level[] = [
  { nodes: 100, depth: 1, noise: 400, lapses: 90 },
  { nodes: 200, depth: 1, noise: 200, lapses: 40 },
  { nodes: 500, depth: 2, noise: 150, lapses: 20 },
  { nodes: 900, noise: 100 },
  { nodes: 2500, noise: 65 },
  { nodes: 7000, noise: 45 },
  { nodes: 22_000, noise: 30 },
  { nodes: 70_000, noise: 18 },
  { nodes: 300_000, noise: 8 },
  { timeMs: 1000 },
];

/** A mill game's nodes see much further, and more of them gain less, so these start lower and end steeper. */
export const MILL_LEVELS: readonly Level[] = [
  { nodes: 100, depth: 1, noise: 450, lapses: 90 },
  { nodes: 100, depth: 1, noise: 340, lapses: 70 },
  { nodes: 100, depth: 1, noise: 240, lapses: 45 },
  { nodes: 200, depth: 1, noise: 150, lapses: 15 },
  { nodes: 500, depth: 2, noise: 210, lapses: 25 },
  { nodes: 500, noise: 235 },
  { nodes: 1000, noise: 130 },
  { nodes: 3500, noise: 80 },
  { nodes: 25_000, noise: 55 },
  { timeMs: 1000 },
];

/** A player who is this far ahead, by a quick look without noise, has a won position. */
export const WON_POSITION = { score: 200, nodes: 3000 };
const QUIET_TURNS_PER_LEVEL = 4;
const PATIENCE_TURNS = 4;

/** Whether a position stands twice in the history of an `EncodedPosition`. */
export function hasRepeated(history: BigUint64Array): boolean {
  return new Set(history).size < history.length;
}

/**
 * The level at which to go on in a won position: the longer nothing is captured, the higher. Once a
 * position has come back, a draw is closer than a low level can see.
 */
export function finishingLevel(level: number, quietTurns: number, isRepeating: boolean): number {
  const steps = isRepeating
    ? MAX_LEVEL
    : Math.floor(Math.max(0, quietTurns - PATIENCE_TURNS) / QUIET_TURNS_PER_LEVEL);
  return Math.max(level, Math.min(level + steps, MAX_LEVEL - 1));
}
