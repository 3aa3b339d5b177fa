// A small learned correction to the hand-written evaluation: one hidden layer of 16-bit sums over
// the bits of a position's planes, squared after clipping, and one output for each of two buckets.
//
// The sums are updated from the last position evaluated with the same side to move. That is nearly
// always a close relative, and it leaves `play` and the stack of positions free of network state.
import { HIDDEN, MAX_PLANES } from '../abi';
import { Kernel } from './kernel';
import { LANE_BYTES, add, loadLanes, squaredDot, storeLanes, subtract } from './lanes';
import { ACCUMULATORS, NETWORK, arena } from './memory';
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

  @inline static accumulator(side: i32): usize {
    return arena + ACCUMULATORS + (side as usize) * ACCUMULATOR_BYTES;
  }
}

export function networkScore<K extends Kernel>(position: K): i32 {
  const sums = Network.accumulator(position.side);
  for (let index = 0; index < position.planeCount(); index++) {
    const plane = position.plane(index);
    const known = sums + ROW_BYTES + (index << 3);
    let changed = plane ^ load<u64>(known);
    store<u64>(known, plane);
    for (; changed; changed &= changed - 1) {
      const row = ROWS + ((index << 6) + (ctz(changed) as i32)) * ROW_BYTES;
      if (plane & changed & -changed) {
        for (let at: usize = 0; at < ROW_BYTES; at += LANE_BYTES) {
          storeLanes(sums + at, add(loadLanes(sums + at), loadLanes(row + at)));
        }
      } else {
        for (let at: usize = 0; at < ROW_BYTES; at += LANE_BYTES) {
          storeLanes(sums + at, subtract(loadLanes(sums + at), loadLanes(row + at)));
        }
      }
    }
  }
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
