// Weights of the hand-written evaluations, in sixteenths of a hundredth of a piece. The terms are
// explained in each kernel's `evaluate.ts`, and stand here in the same order.
import type { Ruleset } from '../games/ruleset.js';

export const WEIGHTS = {
  taflEdge: [12000, 160, -1600, 2200, -24, 24, 80, -100, -500, 0, 200, 300, 250],
  taflCorner: [12000, 160, -1600, 2200, -24, 24, 80, -100, -400, 0, 200, 300, 250],
  mill: [
    100, 1600, 800, 120, -100, 100, 120, 30, 500, -200, -900, 50, 1600, 800, 120, -200, 200, 80, 10,
    500, -400, -600,
  ],
  grid: [100, 1600, 200, -8, -300, -30],
} satisfies Record<string, number[]>;

export type WeightSet = keyof typeof WEIGHTS;

export function weightSetOf(ruleset: Ruleset): WeightSet {
  if (ruleset.family !== 'tafl') return ruleset.family;
  return ruleset.escape === 'edge' ? 'taflEdge' : 'taflCorner';
}

/** How boldly each family's search prunes; see `assembly/search/tuning.ts`. */
export const TUNING = {
  tafl: { skipDepth: 3, swing: 110, lateMoves: 8, reduction: 4 },
  mill: { skipDepth: 0, swing: 110, lateMoves: 0, reduction: 4 },
  grid: { skipDepth: 0, swing: 0, lateMoves: 0, reduction: 4 },
};
