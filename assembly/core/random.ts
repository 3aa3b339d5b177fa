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
    for (let skip = Random.below(popcnt(bits) as i32); skip > 0; skip--) bits &= bits - 1;
    return ctz(bits) as i32;
  }

  @inline static itemOf(start: usize, end: usize): i32 {
    return load<i32>(start + ((Random.below(((end - start) >> 2) as i32) as usize) << 2));
  }
}
