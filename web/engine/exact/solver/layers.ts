// The layers that a solved game consists of, and where they are kept.
import type { Shape } from './shape.js';

/** For positions with the defender to move, whether the attacker can force a win. */
export interface Layer {
  /** The attacker's pieces on the board. */
  readonly pieceCount: number;
  readonly attackerHand: number;
  readonly defenderHand: number;
}

/** Packed layers. `size` is what the whole layer must measure. */
export interface Store {
  has(layer: Layer, size: number): boolean;
  write(layer: Layer, bytes: Uint8Array): void;
  read(layer: Layer, into: Uint8Array): void;
  /** Gives the function that reads one byte. */
  open(layer: Layer, size: number): (offset: number) => number;
}

export function nameOf({ pieceCount, attackerHand, defenderHand }: Layer): string {
  return `${attackerHand}-${defenderHand}-${pieceCount}`;
}

/** Every layer, each after those that it depends on. */
export function layersOf({ pieces, losesAt }: Shape): Layer[] {
  const table = (attackerHand: number, defenderHand: number): Layer[] =>
    Array.from({ length: pieces - attackerHand + 1 }, (_, pieceCount) => ({
      pieceCount,
      attackerHand,
      defenderHand,
    })).filter(({ pieceCount }) => pieceCount + attackerHand > losesAt);
  const hands = Array.from({ length: pieces }, (_, hand) => hand);
  return [
    ...table(0, 0),
    ...hands.flatMap((hand) => table(hand, hand + 1)),
    ...hands.flatMap((hand) => table(hand + 1, hand + 1)),
  ];
}
