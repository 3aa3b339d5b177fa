import { expect, test } from 'vitest';
import { loadGame } from '../../web/boardlore-engine.ts';
import { failure, pointsOf, setUp } from '../support/games.js';

const board = (pieces) => setUp('xonin-shatar', pieces);
const starting = (game, prefix) =>
  game
    .legalMoves()
    .filter((move) => move.startsWith(prefix))
    .sort()
    .join(' ');

test('there are 24 points, 20 lines and twelve pieces each', async () => {
  const { points, ruleset, hands } = await loadGame('xonin-shatar');
  expect([points.length, ruleset.board.lines.length, hands]).toEqual([24, 20, { p1: 12, p2: 12 }]);
});

test('players place on any empty point until the hand is empty', async () => {
  const game = await loadGame('xonin-shatar', { moves: 'a1 d2' });
  expect(game.legalMoves()).toHaveLength(22);
  expect(await failure(() => game.play('d2'))).toMatch(/d2 is occupied/);
  expect(await failure(() => game.play('a1-a4'))).toMatch(/still has pieces to place/);
});

test('then they step to an adjacent point, diagonals included, and never fly', async () => {
  expect(starting(await board({ p1: 'b2 g7 e4', p2: 'd2' }), 'b2')).toBe('b2-a1 b2-b4 b2-c3');
});

test('a placed mill removes one enemy piece, and must', async () => {
  const game = await loadGame('xonin-shatar', { moves: 'a1 d7 b2 g4' });
  expect(starting(game, 'c3')).toBe('c3xd7 c3xg4');
  expect(await failure(() => game.play('c3'))).toMatch(/must remove one of/);
  expect(game.play('c3xg4')).toMatchObject({ captures: ['g4'], rows: [['a1', 'b2', 'c3']] });
});

test('a mill made by a step removes a piece', async () => {
  expect(starting(await board({ p1: 'a1 a7 b4', p2: 'g4 d5' }), 'b4-a4')).toBe('b4-a4xd5 b4-a4xg4');
});

test('a mill on the last placement removes a piece', async () => {
  const game = await board({ p1: 'g4 d5', p2: 'a1 a7', turn: 'p2', hands: '0,1' });
  expect(starting(game, 'a4')).toBe('a4xd5 a4xg4');
});

test('two mills at once remove one piece', async () => {
  const game = await board({ p1: 'a4 a7 d1 g1', p2: 'g4 d5', hands: '1,1' });
  expect(await failure(() => game.play('a1xg4xd5'))).toMatch(/only one piece/);
  expect(game.play('a1xg4').rows).toHaveLength(2);
});

test('a piece in a mill can never be removed', async () => {
  const game = await board({ p1: 'a1 a7 b4', p2: 'g1 g4 g7 d5' });
  expect(starting(game, 'b4-a4')).toBe('b4-a4xd5');
  expect(await failure(() => game.play('b4-a4xg4'))).toMatch(/safe in its mill/);
});

test('with all enemy pieces in mills nothing is removed', async () => {
  expect(starting(await board({ p1: 'a1 a7 b4', p2: 'g1 g4 g7' }), 'b4-a4')).toBe('b4-a4');
});

test('play goes on at two pieces and at one, and ends with the last', async () => {
  const game = await board({ p1: 'a1 a7 b4', p2: 'g4 d5 e3' });
  for (const move of 'b4-a4xd5 g4-g1 a4-b4 g1-g4 b4-a4xe3 g4-g1 a4-b4 g1-g4'.split(' '))
    game.play(move);
  expect([pointsOf(game, 'p2'), game.result]).toEqual([['g4'], null]);
  game.play('b4-a4xg4');
  expect(game.result).toEqual({ winner: 'p1', reason: 'too-few-pieces' });
});

test('pieces in hand keep a player with an empty board in the game', async () => {
  const game = await board({ p1: 'a1 a7', p2: 'g4', hands: '1,1' });
  game.play('a4xg4');
  expect(game.result).toBeNull();
});

test('a blocked player passes', async () => {
  const game = await board({ p1: 'a1', p2: 'a4 b2 d1' });
  expect(game.legalMoves()).toEqual(['pass']);
  game.play('pass');
  expect([game.turn, game.result]).toEqual(['p2', null]);
});

test('a full board is a draw by two passes', async () => {
  const game = await board({
    p1: 'a1 g1 a7 g7 d2 b4 f4 d6 c3 e3 c5 e5',
    p2: 'd1 a4 g4 d7 b2 f2 b6 f6 d3 c4 e4',
    turn: 'p2',
    hands: '0,1',
  });
  for (const move of ['d5', 'pass', 'pass']) game.play(move);
  expect(game.result).toEqual({ winner: null, reason: 'two-passes' });
});
