// What a search does when its network or its exact values are late, broken or new.
import { afterEach, expect, test, vi } from 'vitest';
import networks from '#networks';
import { createEngine, loadGame } from '../../web/boardlore-engine.ts';
import { Engine } from '../../web/engine/engine.ts';
import { learned } from '../../web/engine/evaluation/evaluators.ts';
import { profileOf } from '../../web/engine/search/profiles.ts';
import { wasmBinary } from '../../web/engine/wasm/binary.ts';
import { failure } from '../support/games.js';

const game = await loadGame('sahmatloudi', { moves: 'e2-c2 e3-b3' });
const SEEDED = { level: 5, seed: 1 };
const usual = await createEngine();
const expected = (await usual.search(game, SEEDED)).lines;
usual.dispose();

const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
const engines = [];
afterEach(() => {
  vi.useRealTimers();
  warn.mockClear();
  for (const engine of engines.splice(0)) engine.dispose();
});

async function engineWith(changes) {
  const parts = { binary: wasmBinary(), profileOf: (each) => ({ ...profileOf(each), ...changes }) };
  engines.push(await Engine.start({}, parts));
  return engines.at(-1);
}

function engineLoading(load) {
  const evaluator = learned('network', { sahmatloudi: load });
  return engineWith({ evaluator, levelEvaluator: evaluator });
}

/** A search that waits for a timer then never ends, unless the test moves time on. */
const stopTime = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });

async function passTime(search, ms) {
  await vi.advanceTimersByTimeAsync(ms);
  return search;
}

test('a stalled network holds up one move, and is used once it comes', async () => {
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  const engine = await engineLoading(() => arrival.then(networks.sahmatloudi));
  const scoreIn = async (ms) => (await passTime(engine.search(game, { nodes: 1 }), ms)).score;
  stopTime();
  const without = await scoreIn(3000);
  expect([await scoreIn(1), await scoreIn(1)]).toEqual([without, without]);
  arrive();
  expect((await engine.search(game, SEEDED)).lines).toEqual(expected);
  expect(await scoreIn(1)).not.toBe(without);
});

test('a repeatable search waits for a late network, but a level’s first move does not', async () => {
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  const engine = await engineLoading(() => arrival.then(networks.sahmatloudi));
  stopTime();
  expect((await engine.search(await loadGame('sahmatloudi'), SEEDED)).nodes).toBeGreaterThan(0);
  const waiting = engine.search(game, SEEDED);
  await vi.advanceTimersByTimeAsync(10_000);
  arrive();
  expect((await waiting).lines).toEqual(expected);
});

test.each([
  ['offline', () => Promise.reject(new Error('offline'))],
  ['other rules', networks['tablut-smith']],
  ['truncated', async () => ({ default: (await networks.sahmatloudi()).default.slice(0, 4000) })],
])(
  'without its network (%s) a repeatable search fails, and another plays on',
  async (why, load) => {
    const engine = await engineLoading(load);
    expect(await failure(engine.search(game, SEEDED))).toMatch(RegExp(`^download-failed.*${why}`));
    expect(game.legalMoves()).toContain((await engine.search(game, { level: 5 })).move);
    expect(warn).toHaveBeenLastCalledWith(expect.stringMatching(`without its network.*${why}`));
  },
);

test('a network that failed to download is asked for again', async () => {
  const load = vi.fn(networks.sahmatloudi).mockRejectedValueOnce(new Error('offline'));
  const engine = await engineLoading(load);
  expect(await failure(engine.search(game, SEEDED))).toMatch(/^download-failed/);
  for (let call = 0; call < 2; call++)
    expect((await engine.search(game, SEEDED)).lines).toEqual(expected);
  expect(load).toHaveBeenCalledTimes(2);
});

/** A source by which `winner` wins, and every other move loses. */
const sourceFor =
  (winner, prepare = async () => true) =>
  async () => {
    let isReady = false;
    const valueOf = (word) => (word === winner ? 'win' : 'loss');
    const source = {
      isReady: () => isReady,
      prepare: async () => (isReady = await prepare()),
      probe: async ({ moveCodes, notation }) =>
        winner && moveCodes.map((move) => ({ move, value: valueOf(notation.word(move)) })),
    };
    return { open: () => source };
  };

test('the first source that knows a position decides it, for a search and for solve', async () => {
  const [first, second] = game.legalMoves();
  const broken = () => Promise.reject(new Error('offline'));
  const engine = await engineWith({
    exact: [broken, sourceFor(undefined), sourceFor(first), sourceFor(second)],
  });
  expect((await engine.solve(game)).moves).toMatchObject({ [first]: 'win', [second]: 'loss' });
  expect(await engine.search(game, { timeMs: 20 })).toMatchObject({ move: first, value: 'win' });
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/without its exact values: offline/));
  await expect((await engineWith({ exact: [broken] })).solve(game)).rejects.toThrow('offline');
});

test('values that come while the search runs still correct its move', async () => {
  const [winner] = game.legalMoves();
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  const engine = await engineWith({ exact: [sourceFor(winner, () => arrival)] });
  const found = await engine.search(game, { timeMs: 20, onProgress: () => arrive(true) });
  expect(found).toMatchObject({ move: winner, value: 'win' });
});
