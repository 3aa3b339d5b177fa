import { afterAll, describe, expect, test } from 'vitest';
import { createEngine, games, loadGame } from '../../web/boardlore-engine.ts';
import { chanceOf, profileOf } from '../../web/engine/search/profiles.ts';
import { distinctMoves } from '../../web/engine/search/root-moves.ts';
import { after } from '../../web/teaching/threats.ts';
import { readJsonLines } from '../support/data.js';
import { canForceWin, failure, playRandomly, seededRandom, setUp } from '../support/games.js';

const engine = await createEngine();
afterAll(() => engine.dispose());
const FOUNDING = ['xonin-shatar', 'sahmatloudi'];

function searchUntilWin(game, nodes) {
  const found = new AbortController();
  const onProgress = ({ winIn }) => winIn > 0 && found.abort();
  return engine.search(game, { nodes, seed: 1, signal: found.signal, onProgress });
}

test.each(games.map(({ id }) => id))('the line found in %s is legal', async (id) => {
  const game = playRandomly(await loadGame(id), seededRandom(3), 4);
  const { move, pv } = await engine.search(game, { nodes: 20_000 });
  expect(pv.map((each) => game.play(each).move)[0]).toBe(move);
});

describe.each(FOUNDING)('%s', (id) => {
  test('the same seed and node limit give the same result, whatever came before', async () => {
    const game = playRandomly(await loadGame(id), seededRandom(1), 8);
    const other = await createEngine();
    await other.search(game, { timeMs: 50 });
    const results = await Promise.all(
      [engine, other].map((each) => each.search(game, { nodes: 200_000, seed: 5 })),
    );
    other.dispose();
    expect({ ...results[0], timeMs: 0 }).toEqual({ ...results[1], timeMs: 0 });
    expect(results[0].nodes).toBeLessThan(202_000);
  });

  test('openings vary without a seed', async () => {
    const game = await loadGame(id);
    const results = await Promise.all(
      Array.from({ length: 20 }, () => engine.search(game, { level: 5 })),
    );
    expect(new Set(results.map(({ move }) => move)).size).toBeGreaterThan(2);
  });

  test('every reference win is announced, no sooner than it is, and then won', async () => {
    for (const { moves, winIn } of readJsonLines(`wins/${id}.jsonl`)) {
      const game = await loadGame(id, { moves });
      const { turn } = game;
      const announced = await searchUntilWin(game, 4e6);
      expect(announced.winIn, moves).toBeGreaterThanOrEqual(winIn);
      game.play(announced.move);
      while (!game.result)
        game.play((await searchUntilWin(game, game.turn === turn ? 1e6 : 5000)).move);
      expect(game.result.winner, moves).toBe(turn);
    }
  });

  test('a low level finishes a won game', async () => {
    const pieces =
      id === 'xonin-shatar'
        ? { p1: 'a1 d2 g7 c5 f4 d6', p2: 'b4 e3' }
        : { p1: 'a1 i9', p2: 'e4 e6 d5 f5 c3 g7', king: 'e5', turn: 'p2' };
    for (let seed = 0; seed < 10; seed++) {
      const game = await setUp(id, pieces);
      const { turn } = game;
      while (!game.result)
        game.play((await engine.search(game, { level: game.turn === turn ? 1 : 3, seed })).move);
      expect(game.result.winner).toBe(turn);
    }
  });
});

test.each([
  ['brandubh', 3],
  ['xonin-shatar', 7],
  ['six-mens-morris', 5],
])('no win announced in %s is false', async (id, reach) => {
  let checked = 0;
  for (let seed = 0; seed < 500 && checked < 12; seed++) {
    const game = playRandomly(await loadGame(id), seededRandom(seed), 400);
    for (let back = 0; back < 2 + (seed % 9); back++) game.undo();
    const { winIn } = await engine.search(game, { depth: reach + 2, seed });
    if (!(winIn > 1 && winIn <= reach)) continue;
    expect(canForceWin(game, game.turn, winIn), game.position).toBe(true);
    checked++;
  }
  expect(checked).toBe(12);
});

test('the shortest win is preferred, and a loss is put off', async () => {
  const game = await setUp('sahmatloudi', {
    p1: 'c1 a3 c9 f9 i1',
    p2: 'h8',
    king: 'c3',
    turn: 'p2',
  });
  expect(await engine.search(game, { depth: 6 })).toMatchObject({ move: 'c3-i3', winIn: 1 });
  game.play('h8-h7');
  expect((await engine.search(game, { depth: 6 })).move).toMatch(/-[d-i]3$/);
});

test('a lost position takes a draw by repetition', async () => {
  const game = await setUp('xonin-shatar', { p1: 'a1 d2 g7 c5 f4 d6', p2: 'b4 e3' });
  for (const move of 'a1-d1 b4-b2 d1-a1 b2-b4 a1-d1 b4-b2 d1-a1'.split(' ')) game.play(move);
  expect(await engine.search(game, { nodes: 50_000 })).toMatchObject({ move: 'b2-b4', score: 0 });
});

test('a low level that is ahead does not repeat its way into a draw', async () => {
  for (let seed = 0; seed < 40; seed++) {
    const game = await setUp('xonin-shatar', { p1: 'a1 d2 g7 c5', p2: 'b4 e3' });
    for (const move of 'c5-b6 e3-d3 b6-c5 d3-e3 c5-b6 e3-d3'.split(' ')) game.play(move);
    expect((await engine.search(game, { level: 1, seed })).move).not.toBe('b6-c5');
  }
});

