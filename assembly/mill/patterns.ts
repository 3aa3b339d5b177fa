// A network for boards of 24 points that learns from exact values. Each group of points picks one
// row by what stands on it. The sum of the rows is clipped, and weighed by the bucket's output row.
import {
  LANE_BYTES,
  add,
  addProducts,
  clampToByte,
  loadLanes,
  splat,
  storeLanes,
  sumWords,
} from '../core/lanes';
import { ACTIVATIONS, POLICY, arena } from '../core/memory';
import { KEY_BYTES, PATTERN_COUNT, PATTERN_SCALE, Patterns, SHARE_BYTES } from './pattern-abi';
import { MillPosition } from './position';

/** Computes the 16-bit index of each of the position's patterns, and returns their address. */
export function patternNumbers(position: MillPosition): usize {
  const own = position.own;
  const foe = position.foe;
  const counts = own.hand | (foe.hand << 4) | (own.total << 8) | (foe.total << 12);
  const key = own.pieces | (foe.pieces << 24) | ((counts as u64) << 48);
  const numbers = arena + ACTIVATIONS;
  for (let lane: usize = 0; lane < (SHARE_BYTES as usize); lane += LANE_BYTES) {
    let sums = splat(0);
    for (let byte = 0; byte < KEY_BYTES; byte++) {
      const share = (byte << 8) | (((key >> (byte << 3)) as i32) & 255);
      sums = add(sums, loadLanes(POLICY + Patterns.Shares + share * SHARE_BYTES + lane));
    }
    storeLanes(numbers + lane, sums);
  }
  return numbers;
}

export function patternScore(position: MillPosition): i32 {
  const numbers = patternNumbers(position);
  let words = splat(0);
  for (let lane = POLICY; lane < POLICY + load<usize>(POLICY); lane += LANE_BYTES) {
    let sums = splat(0);
    for (let index = 0; index < PATTERN_COUNT; index++) {
      const number: usize = load<u16>(numbers + (index << 1));
      const place: usize = load<u16>(POLICY + Patterns.Places + (number << 1));
      sums = add(sums, loadLanes(lane + (place << 4)));
    }
    const weights = loadLanes(lane + Patterns.Outputs + (position.bucket() << 5));
    words = addProducts(words, clampToByte(sums), weights);
  }
  return sumWords(words) / PATTERN_SCALE;
}
