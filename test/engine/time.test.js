import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { createEngine, loadGame } from '../../web/boardlore-engine.ts';
import { wasmBinary } from '../../web/engine/wasm/binary.ts';
import { searchSettings } from '../../web/engine/search/plan.ts';
import { profileOf } from '../../web/engine/search/profiles.ts';
import { Searcher } from '../../web/engine/search/searcher.ts';
import { TableSpace } from '../../web/engine/search/table-space.ts';
import { TimeBudget } from '../../web/engine/search/clock.ts';
import { arenaAddress, createMemory } from '../../web/engine/wasm/instance.ts';
import { failure, setUp } from '../support/games.js';

const engine = await createEngine();
afterAll(() => engine.dispose());
const game = await loadGame('sahmatloudi', { moves: 'e2-c2 e3-g3' });

test('a clock is never used up, even if every move takes its hard limit and a little more', () => {
  const clocks = fc.record({
    remainingMs: fc.integer({ min: 200, max: 3_600_000 }),
    incrementMs: fc.integer({ min: 0, max: 30_000 }),
    movesToGo: fc.option(fc.integer({ min: 1, max: 40 }), { nil: undefined }),
  });
  const property = fc.property(clocks, ({ remainingMs, incrementMs, movesToGo }) => {
    for (let move = 0; move < (movesToGo ?? 25); move++) {
      const clock = { remainingMs, incrementMs, movesToGo: movesToGo && movesToGo - move };
      remainingMs -= new TimeBudget(Infinity, clock, 20).hardMs + 0.5;
      expect(remainingMs).toBeGreaterThan(0);
      remainingMs += incrementMs;
    }
  });
  fc.assert(property, { seed: 1 });
});

test('a steady search stops early, and an unsettled one goes on', () => {
  const stopsAt = (move, score) => {
    const budget = new TimeBudget(Infinity, { remainingMs: 25_000 }, 20);
    for (let elapsed = 50; elapsed < 25_000; elapsed += 50)
      if (budget.isEnough(elapsed, move(elapsed), score(elapsed))) return elapsed;
    throw new Error('The search used up its clock.');
  };
  const same = () => 1;
  expect(stopsAt(same, same)).toBeLessThan(500);
  expect(stopsAt((time) => time, same)).toBeGreaterThan(900);
  expect(stopsAt(same, (time) => -2 * time)).toBeGreaterThan(900);
  expect(new TimeBudget(1000, undefined, 1).isEnough(999, 1, 0)).toBe(false);
});

test.each([{}, { level: 10 }, { level: 9, seed: 1 }, { timeMs: 60_000 }])(
  'an empty clock gets a move from the first depth, with %j too',
  async (options) => {
    const { move, depth } = await engine.search(game, { ...options, clock: { remainingMs: 0 } });
    expect([game.legalMoves().includes(move), depth]).toEqual([true, 1]);
  },
);

test('a clock runs while its search waits its turn', async () => {
  const earlier = engine.search(game, { timeMs: 200 });
  expect((await engine.search(game, { clock: { remainingMs: 200, movesToGo: 1 } })).depth).toBe(1);
  await earlier;
});

test('an only move takes no time from the clock', async () => {
  const forced = await setUp('xonin-shatar', { p1: 'a1', p2: 'b2 d1 g7 c5' });
  const clock = { remainingMs: 3_600_000 };
  expect(await engine.search(forced, { clock })).toMatchObject({ move: 'a1-a4', depth: 1 });
});

test.each([
  5,
  { remainingMs: -1 },
  { remainingMs: 1, incrementMs: '1' },
  { remainingMs: 1, movesToGo: 0 },
  { left: 1 },
])('the clock %j is refused by name', async (clock) => {
  expect(await failure(engine.search(game, { clock }))).toMatch(/^invalid-option: clock/);
});

test('pondering gives way to any call, and to its signal', async () => {
  const first = engine.ponder(game);
  expect(await engine.perft(game, 1)).toBe(game.legalMoves().length);
  const stop = new AbortController();
  const later = [engine.ponder(game), engine.ponder(game, { signal: stop.signal })];
  stop.abort();
  expect(await Promise.all([first, ...later])).toEqual([undefined, undefined, undefined]);
}, 50_000);

test('pondering leaves its work to the next search', async () => {
  // In a solved game the two searches would differ in what they know.
  const mill = await loadGame('altan-xaraacaj', { moves: 'a1 c3 b4' });
  // The first search of a mill game loads code, which would use up the time to ponder.
  await engine.search(mill, { depth: 1 });
  const { nodes } = await engine.search(mill, { depth: 8, seed: 1 });
  await engine.ponder(mill, { signal: AbortSignal.timeout(2000) });
  expect((await engine.search(mill, { depth: 8 })).nodes).toBeLessThan(0.7 * nodes);
});

test('only what a search must not see is cleared', () => {
  const bytes = new Uint8Array(2 ** 20);
  const table = new TableSpace(bytes);
  const clearedBy = (demand) => {
    bytes.fill(1);
    table.prepare(demand);
    return bytes.lastIndexOf(0) + 1;
  };
  const [timed, counted] = [
    { nodes: Infinity, fresh: false },
    { nodes: 2000, fresh: true },
  ];
  expect([timed, timed, counted, timed, timed].map(clearedBy)).toEqual([0, 0, 64_000, 64_000, 0]);
  table.forget();
  expect([counted, timed].map(clearedBy)).toEqual([2 ** 20, 64_000]);
});

test('a helper that sat out a search still gives its entries the same age as the leader', async () => {
  const tableBytes = 2 ** 20;
  const memory = createMemory(2, tableBytes);
  const [leader, helper] = await Promise.all(
    [0, 1].map((thread) =>
      Searcher.create(
        { binary: wasmBinary(), tableBytes, threads: 2, thread, memory },
        { sliceMs: Infinity, pause: setImmediate },
      ),
    ),
  );
  for (const [limits, searchers] of [
    [{ nodes: 100 }, [leader]],
    [{ depth: 4 }, [helper, leader]],
  ]) {
    const settings = searchSettings(limits, profileOf(game));
    leader.prepare(game.encoded, settings);
    for (const searcher of searchers)
      await searcher.search(game.encoded, game.moveCodes, settings, () => undefined);
  }
  const words = new Uint32Array(memory.buffer, arenaAddress(2), tableBytes / 4);
  const ages = words.filter((word, at) => word && at % 4 === 2).map((word) => word >>> 26);
  expect([...new Set(ages)]).toEqual([2]);
});
