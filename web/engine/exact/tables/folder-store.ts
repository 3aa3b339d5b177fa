// Tables in a folder, in Node.
import type * as FileSystem from 'node:fs';
import { messageOf } from '../../../games/errors.js';
import { type Bytes, type Range, type WritableStore, tablesError } from './store.js';

export class FolderStore implements WritableStore {
  /** It is not imported, so bundlers ignore it. */
  readonly #fs: typeof FileSystem = process.getBuiltinModule('node:fs');
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder.replace(/(.)[\\/]+$/, '$1');
  }

  placeOf(path: string): string {
    return `${this.#folder}/${path}`;
  }

  async read(path: string, range?: Range): Promise<Bytes> {
    return this.readNow(path, range);
  }

  readNow(path: string, range?: Range): Bytes {
    const place = this.placeOf(path);
    try {
      return range ? this.#readRange(place, range) : this.#fs.readFileSync(place);
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined;
      throw tablesError('unreadable', { place, reason: messageOf(error) });
    }
  }

  /** A file gets its name only once it is whole, so a run can be killed at any time. */
  async write(path: string, parts: readonly Uint8Array[]): Promise<void> {
    const fs = this.#fs;
    const place = this.placeOf(path);
    const partial = `${place}.partial`;
    try {
      fs.mkdirSync(place.slice(0, place.lastIndexOf('/')), { recursive: true });
      fs.rmSync(partial, { force: true });
      for (const part of parts) fs.appendFileSync(partial, part);
      fs.renameSync(partial, place);
    } catch (error) {
      if (fs.existsSync(partial)) fs.rmSync(partial);
      const isFull = codeOf(error) === 'ENOSPC' || codeOf(error) === 'EDQUOT';
      throw tablesError(isFull ? 'diskFull' : 'unwritable', { place, reason: messageOf(error) });
    }
  }

  #readRange(place: string, { start, end }: Range): Uint8Array {
    const file = this.#fs.openSync(place, 'r');
    try {
      const bytes = new Uint8Array(end - start);
      return bytes.subarray(0, this.#fs.readSync(file, bytes, 0, bytes.length, start));
    } finally {
      this.#fs.closeSync(file);
    }
  }
}

function codeOf(error: unknown): unknown {
  return (error as { code?: unknown } | undefined)?.code;
}
