import { readFileSync, readdirSync } from 'node:fs';
import threads from 'node:worker_threads';
import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { pick, seededRandom } from '../../bench/random.ts';
import { playRefereed } from '../../bench/solve/refereed-games.ts';
import { createEngine, games, loadGame } from '../../web/boardlore-engine.ts';
import { Book } from '../../web/engine/exact/book.ts';
import { OPPOSITE, bestOf } from '../../web/engine/exact/values.ts';
import { positionOf } from '../../web/engine/exact/position.ts';
import { Supervisor } from '../../web/engine/workers/supervisor.ts';
import { failure } from '../support/games.js';
import { millBoard, solveInMemory } from './support.js';

const [engine, rival] = await Promise.all([createEngine(), createEngine()]);
afterAll(() => [engine, rival].forEach((each) => each.dispose()));

describe('on a small board', async () => {
  const start = await loadGame('six-penny-madell');
  const { oracle } = await solveInMemory(start);

  test('solve gives the value of every move', async () => {
    const { value, moves } = await engine.solve(start);
    expect(value).toBe('win');
    expect(Object.keys(moves).sort()).toEqual(start.legalMoves().sort());
    expect(moves).toMatchObject({ b2: 'win', a1: 'draw', g1: 'loss' });
  });

  test('lines are ranked by value, and a level below 10 knows none', async () => {
    const { value, lines } = await engine.search(start, { timeMs: 30, lines: 3 });
    expect([value, ...lines.map((line) => line.value)]).toEqual(['win', 'win', 'draw', 'loss']);
    expect((await engine.search(start, { level: 9 })).value).toBeNull();
  });

  test.each([0, 2, 4, 9])(
    'a timed search wins a won game with no time to think (%i)',
    async (seed) => {
      expect(await playRefereed(engine, start, 1, { oracle, rival }, seed)).toBeUndefined();
    },
  );

  test('it never gives up value, from any side of any position', async () => {
    const random = seededRandom(1);
    const seen = new Set();
    for (let round = 0; round < 3; round++) {
      for (const game = start.clone(); !game.result && game.moves.length < 24;) {
        const { move, value } = await engine.search(game, { timeMs: 1 });
        expect(value).toBe(oracle.valueOf(positionOf(game)));
        const next = game.clone();
        next.play(move);
        expect(OPPOSITE[oracle.valueOf(positionOf(next))]).toBe(value);
        seen.add(value);
        game.play(random() < 0.3 ? pick(random, game.legalMoves()) : move);
      }
    }
    expect(seen.size).toBe(3);
  });
});

describe('where a position has stood twice', () => {
  const reply = async (moves) => {
    const game = await loadGame('six-mens-morris', { moves });
    await engine.solve(game);
    game.play((await engine.search(game, { timeMs: 100 })).move);
    return game;
  };

  test('the winner lets nobody repeat it', async () => {
    const game = await reply(
      'b3 d2 e1 d3 e3 c4 c1 d4xc1 e5xc4 b4 b2 c4xb3 e5-c5 b4-b3 e3-e5 c4-b4 c5-c4 d2-c2 e1-c1 d3-d2 c1-a1 d2-d3 a1-c1 d3-d2 c1-a1',
    );
    const resultAfter = (move) => {
      const next = game.clone();
      next.play(move);
      return next.result;
    };
    expect((await engine.solve(game))?.value).toBe('loss');
    expect(game.legalMoves().filter(resultAfter)).toEqual([]);
  });

  test('the winner keeps to the shortest way, with no time to think', async () => {
    const moves =
      'i3 l2 g8 b2 g2 g9 e3 g1 m1 g3 c7 h4 e3-f4 b2-e3 c7-a1 h4-g6 a1-b2 g9-k7 g8-g9 g1-a1 g9-g8 a1-g1 g8-d5 g1-a1 d5-g8 g6-h4';
    const game = await loadGame('six-penny-madell', { moves });
    const winner = game.turn;
    expect((await engine.solve(game)).value).toBe('win');
    while (!game.result) {
      game.play((await engine.search(game, { timeMs: game.turn === winner ? 1 : 5 })).move);
    }
    expect(game.result.winner).toBe(winner);
  });

  test('the loser takes the draw', async () => {
    const game = await reply(
      'a3 c1 d4 b2 d3 c2 d2xb2 a5 a1 e1 c5 b3 d4-c4 b3-b4 a3-b3 c2-b2 b3-a3 b2-c2 a3-b3 c2-b2 b3-a3',
    );
    expect(game.result).toMatchObject({ winner: null, reason: 'repetition' });
  });
});

test('a loss is as far away as the best defence makes it, though a trap is played', async () => {
  const moves = 'a3 b4 d3 e1 a5 b3 c5 b2xa3 c4 a3 d4 a1 d3-e3 e1-c1 e3-e5xa3 c1-c2 e5-e3';
  const game = await loadGame('six-mens-morris', { moves });
  await engine.solve(game);
  const reports = [];
  const onProgress = ({ winIn }) => reports.push(winIn);
  const found = await engine.search(game, { timeMs: 60_000, onProgress });
  // The trap loses in 8 turns, and the best defence in 16. A proof may take a longer way.
  expect([found.value, found.lines[0].winIn]).toEqual(['loss', found.winIn]);
  expect(found.winIn).toBeLessThanOrEqual(-16);
  expect(reports.filter((winIn) => winIn !== null && winIn > -16)).toEqual([]);
});

