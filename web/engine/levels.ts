import type { Plan } from './searcher.js';

export const MAX_LEVEL = 10;

/** Budgets of nodes, so that a level plays alike on every device; only the last goes by time. */
export const LEVELS: readonly Partial<Pick<Plan, 'nodes' | 'timeMs' | 'depth' | 'noise'>>[] = [
  { nodes: 30, depth: 1, noise: 300 },
  { nodes: 200, depth: 2, noise: 200 },
  { nodes: 800, noise: 120 },
  { nodes: 3000, noise: 70 },
  { nodes: 10_000, noise: 40 },
  { nodes: 35_000, noise: 20 },
  { nodes: 120_000, noise: 10 },
  { nodes: 400_000, noise: 5 },
  { nodes: 1_500_000, noise: 2 },
  { timeMs: 2000 },
];
