// How `web/engine/evaluation/patterns.ts` lays a pattern network out for `patterns.ts`.

/** The parts of a position that are looked up: eleven groups of points, the hands and the totals. */
export const PATTERN_COUNT = 13;
/** A position's key has this many bytes. Each is looked up, and adds to every pattern's 16-bit index. */
export const KEY_BYTES = 8;
export const SHARE_BYTES = 32;
/** The fixed-point value of an activation of 1. */
export const PATTERN_SCALE = 64;

/** Offsets in bytes. The first word is the size of a row. */
export const enum Patterns {
  Outputs = 32,
  Shares = 32 + 16 * 32,
  /** For each pattern index, the offset of its row in units of 16 bytes. The rows follow. */
  Places = 32 + 16 * 32 + KEY_BYTES * 256 * SHARE_BYTES,
}
