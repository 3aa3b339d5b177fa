// Where things are. There is no heap and no static data, so threads can share one memory.
import { COUNTS_ADDRESS, MODEL_ADDRESS, THREAD_LIST_BYTES } from './abi';

// Shared by all threads.
export const CLOCK: usize = 0x40;
export const RULES: usize = 0x2000;
export const REACH: usize = 0x2100;
export const NEIGHBOURS: usize = 0x2180;
export const TRIPLES: usize = 0x2200;
export const LAYER_STARTS: usize = 0x2400;
export const LANES_WITH: usize = 0x3000;
export const LANES_WITHOUT: usize = 0x3800;
export const LANES_UP_TO: usize = 0x4000;
export const EVEN_CHANCE: usize = 0x4800;
export const LANE_ROWS: usize = 0x4a00;
export const LANE_SIZES: usize = 0x4c00;
export const BYTE_PICKERS: usize = 0x4c40;
export const BIT_PICKERS: usize = 0x4c80;
export const SUPERSET_PICKERS: usize = 0x4cc0;
export const MODEL: usize = MODEL_ADDRESS;
export const COUNTS: usize = COUNTS_ADDRESS;
export const POINT_IMAGES: usize = 0xa000;
export const SET_IMAGES: usize = 0x10000;

// In each thread's own memory.
export const PLACES: usize = 0;
export const HOLDERS: usize = 0x20;
export const STRIDES: usize = 0x40;
export const AXIS_REACH: usize = 0x200;
export const AXIS_SOURCES: usize = 0x280;
export const AXIS_TRIPLES: usize = 0x300;
export const PARTS: usize = 0x500;
export const LOSSES: usize = 0x1000;
export const MAX_LOSSES = 0x2000;
export const WORD_COLUMNS: usize = 0xf000;
export const SCORES: usize = 0x10000;
/** Long enough for a block in which every set takes the most bits that one can. */
export const STREAM: usize = 0x30000;

/** The cubes that a thread works in. */
export const enum Scratch {
  View,
  Patched,
  Visited,
  Removed,
  Result,
}

export let thread: usize = 0;
let scratchBytes: usize = 0;

export function useThread(address: usize, cubeBytes: usize): void {
  thread = address;
  scratchBytes = cubeBytes;
}

export function scratch(which: Scratch): usize {
  return thread + THREAD_LIST_BYTES + which * scratchBytes;
}

export function word(table: usize, index: i32): u32 {
  return load<u32>(table + (index << 2));
}

export function setWord(table: usize, index: i32, value: u32): void {
  store<u32>(table + (index << 2), value);
}
