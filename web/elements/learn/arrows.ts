import { parseMove } from '../../engine/rules/notation.js';
import type { Arrow } from '../../drawing/scene.js';

/** A reason's marks, such as `d2` and `e2-c2`, for the board to draw. */
export function arrowsOf(marks: readonly string[], kind: Arrow['kind']): Arrow[] {
  return marks.map((mark) => ({ ...parseMove(mark), kind }));
}
