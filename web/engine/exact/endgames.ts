// Which searches may use exact endgames, and what the solver in `assembly/endgames` needs to know.
import text from '#endgames-wasm';
import { ENDGAME_PIECES, MAX_SYMMETRIES } from '../../../assembly/abi.js';
import { symmetriesOf } from '../../games/board.js';
import { rulesSignature } from '../../games/signature.js';
import { fromBase64 } from '../wasm/binary.js';
import { drawsRepeats } from './values.js';
import { kernelOf } from '../rules/families/index.js';
import type { Game } from '../rules/game.js';

export interface EndgameRequest {
  readonly binary: Uint8Array<ArrayBuffer>;
  /** Equal for games that can share tables. */
  readonly key: string;
  /** For each symmetry, the image of each point. */
  readonly symmetries: readonly (readonly number[])[];
  /** Whether the tables are worth half of the search's own time. */
  readonly isUrgent: boolean;
}

/** The solver starts this many captures before its tables are reached. */
const HEAD_START = 4;

let binary: Uint8Array<ArrayBuffer> | undefined;

export function endgameRequest(game: Game): EndgameRequest | undefined {
  const { ruleset, pieces, hands, notation } = game;
  const excess = pieces.size + hands.p1 + hands.p2 - ENDGAME_PIECES;
  if (!kernelOf(ruleset).solvesEndgames || excess > HEAD_START || !drawsRepeats(game))
    return undefined;
  const points = [...notation.codes.keys()];
  const all = symmetriesOf(ruleset).map((symmetry) =>
    points.map((point) => notation.code(symmetry.get(point))),
  );
  return {
    binary: (binary ??= fromBase64(text)),
    key: rulesSignature(ruleset),
    symmetries: all.length <= MAX_SYMMETRIES ? all : [[...points.keys()]],
    isUrgent: excess <= 0,
  };
}
