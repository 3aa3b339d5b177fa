import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findContradiction } from '../../web/command/solve/self-check.ts';
import { games, loadGame } from '../../web/boardlore-engine.ts';
import { keepers } from '../../web/engine/exact/values.ts';
import { startOf } from '../../web/engine/exact/position.ts';
import { solvePlainly } from './plain-solver.js';
import { millBoard, solveInMemory } from './support.js';

const SQUARE = millBoard('a1 b1 c1, a2 b2 c2, a3 b3 c3, a1 a2 a3, b1 b2 b3, c1 c2 c3');
const LOPSIDED = millBoard('a1 b1 c1 d1 e1, a2 b2 c2, a1 a2 a3, b1 b2 b3, a3 b3');
const LADDER = millBoard('a1 b1 c1 d1, a2 b2 c2 d2, a1 a2, d1 d2');
const MORRIS = { removal: 'loose-first', losesAt: 2, fliesAt: 3, blocked: 'loses' };

test.each([
  ['safe mills', { board: SQUARE, pieces: 4 }],
  ['the rules of morris', { board: SQUARE, pieces: 4, ...MORRIS }],
  ['flying at two', { board: SQUARE, pieces: 4, removal: 'any', fliesAt: 2, losesAt: 1 }],
  ['flying points', { board: SQUARE, pieces: 4, removal: 'any', flyingPoints: ['a1', 'c3'] }],
  ['no symmetry, and rows too long', { board: LOPSIDED, pieces: 5, exactlyThree: true }],
  ['a full board that draws', { board: LADDER, pieces: 4, ...MORRIS, fullBoardDraws: true }],
  ['a full board that loses', { board: LADDER, pieces: 4, blocked: 'loses', removal: 'any' }],
  ['Three Men’s Morris', { base: 'three-mens-morris' }],
  ['rows that win, and flying', { board: SQUARE, pieces: 3, rowWins: true, fliesAt: 3 }],
  ['rows that win, and passes', { board: LOPSIDED, pieces: 4, rowWins: true, losesAt: 2 }],
])('with %s, every position has the value that a plain solver finds', async (_, rules) => {
  const game = await loadGame({ family: 'mill', ...rules });
  const nodes = solvePlainly(game);
  // By whole cubes alone, by turns, and one position at a time as soon as may be.
  for (const bytesPerStraggler of [Infinity, 8, 0]) {
    const { oracle } = await solveInMemory(game, { bytesPerStraggler });
    const wrong = nodes.filter(
      ({ position, value }) =>
        !oracle.tables.covers(position) || oracle.valueOf(position) !== value,
    );
    expect(wrong.slice(0, 3).map(({ position, value }) => ({ position, value }))).toEqual([]);
  }
  expect(new Set(nodes.map(({ value }) => value)).size).toBe(3);
});

describe.each(['three-mens-morris', 'six-mens-morris', 'gurgaldaj', 'six-penny-madell'])(
  '%s',
  (id) => {
    test('has the value in the catalogue, and each value is that of the best move', async () => {
      const game = await loadGame(id);
      const { oracle } = await solveInMemory(game);
      const { value, firstMoves = game.legalMoves() } = game.info.solution;
      const best = keepers(oracle.valuesOfMoves(startOf(game.ruleset.pieces)));
      expect({ win: 'p1', draw: 'draw', loss: 'p2' }[best[0].value]).toBe(value);
      expect(best.map(({ move }) => game.notation.word(move)).sort()).toEqual(
        firstMoves.toSorted(),
      );
      expect(findContradiction(oracle, 1500, 1)).toBeUndefined();
    });
  },
);

test('large cubes agree with the kernel where pieces fly', async () => {
  const game = await loadGame({
    base: 'six-mens-morris',
    ...MORRIS,
    pieces: 7,
    flyingPoints: ['a1'],
  });
  expect(findContradiction((await solveInMemory(game)).oracle, 1500, 1)).toBeUndefined();
});

test('a position that no game reaches is not covered', async () => {
  const { oracle } = await solveInMemory(
    await loadGame({ family: 'mill', board: SQUARE, pieces: 4 }),
  );
  const covers = (own, foe, ownHand, foeHand) =>
    oracle.tables.covers({ own, foe, ownHand, foeHand });
  expect(covers(0b1, 0b10, 3, 3)).toBe(true);
  expect(covers(0b1, 0b1010, 3, 1), 'unequal hands').toBe(false);
  expect(covers(0b1, 0b1010, 3, 3), 'too many pieces').toBe(false);
  expect(covers(0b1, 0b1010, 2, 2), 'a removal without a mill').toBe(false);
});

test('the docs give the value of each solved mill game as the catalogue does', () => {
  const words = { p1: 'The first player wins', p2: 'The second player wins', draw: 'A draw' };
  const [results] = readFileSync('docs/solving.md', 'utf8').split('## The command');
  const rows = results.matchAll(/^\| `(.*?)` +\| (.*?) +\|/gm);
  const solved = games.filter(({ ruleset, solution }) => ruleset.family === 'mill' && solution);
  expect(Object.fromEntries([...rows].map(([, id, value]) => [id, value]))).toEqual(
    Object.fromEntries(solved.map(({ id, solution }) => [id, words[solution.value]])),
  );
});
