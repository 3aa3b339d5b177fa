// Layers as files. A file gets its name only once it is whole, so a run can be killed at any time.
import { createHash } from 'node:crypto';
import {
  closeSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { type Layer, type Store, nameOf } from '../../engine/exact/solver/layers.js';
import type { Shape } from '../../engine/exact/solver/shape.js';
import { messageOf } from '../../games/errors.js';
import { UsageError } from '../cli.js';

/** Changes whenever the same rules would give other files. */
const FORMAT = 1;
/** Tables can be larger than memory, so each open layer keeps only a few blocks, and the system the rest. */
const BLOCK_BYTES = 0x2000;
const KEPT_BLOCKS = 256;

export class FileStore implements Store {
  /** Games that differ only in their number of pieces share this folder, and the moving phase in it. */
  readonly #folder: string;
  readonly #pieces: number;

  constructor(cache: string, { words, pieces }: Shape) {
    const hash = createHash('sha256').update(`${FORMAT} ${words.join()}`);
    this.#folder = join(cache, hash.digest('hex').slice(0, 12));
    this.#pieces = pieces;
  }

  has(layer: Layer, size: number): boolean {
    const path = this.#pathOf(layer);
    const found = attempt('read', path, () => statSync(path, { throwIfNoEntry: false }));
    if (found && found.size !== size) {
      throw new UsageError(
        `${path} is damaged: it has ${found.size} bytes in place of ${size}. Delete it and solve again.`,
      );
    }
    return found !== undefined;
  }

  write(layer: Layer, bytes: Uint8Array): void {
    const path = this.#pathOf(layer);
    const partial = `${path}.partial`;
    attempt('write', path, () => {
      mkdirSync(dirname(path), { recursive: true });
      try {
        writeFileSync(partial, bytes, { flush: true });
        renameSync(partial, path);
      } finally {
        rmSync(partial, { force: true });
      }
    });
  }

  read(layer: Layer, into: Uint8Array): void {
    const file = this.#openWhole(layer, into.length);
    try {
      this.#fill(layer, file, into, 0);
    } finally {
      closeSync(file);
    }
  }

  open(layer: Layer, size: number): (offset: number) => number {
    const file = this.#openWhole(layer, size);
    const bytes = new Uint8Array(Math.min(size, KEPT_BLOCKS * BLOCK_BYTES));
    const kept = new Int32Array(KEPT_BLOCKS).fill(-1);
    return (offset) => {
      const block = Math.floor(offset / BLOCK_BYTES);
      const slot = block % KEPT_BLOCKS;
      const at = slot * BLOCK_BYTES;
      if (kept[slot] !== block) {
        const start = block * BLOCK_BYTES;
        kept[slot] = -1;
        this.#fill(
          layer,
          file,
          bytes.subarray(at, at + Math.min(BLOCK_BYTES, size - start)),
          start,
        );
        kept[slot] = block;
      }
      return bytes[at + (offset % BLOCK_BYTES)] ?? 0;
    };
  }

  #openWhole(layer: Layer, size: number): number {
    const path = this.#pathOf(layer);
    if (!this.has(layer, size)) throw new UsageError(`${path} is missing. Solve the game first.`);
    return attempt('read', path, () => openSync(path, 'r'));
  }

  #fill(layer: Layer, file: number, into: Uint8Array, position: number): void {
    if (readSync(file, into, 0, into.length, position) < into.length)
      throw new UsageError(`${this.#pathOf(layer)} was cut short. Delete it and solve again.`);
  }

  #pathOf(layer: Layer): string {
    const phase = layer.defenderHand ? `placing-${this.#pieces}` : 'moving';
    return join(this.#folder, phase, `${nameOf(layer)}.bits`);
  }
}

/** Runs `action`, and names the file if the system refuses it. */
export function attempt<T>(verb: string, path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const isFull = error instanceof Error && 'code' in error && error.code === 'ENOSPC';
    const cause = isFull
      ? 'the disk is full. Make room, and solve again to go on'
      : messageOf(error);
    throw new UsageError(`Cannot ${verb} ${path}: ${cause}.`);
  }
}
