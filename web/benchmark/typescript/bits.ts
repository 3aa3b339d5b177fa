// What WASM has instructions for, and JavaScript has not.

export function popcount(bits: number): number {
  bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & (0 - bits));
}

export function withoutLowest(bits: number): number {
  return bits & (bits - 1);
}

/** The index of the set bit that has `below` others under it. */
export function nthBit(bits: number, below: number): number {
  for (; below > 0; below--) bits &= bits - 1;
  return lowestBit(bits);
}
