import type { GameInfo } from 'boardlore/engine';
import { sideName } from '../families/index.js';

/** A solved game's value, in a sentence. */
export function solutionOf({ solution, ruleset }: GameInfo): string | undefined {
  if (!solution) return undefined;
  if (solution.value === 'draw') return 'With perfect play on both sides, the game is a draw.';
  const length = solution.turns
    ? `, in ${solution.turns} turns`
    : ', by its rules without our draws';
  return `With perfect play, the game is a win for ${sideName(ruleset, solution.value)}${length}.`;
}

/** The first moves that keep the value, unless all do. */
export function soundOpenings({ solution }: GameInfo): string {
  if (!solution?.firstMoves) return '';
  const points = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(solution.firstMoves);
  return `To ${solution.value === 'draw' ? 'hold the draw' : 'win'}, the first piece must go on ${points}.`;
}
