import type { Plan } from './searcher.js';

export const MAX_LEVEL = 10;

/** Budgets of nodes, so that a level plays alike on every device; only the last goes by time. */
export const LEVELS: readonly Partial<
  Pick<Plan, 'nodes' | 'timeMs' | 'depth' | 'noise' | 'lapses'>
>[] = [
  { nodes: 100, depth: 1, noise: 260, lapses: 60 },
  { nodes: 200, depth: 1, noise: 160, lapses: 20 },
  { nodes: 500, depth: 2, noise: 120, lapses: 10 },
  { nodes: 900, noise: 90 },
  { nodes: 2500, noise: 65 },
  { nodes: 7000, noise: 45 },
  { nodes: 22_000, noise: 30 },
  { nodes: 70_000, noise: 18 },
  { nodes: 300_000, noise: 8 },
  { timeMs: 1000 },
];

/** A player who is this far ahead, by a quick look without noise, has a won position. */
export const WON_POSITION = { score: 200, nodes: 3000 };
const QUIET_TURNS_PER_LEVEL = 4;
const PATIENCE_TURNS = 4;

/** The level at which to go on in a won position: the longer nothing is captured, the higher. */
export function finishingLevel(level: number, quietTurns: number): number {
  const steps = Math.floor(Math.max(0, quietTurns - PATIENCE_TURNS) / QUIET_TURNS_PER_LEVEL);
  return Math.max(level, Math.min(level + steps, MAX_LEVEL - 1));
}
