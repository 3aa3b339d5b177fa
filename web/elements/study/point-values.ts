import { parseMove } from '../../engine/rules/notation.js';
import type { ExactValues, Value } from '../../engine/exact/values.js';
import type { Selection } from '../play/selection.js';

const WORST_FIRST = ['loss', 'draw', 'win'];

/** For each point that could be picked next, the value of the best move that goes on with it. */
export function valuesByPoint(
  { moves }: ExactValues,
  chosen: Pick<Selection, 'from' | 'to'>,
): Map<string, Value> {
  const picked = [chosen.from, chosen.to].filter(Boolean);
  const entries = Object.entries(moves)
    .sort(([, a], [, b]) => WORST_FIRST.indexOf(a) - WORST_FIRST.indexOf(b))
    .flatMap(([move, value]): [string, Value][] => {
      const { from, to, taken } = parseMove(move);
      const points = [from, to, ...taken].filter(Boolean);
      const next = points[picked.length];
      return next && picked.every((point, index) => point === points[index]) ? [[next, value]] : [];
    });
  return new Map(entries);
}
