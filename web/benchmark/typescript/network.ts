// The network and its policy. Two 16-bit weights share a word, as `low + high × 65,536`, so that one
// addition serves both: the nearest that JavaScript comes to SIMD.
import {
  FIRST_SIGHT_ROW,
  MAX_WIDTH,
  OUTPUT_SCALE,
  POLICY_ROWS,
  POLICY_WIDTH,
  Row,
  SCORE_SCALE,
  SIGHTS,
  SUM_SCALE,
} from '../../../assembly/abi.js';
import { lowestBit, withoutLowest } from './bits.js';
import { At, type Kernel, moves, planes, sortKeys, stack } from './kernel.js';
import { sightFrom, survey } from './sight.js';

const OUTPUT_DIVISOR = ((SUM_SCALE * SUM_SCALE * OUTPUT_SCALE) / SCORE_SCALE) | 0;
const WORDS = MAX_WIDTH / 2;
const POLICY_WORDS = POLICY_WIDTH / 2;
const ANCHORS = 0x90;
/** Stays zero, and pads the shorter of the two lists of changes. */
const EMPTY_ROW = Row.Count;

const rows = new Int32Array((2 * Row.Count + 256) * WORDS);
const policy = new Int32Array(POLICY_ROWS * POLICY_WORDS);
/** For each anchor, its sums and the planes that they were made for. */
const sums = new Int32Array(ANCHORS * WORDS);
const summedPlanes = new Int32Array(ANCHORS * 8);
/** For each anchor, where each square appears in its view. */
const views = new Uint8Array(ANCHORS * 256);
const added = new Int32Array(256);
const removed = new Int32Array(256);
const activations = new Int32Array(POLICY_WIDTH);

/** `words` is half its width, and 0 without a network. */
export const network = { words: 0, hasPolicy: false };

/** Takes the words that `assembly/core/network.ts` reads, from the width on. */
export function readNetwork(file: Int32Array | undefined): void {
  const [width = 0, size = 0] = file ?? [];
  network.words = width >> 1;
  network.hasPolicy = false;
  if (!file) return;
  const bytes = new Int8Array(file.buffer, file.byteOffset);
  let cursor = 2;
  const readRows = (table: Int32Array, words: number): number => {
    const count = file[cursor++]!;
    table.fill(0);
    for (let left = count; left > 0; left--, cursor += words / 2) {
      const head = file[cursor++]!;
      for (let word = 0, at = 4 * cursor; word < words; word++, at += 2)
        table[(head & 0xffff) * words + word] =
          (head >> 16) * (bytes[at]! + (bytes[at + 1]! << 16));
    }
    return count;
  };
  readRows(rows, network.words);
  network.hasPolicy = readRows(policy, POLICY_WORDS) > 0;
  summedPlanes.fill(0);
  for (let anchor = 0; anchor < ANCHORS; anchor++) {
    const images = [0, 1, 2, 3, 4, 5, 6, 7].map((way) => imageOf(anchor, way, size));
    const way = size && images.indexOf(Math.min(...images));
    for (let square = 0; square < 256; square++)
      views[(anchor << 8) + square] = imageOf(square, way, size);
    const bias = (Row.Anchor + (size && images[way]!)) * network.words;
    sums.set(rows.subarray(bias, bias + network.words), anchor * WORDS);
  }
}

function imageOf(square: number, way: number, size: number): number {
  const file = way & 1 ? size - 1 - (square & 15) : square & 15;
  const rank = way & 2 ? size - 1 - (square >> 4) : square >> 4;
  return (way & 4 ? 16 * file + rank : 16 * rank + file) & 0xff;
}

