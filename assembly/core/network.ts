// A learned correction to the hand-written evaluation. Its one hidden layer is a sum of rows of
// 16-bit weights: an absolute row for each input that is on, a relative row for that input's offset
// from the anchor, and the anchor's own row as a bias. The sums are clipped, squared, and weighed by
// the output row of the position's bucket.
//
// The sums are updated from the last position that was evaluated with the same anchor, or without
// anchors the same side to move. That is nearly always a close relative, and it leaves `play` and
// the stack of positions free of network state.
import {
  EvaluatorKind,
  FIRST_SIGHT_ROW,
  OUTPUT_SCALE,
  POLICY_ROWS,
  POLICY_WIDTH,
  Row,
  SCORE_SCALE,
  SUM_SCALE,
} from '../abi';
import { Kernel } from './kernel';
import {
  LANE_BYTES,
  Lanes,
  add,
  addProducts,
  clampToByte,
  loadLanes,
  multiply,
  splat,
  storeLanes,
  sumWords,
} from './lanes';
import {
  ACCUMULATORS,
  ACCUMULATOR_BYTES,
  CHANGED_PLANES,
  CHANGED_ROWS,
  NETWORK,
  POLICY,
  ROWS,
  ROWS_END,
  arena,
} from './memory';
import { readBytes, readWord } from './rules';
import { View } from './view';

const OUTPUT_DIVISOR = (SUM_SCALE * SUM_SCALE * OUTPUT_SCALE) / SCORE_SCALE;
// An accumulator is the seven planes that its sums were made for, a flag, and the sums.
const IS_STARTED: usize = 56;
const SUMS: usize = 64;

/** The `serial` of the network for which this instance's accumulators were computed. */
let accumulatedFor = 0;

@unmanaged
@final
export class Network {
  /** 0 when no network is loaded. */
  rowBytes!: usize;
  hasPolicy!: bool;
  hasSights!: bool;
  /** In place of the rows there is what `mill/patterns.ts` reads. */
  hasPatterns!: bool;
  private serial!: i32;

  /** Reads the end of a ruleset; `web/engine/rules/encode.ts` has the format. */
  read(): void {
    const kind = readWord();
    this.rowBytes = 0;
    this.hasPolicy = false;
    this.hasPatterns = kind == EvaluatorKind.Patterns;
    if (this.hasPatterns) {
      const size = readWord();
      memory.copy(POLICY, readBytes(size), size);
    }
    if (kind != EvaluatorKind.Network) return;
    const width = readWord();
    this.rowBytes = width << 1;
    this.serial++;
    View.fillTables(readWord());
    memory.fill(POLICY, 0, ROWS_END - POLICY);
    readRows(ROWS, Row.Count, width);
    const policyRows = readRows(POLICY, POLICY_ROWS, POLICY_WIDTH);
    this.hasPolicy = policyRows > 0;
    this.hasSights = policyRows > FIRST_SIGHT_ROW;
  }

  /** Clears stale accumulators. Each thread must, since only the first one calls `read`. */
  prepare(): void {
    if (accumulatedFor != this.serial) memory.fill(arena + ACCUMULATORS, 0, CHANGED_PLANES);
    accumulatedFor = this.serial;
  }

  @inline row(index: i32): usize {
    return ROWS + (index as usize) * this.rowBytes;
  }
}

export const network = changetype<Network>(NETWORK);

/** Returns one more than the highest number of a row. */
function readRows(table: usize, limit: u32, width: i32): i32 {
  let end = 0;
  for (let left = readWord(); left > 0; left--) {
    const head = readWord();
    const row = (((head & 0xffff) as u32) % limit) as i32;
    const bytes = readBytes(width);
    for (let unit = 0; unit < width; unit++)
      store<i16>(table + ((row * width + unit) << 1), (head >> 16) * load<i8>(bytes + unit));
    end = max(end, row + 1);
  }
  return end;
}

class Sums {
  /** Notes how a plane differs from the accumulator's, and returns its bit if it does. */
  @inline static compare<K extends Kernel>(position: K, accumulator: usize, index: i32): i32 {
    if (!((position.planes() >> index) & 1)) return 0;
    const plane = position.plane(index);
    const changed = plane ^ load<u64>(accumulator + (index << 3));
    store<u64>(accumulator + (index << 3), plane);
    store<u64>(arena + CHANGED_PLANES + (index << 3), changed);
    return i32(changed != 0) << index;
  }

