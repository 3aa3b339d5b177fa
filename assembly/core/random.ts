import { BYTE_BITS } from './memory';

const EACH_BYTE: u64 = 0x0101010101010101;

let state: u64 = 0;

/** SplitMix64. */
export class Random {
  @inline static seed(seed: u32): void {
    state = seed as u64;
  }

  @inline static mix(value: u64): u64 {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
  }

  @inline static next(): u64 {
    state += 0x9e3779b97f4a7c15;
    return Random.mix(state);
  }

  @inline static below(count: i32): i32 {
    return (((Random.next() >> 32) * (count as u64)) >> 32) as i32;
  }

  /** For random play, where mixing would take a twentieth of the time: a linear congruential step. */
  @inline static quicklyBelow(count: i32): i32 {
    state = state * 0x5851f42d4c957f2d + 1;
    return (((state >> 32) * (count as u64)) >> 32) as i32;
  }

  /** The index of one of the set bits. */
  @inline static bitOf(bits: u64): i32 {
    return Random.nthBit(bits, Random.quicklyBelow(popcnt(bits) as i32));
  }

  /** The index of the set bit that has `below` others under it, found without a branch. */
  @inline static nthBit(bits: u64, below: i32): i32 {
    let counts = bits - ((bits >> 1) & (0x55 * EACH_BYTE));
    counts = (counts & (0x33 * EACH_BYTE)) + ((counts >> 2) & (0x33 * EACH_BYTE));
    // Each byte becomes the count of the bits in it and under it.
    counts = ((counts + (counts >> 4)) & (0x0f * EACH_BYTE)) * EACH_BYTE;
    const shift = popcnt((((below | 0x80) as u64) * EACH_BYTE - counts) & (0x80 * EACH_BYTE)) << 3;
    const rest = below - ((((counts << 8) >> shift) as i32) & 0xff);
    return (shift as i32) + load<u8>(((((bits >> shift) as i32) & 0xff) << 3) + rest, BYTE_BITS);
  }

  @inline static itemOf(start: usize, end: usize): i32 {
    return load<i32>(start + ((Random.below(((end - start) >> 2) as i32) as usize) << 2));
  }
}

export function fillBitTable(): void {
  for (let byte = 0; byte < 256; byte++) {
    for (let bits = byte, at = byte << 3; bits; bits &= bits - 1)
      store<u8>(at++, ctz(bits), BYTE_BITS);
  }
}
