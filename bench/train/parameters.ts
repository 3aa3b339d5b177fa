// Between the trainer's floats and the engine's whole numbers.
import {
  OUTPUT_SCALE,
  POLICY_ROWS,
  POLICY_WIDTH,
  Row,
  SCORE_SCALE,
  SUM_SCALE,
} from '../../assembly/abi.js';
import { Area, Parameter, SHARED_OUTPUT_ROW, TERM_SCALE } from '../../assembly/train/abi.js';
import type { Evaluation } from '../../web/engine/evaluation/network-file.js';
import type { Ruleset } from '../../web/games/ruleset.js';
import type { Random } from '../random.js';
import { type NetworkRows, type Rows, packRows, unpackRows } from './network-rows.js';
import type { Trainer, TrainerSetup } from './trainer.js';

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
const isAnchorRow = (row: number): boolean => row >= Row.Anchor && row < Row.Output;

export class Parameters {
  readonly #values: Float32Array;
  readonly #squares: Float32Array;
  readonly #termUnits: Float32Array;
  readonly #width: number;
  readonly #start: NetworkRows;

  /** Starts from an evaluation that is no wider. The units that it lacks begin at random, and silent. */
  constructor(
    { wasm }: Trainer,
    { memory, width, terms }: TrainerSetup,
    samples: number,
    start: Evaluation,
    random: Random,
  ) {
    const area = (which: Area, length: number = Parameter.Count): Float32Array =>
      new Float32Array(memory.buffer, wasm.areaAddress(which), length);
    this.#values = area(Area.Parameters);
    this.#squares = area(Area.Squares);
    this.#termUnits = area(Area.TermUnits, terms);
    this.#width = width;
    this.#start = unpackRows(start.network);

    start.weights.forEach((weight, term) => {
      this.#termUnits[term] = 1 / Math.max(1, wasm.termSpread(term, samples));
      this.#values[Parameter.Terms + term] = weight / this.#termScale(term);
    });
    const noise = (): number => (random() - 0.5) * 0.1;
    const biases = range(width).map(() => 0.3 + noise());
    for (const row of range(Row.Count)) {
      const floats = this.#row(this.#values, row);
      if (row < Row.Output) floats.set(isAnchorRow(row) ? biases : range(width).map(noise));
      floats.fill(0, 0, this.#start.width);
      const scale = row < Row.Output ? SUM_SCALE : OUTPUT_SCALE;
      floats.set(this.#start.rows.get(row)?.map((weight) => weight / scale) ?? []);
    }
    for (const [row, weights] of this.#start.policy)
      this.#policyRow(this.#values, row).set(weights.map((weight) => weight / OUTPUT_SCALE));
  }

  /** Rows that were never trained are left out. */
  toEvaluation(ruleset: Ruleset): Evaluation {
    const isTrained = (squares: Float32Array): boolean => squares.some((square) => square > 0);
    const whole = (floats: Float32Array, scale: number): number[] =>
      Array.from(floats, (float) => Math.round(float * scale));
    const shared = this.#row(this.#values, SHARED_OUTPUT_ROW);
    const output = (floats: Float32Array): number[] =>
      whole(
        floats.map((float, unit) => float + (shared[unit] ?? 0)),
        OUTPUT_SCALE,
      ).map((weight) => Math.max(-127, Math.min(127, weight)));

    const rows: Rows = new Map(
      range(Row.Count).flatMap((row) => {
        const floats = this.#row(this.#values, row);
        if (row >= Row.Output) return [[row, output(floats)]];
        const isUsed = this.#start.rows.has(row) || isTrained(this.#row(this.#squares, row));
        return isUsed ? [[row, whole(floats, SUM_SCALE)]] : [];
      }),
    );
    const policy: Rows = new Map(
      range(POLICY_ROWS)
        .filter((row) => this.#policyRow(this.#values, row).some(Boolean))
        .map((row) => [row, whole(this.#policyRow(this.#values, row), OUTPUT_SCALE)]),
    );
    return {
      weights: range(this.#termUnits.length).map((term) =>
        Math.round((this.#values[Parameter.Terms + term] ?? 0) * this.#termScale(term)),
      ),
      network: packRows(ruleset, { width: this.#width, rows, policy }),
    };
  }

  #row(floats: Float32Array, row: number): Float32Array {
    const at = Parameter.Rows + row * this.#width;
    return floats.subarray(at, at + this.#width);
  }

  #policyRow(floats: Float32Array, row: number): Float32Array {
    const at = Parameter.Policy + row * POLICY_WIDTH;
    return floats.subarray(at, at + POLICY_WIDTH);
  }

  /** From a term's parameter to the kernel's weight, which is in sixteenths. */
  #termScale(term: number): number {
    return (this.#termUnits[term] ?? 1) * TERM_SCALE * SCORE_SCALE * 16;
  }
}
