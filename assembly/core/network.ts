// A small learned correction to the hand-written evaluation: one hidden layer of 16-bit sums over
// the bits of a position's planes, squared after clipping, and one output for each of two buckets.
//
// The sums are updated from the last position evaluated with the same side to move. That is nearly
// always a close relative, and it leaves `play` and the stack of positions free of network state.
import { HIDDEN, MAX_PLANES } from '../abi';
import { Kernel } from './kernel';
import { LANE_BYTES, add, loadLanes, multiply, splat, squaredDot, storeLanes } from './lanes';
import { ACCUMULATORS, CHANGED_ROWS, NETWORK, arena } from './memory';
import { List } from './move';
import { readInto, readWord } from './rules';

const ROW_BYTES: usize = HIDDEN * 2;
const IS_LOADED = NETWORK;
const BIASES = NETWORK + 64;
const OUTPUTS = BIASES + ROW_BYTES;
const ROWS = OUTPUTS + 2 * ROW_BYTES;
/** The sums, then the planes that they were made for. */
const ACCUMULATOR_BYTES: usize = 2 * ROW_BYTES;
/** From the quantised output to a score; `bench/train/model.ts` has the scales. */
const OUTPUT_DIVISOR = (255 * 255 * 64) / 200;

export class Network {
  /** Reads the end of a ruleset: a count of rows, 0 for no network. */
  static read(): void {
    const rowCount = readWord();
    store<i32>(IS_LOADED, rowCount);
    if (!rowCount) return;
    memory.fill(ROWS, 0, MAX_PLANES * 64 * ROW_BYTES);
    readInto(BIASES, 3 * ROW_BYTES);
    for (let row = 0; row < rowCount; row++) {
      readInto(ROWS + ((readWord() as u32) % (MAX_PLANES * 64)) * ROW_BYTES, ROW_BYTES);
    }
  }

  @inline static isLoaded(): bool {
    return load<i32>(IS_LOADED) != 0;
  }

  static reset(): void {
    for (let side = 0; side < 2; side++) {
      memory.fill(Network.accumulator(side), 0, ACCUMULATOR_BYTES);
      memory.copy(Network.accumulator(side), BIASES, ROW_BYTES);
    }
  }

  /** Adds a list of rows, each with its sign, to eight lanes of sums that stay in registers meanwhile. */
  @inline static addRows(sums: usize, offset: usize, list: usize, end: usize): void {
    const at = sums + offset;
    let a = loadLanes(at);
    let b = loadLanes(at + LANE_BYTES);
    let c = loadLanes(at + 2 * LANE_BYTES);
    let d = loadLanes(at + 3 * LANE_BYTES);
    let e = loadLanes(at + 4 * LANE_BYTES);
    let f = loadLanes(at + 5 * LANE_BYTES);
    let g = loadLanes(at + 6 * LANE_BYTES);
    let h = loadLanes(at + 7 * LANE_BYTES);
    for (; list < end; list += 8) {
      const row = load<usize>(list) + offset;
      const sign = splat(load<i32>(list, 4));
      a = add(a, multiply(sign, loadLanes(row)));
      b = add(b, multiply(sign, loadLanes(row + LANE_BYTES)));
      c = add(c, multiply(sign, loadLanes(row + 2 * LANE_BYTES)));
      d = add(d, multiply(sign, loadLanes(row + 3 * LANE_BYTES)));
      e = add(e, multiply(sign, loadLanes(row + 4 * LANE_BYTES)));
      f = add(f, multiply(sign, loadLanes(row + 5 * LANE_BYTES)));
      g = add(g, multiply(sign, loadLanes(row + 6 * LANE_BYTES)));
      h = add(h, multiply(sign, loadLanes(row + 7 * LANE_BYTES)));
    }
    storeLanes(at, a);
    storeLanes(at + LANE_BYTES, b);
    storeLanes(at + 2 * LANE_BYTES, c);
    storeLanes(at + 3 * LANE_BYTES, d);
    storeLanes(at + 4 * LANE_BYTES, e);
    storeLanes(at + 5 * LANE_BYTES, f);
    storeLanes(at + 6 * LANE_BYTES, g);
    storeLanes(at + 7 * LANE_BYTES, h);
  }

  @inline static accumulator(side: i32): usize {
    return arena + ACCUMULATORS + (side as usize) * ACCUMULATOR_BYTES;
  }
}

export function networkScore<K extends Kernel>(position: K): i32 {
  const sums = Network.accumulator(position.side);
  const changes = arena + CHANGED_ROWS;
  let end = changes;
  for (let index = 0; index < position.planeCount(); index++) {
    const plane = position.plane(index);
    const known = sums + ROW_BYTES + (index << 3);
    let changed = plane ^ load<u64>(known);
    store<u64>(known, plane);
    for (; changed; changed &= changed - 1, end += 8) {
      store<usize>(end, ROWS + ((index << 6) + (ctz(changed) as i32)) * ROW_BYTES);
      store<i32>(end, select(1, -1, (plane & changed & -changed) != 0), 4);
    }
  }
  for (let at: usize = 0; at < ROW_BYTES; at += 8 * LANE_BYTES)
    Network.addRows(sums, at, changes, end);
  return squaredDot(sums, OUTPUTS + position.bucket() * ROW_BYTES, ROW_BYTES) / OUTPUT_DIVISOR;
}

/** For the trainer: the bucket, then the number of each input that is on. */
export function listFeatures<K extends Kernel>(position: K, list: usize): usize {
  list = List.push(list, position.bucket());
  for (let index = 0; index < position.planeCount(); index++) {
    for (let bits = position.plane(index); bits; bits &= bits - 1) {
      list = List.push(list, (index << 6) + (ctz(bits) as i32));
    }
  }
  return list;
}
