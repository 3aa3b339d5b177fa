import { describe, expect, test } from 'vitest';
import { loadGame } from '../../web/boardlore-engine.ts';
import { failure, pointsOf, setUp } from '../support/games.js';

const board = (pieces) => setUp('sahmatloudi', { king: 'g7', ...pieces });
const targets = (game, from) =>
  game
    .legalMoves()
    .filter((move) => move.startsWith(from))
    .map((move) => move.slice(3))
    .sort()
    .join(' ');
const captures = async (pieces, move) => (await board(pieces)).play(move).captures.toSorted();

/** Turns every square in `text` a quarter around the throne, `times` times. */
const turned = (text, times) =>
  times
    ? turned(
        text.replace(
          /([a-i])(\d)/g,
          (_, file, rank) => `${'abcdefghi'[rank - 1]}${9 - 'abcdefghi'.indexOf(file)}`,
        ),
        times - 1,
      )
    : text;

test('16 attackers, who move first, face 8 defenders and the jarl on the throne', async () => {
  const game = await loadGame('sahmatloudi');
  expect(pointsOf(game, 'p1').join(' ')).toBe('a4 a5 a6 b5 d1 d9 e1 e2 e8 e9 f1 f9 h5 i4 i5 i6');
  expect(pointsOf(game, 'p2').join(' ')).toBe('c5 d5 e3 e4 e5 e6 e7 f5 g5');
  expect([game.pieces.get('e5').king, game.turn]).toEqual([true, 'p1']);
});

test('it is also reachable as tablut, and is called a reconstruction', async () => {
  expect((await loadGame('tablut')).info).toMatchObject({
    id: 'sahmatloudi',
    status: 'reconstructed',
  });
});

test('a piece slides like a rook, up to any other', async () => {
  expect(targets(await board({ p1: 'b2 b5', p2: 'e2' }), 'b2')).toBe('a2 b1 b3 b4 c2 d2');
});

test.each([
  ['an attacker', { p1: 'e3' }],
  ['a defender', { p1: 'a1', p2: 'e3', turn: 'p2' }],
  ['the jarl that has left it', { p1: 'a1', king: 'e3', turn: 'p2' }],
])('%s may neither enter nor cross the throne', async (_, pieces) => {
  const game = await board(pieces);
  expect(targets(game, 'e3').match(/e\d/g)).toEqual(['e1', 'e2', 'e4']);
  expect(await failure(() => game.play('e3-e6'))).toBe(
    'illegal-move: e3-e6 is not legal: e5 is the throne.',
  );
});

test('a thrall is captured between two enemies', async () => {
  expect(await captures({ p1: 'b3 d1', p2: 'c3' }, 'd1-d3')).toEqual(['c3']);
  expect(await captures({ p2: 'b3 d1', p1: 'c3 a9', turn: 'p2' }, 'd1-d3')).toEqual(['c3']);
});

test.each([
  ['empty', 'g7'],
  ['occupied', 'e5'],
])('the %s throne counts against both sides', async (_, king) => {
  expect(await captures({ p1: 'a3', p2: 'e4', king }, 'a3-e3')).toEqual(['e4']);
  expect(await captures({ p1: 'e4 a9', p2: 'a3', king, turn: 'p2' }, 'a3-e3')).toEqual(['e4']);
});

test('the jarl captures like a thrall, moving or standing', async () => {
  expect(await captures({ p1: 'c3 a9', p2: 'b3', king: 'd2', turn: 'p2' }, 'd2-d3')).toEqual([
    'c3',
  ]);
  expect(await captures({ p1: 'c3 a9', p2: 'd2', king: 'b3', turn: 'p2' }, 'd2-d3')).toEqual([
    'c3',
  ]);
});

test('one move captures in several directions', async () => {
  expect(await captures({ p1: 'a3 e3 c5 c1', p2: 'b3 d3 c4' }, 'c1-c3')).toEqual([
    'b3',
    'c4',
    'd3',
  ]);
});

