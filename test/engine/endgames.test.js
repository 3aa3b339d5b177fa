import { describe, expect, test, vi } from 'vitest';
import { createEngine, loadGame } from '../../web/boardlore-engine.ts';
import { wasmBinary } from '../../web/engine/wasm/binary.ts';
import { EndgameSolver } from '../../web/engine/exact/endgame-solver.ts';
import { open as openEndgames } from '../../web/engine/exact/sources/endgames.ts';
import { WasmInstance, arenaAddress, createMemory } from '../../web/engine/wasm/instance.ts';
import { canForceWin, pick, seededRandom, setUp } from '../support/games.js';

function scattered(spec, { points }, random, sizes) {
  const names = points.map(({ name }) => name);
  const [p1, p2] = sizes.map((size) =>
    Array.from({ length: size }, () => names.splice(random() * names.length, 1)).join(' '),
  );
  return setUp(spec, { p1, p2, drawRules: false });
}

/** A function from a game to its table value: the turns to a win, negative for a loss, `null` for a draw. */
async function solve(sample) {
  const instance = await WasmInstance.create(wasmBinary(), createMemory(1, 0x10000));
  instance.configure(sample.encoded.rules);
  const solver = new EndgameSolver(instance, arenaAddress(1) + 0x10000);
  await solver.prepare(openEndgames().inSearch(sample));
  solver.workUntil(Infinity);
  return (game) => {
    if (game.result) return game.result.winner ? -0 : null;
    instance.position = game.encoded.position;
    const value = instance.wasm.solved();
    expect(value, game.position).toBeGreaterThanOrEqual(0);
    return value ? (value - 1) * (value % 2 ? -1 : 1) : null;
  };
}

describe.each([
  [
    'xonin-shatar',
    [
      [4, 3],
      [3, 4],
      [5, 2],
      [2, 5],
      [6, 1],
      [1, 6],
      [3, 3],
      [3, 2],
      [2, 3],
      [1, 4],
    ],
  ],
  [
    'nine-mens-morris',
    [
      [4, 3],
      [3, 4],
      [3, 3],
    ],
  ],
  [
    'mulabalaba',
    [
      [3, 3],
      [3, 2],
      [2, 4],
    ],
  ],
  [
    'altan-xaraacaj',
    [
      [4, 2],
      [2, 4],
      [3, 3],
      [5, 1],
    ],
  ],
])('the tables of %s', async (id, armies) => {
  const start = await loadGame(id);
  const random = seededRandom(1);
  const next = () => scattered(id, start, random, pick(random, armies));
  let tables;
  const solved = async () => (tables ??= await solve(await next()));

  test('give each position the value of its best move', async () => {
    const valueOf = await solved();
    for (let sample = 0; sample < 500; sample++) {
      const game = await next();
      if (game.result) continue;
      const replies = game.legalMoves().map((move) => {
        const after = game.clone();
        after.play(move);
        return valueOf(after);
      });
      const wins = replies.filter((reply) => reply !== null && reply <= 0);
      const best = wins.length
        ? 1 - Math.max(...wins)
        : replies.includes(null)
          ? null
          : -1 - Math.max(...replies);
      expect(valueOf(game), game.position).toBe(best);
    }
  });

  test('agree with exhaustive search on short wins', async () => {
    const valueOf = await solved();
    for (let sample = 0; sample < 25; sample++) {
      const game = await next();
      const value = valueOf(game);
      expect(canForceWin(game, 'p1', 3), game.position).toBe(value > 0 && value <= 3);
    }
  });
});

test('an engine solves in its idle time, and then wins in exactly the turns that it announces', async () => {
  const engine = await createEngine();
  const start = await loadGame('xonin-shatar');
  const random = seededRandom(2);
  const next = async () =>
    loadGame('xonin-shatar', {
      position: (await scattered('xonin-shatar', start, random, [4, 3])).position,
    });
  // At depth 1 only the tables can see so far.
  const game = await vi.waitFor(
    async () => {
      const candidate = await next();
      expect((await engine.search(candidate, { depth: 1 })).winIn).toBeGreaterThan(20);
      return candidate;
    },
    { timeout: 100_000, interval: 50 },
  );
  const { winIn } = await engine.search(game, { depth: 1 });
  while (!game.result) game.play((await engine.search(game, { depth: 1 })).move);
  engine.dispose();
  expect([game.result.winner, game.moves.length]).toEqual(['p1', winIn]);
});
