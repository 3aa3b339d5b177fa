// Exact values. The tables only say who has lost, so the rest is a look ahead with the ordinary kernel.
import { NO_POINT, Piece } from '../../../assembly/abi.js';
import type { Value } from './values.js';
import type { WasmInstance } from '../wasm/instance.js';
import { type MillPosition, positionAfter } from './position.js';
import type { Tables } from './solver/tables.js';

export type { Value };

export interface ValuedMove {
  readonly move: number;
  /** For the player who makes it. */
  readonly value: Value;
}

export const OPPOSITE = { win: 'loss', draw: 'draw', loss: 'win' } as const;

export function bestOf(moves: readonly ValuedMove[]): Value {
  const has = (wanted: Value): boolean => moves.some(({ value }) => value === wanted);
  return has('win') ? 'win' : has('draw') ? 'draw' : 'loss';
}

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
    const wins = (move: number): boolean => this.tables.isLost(positionAfter(position, move));
    return this.movesOf(position).some(wins) ? 'win' : 'draw';
  }

  valuesOfMoves(position: MillPosition): ValuedMove[] {
    return this.movesOf(position).map((move) => ({
      move,
      value: OPPOSITE[this.valueOf(positionAfter(position, move))],
    }));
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
