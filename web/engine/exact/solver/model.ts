// Fits the coder's model to a sample of one layer. Whole numbers only, so every device agrees.
import {
  CHANCE_BITS,
  COUNTS_ADDRESS,
  MODEL_ADDRESS,
  Model,
  SCORE_RANGE,
  SIZE_COUNT,
} from '../../../../assembly/solve/abi.js';
import type { SolverModule } from './module.js';

const BLOCKS_PER_SAMPLE = 96;
/** A prediction counts as confident if it is wrong less often than once in this many sets. */
const CLEAR_ODDS = 14;
const CERTAIN = 2 ** CHANCE_BITS;
/** The least probability, so that no bit costs more than 12 bits to code. */
const LEAST_CHANCE = 16;

/** The module's present layer is at `layer`. Leaves the model where the coder reads it. */
export function fitModel({ wasm, memory }: SolverModule, layer: number, blockCount: number): void {
  const chances = new Uint16Array(memory.buffer, MODEL_ADDRESS, Model.SafeBelow / 2);
  const limits = (at: Model): Int8Array => new Int8Array(memory.buffer, MODEL_ADDRESS + at, 16);
  const counts = new Uint32Array(memory.buffer, COUNTS_ADDRESS, 2 * chances.length);
  const samples = Math.ceil(blockCount / BLOCKS_PER_SAMPLE);
  const count = (): void => {
    counts.fill(0);
    for (let sample = 0; sample < samples; sample++)
      wasm.countBlock(layer, Math.floor(((sample + 0.5) * blockCount) / samples));
  };

  // Which sets are coded one by one depends on the limits, so those come first.
  limits(Model.SafeBelow).fill(0);
  limits(Model.LostAbove).fill(SCORE_RANGE - 1);
  count();
  for (let size = 0; size < SIZE_COUNT; size++) {
    const row = counts.subarray(2 * size * SCORE_RANGE, 2 * (size + 1) * SCORE_RANGE);
    limits(Model.SafeBelow)[size] = clearScores(row);
    limits(Model.LostAbove)[size] = SCORE_RANGE - 1 - clearScores(row.slice().reverse());
  }
  count();
  for (let context = 0; context < chances.length; context++) {
    const [zeros = 0, ones = 0] = counts.subarray(2 * context, 2 * context + 2);
    const score = 2 * context < Model.Surprises ? (context % SCORE_RANGE) - SCORE_RANGE / 2 : -8;
    // A prior worth two samples, from the score's sign and size, for contexts that are seldom seen.
    const guess = CERTAIN + Math.trunc((CERTAIN * score) / (Math.abs(score) + 4));
    const chance = Math.floor((ones * CERTAIN + guess) / (zeros + ones + 2));
    chances[context] = Math.max(LEAST_CHANCE, Math.min(chance, CERTAIN - LEAST_CHANCE));
  }
}

/** How many scores from the start of `row` count as confident. It holds pairs of counts: right, wrong. */
function clearScores(row: Uint32Array): number {
  let [best, bestGain, gain] = [0, 0, 0];
  for (let score = 0; score < SCORE_RANGE - 1; score++) {
    gain += (row[2 * score] ?? 0) - CLEAR_ODDS * (row[2 * score + 1] ?? 0);
    if (gain > bestGain) [best, bestGain] = [score + 1, gain];
  }
  return best;
}