/** Brings the sums of a position's anchor up to date, and returns their slot. */
function updateSums(kernel: Kernel, position: number): number {
  const anchor = kernel.writePlanes(position);
  const slot = kernel.hasAnchor ? anchor : stack[position + At.Side]!;
  const { words } = network;
  let additions = 0;
  let removals = 0;
  for (let index = 0; index < planes.length; index++) {
    const plane = planes[index]!;
    let changed = plane ^ summedPlanes[8 * slot + index]!;
    summedPlanes[8 * slot + index] = plane;
    for (; changed; changed = withoutLowest(changed)) {
      const bit = lowestBit(changed);
      const input = kernel.inputs[32 * index + bit]!;
      const row = (input & 256) + views[(anchor << 8) + (input & 0xff)]!;
      if ((plane >> bit) & 1) added[additions++] = row * words;
      else removed[removals++] = row * words;
    }
  }
  const toRelative = (Row.Relative + 0x55 - views[(anchor << 8) + anchor]!) * words;
  for (let change = 0; change < additions || change < removals; change++) {
    const plus = change < additions ? added[change]! : EMPTY_ROW * words;
    const minus = change < removals ? removed[change]! : EMPTY_ROW * words;
    if (kernel.hasAnchor) exchangeWithRelative(slot * WORDS, plus, minus, toRelative);
    else exchange(slot * WORDS, plus, minus);
  }
  return slot;
}

function exchange(at: number, plus: number, minus: number): void {
  for (const end = at + network.words; at < end; at += 2, plus += 2, minus += 2) {
    sums[at] = sums[at]! + rows[plus]! - rows[minus]!;
    sums[at + 1] = sums[at + 1]! + rows[plus + 1]! - rows[minus + 1]!;
  }
}

function exchangeWithRelative(at: number, plus: number, minus: number, toRelative: number): void {
  for (const end = at + network.words; at < end; at++, plus++, minus++) {
    sums[at] =
      sums[at]! + rows[plus]! - rows[minus]! + rows[plus + toRelative]! - rows[minus + toRelative]!;
  }
}

const lowHalf = (word: number): number => (word << 16) >> 16;
const highHalf = (word: number): number => (word + 0x8000) >> 16;

/** Without a branch, which would be mispredicted half of the time. */
function clampToByte(value: number): number {
  return ((value & ~(value >> 31)) | ((255 - value) >> 31)) & 255;
}

export function networkScore(kernel: Kernel, position: number): number {
  const { words } = network;
  if (!words) return 0;
  const start = updateSums(kernel, position) * WORDS;
  const output = (Row.Output + kernel.bucket(position)) * words;
  let total = 0;
  for (let word = 0; word < words; word++) {
    const pair = sums[start + word]!;
    const weights = rows[output + word]!;
    const low = clampToByte(lowHalf(pair));
    const high = clampToByte(highHalf(pair));
    total =
      (total +
        Math.imul(Math.imul(low, low), lowHalf(weights)) +
        Math.imul(Math.imul(high, high), highHalf(weights))) |
      0;
  }
  return (total / OUTPUT_DIVISOR) | 0;
}

/** Leaves each move's rank in the place of its sort key, and returns the highest. */
export function rankMoves(kernel: Kernel, position: number, start: number, end: number): number {
  const anchor = updateSums(kernel, position);
  for (let word = 0; word < POLICY_WORDS; word++) {
    activations[2 * word] = clampToByte(lowHalf(sums[anchor * WORDS + word]!));
    activations[2 * word + 1] = clampToByte(highHalf(sums[anchor * WORDS + word]!));
  }
  const view = anchor << 8;
  const toRelative = 256 + 0x55 - views[view + anchor]!;
  let highest = -(2 ** 30);
  let origin = -1;
  let originRank = 0;
  survey(position);
  for (let at = start; at < end; at++) {
    const from = moves[at]! & 0xff;
    const kind = 2 * (stack[position + At.Side]! + Number(from === anchor));
    if (from !== origin) originRank = weigh(kind, (origin = from), view, toRelative);
    const rank = originRank + weigh(kind + 1, (moves[at]! >> 8) & 0xff, view, toRelative);
    sortKeys[at] = rank;
    highest = Math.max(highest, rank);
  }
  return highest;
}

function weigh(kind: number, square: number, view: number, toRelative: number): number {
  const row = (kind << 9) + views[view + square]!;
  const absolute = row * POLICY_WORDS;
  const relative = (row + toRelative) * POLICY_WORDS;
  const sight = (FIRST_SIGHT_ROW + kind * SIGHTS + sightFrom(square)) * POLICY_WORDS;
  let total = 0;
  for (let word = 0; word < POLICY_WORDS; word++) {
    const pair = (policy[absolute + word]! + policy[relative + word]! + policy[sight + word]!) | 0;
    total =
      (total +
        Math.imul(lowHalf(pair), activations[2 * word]!) +
        Math.imul(highHalf(pair), activations[2 * word + 1]!)) |
      0;
  }
  return total;
}
