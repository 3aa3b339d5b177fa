// Mill endgames of a few pieces, which the search's own worker solves with `assembly/endgames`.
import text from '#endgames-wasm';
import { ENDGAME_PIECES, MAX_SYMMETRIES } from '../../../../assembly/abi.js';
import { symmetriesOf } from '../../../games/board.js';
import { rulesSignature } from '../../../games/signature.js';
import type { Game } from '../../rules/game.js';
import { fromBase64 } from '../../wasm/binary.js';
import type { EndgameRequest } from '../endgame-solver.js';
import type { ExactSource } from '../source.js';

/** The solver starts this many captures before its tables are reached. */
const HEAD_START = 4;

let binary: Uint8Array<ArrayBuffer> | undefined;

export function open(): ExactSource {
  return { isReady: () => true, prepare: async () => true, inSearch: endgameRequest };
}

function endgameRequest({ ruleset, pieces, hands, notation }: Game): EndgameRequest | undefined {
  const excess = pieces.size + hands.p1 + hands.p2 - ENDGAME_PIECES;
  if (excess > HEAD_START) return undefined;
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