test('near the limit on quiet turns, a win that is not proved to come in time has no value', async () => {
  const rules = { base: 'six-mens-morris', fliesAt: 4 };
  const solve = async (quietTurns, options) => {
    const position = `/o2/xx1/o3/1o1/ox1/ p2 0,0 ${quietTurns}`;
    return engine.solve(await loadGame(rules, { position, ...options }));
  };
  expect(await solve(80, { drawRules: false })).toMatchObject({ value: 'win' });
  expect(await solve(80)).toBeNull();
  expect(await solve(99)).toMatchObject({ value: 'draw', unlimited: 'win' });
});

test('a solver that falls silent is given up as soon as a search is', async () => {
  const [own, game] = await Promise.all([
    createEngine(),
    loadGame({ base: 'six-mens-morris', pieces: 4 }),
  ]);
  const values = await own.solve(game);
  // A browser that kills a worker sends no event, and its messages go nowhere.
  const post = vi.spyOn(threads.Worker.prototype, 'postMessage').mockReturnValue();
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const outcome = failure(own.solve(game));
  await vi.advanceTimersByTimeAsync(4500);
  vi.useRealTimers();
  post.mockRestore();
  expect(await outcome).toMatch(/^worker-failed/);
  expect(await own.solve(game)).toEqual(values);
  own.dispose();
});

test('small games that take turns are each solved once', async () => {
  const ended = vi.spyOn(Supervisor.prototype, 'end');
  const pair = await Promise.all(['six-mens-morris', 'six-penny-madell'].map((id) => loadGame(id)));
  const own = await createEngine();
  for (const game of [...pair, ...pair]) expect(await own.solve(game)).not.toBeNull();
  expect(ended).not.toHaveBeenCalled();
  own.dispose();
  expect(ended).toHaveBeenCalledTimes(3);
  ended.mockRestore();
});

test('two games of house rules are solved side by side, and an abort rejects only its own call', async () => {
  const board = millBoard('a1 b1 c1, a2 b2 c2, a3 b3 c3, a1 a2 a3, b1 b2 b3, c1 c2 c3');
  const specs = [3, 4].map((pieces) => ({ family: 'mill', board, pieces, losesAt: 2 }));
  const pair = await Promise.all(specs.map((spec) => loadGame(spec, { moves: 'a1 b1' })));
  const stop = new AbortController();
  const aborted = engine.solve(pair[0], { signal: stop.signal });
  const answers = Promise.all(pair.map((game) => engine.solve(game)));
  stop.abort();
  await expect(aborted).rejects.toThrow(/abort/i);
  for (const [index, { moves }] of (await answers).entries()) {
    const { oracle } = await solveInMemory(pair[index]);
    const expected = oracle.valuesOfMoves(positionOf(pair[index]));
    expect(expected.map(({ move }) => moves[pair[index].notation.word(move)])).toEqual(
      expected.map(({ value }) => value),
    );
  }
});

test.each([
  'sahmatloudi',
  'zurgaan-tal',
  { base: 'six-mens-morris', repetition: 'mover-loses' },
  { base: 'xonin-shatar', pieces: 7 },
])('nothing is known of %j', async (spec) =>
  expect(await engine.solve(await loadGame(spec))).toBeNull(),
);

test('disposal rejects a solve that is under way', async () => {
  const [own, game] = await Promise.all([createEngine(), loadGame('gurgaldaj')]);
  const solving = own.solve(game);
  setTimeout(() => own.dispose(), 50);
  await expect(solving).rejects.toMatchObject({ code: 'engine-disposed' });
});

describe.each(readdirSync('web/engine/exact/books'))('the book %s', (file) => {
  const { id, solution } = games.find((game) => file === `${game.id}.txt`);
  const text = readFileSync(`web/engine/exact/books/${file}`, 'utf8');

  test('is small, starts as the catalogue says, and agrees with itself', async () => {
    expect(gzipSync(text).length).toBeLessThan(300_000);
    const book = new Book(await loadGame(id), text);
    const advise = (game) => book.advise(positionOf(game), game.moveCodes);
    const start = await loadGame(id);
    const value = bestOf(advise(start));
    const best = advise(start).filter((each) => each.value === value);
    expect({ win: 'p1', draw: 'draw', loss: 'p2' }[value]).toBe(solution.value);
    expect(best.map(({ move }) => start.notation.word(move)).sort()).toEqual(
      (solution.firstMoves ?? start.legalMoves()).toSorted(),
    );
    const random = seededRandom(1);
    let checked = 0;
    for (let round = 0; round < 30; round++) {
      for (const game = start.clone(); advise(game);) {
        const chosen = pick(random, advise(game));
        game.play(game.notation.word(chosen.move));
        if (!advise(game)) break;
        expect(OPPOSITE[bestOf(advise(game))]).toBe(chosen.value);
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(20);
  });
});