test('no win is announced that the lack of progress would cut short', async () => {
  const pieces = { p1: 'a1 a7 c4', p2: 'g4' };
  expect(
    (await engine.search(await setUp('xonin-shatar', { ...pieces, quiet: 97 }), { depth: 8 }))
      .winIn,
  ).toBe(3);
  expect(
    (await engine.search(await setUp('xonin-shatar', { ...pieces, quiet: 98 }), { depth: 8 }))
      .winIn,
  ).toBeNull();
});

test.each(['/1T5/7/3Ktt1/6t/1T2ttT/T6/3t3/', '/4T2/1t1K3/7/t1t4/1T4t/T2T3/2tt3/'])(
  'a loss that was proved for %s is not believed once a quiet move draws',
  async (layout) => {
    const withQuiet = (quiet) => loadGame('brandubh', { position: `${layout} p1 ${quiet}` });
    const [early, late] = [await withQuiet(0), await withQuiet(98)];
    const draws = (game) =>
      game.legalMoves().every((move) => after(game, move).result?.winner === null);
    expect(late.legalMoves().some((move) => draws(after(late, move)))).toBe(true);
    expect((await engine.search(early, { depth: 6 })).winIn).toBeLessThan(0);
    expect((await engine.search(late, { depth: 4 })).winIn).toBeNull();
  },
);

test('progress comes for each depth, with distinct lines in order', async () => {
  const seen = [];
  const { lines } = await engine.search(await loadGame('sahmatloudi'), {
    depth: 4,
    lines: 3,
    onProgress: ({ depth }) => seen.push(depth),
  });
  expect(seen).toEqual([1, 2, 3, 4]);
  expect(new Set(lines.map(({ move }) => move)).size).toBe(3);
  expect(lines[0].score).toBeGreaterThanOrEqual(lines[2].score);
});

test.each([
  { timeMs: -1 },
  { timeMs: NaN },
  { timeMs: Infinity },
  { depth: 0 },
  { depth: 1.5 },
  { nodes: '9' },
  { level: 11 },
  { lines: 9 },
  { seed: -1 },
  { signal: 1 },
  { time: 1 },
])('the limit %j is refused by name', async (options) => {
  expect(await failure(engine.search(await loadGame('tablut'), options))).toMatch(
    new RegExp(`^invalid-option: .*${Object.keys(options)[0]}`),
  );
});

test('a finished game, or no game, is refused', async () => {
  expect(
    await failure(
      engine.search(playRandomly(await loadGame('sahmatloudi-9'), seededRandom(1), 20)),
    ),
  ).toMatch(/^game-over/);
  expect(await failure(engine.search({}))).toMatch(/^invalid-option: game/);
});

test('no win is announced that a third repetition would cut short', async () => {
  const position = '/7t1/2T6/2K6/1t1t5/2t6/9/9/9/9/ p2';
  const game = await loadGame('sahmatloudi', {
    position,
    moves: 'c3-c4 h1-g1 c4-c3 g1-h1 c3-c4 h1-g1',
  });
  expect(canForceWin(game, 'p2', 3)).toBe(false);
  // The table must not pass on a proof from the same position without that history.
  expect(
    (await engine.search(await loadGame('sahmatloudi', { position: game.position }), { depth: 4 }))
      .winIn,
  ).toBe(3);
  for (const depth of [4, 2, 1]) expect((await engine.search(game, { depth })).winIn).not.toBe(3);
});

test('the best lines are different moves, not mirror images of one', async () => {
  const { lines } = await engine.search(await loadGame('xonin-shatar'), { depth: 2, lines: 8 });
  // The outer and inner squares change places too, which leaves corners and midpoints of two kinds.
  expect(lines).toHaveLength(4);
  const mirrored = await loadGame('sahmatloudi', { moves: 'd1-d2 e3-d3 d2-d1 d3-e3' });
  // Here the start has stood twice, so each move counts.
  expect(distinctMoves(mirrored, 1)).toHaveLength(80);
  expect(
    distinctMoves(await loadGame('sahmatloudi', { position: mirrored.position }), 1),
  ).toHaveLength(10);
});

test('a search that is stopped within a depth still gives a line of play', async () => {
  const game = await loadGame('xonin-shatar', { moves: 'a1 b6' });
  const lengths = [];
  for (let nodes = 20_000; nodes <= 200_000; nodes += 20_000)
    lengths.push((await engine.search(game, { nodes, seed: 1 })).pv.length);
  expect(Math.min(...lengths)).toBeGreaterThan(3);
});

test('one score is worth what it won in each game', async () => {
  expect(chanceOf(190, profileOf(await loadGame('sahmatloudi')))).toBeCloseTo(
    Math.E / (1 + Math.E),
  );
  expect(chanceOf(240, profileOf(await loadGame('sahmatloudi-3')))).toBeLessThan(0.55);
  expect(chanceOf(-150, profileOf(await loadGame('gurgaldaj')))).toBeLessThan(0.15);
});

test('a chance rises with the score, and is certain for a proof', async () => {
  const { lines } = await engine.search(await loadGame('sahmatloudi'), { depth: 3, lines: 8 });
  const chances = lines.map(({ chance }) => chance);
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  expect(chances[0]).toBeGreaterThan(chances[7]);
  expect(chances[0]).toBeLessThan(0.9);
  const won = await setUp('sahmatloudi', { p1: 'a1', king: 'c3', turn: 'p2' });
  expect((await engine.search(won, { depth: 2 })).chance).toBe(1);
  won.play('c3-c4');
  expect((await engine.search(won, { depth: 2 })).chance).toBe(0);
});
