// The files of a game's tables. `docs/contributing/table-format.md` describes them.
import { BLOCK_BYTES, Model } from '../../../../assembly/solve/abi.js';
import { isFields } from '../../../games/checks.js';
import { type Layer, nameOf } from '../solver/layers.js';
import { type Shape, blockCount, layerBytes } from '../solver/shape.js';
import { crc32 } from './checksum.js';
import { manifestPath } from './folder-name.js';
import { type Bytes, type Range, type Store, type WritableStore, tablesError } from './store.js';

/** Changes whenever a reader of the old files would misread the new ones. */
const FORMAT = 1;
/** Static hosts commonly refuse a file of 100 MB. */
export const MAX_FILE_BYTES = 90e6;
export const CHECKSUM_BYTES = 4;
const MAGIC = [...new TextEncoder().encode('BLT'), FORMAT];
const LENGTHS_AT = MAGIC.length + Model.Bytes;

/** The tables of one ruleset. Plain data, so that it can cross to a worker. */
export interface TableSet {
  /** The game's, for messages. */
  readonly name: string;
  readonly signature: string;
  readonly folder: string;
  readonly shape: Shape;
  /** Only tests want files smaller than `MAX_FILE_BYTES`. */
  readonly maxFileBytes?: number;
}

/** Consecutive blocks of one file, from `first` to `last`. */
export interface Run extends Range {
  readonly path: string;
  readonly first: number;
  readonly last: number;
}

/** It is written last, and so says that the tables are whole. */
export function writeManifest(store: WritableStore, set: TableSet): Promise<void> {
  const manifest = { format: FORMAT, name: set.name, rules: set.signature };
  const text = `${JSON.stringify(manifest, undefined, 2)}\n`;
  return store.write(manifestPath(set.folder), [new TextEncoder().encode(text)]);
}

export async function checkManifest(store: Store, set: TableSet): Promise<void> {
  const about = { game: set.name, place: store.placeOf(set.folder) };
  const manifest = parseJson(await store.read(manifestPath(set.folder)));
  // Some hosts answer for a missing file with a page.
  if (!isFields(manifest) || typeof manifest['format'] !== 'number')
    throw tablesError('none', about);
  if (manifest['format'] !== FORMAT)
    throw tablesError('otherFormat', { ...about, found: manifest['format'], known: FORMAT });
  if (manifest['rules'] !== set.signature) throw tablesError('otherRules', about);
}

function parseJson(bytes: Bytes): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

/** The name and place of a layer's head, and what must be known to check it. */
export class LayerPlan {
  readonly set: TableSet;
  readonly layer: Layer;
  readonly blockCount: number;
  readonly headRange: Range;

  constructor(set: TableSet, layer: Layer) {
    this.set = set;
    this.layer = layer;
    this.blockCount = blockCount(set.shape, layer.pieceCount);
    this.headRange = { start: 0, end: LENGTHS_AT + 2 * this.blockCount + CHECKSUM_BYTES };
  }

  pathOf(file: number): string {
    return `${this.set.folder}/${nameOf(this.layer)}${file ? `.${file}` : ''}.bin`;
  }

  /** Once it is decoded. */
  bytesOf(block: number): number {
    const rest = layerBytes(this.set.shape, this.layer.pieceCount) - block * BLOCK_BYTES;
    return Math.min(BLOCK_BYTES, rest);
  }

  /** `lengths` are those of the coded blocks, without their checksums. */
  formatHead(model: Uint8Array, lengths: readonly number[]): Uint8Array {
    const head = new Uint8Array(this.headRange.end);
    head.set(MAGIC);
    head.set(model, MAGIC.length);
    const view = viewOf(head);
    lengths.forEach((length, block) => view.setUint16(LENGTHS_AT + 2 * block, length, true));
    seal(head, this.seed);
    return head;
  }

  /** The checksums' initial value, so that a file of another layer, or of other rules, fails them. */
  get seed(): number {
    return crc32(new TextEncoder().encode(`${this.set.signature} ${nameOf(this.layer)}`));
  }
}

/** A layer's model, and where each of its blocks is. */
export class LayerHead {
  readonly plan: LayerPlan;
  readonly model: Uint8Array;
  readonly #store: Store;
  readonly #checksum: number;
  readonly #files: Uint8Array;
  readonly #starts: Uint32Array;
  readonly #lengths: Uint16Array;

  constructor(plan: LayerPlan, store: Store, bytes: Bytes) {
    this.plan = plan;
    this.#store = store;
    const head = this.#checked(plan.pathOf(0), bytes, plan.headRange.end, plan.seed);
    const view = viewOf(head);
    this.model = head.slice(MAGIC.length, LENGTHS_AT);
    this.#checksum = view.getUint32(head.length - CHECKSUM_BYTES, true);
    this.#files = new Uint8Array(plan.blockCount);
    this.#starts = new Uint32Array(plan.blockCount);
    this.#lengths = new Uint16Array(plan.blockCount);
    for (let block = 0, file = 0, start = head.length; block < plan.blockCount; block++) {
      const length = view.getUint16(LENGTHS_AT + 2 * block, true) + CHECKSUM_BYTES;
      if (start + length > (plan.set.maxFileBytes ?? MAX_FILE_BYTES)) [file, start] = [file + 1, 0];
      this.#files[block] = file;
      this.#starts[block] = start;
      this.#lengths[block] = length;
      start += length;
    }
  }

  runOf(block: number): Run {
    const start = this.#starts[block] ?? 0;
    const path = this.plan.pathOf(this.#files[block] ?? 0);
    return { path, first: block, last: block, start, end: start + (this.#lengths[block] ?? 0) };
  }

  /** Covers `blocks`, which ascend, with runs that bridge at most `gap` bytes and span at most `most`. */
  runsOf(blocks: Iterable<number>, gap: number, most: number): Run[] {
    const runs: Run[] = [];
    for (const block of blocks) {
      const next = this.runOf(block);
      const run = runs[runs.length - 1];
      if (run?.path === next.path && next.start - run.end <= gap && next.end - run.start <= most)
        runs[runs.length - 1] = { ...run, last: block, end: next.end };
      else runs.push(next);
    }
    return runs;
  }

  /** One coded block out of the bytes that were read for `run`. */
  blockIn(run: Run, bytes: Bytes, block: number): Uint8Array {
    const at = (this.#starts[block] ?? 0) - run.start;
    const length = this.#lengths[block] ?? 0;
    const sealed = bytes?.subarray(at, at + length);
    return this.#checked(run.path, sealed, length, this.#seedOf(block)).subarray(
      0,
      -CHECKSUM_BYTES,
    );
  }

  /** Writes the checksum into the last bytes of `sealed`. */
  seal(block: number, sealed: Uint8Array): void {
    seal(sealed, this.#seedOf(block));
  }

  #seedOf(block: number): number {
    return this.#checksum ^ block;
  }

  #checked(path: string, bytes: Bytes, length: number, seed: number): Uint8Array {
    const isWhole =
      bytes?.length === length &&
      viewOf(bytes).getUint32(length - CHECKSUM_BYTES, true) === checksumOf(bytes, seed);
    if (isWhole) return bytes;
    throw tablesError(bytes ? 'damaged' : 'missing', { place: this.#store.placeOf(path) });
  }
}

function checksumOf(sealed: Uint8Array, seed: number): number {
  return crc32(sealed.subarray(0, -CHECKSUM_BYTES), seed);
}

function seal(sealed: Uint8Array, seed: number): void {
  viewOf(sealed).setUint32(sealed.length - CHECKSUM_BYTES, checksumOf(sealed, seed), true);
}

function viewOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}
