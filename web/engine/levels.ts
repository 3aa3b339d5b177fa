import type { Plan } from './searcher.js';

export const MAX_LEVEL = 10;

/** Budgets of nodes, so that a level plays alike on every device; only the last goes by time. */
export const LEVELS: readonly Partial<
  Pick<Plan, 'nodes' | 'timeMs' | 'depth' | 'noise' | 'lapses'>
>[] = [
  { nodes: 100, depth: 1, noise: 260, lapses: 60 },
  { nodes: 200, depth: 1, noise: 160, lapses: 20 },
  { nodes: 500, depth: 2, noise: 110, lapses: 10 },
  { nodes: 1200, noise: 70 },
  { nodes: 4000, noise: 45 },
  { nodes: 14_000, noise: 25 },
  { nodes: 55_000, noise: 12 },
  { nodes: 220_000, noise: 6 },
  { nodes: 1_000_000, noise: 2 },
  { timeMs: 2000 },
];
