// Looks positions up in the tables of a solved game.
import { type MillPosition, countBits, setMapper } from '../position.js';
import { createDecoder } from '../solver/module.js';
import type { Shape } from '../solver/shape.js';
import { Blocks, type Wanted } from './blocks.js';
import { ClassIndex } from './class-index.js';
import { type TableSet, checkManifest } from './format.js';
import type { Store } from './store.js';

/** 32 MB at most. Memory that is never touched costs the device nothing. */
const DECODED_BLOCKS = 2048;

export class Tables {
  readonly shape: Shape;
  readonly blocks: Blocks;
  /** Turns a set of the game's points into the solver's order. */
  readonly reorder: (set: number) => number;
  readonly #index: ClassIndex;
  #wanted: Wanted | undefined;

  /** `binary` is the solver's module, which has the decoder. */
  static async open(
    set: TableSet,
    store: Store,
    binary: Uint8Array<ArrayBuffer>,
    capacity = DECODED_BLOCKS,
  ): Promise<Tables> {
    await checkManifest(store, set);
    return new Tables(set.shape, new Blocks(set, store, await createDecoder(binary, capacity)));
  }

  private constructor(shape: Shape, blocks: Blocks) {
    this.shape = shape;
    this.blocks = blocks;
    this.reorder = setMapper(shape.order);
    this.#index = new ClassIndex(shape);
  }

  /** Whether the tables hold this position and all that can follow it. They do if play can reach it. */
  covers({ own, foe, ownHand, foeHand }: MillPosition): boolean {
    const { pieces, lastingMills } = this.shape;
    const isKept = (attacker: number, defender: number, hand: number): boolean => {
      const removed = pieces - hand - countBits(defender);
      if (!hand || !lastingMills) return removed >= 0;
      const mills = lastingMills.filter((mill) => !(mill & ~this.reorder(attacker)));
      return removed >= 0 && removed <= mills.length;
    };
    return (
      (ownHand === foeHand || ownHand === foeHand + 1) &&
      isKept(foe, own, ownHand) &&
      isKept(own, foe, foeHand)
    );
  }

  /**
   * Whether the player to move loses. The tables must cover the position. With a store that has
   * to be waited for, call it inside `settle`.
   */
  isLost(position: MillPosition): boolean {
    const isLost = this.peek(position, this.#wanted);
    if (isLost === undefined && !this.#wanted) throw new Error('A block has not been fetched.');
    return isLost ?? false;
  }

  /** As `isLost`, but `undefined` if a block is lacking, which is then added to `wanted`. */
  peek({ own, foe, ownHand, foeHand }: MillPosition, wanted?: Wanted): boolean | undefined {
    const pieceCount = countBits(foe);
    if (countBits(own) + ownHand <= this.shape.losesAt) return true;
    if (pieceCount + foeHand <= this.shape.losesAt) return false;
    const bit = this.#index.bitOf(this.reorder(foe), this.reorder(own));
    return this.blocks.bitAt(this.blocks.layerOf(pieceCount, foeHand, ownHand), bit, wanted);
  }

  /**
   * Runs `lookUp`, fetches the blocks that it lacked, and repeats until it lacks none. A lacking
   * position counts as not lost, so no look-ahead stops early and one fetch is nearly always enough.
   */
  async settle<T>(lookUp: () => T): Promise<T> {
    for (;;) {
      const wanted: Wanted = new Map();
      this.#wanted = wanted;
      try {
        const result = lookUp();
        if (!wanted.size) return result;
      } finally {
        this.#wanted = undefined;
      }
      await this.blocks.fetch(wanted);
    }
  }
}