  /** Lists the absolute row and the sign of each input that changed, and returns the list's end. */
  @inline static listChanges<K extends Kernel>(position: K, accumulator: usize): usize {
    const view = View.from(position.anchor());
    let planes =
      Sums.compare(position, accumulator, 0) |
      Sums.compare(position, accumulator, 1) |
      Sums.compare(position, accumulator, 2) |
      Sums.compare(position, accumulator, 4) |
      Sums.compare(position, accumulator, 5) |
      Sums.compare(position, accumulator, 6);
    let end = arena + CHANGED_ROWS;
    // One loop for all planes, since the end of each loop is a branch that is hard to predict.
    for (; planes; end += 8) {
      const index = ctz(planes);
      const changed = load<u64>(arena + (index << 3), CHANGED_PLANES);
      const rest = changed & (changed - 1);
      store<u64>(arena + (index << 3), rest, CHANGED_PLANES);
      planes ^= i32(rest == 0) << index;
      const input = (index << 6) + (ctz(changed) as i32);
      store<usize>(end, network.row(position.hasAnchor() ? view.input(input) : input));
      store<i32>(
        end,
        select(1, -1, (load<u64>(accumulator + (index << 3)) & (changed ^ rest)) != 0),
        4,
      );
    }
    return end;
  }

  @inline static change<K extends Kernel>(
    position: K,
    sign: Lanes,
    row: usize,
    relative: usize,
    lane: usize,
  ): Lanes {
    const weights = loadLanes(row + lane * LANE_BYTES);
    if (!position.hasAnchor()) return multiply(sign, weights);
    return multiply(sign, add(weights, loadLanes(relative + lane * LANE_BYTES)));
  }

  /** A weight is at most ±127, so its product with an activation fits 16 bits. */
  @inline static addOutput(words: Lanes, sums: usize, weights: usize, lane: usize): Lanes {
    const active = clampToByte(loadLanes(sums + lane * LANE_BYTES));
    return addProducts(words, multiply(active, loadLanes(weights + lane * LANE_BYTES)), active);
  }
}

/** The address of a position's hidden sums, which hold until the next call. */
export function hiddenSums<K extends Kernel>(position: K): usize {
  const anchor = position.anchor();
  const view = View.from(anchor);
  const slot = position.hasAnchor() ? anchor : position.side;
  const accumulator = arena + ACCUMULATORS + (slot as usize) * ACCUMULATOR_BYTES;
  const rowBytes = network.rowBytes;
  if (!load<bool>(accumulator, IS_STARTED)) {
    store<bool>(accumulator, true, IS_STARTED);
    memory.copy(accumulator + SUMS, network.row(Row.Anchor + view.square(anchor)), rowBytes);
  }
  const end = Sums.listChanges(position, accumulator);
  const toRelative = ((Row.Relative + view.shift(anchor)) as usize) * rowBytes;
  // Eight vectors at a time stay in registers.
  for (let offset: usize = 0; offset < rowBytes; offset += 8 * LANE_BYTES) {
    const at = accumulator + SUMS + offset;
    let a = loadLanes(at);
    let b = loadLanes(at + LANE_BYTES);
    let c = loadLanes(at + 2 * LANE_BYTES);
    let d = loadLanes(at + 3 * LANE_BYTES);
    let e = loadLanes(at + 4 * LANE_BYTES);
    let f = loadLanes(at + 5 * LANE_BYTES);
    let g = loadLanes(at + 6 * LANE_BYTES);
    let h = loadLanes(at + 7 * LANE_BYTES);
    for (let change = arena + CHANGED_ROWS; change < end; change += 8) {
      const row = load<usize>(change) + offset;
      const relative = row + toRelative;
      const sign = splat(load<i32>(change, 4));
      a = add(a, Sums.change(position, sign, row, relative, 0));
      b = add(b, Sums.change(position, sign, row, relative, 1));
      c = add(c, Sums.change(position, sign, row, relative, 2));
      d = add(d, Sums.change(position, sign, row, relative, 3));
      e = add(e, Sums.change(position, sign, row, relative, 4));
      f = add(f, Sums.change(position, sign, row, relative, 5));
      g = add(g, Sums.change(position, sign, row, relative, 6));
      h = add(h, Sums.change(position, sign, row, relative, 7));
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
  return accumulator + SUMS;
}

export function networkScore<K extends Kernel>(position: K): i32 {
  if (!position.planes() || !network.rowBytes) return 0;
  let sums = hiddenSums(position);
  let weights = network.row(Row.Output + position.bucket());
  let words = splat(0);
  for (const end = sums + network.rowBytes; sums < end; sums += 4 * LANE_BYTES) {
    words = Sums.addOutput(words, sums, weights, 0);
    words = Sums.addOutput(words, sums, weights, 1);
    words = Sums.addOutput(words, sums, weights, 2);
    words = Sums.addOutput(words, sums, weights, 3);
    weights += 4 * LANE_BYTES;
  }
  return sumWords(words) / OUTPUT_DIVISOR;
}
