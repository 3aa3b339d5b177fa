// The evaluation in floating point: hand-written terms plus the network, in logits of winning.
import { NO_MOVE, OUTPUT_SCALE, Row } from '../abi';
import { Kernel } from '../core/kernel';
import { arena } from '../core/memory';
import { List } from '../core/move';
import { network } from '../core/network';
import { Random } from '../core/random';
import { View } from '../core/view';
import { PATTERN_COUNT } from '../mill/pattern-abi';
import { patternNumbers } from '../mill/patterns';
import { MillPosition } from '../mill/position';
import { Area, FIRST_PATTERN_ROW, INPUTS, PATTERN_GAIN, Parameter, SHARED_OUTPUT_ROW } from './abi';
import { BLOCK_BYTES, addTo, clamp, exp, gather, scatter, sumFloats } from './floats';
import { Sample, areaAddress, rowBytes, termCount, thread } from './layout';
import { chanceOfMove, imageOf } from './policy';
import { ROW_LIST, SLOPES, SUMS } from './scratch';

/** The largest weight that the engine's whole numbers hold. */
export const WEIGHT_LIMIT: f32 = 127 / (OUTPUT_SCALE as f32);

/** Sums over the samples since `forgetErrors`. */
export let squaredError: f64 = 0;
export let bestMoveChance: f64 = 0;

export function forgetErrors(): void {
  squaredError = bestMoveChance = 0;
}

function rowAddress(row: i32): usize {
  return areaAddress(Area.Parameters) + Parameter.Rows * 4 + row * rowBytes;
}

/** Lists the rows that `core/network.ts` would add up for the position seen through `image`. */
function listRows<K extends Kernel>(position: K, image: usize): usize {
  const anchor = position.hasAnchor() ? imageOf(image, position.anchor()) : 0;
  const view = View.from(anchor);
  const toRelative = Row.Relative + view.shift(anchor);
  let list = List.push(arena + ROW_LIST, rowAddress(Row.Anchor + view.square(anchor)) as i32);
  for (let planes = position.planes(); planes; planes &= planes - 1) {
    for (let bits = position.plane(ctz(planes)); bits; bits &= bits - 1) {
      const input = imageOf(image, (ctz(planes) << 6) + (ctz(bits) as i32));
      const row = position.hasAnchor() ? view.input(input) : input;
      list = List.push(list, rowAddress(row) as i32);
      if (position.hasAnchor()) list = List.push(list, rowAddress(row + toRelative) as i32);
    }
  }
  return list;
}

function listPatternRows(position: MillPosition): usize {
  const numbers = patternNumbers(position);
  let list = arena + ROW_LIST;
  for (let index = 0; index < PATTERN_COUNT; index++) {
    const number: usize = load<u16>(numbers + (index << 1));
    const row: i32 = load<u16>(areaAddress(Area.Inputs) + (number << 1));
    list = List.push(list, rowAddress(FIRST_PATTERN_ROW + row) as i32);
  }
  return list;
}

/** What a clipped sum is multiplied by to give its activation. */
function gainOf(clipped: v128): v128 {
  return network.hasPatterns ? f32x4.splat(PATTERN_GAIN as f32) : clipped;
}

function termInput(sample: Sample, term: i32): f32 {
  return sample.term(term) * load<f32>(areaAddress(Area.TermUnits) + (term << 2));
}

function outputWeights(output: usize, at: usize): v128 {
  const shared = v128.load(rowAddress(SHARED_OUTPUT_ROW) + at);
  return clamp(f32x4.add(shared, v128.load(output + at)), -WEIGHT_LIMIT, WEIGHT_LIMIT);
}

/** Adds a sample's errors under one symmetry to the sums, and if it `learns` its gradient to this thread's. */
export function propagate<K extends Kernel>(position: K, symmetry: i32, learns: bool): void {
  const sample = Sample.after(changetype<usize>(position));
  const image = areaAddress(Area.Inputs) + symmetry * INPUTS * 2;
  const terms = areaAddress(Area.Parameters) + Parameter.Terms * 4;
  const output = rowAddress(Row.Output + position.bucket());
  const rows = arena + ROW_LIST;
  const rowsEnd = network.hasPatterns
    ? listPatternRows(changetype<MillPosition>(position))
    : listRows(position, image);

  for (let at: usize = 0; at < rowBytes; at += BLOCK_BYTES)
    gather(arena + SUMS + at, rows, rowsEnd, at);
  let logits = f32x4.splat(0);
  for (let at: usize = 0; at < rowBytes; at += 16) {
    const active = clamp(v128.load(arena + at, SUMS), 0, 1);
    logits = f32x4.add(
      logits,
      f32x4.mul(f32x4.mul(active, gainOf(active)), outputWeights(output, at)),
    );
    v128.store(arena + at, f32x4.splat(0), SLOPES);
  }
  let logit = sumFloats(logits);
  for (let term = 0; term < termCount; term++)
    logit += load<f32>(terms + (term << 2)) * termInput(sample, term);
  // This is also the slope of the cross-entropy.
  const error: f32 = 1 / (1 + exp(-logit)) - sample.target;
  squaredError += error * error;

  const toGradient = learns
    ? areaAddress(Area.Gradients + thread) - areaAddress(Area.Parameters)
    : 0;
  // The policy costs as much as all the rest, and needs fewer samples.
  const ranksMoves = position.hasAnchor() && rowBytes != 0 && sample.best != NO_MOVE;
  if (ranksMoves && !(learns && Random.below(3)))
    bestMoveChance += chanceOfMove(position, image, sample.best, toGradient);
  if (!learns) return;

  for (let term = 0; term < termCount; term++) {
    const at = terms + toGradient + (term << 2);
    store<f32>(at, load<f32>(at) + error * termInput(sample, term));
  }
  for (let at: usize = 0; at < rowBytes; at += 16) {
    const sums = v128.load(arena + at, SUMS);
    const active = clamp(sums, 0, 1);
    const weighed = f32x4.mul(gainOf(active), f32x4.splat(error));
    addTo(output + toGradient + at, f32x4.mul(weighed, active));
    addTo(rowAddress(SHARED_OUTPUT_ROW) + toGradient + at, f32x4.mul(weighed, active));
    const power = f32x4.splat(network.hasPatterns ? 1 : 2);
    const slope = f32x4.mul(f32x4.mul(weighed, power), outputWeights(output, at));
    const slopes = f32x4.add(v128.load(arena + at, SLOPES), slope);
    // A sum that was clipped has no slope.
    v128.store(arena + at, v128.and(slopes, f32x4.eq(active, sums)), SLOPES);
  }
  for (let at: usize = 0; at < rowBytes; at += BLOCK_BYTES)
    scatter(arena + SLOPES + at, 1, rows, rowsEnd, toGradient + at);
}
