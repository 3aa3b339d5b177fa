import { OUTPUT_SCALE, Row } from '../../assembly/abi.js';
import { Parameter, SHARED_OUTPUT_ROW } from '../../assembly/train/abi.js';
import type { Evaluation } from '../../web/engine/rules/encode.js';
import type { Random } from '../random.js';
import type { Adam } from './descent.js';
import type { Shape, Trainer } from './trainer.js';

/** A kind of evaluation, with its conversion between the engine's integers and the trainer's floats. */
export interface Model {
  readonly shape: Shape;
  /** The rule words with which the kernel plays moves and finds inputs. */
  readonly rules: Int32Array;
  /** See `Area.Inputs`. */
  readonly inputs: ArrayLike<number>;
  readonly adam: Adam;
  /** Writes the parameters to start from, once the trainer holds so many samples. */
  load(trainer: Trainer, samples: number, random: Random): void;
  save(trainer: Trainer): Evaluation;
}

export function rowOf(floats: Float32Array, { width }: Shape, row: number): Float32Array {
  const at = Parameter.Rows + row * width;
  return floats.subarray(at, at + width);
}

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export function toWhole(floats: Float32Array, scale: number, limit = Infinity): number[] {
  return Array.from(floats, (float) =>
    Math.max(-limit, Math.min(limit, Math.round(float * scale))),
  );
}

/** Each bucket's output row, in whole numbers. */
export function outputsOf(values: Float32Array, shape: Shape): number[][] {
  const shared = rowOf(values, shape, SHARED_OUTPUT_ROW);
  return range(Row.Count - Row.Output).map((bucket) => {
    const own = rowOf(values, shape, Row.Output + bucket);
    return toWhole(
      own.map((float, unit) => float + (shared[unit] ?? 0)),
      OUTPUT_SCALE,
      127,
    );
  });
}
