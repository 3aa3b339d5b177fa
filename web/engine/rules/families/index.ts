import type { Family, Ruleset } from '../../../games/ruleset.js';
import { grid } from './grid.js';
import type { Kernel } from './kernel.js';
import { mill } from './mill.js';
import { tafl } from './tafl.js';

const KERNELS: Record<Family, Kernel<Ruleset>> = { tafl, mill, grid };

export function kernelOf({ family }: Ruleset): Kernel<Ruleset> {
  return KERNELS[family];
}
