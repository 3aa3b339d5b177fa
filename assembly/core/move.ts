import { NO_POINT } from '../abi';
import { SORT_KEY_OFFSET } from './memory';

/** A whole turn as `from | to << 8 | removed << 16`, with `NO_POINT` for the parts that it lacks. */
export class Move {
  @inline static of(from: i32, to: i32): i32 {
    return from | (to << 8) | (NO_POINT << 16);
  }

  @inline static removing(move: i32, point: i32): i32 {
    return (move & 0xffff) | (point << 16);
  }

  @inline static from(move: i32): i32 {
    return move & 0xff;
  }

  @inline static to(move: i32): i32 {
    return (move >> 8) & 0xff;
  }

  @inline static removed(move: i32): i32 {
    return move >> 16;
  }
}

/** A list is passed as the address of its end; appending returns the new end. */
export class List {
  @inline static push(end: usize, value: i32): usize {
    store<i32>(end, value);
    return end + 4;
  }

  /** Appends a forcing move with what it is expected to gain, for ordering. */
  @inline static pushRanked(end: usize, move: i32, gain: i32): usize {
    store<i32>(end, gain, SORT_KEY_OFFSET);
    return List.push(end, move);
  }

  @inline static count(start: usize, end: usize): i32 {
    return ((end - start) >> 2) as i32;
  }

  @inline static has(start: usize, end: usize, value: i32): bool {
    for (let at = start; at < end; at += 4) if (load<i32>(at) == value) return true;
    return false;
  }
}
