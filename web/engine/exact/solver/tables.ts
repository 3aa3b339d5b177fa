// Looks positions up in the layers of a solved game.
import type { Layer, Store } from './layers.js';
import type { SolverExports } from './module.js';
import { type MillPosition, countBits, setMapper } from '../position.js';
import type { Shape } from './shape.js';

interface OpenLayer {
  /** Where each class starts. */
  readonly offsets: Uint32Array;
  readonly byteAt: (offset: number) => number;
}

export class Tables {
  readonly shape: Shape;
  /** Turns a set of the game's points into the solver's order. */
  readonly reorder: (set: number) => number;
  readonly #wasm: SolverExports;
  readonly #store: Store;
  readonly #layers = new Map<number, OpenLayer>();

  constructor(shape: Shape, wasm: SolverExports, store: Store) {
    this.shape = shape;
    this.#wasm = wasm;
    this.#store = store;
    this.reorder = setMapper(shape.order);
  }

  /** Whether the tables hold this position and all that can follow it. They do if play can reach it. */
  covers({ own, foe, ownHand, foeHand }: MillPosition): boolean {
    const { pieces } = this.shape;
    const isKept = (attacker: number, defender: number, hand: number): boolean => {
      this.#wasm.useLayer(countBits(attacker), 0, hand);
      return this.#wasm.packedBitOf(this.reorder(attacker), this.reorder(defender)) >= 0;
    };
    return (
      (ownHand === foeHand || ownHand === foeHand + 1) &&
      countBits(own) + ownHand <= pieces &&
      countBits(foe) + foeHand <= pieces &&
      isKept(foe, own, ownHand) &&
      isKept(own, foe, foeHand)
    );
  }

  /** Whether the player to move loses. The tables must cover the position. */
  isLost({ own, foe, ownHand, foeHand }: MillPosition): boolean {
    const pieceCount = countBits(foe);
    if (countBits(own) + ownHand <= this.shape.losesAt) return true;
    if (pieceCount + foeHand <= this.shape.losesAt) return false;
    const { offsets, byteAt } =
      this.#layers.get(keyOf(pieceCount, foeHand, ownHand)) ??
      this.#open({ pieceCount, attackerHand: foeHand, defenderHand: ownHand });
    const attacker = this.reorder(foe);
    this.#wasm.useLayer(pieceCount, foeHand, ownHand);
    const bit = this.#wasm.packedBitOf(attacker, this.reorder(own));
    if (bit < 0) throw new RangeError('The tables do not cover this position.');
    const start = offsets[this.#wasm.classOf(attacker)] ?? 0;
    return ((byteAt(start + (bit >> 3)) >> (bit & 7)) & 1) === 1;
  }

  #open(layer: Layer): OpenLayer {
    const { pieceCount, attackerHand, defenderHand } = layer;
    const length = this.shape.classCounts[pieceCount] ?? 0;
    this.#wasm.useLayer(pieceCount, attackerHand, defenderHand);
    const byteAt = this.#store.open(layer, this.#wasm.layOut(length));
    const offsets = new Uint32Array(length).map((_, at) => this.#wasm.offsetOf(pieceCount, at));
    this.#layers.set(keyOf(pieceCount, attackerHand, defenderHand), { offsets, byteAt });
    return { offsets, byteAt };
  }
}

function keyOf(pieceCount: number, attackerHand: number, defenderHand: number): number {
  return pieceCount | (attackerHand << 8) | (defenderHand << 16);
}
