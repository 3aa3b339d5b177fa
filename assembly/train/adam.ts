// Adam with weight decay. Each thread steps its share of the parameters.
import { Area, Parameter } from './abi';
import { BLOCK_BYTES, clamp } from './floats';
import { areaAddress, areaBytes, thread, threads } from './layout';
import { WEIGHT_LIMIT } from './model';

/** Moves the parameters against the sum of all threads' gradients, and clears those. */
export function step(rate: f32, decay: f32, epsilon: f32): void {
  const blocks = areaBytes / BLOCK_BYTES;
  for (
    let block = (blocks * thread) / threads;
    block < (blocks * (thread + 1)) / threads;
    block++
  ) {
    const offset = block * BLOCK_BYTES;
    // Most rows are in no sample of a batch.
    if (!hasGradient(offset)) continue;
    for (let at = offset; at < offset + BLOCK_BYTES; at += 16) stepVector(at, rate, decay, epsilon);
  }
}

function hasGradient(offset: usize): bool {
  let any = i32x4.splat(0);
  for (let other = 0; other < threads; other++) {
    const block = areaAddress(Area.Gradients + other) + offset;
    for (let at = block; at < block + BLOCK_BYTES; at += 16) any = v128.or(any, v128.load(at));
  }
  return v128.any_true(any);
}

function stepVector(at: usize, rate: f32, decay: f32, epsilon: f32): void {
  let slope = f32x4.splat(0);
  for (let other = 0; other < threads; other++) {
    const gradient = areaAddress(Area.Gradients + other) + at;
    slope = f32x4.add(slope, v128.load(gradient));
    v128.store(gradient, f32x4.splat(0));
  }
  // The offset keeps the means of a dead unit from fading into subnormal numbers, which are slow.
  slope = f32x4.add(slope, f32x4.splat(1e-15));
  const mean = blend(areaAddress(Area.Means) + at, slope, 0.1);
  const square = blend(areaAddress(Area.Squares) + at, f32x4.mul(slope, slope), 0.001);
  const spread = f32x4.add(f32x4.sqrt(square), f32x4.splat(epsilon));
  const address = areaAddress(Area.Parameters) + at;
  const moved = f32x4.sub(
    v128.load(address),
    f32x4.div(f32x4.mul(f32x4.splat(rate), mean), spread),
  );
  const isTerm = (at as i32) < Parameter.Policy * 4;
  v128.store(
    address,
    isTerm ? moved : clamp(f32x4.mul(moved, f32x4.splat(1 - decay)), -WEIGHT_LIMIT, WEIGHT_LIMIT),
  );
}

function blend(address: usize, value: v128, share: f32): v128 {
  const old = v128.load(address);
  const blended = f32x4.add(old, f32x4.mul(f32x4.splat(share), f32x4.sub(value, old)));
  v128.store(address, blended);
  return blended;
}
