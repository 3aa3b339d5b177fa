import { expect, onTestFinished, test, vi } from 'vitest';
import { loadGame } from '../../web/boardlore-engine.ts';
import { ComputerOpponent } from '../../web/elements/play/computer.ts';
import { EnginePool } from '../../web/elements/play/pool.ts';

const game = await loadGame('tablut');

function openPool() {
  const pool = new EnginePool(() => ({}));
  pool.join(pool);
  onTestFinished(() => {
    pool.leave(pool);
    vi.unstubAllGlobals();
  });
  return pool;
}

test('a timed search keeps its time while others wait', async () => {
  const pool = openPool();
  await pool.search(game, { depth: 1, seed: 1 });
  const results = await Promise.all([1, 2, 3].map(() => pool.search(game, { timeMs: 900 })));
  expect(results.filter(({ timeMs }) => timeMs < 700)).toEqual([]);
});

test('one engine solves for all, even while it searches', async () => {
  const pool = openPool();
  const mills = await loadGame('three-mens-morris');
  await pool.withEngine(undefined, async (busy) => {
    const solve = vi.spyOn(busy, 'solve');
    await pool.search(game, { depth: 1, seed: 1 });
    await pool.solve(mills);
    expect(solve).toHaveBeenCalledOnce();
  });
});

test('level 10 alone ponders, and only while the tab is visible', async () => {
  const page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal('document', page);
  const [pool, turn] = [openPool(), new AbortController()];
  const ponder = vi.spyOn(await pool.withEngine(undefined, async (engine) => engine), 'ponder');
  const running = () => ponder.mock.calls.filter(([, { signal }]) => !signal.aborted).length;
  const counts = [
    () => new ComputerOpponent(pool, 9).ponder(game, turn.signal),
    () => new ComputerOpponent(pool, 10).ponder(game, turn.signal),
    () => Object.assign(page, { hidden: true }).dispatchEvent(new Event('visibilitychange')),
    () => Object.assign(page, { hidden: false }).dispatchEvent(new Event('visibilitychange')),
    () => turn.abort(),
    () => page.dispatchEvent(new Event('visibilitychange')),
  ].map((step) => (step(), running()));
  expect(counts).toEqual([0, 1, 0, 1, 0, 0]);
});
