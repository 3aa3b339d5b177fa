// Where the trainer keeps things, and the shape of the network that it fits.
import { POSITION_BYTES } from '../abi';
import { Area, SAMPLE_BYTES } from './abi';

let start: usize = 0;
export let areaBytes: usize = 0;
export let threads = 1;
export let thread = 0;
/** The bytes of a row of floats; 0 when only the hand-written terms are fitted. */
export let rowBytes: usize = 0;
export let termCount = 0;
export let imageCount = 0;

export function useArea(address: usize, bytes: usize, threadCount: i32, threadNumber: i32): void {
  start = address;
  areaBytes = bytes;
  threads = threadCount;
  thread = threadNumber;
}

export function useShape(width: i32, terms: i32, symmetries: i32): void {
  rowBytes = width << 2;
  termCount = terms;
  imageCount = symmetries;
}

export function areaAddress(area: i32): usize {
  return start + (area as usize) * areaBytes;
}

/** The labels and the hand-written terms of a position, which lies just before them. */
@unmanaged
@final
export class Sample {
  /** The mover's expected score, from 0 to 1. */
  target!: f32;
  /** The move to rank first, or `NO_MOVE`. */
  best!: i32;

  @inline static positionAt(index: i32): usize {
    return areaAddress(Area.Gradients + threads) + (index as usize) * SAMPLE_BYTES;
  }

  @inline static after(position: usize): Sample {
    return changetype<Sample>(position + POSITION_BYTES);
  }

  @inline term(index: i32): f32 {
    return load<i16>(changetype<usize>(this) + (index << 1), 8) as f32;
  }

  @inline setTerm(index: i32, value: i32): void {
    store<i16>(changetype<usize>(this) + (index << 1), value, 8);
  }
}
