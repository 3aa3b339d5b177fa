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

  /** The index of one of the set bits. */
  @inline static bitOf(bits: u64): i32 {
    return nthBit(bits, Random.below(popcnt(bits) as i32));
  }

  @inline static itemOf(start: usize, end: usize): i32 {
    return load<i32>(start + ((Random.below(((end - start) >> 2) as i32) as usize) << 2));
  }
}

/** The index of the set bit that has `below` others under it, found without a branch. */
export function nthBit(bits: u64, below: i32): i32 {
  let index: u64 = 0;
  for (let width: u64 = 32; width > 0; width >>= 1) {
    const count = popcnt(bits & (((1 as u64) << (index + width)) - 1)) as i32;
    index += select<u64>(width, 0, count <= below);
  }
  return index as i32;
}
