import { COUNTER_MOVES, MOVES, MOVE_HISTORY, arena } from '../core/memory';

/** How well each side's moves have done, by origin and target. */
export class History {
  static clear(): void {
    memory.fill(arena + MOVE_HISTORY, 0, MOVES - MOVE_HISTORY);
  }

  /** Where the move that last refuted `move` is kept. */
  @inline static counterSlot(side: i32, move: i32): usize {
    return arena + COUNTER_MOVES + (((((move & 0xffff) * 2 + side) * 0x2c1b3c6d) >>> 20) << 2);
  }

  @inline static ofSide(side: i32): usize {
    return arena + MOVE_HISTORY + ((side as usize) << 17);
  }

  @inline static get(table: usize, move: i32): i32 {
    return load<i16>(table + (((move & 0xffff) as usize) << 1));
  }

  /** Large values move less, which keeps them within ±8,192. */
  @inline static add(table: usize, move: i32, bonus: i32): void {
    const old = History.get(table, move);
    store<i16>(table + (((move & 0xffff) as usize) << 1), old + bonus - ((old * abs(bonus)) >> 13));
  }
}
