// The trainer's WASM module: the kernels without the search, and the fitting of an evaluation.
// `bench/train/trainer.ts` has the types of its exports.
import { Family, NO_MOVE, NO_POINT, PASS } from '../abi';
import { current } from '../commands';
import { moveTo } from '../core/counting';
import { Kernel } from '../core/kernel';
import { WEIGHTS } from '../core/memory';
import { Random } from '../core/random';
import { common } from '../core/rules';
import { View } from '../core/view';
import { GridPosition } from '../grid/position';
import { MillPosition } from '../mill/position';
import { TaflPosition } from '../tafl/position';
import { MAX_TERMS, TERM_SCALE } from './abi';
import { Sample, imageCount, termCount } from './layout';
import { bestMoveChance, forgetErrors, squaredError, propagate } from './model';

export {
  attach,
  clear,
  configure,
  listAddress,
  play,
  positionAddress,
  put,
  setHand,
} from '../index';
export { step } from './adam';
export { areaAddress, useArea, useShape } from './layout';

export function useBoardSize(size: i32): void {
  View.fillTables(size);
}

/**
 * Keeps the current position as sample number `index`, unless the search would not judge it by its
 * evaluation: `best`, the move that it found there, takes a piece or answers a threat.
 */
export function keep(index: i32, target: f32, best: i32): bool {
  if (common.family == Family.Tafl)
    return keepIfQuiet(current<TaflPosition>(), index, target, best);
  if (common.family == Family.Mill)
    return keepIfQuiet(current<MillPosition>(), index, target, best);
  return keepIfQuiet(current<GridPosition>(), index, target, best);
}

function keepIfQuiet<K extends Kernel>(position: K, index: i32, target: f32, best: i32): bool {
  if (best == PASS || position.threatened() || position.winningMove() != NO_MOVE) return false;
  if (best != NO_MOVE && takesPiece(position, best)) return false;
  const address = Sample.positionAt(index);
  const sample = Sample.after(address);
  moveTo(position, address);
  sample.target = target;
  sample.best = best;
  // The evaluation is linear, so a single weight brings out its term.
  memory.fill(WEIGHTS, 0, MAX_TERMS * 4);
  for (let term = 0; term < termCount; term++) {
    store<i32>(term << 2, 16 * TERM_SCALE, WEIGHTS);
    sample.setTerm(term, position.evaluate());
    store<i32>(term << 2, 0, WEIGHTS);
  }
  return true;
}

function takesPiece<K extends Kernel>(position: K, move: i32): bool {
  const isPlacement = (move & 0xff) == NO_POINT;
  return isPlacement ? move >> 16 != NO_POINT : position.play(move).quietTurns == 0;
}

/** The root mean square of a hand-written term over the first `count` samples. */
export function termSpread(term: i32, count: i32): f64 {
  let sum: f64 = 0;
  const stride = 1 + count / 20000;
  for (let index = 0; index < count; index += stride) {
    const value = Sample.after(Sample.positionAt(index)).term(term);
    sum += value * value;
  }
  return sqrt((sum * stride) / count);
}

function propagateSample(index: i32, learns: bool): void {
  const address = Sample.positionAt(index);
  const symmetry = Random.below(imageCount);
  if (common.family == Family.Tafl) propagate(changetype<TaflPosition>(address), symmetry, learns);
  else if (common.family == Family.Mill)
    propagate(changetype<MillPosition>(address), symmetry, learns);
  else propagate(changetype<GridPosition>(address), symmetry, learns);
}

/** Adds the gradients of `count` samples, drawn from a range. */
export function learn(count: i32, first: i32, end: i32, seed: u32): void {
  Random.seed(seed);
  for (; count > 0; count--) propagateSample(first + Random.below(end - first), true);
}

/** The mean squared error of the expected score, over the first `count` samples. */
export function measure(count: i32): f64 {
  Random.seed(0);
  forgetErrors();
  for (let index = 0; index < count; index++) propagateSample(index, false);
  return squaredError / count;
}

/** The sum of the chances that the policy gave to the best moves in the last `measure`. */
export function bestMoveChances(): f64 {
  return bestMoveChance;
}
