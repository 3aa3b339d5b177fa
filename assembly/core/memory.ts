// The memory map. There is no heap and no static data, so that threads can share one memory: each
// instance finds its own mutable state from `arena`, and WASM globals belong to their instance.
import {
  LINE_WORDS,
  MAX_HISTORY,
  MAX_LINES,
  MAX_PLY,
  MAX_WIDTH,
  POLICY_ROWS,
  POLICY_WIDTH,
  POSITION_BYTES,
  Row,
} from '../abi';

// Shared, and written only between searches.
export const PIECE_KEYS: usize = 0x400;
export const HAND_KEYS: usize = PIECE_KEYS + 3 * 256 * 8;
export const SQUARE_LINES: usize = HAND_KEYS + 2 * 128 * 8;
export const NIBBLE_BITS: usize = SQUARE_LINES + 256 * 48;
export const BYTE_BITS: usize = NIBBLE_BITS + 16 * 16;
export const COMMON_RULES: usize = BYTE_BITS + 256 * 8;
export const TUNING: usize = COMMON_RULES + 32;
export const WEIGHTS: usize = TUNING + 64;
export const KERNEL_RULES: usize = WEIGHTS + 64 * 4;
export const KERNEL_RULES_BYTES: usize = 0x4000;
export const NETWORK: usize = KERNEL_RULES + KERNEL_RULES_BYTES;
export const VIEWS: usize = NETWORK + 64;
export const POLICY: usize = VIEWS + 9 * 256;
export const ROWS: usize = POLICY + POLICY_ROWS * POLICY_WIDTH * 2;
export const ROWS_END: usize = ROWS + Row.Count * MAX_WIDTH * 2;

// Offsets into an arena.
export const FRAME_BYTES: usize = 576;
export const ACCUMULATORS: usize = 0;
export const ACCUMULATOR_BYTES: usize = 64 + MAX_WIDTH * 2;
export const CHANGED_PLANES: usize = ACCUMULATORS + 176 * ACCUMULATOR_BYTES;
export const ACTIVATIONS: usize = CHANGED_PLANES + 64;
export const CHANGED_ROWS: usize = ACTIVATIONS + POLICY_WIDTH * 2;
export const POSITIONS: usize = CHANGED_ROWS + 512 * 8;
export const FRAMES: usize = POSITIONS + (MAX_PLY + 8) * POSITION_BYTES;
export const KEY_HISTORY: usize = FRAMES + (MAX_PLY + 8) * FRAME_BYTES;
export const LINES: usize = KEY_HISTORY + (MAX_HISTORY + MAX_PLY + 8) * 8;
export const MOVE_HISTORY: usize = LINES + MAX_LINES * LINE_WORDS * 4;
export const COUNTER_MOVES: usize = MOVE_HISTORY + 2 * 0x10000 * 2;
export const ESTIMATES: usize = COUNTER_MOVES + 0x1000 * 4;
export const ESTIMATES_BYTES: usize = 0x40000;
export const ORIGIN_RANKS: usize = ESTIMATES + ESTIMATES_BYTES;
export const LINE_SIGHTS: usize = ORIGIN_RANKS + 256 * 4;
export const LINE_CACHE: usize = LINE_SIGHTS + 24 * 16;
export const LINE_CACHE_BITS = 11;
export const MOVES: usize = LINE_CACHE + (16 << LINE_CACHE_BITS);
export const MOVES_BYTES: usize = 0xc0000;
/** A move's sort key lies this far after the move. @alias */
export const SORT_KEY_OFFSET: usize = MOVES_BYTES;

/** No position has more moves: 64 mill points give at most 22 × 22 × 21 turns with a removal. */
export const MAX_MOVES_BYTES: usize = 10164 * 4;

export let arena: usize = 0;

export function useArena(address: usize): void {
  arena = address;
}
