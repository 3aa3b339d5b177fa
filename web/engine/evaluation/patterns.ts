// A file of patterns holds signed bytes: 16 output rows, and then a row for each pattern. Here it
// becomes the words that `assembly/mill/patterns.ts` reads.
import { PATTERN_SCALE, Patterns } from '../../../assembly/mill/pattern-abi.js';
import type { Ruleset } from '../../games/ruleset.js';
import type { Evaluation } from '../rules/encode.js';
import { indexPatterns } from './pattern-index.js';

export const BUCKETS = 16;
/** A weight of 1, in a file. */
export const FILE_SCALE = 32;
/** The score that multiplies the odds by e. */
export const SCORE_PER_LOGIT = 128;

export function unfoldPatterns(
  ruleset: Ruleset,
  { kind, weights, network }: Evaluation,
): Evaluation {
  const { shares, rows, rowCount, width } = indexPatterns(ruleset);
  const bytes = new Int8Array(new Int32Array(network).buffer);
  if (bytes.length !== (BUCKETS + rowCount) * width)
    throw new Error('The network was trained for other patterns.');
  const firstRow = Math.ceil((Patterns.Places + 2 * rows.length) / 16);
  const size = 16 * firstRow + 2 * rowCount * width;
  const words = new Int32Array(1 + size / 4);
  words.set([size, 2 * width]);
  const halves = new Int16Array(words.buffer, 4);
  halves.set(shares, Patterns.Shares / 2);
  halves.set(
    rows.map((row) => firstRow + (row * width) / 8),
    Patterns.Places / 2,
  );
  bytes.forEach((weight, at) => {
    const row = Math.floor(at / width);
    if (row < BUCKETS)
      halves[Patterns.Outputs / 2 + 16 * row + (at % width)] =
        (weight * SCORE_PER_LOGIT) / FILE_SCALE;
    else halves[8 * firstRow + at - BUCKETS * width] = (weight * PATTERN_SCALE) / FILE_SCALE;
  });
  return { kind, weights, network: words };
}
