import { squareName, squarePoints } from './points.js';
import type { TaflRuleset } from './ruleset.js';

/** The camp squares with nothing but camp around them. No attacker is captured against these. */
export function innerCampSquares({ size, camps }: TaflRuleset): string[] {
  const isOpen = (x: number, y: number): boolean =>
    Math.min(x, y) >= 0 && Math.max(x, y) < size && !camps.includes(squareName(x, y));
  return squarePoints(size)
    .filter(({ name }) => camps.includes(name))
    .filter(({ x, y }) => ![-1, 1].some((step) => isOpen(x + step, y) || isOpen(x, y + step)))
    .map(({ name }) => name);
}
