import { symmetriesOf } from '../../games/board.js';
import { countsSecondOccurrence } from '../../games/ruleset.js';
import type { Game } from '../rules/game.js';
import { formatMove } from '../rules/notation.js';

/** One move from each set of mirror images, chosen by the seed, so that none is searched twice. */
export function distinctMoves(game: Game, seed: number): number[] {
  const { pieces, notation, encoded, moveCodes } = game;
  // Once a repetition can count, a move may end the game where its mirror image does not.
  const seen = [...encoded.history, game.hash];
  const symmetries =
    (countsSecondOccurrence(game.ruleset) ? 1 : new Set(seen).size) < seen.length
      ? []
      : symmetriesOf(game.ruleset).filter((symmetry) =>
          [...pieces].every(([name, piece]) => pieces.get(symmetry.get(name) ?? '') === piece),
        );
  if (symmetries.length < 2) return moveCodes;

  const codes = new Map(moveCodes.map((move) => [notation.word(move), move]));
  const mirrorSets = new Map<number, number[]>();
  for (const move of moveCodes) {
    const { from, to, taken } = notation.parts(move);
    const images = symmetries.map((symmetry) => {
      const image = (name: string): string => symmetry.get(name) ?? name;
      const parts = { from: from && image(from), to: to && image(to), taken: taken.map(image) };
      return codes.get(formatMove(parts)) ?? move;
    });
    mirrorSets.set(Math.min(...images), images);
  }
  const choice = Math.imul(seed, 0x9e3779b1) >>> 16;
  return [...mirrorSets].map(([first, images]) => images[choice % images.length] ?? first);
}
