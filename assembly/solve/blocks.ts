// A layer is coded in blocks of equal size, each of several whole cubes or a part of one.
// A slot holds a block's length as a word, and then its bytes.
import { BLOCK_BYTES } from './abi';
import { Classes } from './classes';
import { Coder } from './coder';
import { Lanes, cubeBytes } from './cube';
import { fewestDefenders, mostDefenders, pieceCount } from './layer';
import { STREAM, thread } from './memory';
import { Mode, RangeCoder } from './range-coder';
import { rules } from './rules';

/** The sizes of the sets that `findMixedSizes` has found worth coding. */
let first = 0;
let end = 0;

export function encodeBlock(slot: usize, layer: usize, block: i32): void {
  const stream = thread + STREAM;
  const bytes = Block.code(Mode.Encode, stream, layer, block);
  const length = RangeCoder.finish() - stream;
  // A block that does not shrink is stored uncompressed.
  store<u32>(slot, min(length, bytes));
  memory.copy(slot + 4, length < bytes ? stream : layer + block * BLOCK_BYTES, min(length, bytes));
}

export function countBlock(layer: usize, block: i32): void {
  Block.code(Mode.Count, 0, layer, block);
}

/** Needs no rules and no classes, so a reader of tables can do without them. */
export function decodeBlock(slot: usize, to: usize, bytes: usize, cube: usize, block: i32): void {
  const length = load<u32>(slot);
  if (length == bytes) return memory.copy(to, slot + 4, bytes);
  store<u64>(slot + 4 + length, 0);
  RangeCoder.start(Mode.Decode, slot + 4);
  for (let at: usize = 0; at < bytes; at += cube)
    Coder.cube(Mode.Decode, to + at, min(cube, bytes), piecesBeyond(block, cube), 0, 0);
}

/** Of a block of the present layer. Only the last can be short. */
export function blockBytes(block: i32): usize {
  const layerBytes = Classes.countOf(pieceCount) * cubeBytes(rules.axisCount - pieceCount);
  return min(BLOCK_BYTES as usize, layerBytes - block * BLOCK_BYTES);
}

class Block {
  @inline static code(mode: Mode, stream: usize, layer: usize, block: i32): usize {
    const cube = cubeBytes(rules.axisCount - pieceCount);
    const start: usize = block * BLOCK_BYTES;
    const bytes = blockBytes(block);
    const base = piecesBeyond(block, cube);
    RangeCoder.start(mode, stream);
    for (let at = start; at < start + bytes; at += cube) {
      const pieces = Classes.at(pieceCount, (at / cube) as i32).pieces;
      findMixedSizes(layer + at, min(cube, bytes), base, fewestDefenders(pieces));
      Coder.cube(mode, layer + at, min(cube, bytes), base, first, end);
    }
    return bytes;
  }
}

/** Where a block is part of a cube, the number of pieces on the high axes, which all its sets share. */
function piecesBeyond(block: i32, cube: usize): i32 {
  return popcnt((block * BLOCK_BYTES) & (cube - 1)) as i32;
}

/** Of the sizes that a game can reach, the smallest with a safe set, and the largest with a lost one. */
function findMixedSizes(cube: usize, bytes: usize, base: i32, fewest: i32): void {
  const most = mostDefenders();
  first = most + 1;
  end = 0;
  for (let at: usize = 0; at < bytes; at += 8) {
    const size = base + (popcnt(at) as i32);
    const reached = Lanes.wordUpTo(most - size) & ~Lanes.wordUpTo(fewest - 1 - size);
    const lost = load<u64>(cube + at) & reached;
    while ((reached ^ lost) & Lanes.wordUpTo(first - 1 - size)) first--;
    while (lost & ~Lanes.wordUpTo(end - 1 - size)) end++;
  }
  first = min(first, end);
}