test('moving between two enemies is safe', async () => {
  const game = await board({ p1: 'c1', p2: 'b3 d3' });
  game.play('c1-c3');
  game.play('g7-g6');
  expect(pointsOf(game, 'p1')).toEqual(['c3']);
});

test('edges and corners are not hostile', async () => {
  expect(await captures({ p1: 'b9', p2: 'a3' }, 'b9-b3')).toEqual([]);
  expect(await captures({ p1: 'c9', p2: 'b1' }, 'c9-c1')).toEqual([]);
});

describe.each([0, 1, 2, 3])('after %i quarter turns', (times) => {
  async function resultOf(king, p1, move, turn = 'p1') {
    const game = await setUp('sahmatloudi', {
      king: turned(king, times),
      p1: turned(p1, times),
      turn,
    });
    game.play(turned(move, times));
    return game.result;
  }
  const TAKEN = { winner: 'p1', reason: 'king-captured' };

  test('the jarl on the throne is taken by four attackers, and not by three', async () => {
    expect(await resultOf('e5', 'd5 f5 e6 e1', 'e1-e4')).toEqual(TAKEN);
    expect(await resultOf('e5', 'd5 e6 e1', 'e1-e4')).toBeNull();
  });

  test('the jarl next to the throne is taken by three, and not by two', async () => {
    expect(await resultOf('e4', 'd4 f4 e1', 'e1-e3')).toEqual(TAKEN);
    expect(await resultOf('e4', 'd4 e3 f1', 'f1-f4')).toEqual(TAKEN);
    expect(await resultOf('e4', 'd4 f1', 'f1-f4')).toBeNull();
    expect(await resultOf('e4', 'e1', 'e1-e3')).toBeNull();
  });

  test('elsewhere the jarl is taken between two, by the move that closes them', async () => {
    expect(await resultOf('c3', 'c4 c1', 'c1-c2')).toEqual(TAKEN);
    expect(await resultOf('c3', 'b3 c1', 'c1-c2')).toBeNull();
    expect(await resultOf('c3', 'b3 d3 c1', 'c1-c2')).toBeNull();
  });

  test('the defenders win when the jarl reaches an edge', async () => {
    expect(await resultOf('c3', 'i9', 'c3-c1', 'p2')).toEqual({
      winner: 'p2',
      reason: 'king-escaped',
    });
  });
});

test('a side with no move passes, and at no other time', async () => {
  const game = await board({ p1: 'a1', p2: 'a2 b1' });
  expect(game.legalMoves()).toEqual(['pass']);
  game.play('pass');
  expect(await failure(() => game.play('pass'))).toMatch(/only a player with no move/);
});

describe('the draw rules', () => {
  const TWO_ROUNDS = 'd1-c1 e3-d3 c1-d1 d3-e3 d1-c1 e3-d3 c1-d1 d3-e3';

  test('draw at the third occurrence of a position, and can be switched off', async () => {
    const game = await loadGame('sahmatloudi', { moves: TWO_ROUNDS });
    expect(game.result).toEqual({ winner: null, reason: 'repetition' });
    game.undo();
    expect(game.result).toBeNull();
    expect(
      (await loadGame('sahmatloudi', { moves: TWO_ROUNDS, drawRules: false })).result,
    ).toBeNull();
  });

  test('make the defenders lose by repetition in Copenhagen', async () => {
    const game = await loadGame('copenhagen', { moves: 'd1-c1 f4-e4 c1-d1 e4-f4 '.repeat(2) });
    expect(game.result).toEqual({ winner: 'p1', reason: 'repetition' });
  });

  test.each([
    [98, 'd1-d2', null],
    [99, 'd1-d2', 'no-progress'],
    [99, 'd1-d3', null],
  ])('after %i quiet turns and %s give %s', async (quiet, move, reason) => {
    const game = await board({ p1: 'b3 d1', p2: 'c3', quiet });
    game.play(move);
    expect(game.result?.reason ?? null).toBe(reason);
  });
});
