// The blocks of a game's tables: read from a store, checked, decoded and cached.
import { BLOCK_BYTES, MODEL_ADDRESS, SLOT_BYTES } from '../../../../assembly/solve/abi.js';
import type { Layer } from '../solver/layers.js';
import { type Decoder, fillSlot } from '../solver/module.js';
import { cubeBytes } from '../solver/shape.js';
import { LayerHead, LayerPlan, type Run, type TableSet } from './format.js';
import type { Store } from './store.js';

const BLOCK_BITS = 8 * BLOCK_BYTES;
/** The size of the cache of compressed blocks, for a store that is read asynchronously. */
const KEPT_BYTES = 16e6;
/** Reading a gap this wide costs less than another request. */
const GAP_BYTES = 3000;
const RUN_BYTES = 64_000;

interface OpenLayer {
  readonly plan: LayerPlan;
  /** For each block, its address once decoded, or 0. */
  readonly addresses: Int32Array;
  readonly coded: Map<number, Uint8Array>;
  readonly reading: Map<number, Promise<void>>;
  head?: LayerHead;
  readingHead?: Promise<LayerHead> | undefined;
}

type Place = readonly [layer: OpenLayer, block: number];

/** Blocks that a look-up lacked. */
export type Wanted = Map<OpenLayer, Set<number>>;

export class Blocks {
  /** How many blocks have been decoded, which is most of a look-up's work. */
  decodedCount = 0;
  readonly #set: TableSet;
  readonly #store: Store;
  readonly #decoder: Decoder;
  readonly #bytes: Uint8Array;
  readonly #layers = new Map<number, OpenLayer>();
  /** Both caches drop their oldest block first. */
  readonly #decoded: Place[] = [];
  readonly #kept = new Set<Place>();
  #keptBytes = 0;

  constructor(set: TableSet, store: Store, decoder: Decoder) {
    this.#set = set;
    this.#store = store;
    this.#decoder = decoder;
    this.#bytes = new Uint8Array(decoder.memory.buffer);
  }

  layerOf(pieceCount: number, attackerHand: number, defenderHand: number): OpenLayer {
    const key = pieceCount | (attackerHand << 4) | (defenderHand << 8);
    return this.#layers.get(key) ?? this.#open(key, { pieceCount, attackerHand, defenderHand });
  }

  /** `undefined` if its block has to be fetched first; that is then added to `wanted`. */
  bitAt(layer: OpenLayer, bit: number, wanted: Wanted | undefined): boolean | undefined {
    const block = Math.floor(bit / BLOCK_BITS);
    const address = layer.addresses[block] || this.#decode(layer, block);
    if (!address) return void wanted?.set(layer, (wanted.get(layer) ?? new Set()).add(block));
    const rest = (bit - block * BLOCK_BITS) | 0;
    return (((this.#bytes[address + (rest >> 3)] ?? 0) >> (rest & 7)) & 1) === 1;
  }

  /** Takes one round trip, or two where a layer is new. */
  async fetch(wanted: Wanted): Promise<void> {
    await Promise.all([...wanted].map(([layer, blocks]) => this.#fetchFrom(layer, [...blocks])));
  }

  #open(key: number, name: Layer): OpenLayer {
    const plan = new LayerPlan(this.#set, name);
    const addresses = new Int32Array(plan.blockCount);
    const layer = { plan, addresses, coded: new Map(), reading: new Map() };
    this.#layers.set(key, layer);
    return layer;
  }

  /** Returns the block's address, or 0 if it is not at hand. */
  #decode(layer: OpenLayer, block: number): number {
    const coded = layer.coded.get(block) ?? this.#readNow(layer, block);
    if (!coded || !layer.head) return 0;
    const { wasm, memory, slot, capacity } = this.#decoder;
    const index = this.decodedCount++ % capacity;
    const [oldLayer, oldBlock = 0] = this.#decoded[index] ?? [];
    if (oldLayer) oldLayer.addresses[oldBlock] = 0;
    this.#decoded[index] = [layer, block];
    const address = slot + SLOT_BYTES + index * BLOCK_BYTES;
    const cube = cubeBytes(this.#set.shape, layer.plan.layer.pieceCount);
    this.#bytes.set(layer.head.model, MODEL_ADDRESS);
    fillSlot(memory, slot, coded);
    wasm.decodeBlock(slot, address, layer.plan.bytesOf(block), cube, block);
    return (layer.addresses[block] = address);
  }

  #readNow(layer: OpenLayer, block: number): Uint8Array | undefined {
    const [{ plan }, store] = [layer, this.#store];
    if (!store.readNow) return undefined;
    layer.head ??= new LayerHead(plan, store, store.readNow(plan.pathOf(0), plan.headRange));
    const run = layer.head.runOf(block);
    return layer.head.blockIn(run, store.readNow(run.path, run), block);
  }

  async #fetchFrom(layer: OpenLayer, blocks: number[]): Promise<void> {
    const head = (layer.head ??= await this.#fetchHead(layer));
    const { coded, reading } = layer;
    const lacking = blocks.filter((block) => !coded.has(block) && !reading.has(block));
    lacking.sort((a, b) => a - b);
    for (const run of head.runsOf(lacking, GAP_BYTES, RUN_BYTES)) {
      const own = lacking.filter((block) => block >= run.first && block <= run.last);
      const done = this.#fetchRun(layer, head, run, own).finally(() => {
        for (const block of own) reading.delete(block);
      });
      for (const block of own) reading.set(block, done);
    }
    await Promise.all(blocks.flatMap((block) => reading.get(block) ?? []));
  }

  #fetchHead(layer: OpenLayer): Promise<LayerHead> {
    const { plan } = layer;
    return (layer.readingHead ??= this.#store
      .read(plan.pathOf(0), plan.headRange)
      .then((bytes) => new LayerHead(plan, this.#store, bytes))
      .finally(() => (layer.readingHead = undefined)));
  }

  async #fetchRun(layer: OpenLayer, head: LayerHead, run: Run, blocks: number[]): Promise<void> {
    const bytes = await this.#store.read(run.path, run);
    for (const block of blocks) {
      const coded = head.blockIn(run, bytes, block).slice();
      layer.coded.set(block, coded);
      this.#kept.add([layer, block]);
      this.#keptBytes += coded.length;
    }
    for (const place of this.#kept) {
      if (this.#keptBytes <= KEPT_BYTES) break;
      const [{ coded }, block] = place;
      this.#keptBytes -= coded.get(block)?.length ?? 0;
      coded.delete(block);
      this.#kept.delete(place);
    }
  }
}
