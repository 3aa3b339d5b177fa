import { symmetriesOf } from '../games/symmetry.js';
import type { Game } from './game.js';

/** One move from each set of mirror images, chosen by the seed, so that none is searched twice. */
export function distinctMoves(game: Game, seed: number): number[] {
  const { pieces, notation, task, moveCodes } = game;
  // A mirror image of the position need not be one of the positions that could recur.
  const symmetries = task.history.length
    ? []
    : symmetriesOf(game.ruleset).filter((symmetry) =>
        [...pieces].every(([name, piece]) => pieces.get(symmetry.get(name) ?? '') === piece),
      );
  if (symmetries.length < 2) return moveCodes;

  const families = new Map<number, number[]>();
  for (const move of moveCodes) {
    const images = symmetries.map((symmetry) => {
      const mapped = (shift: number): number =>
        notation.code(symmetry.get(notation.name((move >> shift) & 0xff) ?? '')) << shift;
      return mapped(0) | mapped(8) | mapped(16);
    });
    families.set(Math.min(...images), images);
  }
  const choice = Math.imul(seed, 0x9e3779b1) >>> 16;
  return [...families].map(([first, images]) => images[choice % images.length] ?? first);
}
