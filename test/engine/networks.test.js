import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { pick, seededRandom } from '../../bench/random.ts';
import { createEngine, games, loadGame } from '../../web/boardlore-engine.ts';
import { wasmBinary } from '../../web/engine/wasm/binary.ts';
import { Engine } from '../../web/engine/engine.ts';
import { NETWORKS, rulesWithNetwork } from '../../web/engine/evaluation/evaluations.ts';
import { parseNetwork } from '../../web/engine/evaluation/network-file.ts';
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
  expect(needed).toHaveLength(9);
  expect([...NETWORKS.keys()]).toEqual(expect.arrayContaining(needed));
});

test.each([...NETWORKS.keys()])(
  'the network of %s is small, loads, and changes the evaluation',
  async (id) => {
    expect(gzipSync((await NETWORKS.get(id)()).default).length).toBeLessThan(200_000);
    const game = await loadGame(id);
    game.play(game.legalMoves()[0]);
    const plain = await evaluator(game.encoded.rules);
    expect((await evaluator(await rulesWithNetwork(game)))(game)).not.toBe(plain(game));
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
    const rules = await rulesWithNetwork(stages[0]);
    const forwards = stages.map(await evaluator(rules));
    expect(stages.toReversed().map(await evaluator(rules))).toEqual(forwards.toReversed());
  },
);

test('a level has a small budget with a network, or a large one without', async () => {
  const rulesOf = vi.fn(rulesWithNetwork);
  const engine = await Engine.start({}, { binary: wasmBinary(), rulesWithNetwork: rulesOf });
  const play = async (spec, options) => {
    const game = await loadGame(spec);
    for (let turn = 0; turn < 2; turn++) game.play(game.legalMoves()[0]);
    rulesOf.mockClear();
    const { nodes } = await engine.search(game, { seed: 1, ...options });
    return [Math.round(nodes / 1000), rulesOf.mock.calls.length];
  };
  expect(await play('sahmatloudi', { level: 7 })).toEqual([3, 1]);
  expect(await play('copenhagen', { level: 7 })).toEqual([6, 1]);
  expect(await play('tawlbwrdd', { level: 7 })).toEqual([22, 0]);
  expect(await play({ base: 'sahmatloudi', kingStrength: 'weak' }, { level: 7 })).toEqual([22, 0]);
  expect(await play('tawlbwrdd', { level: 10, nodes: 5000 })).toEqual([5, 1]);
  engine.dispose();
});

test('house rules get no network', async () => {
  expect(
    rulesWithNetwork(await loadGame({ base: 'sahmatloudi', escape: 'edge', kingStrength: 'weak' })),
  ).toBeUndefined();
});

test('a truncated or damaged network is rejected', async () => {
  const { ruleset } = await loadGame('sahmatloudi');
  expect(() => parseNetwork(ruleset, bytes.slice(0, -10))).toThrow(/truncated/);
  expect(() => parseNetwork(ruleset, bytes.with(500, bytes[500] ^ 1))).toThrow(/damaged/);
  expect(() => parseNetwork(ruleset, bytes.slice(0, 2))).toThrow(/not a Boardlore network/);
});

test.each([
  ['tablut-smith', async () => ({ default: Buffer.from(bytes).toString('base64') }), /other rules/],
  ['brandubh', () => Promise.reject(new Error('offline')), /offline/],
])('play goes on in %s without a network that fails', async (id, load, reason) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  NETWORKS.set(id, load);
  const [game, engine] = [await loadGame(id, { drawRules: false }), await createEngine()];
  expect(game.legalMoves()).toContain((await engine.search(game, { depth: 3 })).move);
  expect(warn).toHaveBeenLastCalledWith(expect.stringMatching(reason));
  engine.dispose();
});

test('a network that failed to download is asked for again', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  const load = vi.fn(NETWORKS.get('sahmatloudi')).mockRejectedValueOnce(new Error('offline'));
  NETWORKS.set('sahmatloudi', load);
  const game = await loadGame('sahmatloudi', { drawRules: false });
  expect(await rulesWithNetwork(game)).toBeUndefined();
  expect(await rulesWithNetwork(game)).toBeInstanceOf(Int32Array);
  await rulesWithNetwork(game);
  expect(load).toHaveBeenCalledTimes(2);
});
