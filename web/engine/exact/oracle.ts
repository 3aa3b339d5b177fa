// Exact values. The tables only say who has lost, so the rest is a look ahead with the ordinary kernel.
import { NO_POINT, Piece } from '../../../assembly/abi.js';
import { OPPOSITE, type Value, type ValuedMove } from './values.js';
import type { WasmInstance } from '../wasm/instance.js';
import type { MillPosition } from './position.js';
import type { Tables } from './tables/tables.js';

export class Oracle {
  readonly tables: Tables;
  readonly #kernel: WasmInstance;

  /** `kernel` is this oracle's own, and is configured for the game. */
  constructor(tables: Tables, kernel: WasmInstance) {
    this.tables = tables;
    this.#kernel = kernel;
  }

  valueOf(position: MillPosition): Value {
    if (this.tables.isLost(position)) return 'loss';
    const wins = (move: number): boolean => this.tables.isLost(this.after(position, move));
    return this.movesOf(position).some(wins) ? 'win' : 'draw';
  }

  valuesOfMoves(position: MillPosition): ValuedMove[] {
    return this.movesOf(position).map((move) => ({
      move,
      value: OPPOSITE[this.valueOf(this.after(position, move))],
    }));
  }

  /** `move` must be legal. */
  after({ own, foe, ownHand, foeHand }: MillPosition, move: number): MillPosition {
    const { wasm } = this.#kernel;
    return {
      own: foe ^ bitOf(wasm.stepRemoved(move)),
      foe: own ^ bitOf(wasm.stepFrom(move)) ^ bitOf(wasm.stepTo(move)),
      ownHand: foeHand,
      foeHand: Math.max(0, ownHand - 1),
    };
  }

  removes(move: number): boolean {
    return this.#kernel.wasm.stepRemoved(move) !== NO_POINT;
  }

  /** None once the game is over. */
  movesOf(position: MillPosition): number[] {
    return this.#setUp(position) ? [] : this.#kernel.legalMoves();
  }

  /** The kernel's verdict, with the player to move as `p1`; 0 while the game goes on. */
  outcomeOf(position: MillPosition): number {
    this.#setUp(position);
    return this.#kernel.wasm.outcome();
  }

  /** The position as the kernel holds it, with the player to move as `p1`. */
  bytesOf(position: MillPosition): Uint8Array {
    this.#setUp(position);
    return this.#kernel.position;
  }

  /** Returns whether a player has too few pieces. */
  #setUp({ own, foe, ownHand, foeHand }: MillPosition): boolean {
    const { wasm } = this.#kernel;
    wasm.clear(Piece.P1, 0);
    for (let rest = own | foe; rest; rest &= rest - 1)
      wasm.put(31 - Math.clz32(rest & -rest), rest & -rest & own ? Piece.P1 : Piece.P2);
    wasm.setHand(Piece.P1, ownHand);
    wasm.setHand(Piece.P2, foeHand);
    return wasm.settle(NO_POINT) !== 0;
  }
}

function bitOf(point: number): number {
  return point === NO_POINT ? 0 : 1 << point;
}
