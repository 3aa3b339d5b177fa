// A pattern network. Its rows are padded to the trainer's least width with units that stay at zero.
import { EvaluatorKind, OUTPUT_SCALE, Row } from '../../assembly/abi.js';
import { Area, FIRST_PATTERN_ROW, PATTERN_GAIN } from '../../assembly/train/abi.js';
import type { Game } from '../../web/boardlore-engine.js';
import { UsageError } from '../../web/command/cli.js';
import { hasPatterns, indexPatterns } from '../../web/engine/evaluation/pattern-index.js';
import { BUCKETS, FILE_SCALE, unfoldPatterns } from '../../web/engine/evaluation/patterns.js';
import { type Evaluation, encodeRules, handWritten } from '../../web/engine/rules/encode.js';
import { type Model, outputsOf, range, rowOf, toWhole } from './model.js';

/** Exact values do not reward progress, so the hand-written terms stay in at this share of their weight. */
const TERM_SHARE = 0.25;
/** What a pattern's weight of 1 is in the file, whose outputs have the general network's scale. */
const ROW_SCALE = (PATTERN_GAIN * FILE_SCALE ** 2) / OUTPUT_SCALE;

/** `start` may be another game's, if it has the same patterns. */
export function patternModel({ ruleset }: Game, start?: Evaluation): Model {
  if (!hasPatterns(ruleset))
    throw new UsageError(
      `Patterns are for the board of three squares, which ${ruleset.name} lacks.`,
    );
  const { rows, rowCount, width } = indexPatterns(ruleset);
  const size = (BUCKETS + rowCount) * width;
  const bytes = new Int8Array(new Int32Array(start?.network ?? range(size / 4).fill(0)).buffer);
  if (bytes.length !== size)
    throw new UsageError(`The network to start from has other patterns than ${ruleset.name}.`);
  const weights = handWritten(ruleset).weights.map((weight) => Math.round(weight * TERM_SHARE));
  const evaluationOf = ({ buffer }: Int8Array): Evaluation => ({
    kind: EvaluatorKind.Patterns,
    weights,
    network: new Int32Array(buffer),
  });
  const shape = { width: 32, rows: FIRST_PATTERN_ROW + rowCount, terms: 0, symmetries: 1 };
  return {
    shape,
    rules: encodeRules(ruleset, true, unfoldPatterns(ruleset, evaluationOf(bytes))),
    inputs: rows,
    adam: { rate: 0.04, decay: 0.01, epsilon: 15 },

    load({ area }, _samples, random) {
      const values = area(Area.Parameters);
      bytes.forEach((byte, at) => {
        const row = Math.floor(at / width);
        const isOutput = row < BUCKETS;
        const fresh = isOutput ? (at % 2 ? 0.3 : -0.3) : 0.025 * random() - 0.005;
        const floats = rowOf(
          values,
          shape,
          row + (isOutput ? Row.Output : FIRST_PATTERN_ROW - BUCKETS),
        );
        floats[at % width] = start ? byte / (isOutput ? OUTPUT_SCALE : ROW_SCALE) : fresh;
      });
    },

    save({ area }) {
      const values = area(Area.Parameters);
      const patterns = range(rowCount).map((row) =>
        toWhole(rowOf(values, shape, FIRST_PATTERN_ROW + row), ROW_SCALE, 127),
      );
      const all = [...outputsOf(values, shape), ...patterns];
      return evaluationOf(Int8Array.from(all.flatMap((row) => row.slice(0, width))));
    },
  };
}
