import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import networkFiles from '#networks';
import { pick, seededRandom } from '../../bench/random.ts';
import { games, loadGame } from '../../web/boardlore-engine.ts';
import { wasmBinary } from '../../web/engine/wasm/binary.ts';
import { NETWORK } from '../../web/engine/evaluation/evaluators.ts';
import { parseEvaluation } from '../../web/engine/evaluation/file.ts';
import { WasmInstance } from '../../web/engine/wasm/instance.ts';

const bytes = new Uint8Array(readFileSync('web/engine/evaluation/networks/sahmatloudi.bin'));

async function evaluator(rules) {
  const instance = await WasmInstance.create(wasmBinary());
  instance.configure(rules);
  return (game) => {
    instance.position = game.encoded.position;
    return instance.wasm.evaluate();
  };
}

test('every tafl game has a network, and so has every mill game too large to solve', async () => {
  const catalogue = await Promise.all(games.map(({ id }) => loadGame(id)));
  const needed = catalogue
    .filter(
      ({ ruleset: { family }, points }) =>
        family === 'tafl' || (family === 'mill' && points.length > 24),
    )
    .map(({ info }) => info.id);
  expect(needed).toHaveLength(10);
  expect(Object.keys(networkFiles)).toEqual(expect.arrayContaining(needed));
});

test.each(Object.keys(networkFiles))(
  'the network of %s is small, loads, and changes the evaluation',
  async (id) => {
    expect(gzipSync((await networkFiles[id]()).default).length).toBeLessThan(200_000);
    const game = await loadGame(id);
    game.play(game.legalMoves()[0]);
    const plain = await evaluator(game.encoded.rules);
    expect((await evaluator(await NETWORK.load(game)))(game)).not.toBe(plain(game));
  },
);

test.each(['sahmatloudi', 'copenhagen', 'xonin-shatar'])(
  'in %s a score does not depend on what was evaluated before',
  async (id) => {
    const random = seededRandom(1);
    const stages = [await loadGame(id)];
    while (stages.length < 150 && !stages.at(-1).result) {
      stages.push(stages.at(-1).clone());
      stages.at(-1).play(pick(random, stages.at(-1).legalMoves()));
    }
    const rules = await NETWORK.load(stages[0]);
    const forwards = stages.map(await evaluator(rules));
    expect(stages.toReversed().map(await evaluator(rules))).toEqual(forwards.toReversed());
  },
);

test('house rules get no network', async () => {
  expect(
    await NETWORK.load(
      await loadGame({ base: 'sahmatloudi', escape: 'edge', kingStrength: 'weak' }),
    ),
  ).toBeUndefined();
});

test('a truncated or damaged network is rejected', async () => {
  const { ruleset } = await loadGame('sahmatloudi');
  expect(() => parseEvaluation(ruleset, bytes.slice(0, -10))).toThrow(/truncated/);
  expect(() => parseEvaluation(ruleset, bytes.with(500, bytes[500] ^ 1))).toThrow(/damaged/);
  expect(() => parseEvaluation(ruleset, bytes.slice(0, 2))).toThrow(/not a Boardlore network/);
});
