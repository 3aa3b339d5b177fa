// The evaluation in floating point: hand-written terms plus the network, in logits of winning.
// Typed arrays are read with `!`: every index is in range, and a check would slow the inner loops.
import { HIDDEN, MAX_PLANES } from '../../assembly/abi.js';
import type { Evaluation } from '../../web/engine/network-file.js';
import type { Random } from '../random.js';
import { HEADER_WORDS, TERM_SCALE } from './samples.js';

export const FEATURES = MAX_PLANES * 64;
/** A score of this many hundredths of a piece is one logit. */
export const SCORE_SCALE = 200;
const SUM_SCALE = 255;
const OUTPUT_SCALE = 64;
/** Keeps an activation times its output weight within 16 bits. */
const WEIGHT_LIMIT = 127 / OUTPUT_SCALE;

// All parameters lie in one array.
const BIASES = FEATURES * HIDDEN;
const OUTPUTS = BIASES + HIDDEN;
const TERMS = OUTPUTS + 2 * HIDDEN;

export class Model {
  readonly parameters: Float32Array;
  readonly gradient: Float32Array;
  /** A term's parameter is its weight times the term's spread, so that one step size suits all. */
  readonly #termUnits: Float32Array;
  readonly #hidden: number;
  readonly #sums = new Float32Array(HIDDEN);
  readonly #rows = new Int32Array(256);
  readonly #used = new Uint8Array(FEATURES);

  constructor(
    start: Evaluation,
    termSpreads: readonly number[],
    withNetwork: boolean,
    random: Random,
  ) {
    this.parameters = new Float32Array(TERMS + termSpreads.length);
    this.gradient = new Float32Array(this.parameters.length);
    this.#termUnits = Float32Array.from(termSpreads, (spread) => 1 / Math.max(spread, 1));
    this.#hidden = withNetwork ? HIDDEN : 0;
    for (let at = 0; at < TERMS; at++)
      this.parameters[at] = (random() - 0.5) * 0.1 + (at >= BIASES && at < OUTPUTS ? 0.3 : 0);
    if (start.network[0]) this.#restore(start.network);
    start.weights.forEach(
      (weight, term) => (this.parameters[TERMS + term] = weight / this.#weightScale(term)),
    );
  }

  /** The logit of the sample at `at`, seen through a symmetry of its features. */
  predict(words: Int16Array, at: number, symmetry: Int16Array): number {
    const { parameters } = this;
    const sums = this.#sums;
    const rows = this.#rows;
    const count = words[at + 3]!;
    let logit = 0;
    for (let term = 0; term < this.#termUnits.length; term++) {
      logit +=
        parameters[TERMS + term]! *
        this.#termUnits[term]! *
        words[at + HEADER_WORDS + count + term]!;
    }
    if (!this.#hidden) return logit;
    for (let index = 0; index < count; index++)
      rows[index] = symmetry[words[at + HEADER_WORDS + index]!]! * HIDDEN;
    const outputs = OUTPUTS + words[at]! * HIDDEN;
    // Four sums at a time stay in registers.
    for (let unit = 0; unit < HIDDEN; unit += 4) {
      let [a, b, c, d] = [0, 0, 0, 0];
      for (let index = 0; index <= count; index++) {
        const row = (index < count ? rows[index]! : BIASES) + unit;
        a += parameters[row]!;
        b += parameters[row + 1]!;
        c += parameters[row + 2]!;
        d += parameters[row + 3]!;
      }
      sums[unit] = a;
      sums[unit + 1] = b;
      sums[unit + 2] = c;
      sums[unit + 3] = d;
    }
    for (let unit = 0; unit < HIDDEN; unit++)
      logit += Math.min(1, Math.max(0, sums[unit]!)) ** 2 * parameters[outputs + unit]!;
    return logit;
  }

  /** Adds the gradient of the last prediction, given the loss's slope at its logit. */
  accumulate(words: Int16Array, at: number, slope: number): void {
    const { parameters, gradient } = this;
    const rows = this.#rows;
    const count = words[at + 3]!;
    for (let term = 0; term < this.#termUnits.length; term++) {
      gradient[TERMS + term]! +=
        slope * this.#termUnits[term]! * words[at + HEADER_WORDS + count + term]!;
    }
    const outputs = OUTPUTS + words[at]! * HIDDEN;
    for (let unit = 0; unit < this.#hidden; unit++) {
      const sum = this.#sums[unit]!;
      if (sum <= 0) continue;
      gradient[outputs + unit]! += slope * Math.min(1, sum) ** 2;
      if (sum >= 1) continue;
      const change = 2 * slope * sum * parameters[outputs + unit]!;
      gradient[BIASES + unit]! += change;
      for (let index = 0; index < count; index++) gradient[rows[index]! + unit]! += change;
    }
    if (this.#hidden)
      for (let index = 0; index < count; index++) this.#used[rows[index]! / HIDDEN] = 1;
  }

  /** Shrinks the network's weights by `decay`, and keeps them within what can be quantised. */
  constrain(decay: number): void {
    for (let at = 0; at < TERMS; at++) {
      this.parameters[at] = Math.max(
        -WEIGHT_LIMIT,
        Math.min(WEIGHT_LIMIT, this.parameters[at]! * (1 - decay)),
      );
    }
  }

  quantise(): Evaluation {
    const weights = Array.from(this.#termUnits, (_, term) =>
      Math.round(this.parameters[TERMS + term]! * this.#weightScale(term)),
    );
    const row = (start: number, scale: number): Int32Array =>
      new Int32Array(
        Int16Array.from(this.parameters.subarray(start, start + HIDDEN), (value) =>
          Math.round(value * scale),
        ).buffer,
      );
    const features = [...this.#used.keys()].filter((feature) => this.#used[feature]);
    if (!features.length) return { weights, network: [0] };
    const rows = features.flatMap((feature) => [feature, ...row(feature * HIDDEN, SUM_SCALE)]);
    const head = [
      ...row(BIASES, SUM_SCALE),
      ...row(OUTPUTS, OUTPUT_SCALE),
      ...row(OUTPUTS + HIDDEN, OUTPUT_SCALE),
    ];
    return { weights, network: [features.length, ...head, ...rows] };
  }

  #restore(network: ArrayLike<number>): void {
    const words = Int32Array.from(network);
    const read = (word: number, start: number, scale: number): void =>
      new Int16Array(words.buffer, 4 * word, HIDDEN).forEach(
        (value, unit) => (this.parameters[start + unit] = value / scale),
      );
    const rowWords = HIDDEN / 2;
    read(1, BIASES, SUM_SCALE);
    for (const bucket of [0, 1])
      read(1 + (1 + bucket) * rowWords, OUTPUTS + bucket * HIDDEN, OUTPUT_SCALE);
    for (let word = 1 + 3 * rowWords; word < words.length; word += 1 + rowWords)
      read(word + 1, words[word]! * HIDDEN, SUM_SCALE);
  }

  /** From a term's parameter to the kernel's weight, which is in sixteenths. */
  #weightScale(term: number): number {
    return this.#termUnits[term]! * TERM_SCALE * SCORE_SCALE * 16;
  }
}
