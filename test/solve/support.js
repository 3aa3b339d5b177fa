import { wasmBinary } from '../../web/engine/wasm/binary.ts';
import { tableSetOf } from '../../web/engine/exact/tables/table-set.ts';
import { SolvedGame } from '../../web/engine/exact/solved-game.ts';
import { solverBinary } from '../../web/engine/exact/solver/solver-thread.ts';

/** A board from its lines, as in "a1 b1 c1, a1 a2". */
export function millBoard(text) {
  const lines = text.split(', ').map((line) => line.split(' '));
  const place = (name) => [name, [name.charCodeAt(0) - 97, Number(name[1]) - 1]];
  return { points: Object.fromEntries(lines.flat().map(place)), lines };
}

export function solveInMemory(game, tuning = {}) {
  return SolvedGame.create({
    binary: solverBinary(),
    ...tableSetOf(game.ruleset),
    threads: 1,
    kernelBinary: wasmBinary(),
    kernelRules: game.encoded.rules,
    ...tuning,
  });
}
