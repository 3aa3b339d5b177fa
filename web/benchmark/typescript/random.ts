// The two generators of `assembly/core/random.ts`.

const wrap = (value: bigint): bigint => BigInt.asUintN(64, value);

/** SplitMix64. It is called only at the root of a search, so BigInt will do. */
export class Random {
  #state: bigint;

  constructor(seed: number) {
    this.#state = BigInt(seed);
  }

  next(): bigint {
    let value = (this.#state = wrap(this.#state + 0x9e3779b97f4a7c15n));
    value = wrap((value ^ (value >> 30n)) * 0xbf58476d1ce4e5b9n);
    value = wrap((value ^ (value >> 27n)) * 0x94d049bb133111ebn);
    return value ^ (value >> 31n);
  }

  below(count: number): number {
    return Number(((this.next() >> 32n) * BigInt(count)) >> 32n);
  }
}

const [FACTOR_LOW, FACTOR_HIGH] = [0x4c957f2d, 0x5851f42d];
const PER_WORD = 2 ** -32;
const state = new Uint32Array(2);

export function seedQuickly(seed: number): void {
  state.set([seed, 0]);
}

/** A 64-bit linear congruential step. A double holds enough of a product to give its upper word. */
export function quicklyBelow(count: number): number {
  const old = state[0]!;
  const low = Math.imul(old, FACTOR_LOW);
  const carry = (((old * FACTOR_LOW - (low >>> 0)) * PER_WORD + 0.5) | 0) + Number(low === -1);
  const high = (Math.imul(old, FACTOR_HIGH) + Math.imul(state[1]!, FACTOR_LOW) + carry) >>> 0;
  state[0] = low + 1;
  state[1] = high;
  return (high * count * PER_WORD) | 0;
}
