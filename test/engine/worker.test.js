import threads from 'node:worker_threads';
import { afterEach, expect, test, vi } from 'vitest';
import { createEngine, loadGame } from '../../web/boardlore-engine.ts';
import { failure } from '../support/games.js';

const game = await loadGame('sahmatloudi');
const { ref } = threads.Worker.prototype;
const engines = [];
afterEach(() => engines.splice(0).forEach((engine) => engine.dispose()));

/** An engine, and the real workers that it starts. */
async function start(options) {
  const workers = new Set();
  vi.spyOn(threads.Worker.prototype, 'ref').mockImplementation(function () {
    workers.add(this);
    ref.call(this);
  });
  const engine = await createEngine(options);
  engines.push(engine);
  return { engine, workers };
}

function endless(engine, onDeep) {
  const stop = new AbortController();
  const onProgress = ({ depth }) => depth === 5 && onDeep(stop);
  return engine.search(game, { timeMs: Infinity, signal: stop.signal, onProgress });
}

test('an abort gives the best move so far, and keeps the worker', async () => {
  const { engine, workers } = await start();
  expect(game.legalMoves()).toContain((await endless(engine, (stop) => stop.abort())).move);
  expect(await engine.perft(game, 2)).toBe(4400);
  expect(workers.size).toBe(1);
});

test('a time limit ends a search', async () => {
  const { engine } = await start();
  expect((await engine.search(game, { timeMs: 30 })).depth).toBeLessThan(30);
});

test('calls that have not begun, and counts, are rejected by an abort', async () => {
  const { engine } = await start();
  const stop = new AbortController();
  const calls = [
    engine.perft(game, 12, { signal: stop.signal }),
    engine.search(game, { signal: stop.signal }),
  ];
  setTimeout(() => stop.abort(), 30);
  expect((await Promise.allSettled(calls)).map(({ reason }) => reason.name)).toEqual([
    'AbortError',
    'AbortError',
  ]);
});

test('a search sees the position as it was at the call', async () => {
  const { engine } = await start();
  const moving = game.clone();
  const calls = [engine.search(moving, { depth: 3 }), engine.legalMoves(moving)];
  moving.play('e2-c2');
  expect(game.legalMoves()).toContain((await calls[0]).move);
  expect(await calls[1]).toEqual(game.legalMoves());
});

test('when a worker dies its search is rejected, and the next gets a new one', async () => {
  const { engine, workers } = await start();
  expect(await failure(endless(engine, () => [...workers][0].terminate()))).toMatch(
    /^worker-failed/,
  );
  expect((await engine.search(game, { depth: 2 })).depth).toBe(2);
  expect(workers.size).toBe(2);
});

test('disposing settles every call', async () => {
  const { engine } = await start();
  const errors = await Promise.all(
    [endless(engine, () => engine.dispose()), engine.perft(game, 1)].map(failure),
  );
  expect(
    [...errors, await failure(engine.search(game))].map((error) => error.split(':')[0]),
  ).toEqual(Array(3).fill('engine-disposed'));
});

test('a listener that throws ends its search with that error', async () => {
  const { engine } = await start();
  await expect(endless(engine, () => JSON.parse('{'))).rejects.toThrow(SyntaxError);
});

test('two threads search together, and stop together', async () => {
  const sent = vi.spyOn(threads.Worker.prototype, 'postMessage');
  const { engine, workers } = await start({ threads: 2 });
  expect([engine.threads, workers.size]).toEqual([2, 2]);
  const [memory, helperMemory] = sent.mock.calls.map(([open]) => open.argumentList[0].value.memory);
  expect(memory.buffer).toBeInstanceOf(SharedArrayBuffer);
  expect(helperMemory).toBe(memory);

  // The helper answers with a result of its own, once the leader has told it to stop.
  let helperDepth;
  [...workers][1].on('message', ({ value }) => (helperDepth = value?.depth));
  for (const id of ['xonin-shatar', 'copenhagen']) {
    const other = await loadGame(id);
    const search = async () => {
      helperDepth = 0;
      expect(other.legalMoves()).toContain((await engine.search(other, { timeMs: 100 })).move);
      return helperDepth;
    };
    await expect.poll(search, { timeout: 20_000 }).toBeGreaterThanOrEqual(3);
  }
  expect((await endless(engine, (stop) => stop.abort())).depth).toBeGreaterThanOrEqual(5);
});

test('random games all end in one of the four ways, the same for a seed', async () => {
  const { engine } = await start();
  const { turns, ...tally } = await engine.playouts(game, 500, { seed: 1 });
  expect(Object.values(tally).reduce((sum, count) => sum + count)).toBe(500);
  expect((await engine.playouts(game, 500, { seed: 1 })).turns).toBe(turns);
});

test.each([{ threads: 0 }, { tableMb: NaN }, { thread: 2 }])(
  'the option %j is refused',
  async (options) => {
    expect(await failure(createEngine(options))).toMatch(/^invalid-option/);
  },
);

test('long rules, which a worker keeps, follow the game on every thread', async () => {
  const threaded = await createEngine({ threads: 2 });
  const moves = [];
  for (const id of ['xonin-shatar', 'xonin-shatar', 'nine-mens-morris', 'xonin-shatar']) {
    // Only Xonin Shatar has the diagonal on which c3 closes a mill.
    const game = await loadGame(id, { moves: 'a1 d1 b2 d2' });
    const { lines } = await threaded.search(game, { depth: 3, lines: 8 });
    moves.push(lines.some((line) => line.move.startsWith('c3x')));
    for (const line of lines) await loadGame(id, { moves: [...game.moves, ...line.pv] });
  }
  threaded.dispose();
  expect(moves).toEqual([true, true, false, true]);
});
