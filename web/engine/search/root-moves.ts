import { symmetriesOf } from '../../games/board.js';
import type { Game } from '../rules/game.js';
import { type MovePoints, packMove, unpackMove } from '../rules/move-code.js';

/** One move from each set of mirror images, chosen by the seed, so that none is searched twice. */
export function distinctMoves(game: Game, seed: number): number[] {
  const { pieces, notation, encoded, moveCodes } = game;
  // Once a position has stood twice, a move may end the game where its mirror image does not.
  const seen = [...encoded.history, game.hash];
  const symmetries =
    new Set(seen).size < seen.length
      ? []
      : symmetriesOf(game.ruleset).filter((symmetry) =>
          [...pieces].every(([name, piece]) => pieces.get(symmetry.get(name) ?? '') === piece),
        );
  if (symmetries.length < 2) return moveCodes;

  const mirrorSets = new Map<number, number[]>();
  for (const move of moveCodes) {
    const images = symmetries.map((symmetry) => {
      const mapped = (code: number): number =>
        notation.code(symmetry.get(notation.name(code) ?? ''));
      return packMove(unpackMove(move).map(mapped) as MovePoints);
    });
    mirrorSets.set(Math.min(...images), images);
  }
  const choice = Math.imul(seed, 0x9e3779b1) >>> 16;
  return [...mirrorSets].map(([first, images]) => images[choice % images.length] ?? first);
}
