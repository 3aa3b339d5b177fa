// Fits a pattern network to exact values, one position at a time, with Adagrad's step for each row.
import { KEY_BYTES, PATTERN_COUNT } from '../../assembly/mill/pattern-abi.js';
import { type PatternIndex, SHARE_LANES } from '../../web/engine/evaluation/pattern-index.js';
import { BUCKETS, FILE_SCALE } from '../../web/engine/evaluation/patterns.js';
import { countBits } from '../../web/engine/exact/position.js';
import type { Random } from '../random.js';
import { RECORD_BYTES, WIN_VALUE } from './samples.js';

const RATE = { rows: 0.3, outputs: 0.03 };
/** Adagrad's sums start here, which keeps the first steps of a rare pattern small. */
const CAUTION = 3;
const MAX_ACTIVATION = 4;
/** A sample is its rows, its bucket and its value. */
const SAMPLE_LANES = PATTERN_COUNT + 2;

/** `records` as samples. */
export function samplesOf({ shares, rows }: PatternIndex, records: Buffer): Uint16Array {
  const samples = new Uint16Array((records.length / RECORD_BYTES) * SAMPLE_LANES);
  const key = Buffer.alloc(KEY_BYTES);
  for (let at = 0, to = 0; at < records.length; at += RECORD_BYTES) {
    const [own, foe] = [records.readUInt32LE(at), records.readUInt32LE(at + 4)];
    const [ownHand, foeHand] = [records.readUInt8(at + 8), records.readUInt8(at + 9)];
    const [ownTotal, foeTotal] = [countBits(own) + ownHand, countBits(foe) + foeHand];
    key.writeUIntLE(own + foe * 2 ** 24, 0, 6);
    key[6] = ownHand | (foeHand << 4);
    key[7] = ownTotal | (foeTotal << 4);
    for (let lane = 0; lane < PATTERN_COUNT; lane++) {
      let number = 0;
      for (let byte = 0; byte < KEY_BYTES; byte++)
        number += shares[(256 * byte + (key[byte] ?? 0)) * SHARE_LANES + lane] ?? 0;
      samples[to++] = BUCKETS + (rows[number] ?? 0);
    }
    // As `bucket` in `assembly/mill/position.ts`.
    samples[to++] = ownHand ? 3 + ownHand : Math.min(3, Math.max(0, ownTotal + foeTotal - 5) >> 2);
    samples[to++] = records.readUInt8(at + 10);
  }
  return samples;
}

export class PatternFit {
  readonly #width: number;
  /** In the order of a file. */
  readonly #weights: Float32Array;
  /** For each row, the sum of the squared errors that it has seen. */
  readonly #seen: Float32Array;
  readonly #units: Float32Array;
  readonly #steps = new Float32Array(PATTERN_COUNT);
  readonly #random: Random;

  /** `start` is the bytes of another network with the same patterns. */
  constructor({ rowCount, width }: PatternIndex, random: Random, start?: Int8Array) {
    this.#width = width;
    this.#random = random;
    this.#units = new Float32Array(width);
    this.#seen = new Float32Array(BUCKETS + rowCount).fill(CAUTION);
    this.#weights = new Float32Array((BUCKETS + rowCount) * width).map((_, at) => {
      if (start) return (start[at] ?? 0) / FILE_SCALE;
      return at < BUCKETS * width ? (at % 2 ? 0.6 : -0.6) : 0.1 * random() - 0.02;
    });
  }

  /** Studies `steps` samples, drawn from the first `among`, in ever smaller steps. */
  learn(samples: Uint16Array, among: number, steps: number): void {
    for (let step = 0; step < steps; step++) {
      const at = Math.floor(this.#random() * among) * SAMPLE_LANES;
      this.#descend(samples, at, this.#error(samples, at), Math.min(1, 2 - (2 * step) / steps));
    }
  }

  /** The mean squared error of the expected score, from sample `first` on. */
  loss(samples: Uint16Array, first: number): number {
    let sum = 0;
    for (let at = first * SAMPLE_LANES; at < samples.length; at += SAMPLE_LANES)
      sum += this.#error(samples, at) ** 2;
    return sum / (samples.length / SAMPLE_LANES - first);
  }

  toBytes(): Int8Array {
    return Int8Array.from(this.#weights, (weight) =>
      Math.max(-127, Math.min(127, Math.round(weight * FILE_SCALE))),
    );
  }

  /** This is also the slope of the cross-entropy. It leaves the activations in `#units`. */
  #error(samples: Uint16Array, at: number): number {
    const width = this.#width;
    const weights = this.#weights;
    const units = this.#units;
    const output = (samples[at + PATTERN_COUNT] ?? 0) * width;
    // Four units a pass, so that their sums stay in registers.
    for (let unit = 0; unit < width; unit += 4) {
      let a = 0,
        b = 0,
        c = 0,
        d = 0;
      for (let lane = at; lane < at + PATTERN_COUNT; lane++) {
        const from = (samples[lane] ?? 0) * width + unit;
        a += weights[from] ?? 0;
        b += weights[from + 1] ?? 0;
        c += weights[from + 2] ?? 0;
        d += weights[from + 3] ?? 0;
      }
      units[unit] = a;
      units[unit + 1] = b;
      units[unit + 2] = c;
      units[unit + 3] = d;
    }
    let logit = 0;
    for (let unit = 0; unit < width; unit++) {
      const active = Math.min(Math.max(units[unit] ?? 0, 0), MAX_ACTIVATION);
      units[unit] = active;
      logit += active * (weights[output + unit] ?? 0);
    }
    return 1 / (1 + Math.exp(-logit)) - (samples[at + PATTERN_COUNT + 1] ?? 0) / WIN_VALUE;
  }

  #descend(samples: Uint16Array, at: number, error: number, pace: number): void {
    const width = this.#width;
    const weights = this.#weights;
    const units = this.#units;
    const steps = this.#steps;
    const bucket = samples[at + PATTERN_COUNT] ?? 0;
    const outputStep = pace * RATE.outputs * this.#stepOf(bucket, error);
    for (let unit = 0; unit < width; unit++) {
      const active = units[unit] ?? 0;
      const weight = weights[bucket * width + unit] ?? 0;
      weights[bucket * width + unit] = weight - outputStep * active;
      // A sum that was clipped has no slope.
      units[unit] = active > 0 && active < MAX_ACTIVATION ? weight : 0;
    }
    for (let lane = 0; lane < PATTERN_COUNT; lane++)
      steps[lane] = pace * RATE.rows * this.#stepOf(samples[at + lane] ?? 0, error);
    for (let unit = 0; unit < width; unit++) {
      const slope = units[unit] ?? 0;
      for (let lane = 0; slope && lane < PATTERN_COUNT; lane++) {
        const to = (samples[at + lane] ?? 0) * width + unit;
        weights[to] = (weights[to] ?? 0) - slope * (steps[lane] ?? 0);
      }
    }
  }

  #stepOf(row: number, error: number): number {
    const seen = (this.#seen[row] ?? 0) + error * error;
    this.#seen[row] = seen;
    return error / Math.sqrt(seen);
  }
}
