import { BoardloreError } from '../games/errors.js';
import { say } from '../locales/en/records.js';
import { type Message, formatMessage } from '../locales/message.js';
import type { GameRecord, RecordNote } from './record.js';

/** They hold for writing too, so that whatever we write can be read. */
export const LIMITS = {
  bytes: 5_000_000,
  /** A file that is read as a collection, in a worker. */
  collectionBytes: 50_000_000,
  games: 20_000,
  turns: 10_000,
  variationDepth: 200,
} as const;

interface RecordProblem {
  readonly line?: number | undefined;
  readonly move?: string | undefined;
  readonly partial?: GameRecord | undefined;
  readonly candidates?: readonly string[] | undefined;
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
  /** @internal Whether the record names no game, and no game of the catalogue allows its moves. */
  readonly fitsNoGame: boolean;

  constructor(reason: Message | string, { line, move, partial, candidates }: RecordProblem = {}) {
    super(
      candidates ? 'ambiguous-record' : 'invalid-record',
      line ? say('atLine', { line, reason }) : reason,
    );
    this.line = line;
    this.move = move;
    this.partial = partial;
    this.candidates = candidates;
    this.fitsNoGame = typeof reason !== 'string' && reason.id === say('noGameFits').id;
  }
}

export function createNote(reason: Message | string, line?: number): RecordNote {
  const explanation = line ? say('atLine', { line, reason }) : reason;
  return { line, message: formatMessage(explanation), explanation };
}

export type SizeLimit = 'record' | 'collection';

export function checkSize(bytes: number, limit: SizeLimit = 'record'): void {
  if (limit === 'record' && bytes > LIMITS.bytes) throw new RecordError(say('tooLarge'));
  if (bytes > LIMITS.collectionBytes) throw new RecordError(say('collectionTooLarge'));
}

export function checkDepth(depth: number): void {
  if (depth > LIMITS.variationDepth) throw new RecordError(say('tooDeep'));
}
