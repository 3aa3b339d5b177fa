// A search's signature is its count of nodes in fixed positions. Only a change of play moves it.
import { expect, test } from 'vitest';
import { createEngine, loadGame } from '../../web/boardlore-engine.ts';

test.each([
  [
    'xonin-shatar',
    16,
    650644,
    'd6 g1 d3 g4 d1 a7 c5 c4 a1 a4 c3 b2 b6 e5 g7 f4 e4 d7 b4 f6 f2 d5 e3xb2 b2 d1-d2 g1-d1 f2-g1 f4-f2 e4-f4 e5-e4 pass d5-e5 d6-d5 d7-d6 g7-d7',
  ],
  [
    'sahmatloudi',
    11,
    318595,
    'b5-b2 d5-d2 f1-h1 e7-d7 i6-i7 d7-e7 h5-h2 e3-b3 d9-c9 b3-c3 e9-d9 c5-c4 d9-d8 c3-a3 d8-d9 c4-c5 h2-f2 e6-b6 f9-f8 e7-g7 a6-a7 b6-h6 b2-b1 h6-f6 h1-f1 e5-e7 b1-a1 d2-d3 f1-g1 f6-d6 a4-b4 e7-c7 b4-b5 c7-d7 a7-c7',
  ],
])('%s to depth %i has the signature %i', async (id, depth, signature, line) => {
  const engine = await createEngine();
  let nodes = 0;
  for (let turn = 0; turn <= 35; turn += 5) {
    const game = await loadGame(id, { moves: line.split(' ').slice(0, turn) });
    nodes += (await engine.search(game, { depth, seed: 1 })).nodes;
  }
  engine.dispose();
  expect(nodes).toBe(signature);
});
