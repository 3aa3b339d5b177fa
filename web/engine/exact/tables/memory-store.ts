import type { Bytes, Range, WritableStore } from './store.js';

/** Keeps the tables of a small game for as long as its worker lives. */
export class MemoryStore implements WritableStore {
  readonly #files = new Map<string, Uint8Array>();

  placeOf(path: string): string {
    return path;
  }

  async read(path: string, range?: Range): Promise<Bytes> {
    return this.readNow(path, range);
  }

  readNow(path: string, range?: Range): Bytes {
    return this.#files.get(path)?.subarray(range?.start, range?.end);
  }

  async write(path: string, parts: readonly Uint8Array[]): Promise<void> {
    const file = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
    parts.reduce((at, part) => (file.set(part, at), at + part.length), 0);
    this.#files.set(path, file);
  }
}
