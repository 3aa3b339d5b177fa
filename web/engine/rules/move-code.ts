// A move as the kernels hold it: three point codes in one number.
import { NO_POINT } from '../../../assembly/abi.js';

/** `NO_POINT` stands for each part that the move lacks. */
export type MovePoints = [from: number, to: number, removed: number];

export function packMove([from, to, removed]: MovePoints): number {
  return from | (to << 8) | (removed << 16);
}

export function unpackMove(move: number): MovePoints {
  return [move & NO_POINT, (move >> 8) & NO_POINT, move >> 16];
}
