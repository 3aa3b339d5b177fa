// How `web/engine/evaluation/patterns.ts` lays a pattern network out for `patterns.ts`.

/** The parts of a position that are looked up: eleven groups of points, the hands and the totals. */
export const PATTERN_COUNT = 13;
/** A position is this many bytes, and each adds 16 bits to the number of each pattern. */
export const KEY_BYTES = 8;
export const SHARE_BYTES = 32;
/** An activation of 1, in whole numbers. */
export const PATTERN_SCALE = 64;

/** Offsets in bytes. The first word is the size of a row. */
export const enum Patterns {
  Outputs = 32,
  Shares = 32 + 16 * 32,
  /** For each pattern's number, the offset of its row in units of 16 bytes. The rows follow. */
  Places = 32 + 16 * 32 + KEY_BYTES * 256 * SHARE_BYTES,
}
