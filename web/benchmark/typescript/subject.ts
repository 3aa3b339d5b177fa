import type { Subject } from '../job.js';
import { perftCounting, perftPlaying, playouts, sumNetworkScores } from './counting.js';
import { rememberGame } from './endings.js';
import { At, type Kernel, moves, stack, weights } from './kernel.js';
import { forgetMoves } from './movepick.js';
import { readNetwork } from './network.js';
import { control, estimates } from './quiescence.js';
import { Random } from './random.js';
import { deepen } from './root.js';
import { sahmatloudi } from './sahmatloudi.js';
import { tuning } from './tuning.js';
import { clearTable } from './table.js';
import { xoninShatar } from './xonin-shatar.js';

/** It keeps to the game that it is first configured for. Its state is global, so use one at a time. */
export function typeScriptSubject(): Subject {
  let kernel: Kernel;
  return {
    configure(rules) {
      kernel ??= rules.mill ? xoninShatar(rules.mill) : sahmatloudi();
      weights.set(rules.weights);
      tuning.set(rules.tuning);
      readNetwork(rules.network);
    },
    setUp({ encoded: { position, history }, pieces, hands }) {
      // A position starts with the same words as in WASM.
      stack.fill(0, 0, At.Next).set(new Int32Array(position.buffer, position.byteOffset, At.Own));
      for (const [point, piece] of pieces) kernel.put(0, point, piece);
      hands.forEach((count, side) => kernel.setHand(0, side, count));
      rememberGame(history);
    },
    perft: (depth, playEveryTurn) =>
      (playEveryTurn ? perftPlaying : perftCounting)(kernel, 0, depth, 0),
    playouts: (games, maxTurns, seed) => playouts(kernel, games, maxTurns, seed),
    evaluations: (depth) => sumNetworkScores(kernel, 0, depth, 0),
    search(rootMoves, depth, seed, tableBytes) {
      clearTable(tableBytes);
      forgetMoves();
      estimates.fill(0);
      control.nodes = 0;
      moves.set(rootMoves);
      const score = deepen(kernel, rootMoves.length, depth, new Random(seed));
      return [control.nodes, score];
    },
  };
}
