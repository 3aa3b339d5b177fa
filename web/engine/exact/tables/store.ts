// Where the files of tables are kept. A path is relative, with `/` between its parts.
import { BoardloreError } from '../../../games/errors.js';
import { say, type table } from '../../../locales/en/tables.js';
import type { Parameters } from '../../../locales/message.js';

/** `undefined` if there is no such file. It is short if the file is. */
export type Bytes = Uint8Array | undefined;

/** From `start` up to, and not including, `end`. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface Store {
  /** The name of a file in a message. */
  placeOf(path: string): string;
  /** Without a range, the whole file. */
  read(path: string, range?: Range): Promise<Bytes>;
  /** The same, for a store that need not wait. */
  readNow?(path: string, range?: Range): Bytes;
}

export interface WritableStore extends Store {
  write(path: string, parts: readonly Uint8Array[]): Promise<void>;
}

export function tablesError(key: keyof typeof table, parameters: Parameters): BoardloreError {
  return new BoardloreError('tables-failed', say(key, parameters));
}

export function isAbout(error: unknown, key: keyof typeof table): boolean {
  const explanation = error instanceof BoardloreError && error.explanation;
  return typeof explanation === 'object' && explanation.id === say(key).id;
}
