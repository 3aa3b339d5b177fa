// Moves whole layers between a store and the slots of coded blocks in the solver's memory.
import { MODEL_ADDRESS, Model, SLOT_BYTES } from '../../../../assembly/solve/abi.js';
import { BoardloreError } from '../../../games/errors.js';
import {
  CHECKSUM_BYTES,
  LayerHead,
  LayerPlan,
  MAX_FILE_BYTES,
  type TableSet,
} from '../tables/format.js';
import type { WritableStore } from '../tables/store.js';
import type { Layer } from './layers.js';
import { fillSlot } from './module.js';

/** A layer is read in pieces, to keep memory low. */
const READ_BYTES = 2e6;

export class LayerFiles {
  readonly #set: TableSet;
  readonly #store: WritableStore;
  readonly #memory: WebAssembly.Memory;

  constructor(set: TableSet, store: WritableStore, memory: WebAssembly.Memory) {
    this.#set = set;
    this.#store = store;
    this.#memory = memory;
  }

  /** Whether every block is there, with the right checksum. */
  async isWhole(layer: Layer): Promise<boolean> {
    try {
      await this.#eachBlock(layer, () => undefined);
      return true;
    } catch (error) {
      if (error instanceof BoardloreError) return false;
      throw error;
    }
  }

  async read(layer: Layer, slots: number): Promise<void> {
    const { model } = await this.#eachBlock(layer, (block, coded) =>
      fillSlot(this.#memory, slots + block * SLOT_BYTES, coded),
    );
    new Uint8Array(this.#memory.buffer).set(model, MODEL_ADDRESS);
  }

  /** Closes the gaps between the slots, and so uses them up. */
  async write(layer: Layer, slots: number): Promise<void> {
    const plan = new LayerPlan(this.#set, layer);
    const { buffer } = this.#memory;
    const bytes = new Uint8Array(buffer, slots, plan.blockCount * SLOT_BYTES);
    const view = new DataView(buffer, slots);
    const blocks = blocksOf(plan);
    const lengths = blocks.map((block) => view.getUint32(block * SLOT_BYTES, true));
    const headBytes = plan.formatHead(new Uint8Array(buffer, MODEL_ADDRESS, Model.Bytes), lengths);
    const head = new LayerHead(plan, this.#store, headBytes);
    for (const run of head.runsOf(blocks, 0, MAX_FILE_BYTES)) {
      let end = 0;
      for (const block of blocks.slice(run.first, run.last + 1)) {
        const from = block * SLOT_BYTES + 4;
        const length = lengths[block] ?? 0;
        bytes.copyWithin(end, from, from + length);
        head.seal(block, bytes.subarray(end, (end += length + CHECKSUM_BYTES)));
      }
      await this.#store.write(run.path, [
        ...(run.first ? [] : [headBytes]),
        bytes.subarray(0, end),
      ]);
    }
  }

  async #eachBlock(
    layer: Layer,
    visit: (block: number, coded: Uint8Array) => void,
  ): Promise<LayerHead> {
    const plan = new LayerPlan(this.#set, layer);
    const store = this.#store;
    const head = new LayerHead(plan, store, await store.read(plan.pathOf(0), plan.headRange));
    for (const run of head.runsOf(blocksOf(plan), 0, READ_BYTES)) {
      const bytes = await store.read(run.path, run);
      for (let block = run.first; block <= run.last; block++)
        visit(block, head.blockIn(run, bytes, block));
    }
    return head;
  }
}

function blocksOf({ blockCount }: LayerPlan): number[] {
  return Array.from({ length: blockCount }, (_, block) => block);
}
