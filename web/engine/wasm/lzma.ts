// Unpacks the inlined WASM, which LZMA makes a quarter smaller than gzip does. A library's decoder
// would cost more than that saves. It trusts its input: our own build's, with the default lc, lp and pb.

const HEADER_BYTES = 13;
/** The states below this follow a literal. */
const AFTER_MATCH = 7;

// Where each of the format's tables of probabilities starts. Each has room to spare.
const IS_MATCH = 0;
const IS_REPEAT = 64;
const IS_OLDER = 80;
const IS_LONG_REPEAT = 128;
const ALIGNMENT = 192;
const SLOTS = 256;
const NEAR_DISTANCES = 512;
const MATCH_LENGTHS = 1024;
const REPEAT_LENGTHS = 1536;
const LITERALS = 2048;

class RangeDecoder {
  readonly #input: Uint8Array;
  /** That the next bit is 0, in 2,048ths. */
  readonly #chances = new Uint16Array(LITERALS + 8 * 0x300).fill(1024);
  #at = HEADER_BYTES + 5;
  #range = 2 ** 32 - 1;
  #code: number;

  constructor(input: Uint8Array) {
    this.#input = input;
    this.#code = new DataView(input.buffer).getUint32(HEADER_BYTES + 1);
  }

  bit(context: number): number {
    const chance = this.#chances[context]!;
    const bound = (this.#range >>> 11) * chance;
    const bit = this.#split(bound, this.#range - bound);
    this.#chances[context] = bit ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return bit;
  }

  evenBit(): number {
    return this.#split(this.#range >>> 1, this.#range >>> 1);
  }

  /** A number whose bits, the highest first, each have those before as their context. */
  tree(table: number, bits: number): number {
    let node = 1;
    while (node < 1 << bits) node = 2 * node + this.bit(table + node);
    return node - (1 << bits);
  }

  /** The same with the lowest bit first. */
  reversedTree(table: number, bits: number): number {
    const value = this.tree(table, bits);
    let reversed = 0;
    for (let bit = 0; bit < bits; bit++) reversed = 2 * reversed + ((value >> bit) & 1);
    return reversed;
  }

  #split(zeroRange: number, oneRange: number): number {
    const bit = this.#code < zeroRange ? 0 : 1;
    this.#code -= bit * zeroRange;
    this.#range = bit ? oneRange : zeroRange;
    if (this.#range < 2 ** 24) {
      this.#range *= 256;
      this.#code = this.#code * 256 + this.#input[this.#at++]!;
    }
    return bit;
  }
}

/** After a match, the byte that would have continued it is context for as long as its bits agree. */
function readLiteral(decoder: RangeDecoder, previous: number, expected?: number): number {
  const table = LITERALS + 0x300 * (previous >> 5);
  let node = 1;
  for (let shift = 7; shift >= 0; shift--) {
    const hint = expected === undefined ? -1 : (expected >> shift) & 1;
    const bit = decoder.bit(table + 256 * (1 + hint) + node);
    if (bit !== hint) expected = undefined;
    node = 2 * node + bit;
  }
  return node - 256;
}

function readLength(decoder: RangeDecoder, table: number, phase: number): number {
  if (!decoder.bit(table)) return 2 + decoder.tree(table + 8 + 8 * phase, 3);
  if (!decoder.bit(table + 1)) return 10 + decoder.tree(table + 64 + 8 * phase, 3);
  return 18 + decoder.tree(table + 256, 8);
}

function readDistance(decoder: RangeDecoder, length: number): number {
  const slot = decoder.tree(SLOTS + 64 * Math.min(length - 2, 3), 6);
  if (slot < 4) return 1 + slot;
  const bits = (slot >> 1) - 1;
  let high = 2 + (slot & 1);
  if (slot < 14)
    return 1 + (high << bits) + decoder.reversedTree(NEAR_DISTANCES + (high << bits), bits);
  for (let bit = 4; bit < bits; bit++) high = 2 * high + decoder.evenBit();
  return 1 + 16 * high + decoder.reversedTree(ALIGNMENT, 4);
}

/** `packed` is a whole `.lzma` file that states its size. */
export function unpackLzma(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(new DataView(packed.buffer).getUint32(5, true));
  const decoder = new RangeDecoder(packed);
  /** Of the last four matches, the latest first. */
  const distances = [1, 1, 1, 1];
  for (let at = 0, state = 0; at < bytes.length;) {
    const phase = at & 3;
    const followsMatch = state >= AFTER_MATCH;
    if (!decoder.bit(IS_MATCH + 4 * state + phase)) {
      const expected = followsMatch ? bytes[at - distances[0]!] : undefined;
      bytes[at] = readLiteral(decoder, bytes[at - 1] ?? 0, expected);
      at++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    let length = 1;
    if (decoder.bit(IS_REPEAT + state)) {
      let age = 0;
      while (age < 3 && decoder.bit(IS_OLDER + 16 * age + state)) age++;
      distances.unshift(...distances.splice(age, 1));
      if (age || decoder.bit(IS_LONG_REPEAT + 4 * state + phase))
        length = readLength(decoder, REPEAT_LENGTHS, phase);
      state = followsMatch ? 11 : length > 1 ? 8 : 9;
    } else {
      length = readLength(decoder, MATCH_LENGTHS, phase);
      distances.pop();
      distances.unshift(readDistance(decoder, length));
      state = followsMatch ? 10 : 7;
    }
    for (; length--; at++) bytes[at] = bytes[at - distances[0]!]!;
  }
  return bytes;
}
