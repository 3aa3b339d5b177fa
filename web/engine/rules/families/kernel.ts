// What the engine knows of a family's kernel, the part of `assembly/` that plays its games.
import { type Family, RANK_STEP } from '../../../../assembly/abi.js';
import type { Pieces } from '../../../games/families/family.js';
import type { Point } from '../../../games/points.js';
import type { Ruleset } from '../../../games/ruleset.js';
import type { Message } from '../../../locales/message.js';
import type { WeightSet } from './weights.js';

export type Word = number | boolean;

export interface Kernel<R extends Ruleset> {
  readonly code: Family;
  /**
   * The words that the kernel's `rules.ts` reads, in order. Choices become their index: the enums of
   * `abi.ts` follow the lists of `ruleset.ts`.
   */
  encode(ruleset: R): Word[];
  /** The kernel's number for the board's `index`th point. */
  pointCode(point: Point, index: number): number;
  weightSet(ruleset: R): WeightSet;
  /** How boldly its search prunes. */
  tuning(hasNetwork: boolean): readonly number[];
  /** What stops the piece on `from` on its way to `to`, if the family has words for it. */
  obstacle?(ruleset: R, pieces: Pieces, from: string, to: string): Message | undefined;
}

export function counted(items: readonly (number | readonly number[])[]): number[] {
  return [items.length, ...items.flat()];
}

export function squareCode({ x, y }: Point): number {
  return y * RANK_STEP + x;
}
