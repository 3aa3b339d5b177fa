// What a board view needs to know of a game. It holds no rules.
import { startingPieces } from './board.js';
import type { FamilyLook } from './families/family.js';
import { familyOf } from './families/index.js';
import type { Piece } from './points.js';
import type { Ruleset } from './ruleset.js';

export interface GameLook extends FamilyLook {
  /** The starting squares, to tint. */
  readonly starts: readonly string[];
  /** The kinds that the game has. */
  readonly pieces: readonly Piece[];
}

const looks = new WeakMap<Ruleset, GameLook>();

/** One object for one ruleset, so that a view can tell when to draw the board again. */
export function lookOf(ruleset: Ruleset): GameLook {
  const family = familyOf(ruleset);
  const look = looks.get(ruleset) ?? {
    ...family.look(ruleset),
    starts: [...startingPieces(ruleset).keys()],
    pieces: [...family.letters.values()],
  };
  looks.set(ruleset, look);
  return look;
}
