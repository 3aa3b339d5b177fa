// Weights of the hand-written evaluations, in sixteenths of a hundredth of a piece. The terms are
// explained in each kernel's `evaluate.ts`, and stand here in the same order.

export const WEIGHTS = {
  taflEdge: [9947, 390, -1755, 1544, -20, 116, 206, 84, -392, 335, -43, 917, 1485, 0, 0, 0, 0, 0],
  taflCorner: [14300, 180, -1400, 1690, -5, 28, 155, -146, -175, 160, 20, 570, 275, 0, 0, 0, 0, 0],
  mill: [
    1500, 1300, 4000, 420, -300, 200, 1800, 500, 1000, 200, -1000, 600, 2600, 2000, 420, -1100, 500,
    520, 50, 1800, -1700, -1100,
  ],
  grid: [100, 1600, 200, -8, -300, -32, 16],
} satisfies Record<string, number[]>;

export type WeightSet = keyof typeof WEIGHTS;

/**
 * How boldly each family's search prunes, in the order of `assembly/search/tuning.ts`. Where a
 * network ranks the moves, fewer need to be tried.
 */
export const TUNING = {
  tafl: [3, 85, 75, 12, 0, 0, 0, 9, 5, 16],
  rankedTafl: [3, 80, 35, 5, 4, 2, 400, 7, 7, 0],
  mill: [0, 85, 100, 0, 0, 0, 0, 9, 0, 16],
  grid: [0, 0, 0, 0, 0, 0, 0, 4, 0, 16],
};
