// The general network with its policy, and the hand-written terms that it corrects.
import {
  EvaluatorKind,
  OUTPUT_SCALE,
  POLICY_ROWS,
  POLICY_WIDTH,
  Row,
  SCORE_SCALE,
  SUM_SCALE,
} from '../../assembly/abi.js';
import {
  Area,
  MAX_IMAGES,
  Parameter,
  SHARED_OUTPUT_ROW,
  TERM_SCALE,
} from '../../assembly/train/abi.js';
import type { Game } from '../../web/boardlore-engine.js';
import { type Evaluation, handWritten } from '../../web/engine/rules/encode.js';
import { boardSizeOf, inputImages } from './inputs.js';
import { type Model, outputsOf, range, rowOf, toWhole } from './model.js';
import { type Rows, packRows, unpackRows } from './network-rows.js';

const isAnchorRow = (row: number): boolean => row >= Row.Anchor && row < Row.Output;

function policyRow(floats: Float32Array, row: number): Float32Array {
  const at = Parameter.Policy + row * POLICY_WIDTH;
  return floats.subarray(at, at + POLICY_WIDTH);
}

/** From a term's parameter to the kernel's weight, which is in sixteenths. */
const termScale = (unit = 1): number => unit * TERM_SCALE * SCORE_SCALE * 16;

/**
 * Starts from an evaluation that is no wider; new units get random inputs and an output of zero.
 * With a width of 0 only the terms are fitted.
 */
export function networkModel(game: Game, from: Evaluation, width: number): Model {
  const start = unpackRows(from.network);
  const weights = handWritten(game.ruleset).weights.map((_, term) => from.weights[term] ?? 0);
  const images = inputImages(game).slice(0, MAX_IMAGES);
  const shape = {
    width,
    rows: SHARED_OUTPUT_ROW + 1,
    terms: weights.length,
    symmetries: images.length,
  };
  return {
    shape,
    rules: game.encoded.rules,
    inputs: images.flat(),
    adam: { rate: 0.003, decay: 0.05, epsilon: 0.001 },

    load({ wasm, area }, samples, random) {
      const [values, units] = [area(Area.Parameters), area(Area.TermUnits)];
      wasm.useBoardSize(boardSizeOf(game.ruleset));
      weights.forEach((weight, term) => {
        units[term] = 1 / Math.max(1, wasm.termSpread(term, samples));
        values[Parameter.Terms + term] = weight / termScale(units[term]);
      });
      const noise = (): number => (random() - 0.5) * 0.1;
      const biases = range(width).map(() => 0.3 + noise());
      for (const row of range(Row.Count)) {
        const floats = rowOf(values, shape, row);
        if (row < Row.Output) floats.set(isAnchorRow(row) ? biases : range(width).map(noise));
        floats.fill(0, 0, start.width);
        const scale = row < Row.Output ? SUM_SCALE : OUTPUT_SCALE;
        floats.set(start.rows.get(row)?.map((weight) => weight / scale) ?? []);
      }
      for (const [row, wholes] of start.policy)
        policyRow(values, row).set(wholes.map((weight) => weight / OUTPUT_SCALE));
    },

    /** Rows that were never trained are left out. */
    save({ area }) {
      const [values, units] = [area(Area.Parameters), area(Area.TermUnits)];
      const isUsed = (row: number): boolean =>
        start.rows.has(row) || rowOf(area(Area.Squares), shape, row).some(Boolean);
      const rows: Rows = new Map([
        ...range(Row.Output)
          .filter(isUsed)
          .map((row) => [row, toWhole(rowOf(values, shape, row), SUM_SCALE)] as const),
        ...outputsOf(values, shape).map((row, bucket) => [Row.Output + bucket, row] as const),
      ]);
      const policy: Rows = new Map(
        range(POLICY_ROWS)
          .filter((row) => policyRow(values, row).some(Boolean))
          .map((row) => [row, toWhole(policyRow(values, row), OUTPUT_SCALE)]),
      );
      return {
        kind: width ? EvaluatorKind.Network : EvaluatorKind.Terms,
        weights: weights.map((_, term) =>
          Math.round((values[Parameter.Terms + term] ?? 0) * termScale(units[term])),
        ),
        network: packRows(game.ruleset, { width, rows, policy }),
      };
    },
  };
}
