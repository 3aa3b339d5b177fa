import { HAND_KEYS, PIECE_KEYS, SQUARE_LINES } from './memory';
import { Random } from './random';

export const SIDE_KEY: u64 = 0x7c3a9e51d0b8f247;

/** Zobrist keys. */
export class Keys {
  static fill(): void {
    Random.seed(1);
    for (let at = PIECE_KEYS; at < SQUARE_LINES; at += 8) store<u64>(at, Random.next());
  }

  @inline static piece(piece: i32, point: i32): u64 {
    return load<u64>(((piece << 8) | point) << 3, PIECE_KEYS);
  }

  @inline static hand(side: i32, count: i32): u64 {
    return load<u64>(((side << 7) | count) << 3, HAND_KEYS);
  }

  /** What changes when `side` takes one piece from a hand of `count`. */
  @inline static drawn(side: i32, count: i32): u64 {
    return Keys.hand(side, count) ^ Keys.hand(side, count - 1);
  }
}
