// `boardlore bench --compare`.
import { readFileSync, statSync } from 'node:fs';
import { compareResults } from '../../benchmark/compare.js';
import { MAX_RESULT_BYTES, type Result, ResultError, parseResult } from '../../benchmark/result.js';
import { messageOf } from '../../games/errors.js';
import { decode } from '../../records/decode.js';
import { UsageError } from '../cli.js';
import { formatChanges } from './report.js';

/** The status is 1 if anything is clearly slower in the second file, and 2 if not all could be judged. */
export function compareFiles(files: readonly string[], asJson = false): void {
  const [before, after] = files.map(readResult);
  if (!before || !after || files.length > 2)
    throw new UsageError('--compare takes two files: the earlier result, then the later.');
  try {
    const found = compareResults(before, after);
    const { changes, overall } = found;
    const [refused = [], unmatched = []] = [found.refused, found.unmatched].map((races) =>
      races.map(({ game, work }) => ({ game, work })),
    );
    console.log(
      asJson
        ? JSON.stringify({ overall, changes, refused, unmatched }, undefined, 2)
        : formatChanges(before, after, found),
    );
    const verdicts = [...overall, ...changes].map(({ verdict }) => verdict);
    const isIncomplete =
      refused.length + unmatched.length > 0 || verdicts.includes('too few rounds');
    process.exitCode = isIncomplete ? 2 : Number(verdicts.includes('slower'));
  } catch (error) {
    throw error instanceof ResultError ? new UsageError(error.message) : error;
  }
}

function readResult(file: string): Result {
  try {
    if (statSync(file).size > 2 * MAX_RESULT_BYTES)
      throw new Error('It is too large to be a benchmark result.');
    return parseResult(decode(readFileSync(file)).text);
  } catch (error) {
    throw new UsageError(`${file} cannot be read: ${messageOf(error)}`, { cause: error });
  }
}
