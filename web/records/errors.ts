import { BoardloreError } from '../games/errors.js';
import type { GameRecord } from './record.js';

export const LIMITS = { bytes: 5_000_000, turns: 10_000, variationDepth: 200 } as const;

interface RecordProblem {
  readonly line?: number | undefined;
  readonly move?: string;
  readonly partial?: GameRecord;
  readonly candidates?: readonly string[];
}

/** A record that could not be read. */
export class RecordError extends BoardloreError {
  override readonly name = 'RecordError';
  readonly line: number | undefined;
  /** The move at fault, as it was written. */
  readonly move: string | undefined;
  /** All that was legal before it. */
  readonly partial: GameRecord | undefined;
  /** With the code `ambiguous-record`: the games that it could be. Pass one as the `game` option. */
  readonly candidates: readonly string[] | undefined;

  constructor(reason: string, { line, move, partial, candidates }: RecordProblem = {}) {
    super(
      candidates ? 'ambiguous-record' : 'invalid-record',
      line ? `Line ${line}: ${reason}` : reason,
    );
    this.line = line;
    this.move = move;
    this.partial = partial;
    this.candidates = candidates;
  }
}

export function checkSize(bytes: number): void {
  if (bytes > LIMITS.bytes) throw new RecordError('The record is larger than the limit of 5 MB.');
}

export function tooDeep(line?: number): RecordError {
  return new RecordError(
    `The variations are nested deeper than the limit of ${LIMITS.variationDepth}.`,
    { line },
  );
}
