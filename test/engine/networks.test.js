import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import networkFiles from '#networks';
import { pick, seededRandom } from '../../bench/random.ts';
import { Player } from '../../bench/train/player.ts';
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

test.each(Object.keys(networkFiles))('the network of %s is small', async (id) => {
  expect(gzipSync((await networkFiles[id]()).default).length).toBeLessThan(200_000);
});

/** The first player's result, from 1 to -1, after two random turns and then short searches. */
function playGame(players, rules, start, random) {
  players.forEach((player, side) => player.begin(rules[side], start));
  for (let turn = 0; turn < 300; turn++) {
    const player = players[players[0].mover > 0 ? 0 : 1];
    if (player.result() !== undefined) return player.result();
    const move = turn < 2 ? player.anyMove(random) : player.search(100, random)[0];
    for (const each of players) each.play(move);
  }
  return 0;
}

// With its weights shuffled, each network loses such a match.
test.each(Object.keys(networkFiles))(
  'the network of %s holds its own against the terms',
  async (id) => {
    const game = await loadGame(id);
    const [network, terms] = [await NETWORK.load(game), game.encoded.rules];
    const players = [await Player.create(), await Player.create()];
    const play = (rules, seed) =>
      playGame(players, rules, game.encoded.position, seededRandom(seed));
    let lead = 0;
    for (let seed = 0; seed < 20; seed++)
      lead += play([network, terms], seed) - play([terms, network], seed);
    expect(lead).toBeGreaterThanOrEqual(0);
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
