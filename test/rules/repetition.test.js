import { afterAll, expect, test } from 'vitest';
import { createEngine, describeGame, loadGame } from '../../web/boardlore-engine.ts';
import { drawRulesOf, endingOf } from '../../web/games/wording.ts';
import { formatMessage } from '../../web/locales/message.ts';
import { failure, pick, seededRandom } from '../support/games.js';
import { randomGame } from '../support/rulesets.js';

const engine = await createEngine();
afterAll(() => engine.dispose());

const FORBIDDEN = { base: 'copenhagen', repetition: 'p2-forbidden' };

test('in Ashton Tablut the second occurrence is a draw, and the words say so', async () => {
  const moves = 'e3-d3 a4-b4 d3-c3 b4-b3 c3-d3 b3-b4';
  const { result, ruleset } = await loadGame('tablut-ashton', { moves });
  expect(result).toEqual({ winner: null, reason: 'repetition' });
  expect(formatMessage(endingOf('repetition', null, ruleset))).toMatch(/twice/);
  expect(formatMessage(drawRulesOf(ruleset))).toMatch(/^If a position occurs a second time/);
  expect((await loadGame('tablut-ashton', { moves, drawRules: false })).result).toBeNull();
});

test.each([
  ['ignored', undefined, undefined],
  ['draw', null, null],
  ['p2-loses', 'p1', 'p1'],
  ['mover-wins', 'p1', 'p2'],
  ['mover-loses', 'p2', 'p1'],
])(
  'with repetition %s, the winner is %s if p1 repeats, and %s if p2',
  async (repetition, ...winners) => {
    const resultAfter = async (moves) =>
      (await loadGame({ base: 'brandubh', repetition, repetitionAt: 2 }, { moves })).result;
    const results = [
      await resultAfter('d1-c1 d3-c3 c1-b1 c3-d3 b1-c1'),
      await resultAfter('d1-c1 d3-c3 c1-d1 c3-d3'),
    ];
    expect(results.map((result) => result?.winner)).toEqual(winners);
  },
);

test.each([
  ['with the same side to move', 'd1-d2 f4-e4 d2-d1', 'e4-f4'],
  ['with the other side to move', 'd1-d2 f4-e4 d2-d3 e4-d4 d3-d2', 'd4-f4'],
])('the defenders may not bring back a board that stood %s', async (_, moves, move) => {
  const game = await loadGame(FORBIDDEN, { moves });
  expect(await failure(() => game.play(move))).toMatch(/may not repeat a position/);
  expect((await loadGame('copenhagen', { moves })).legalMoves()).toContain(move);
});

test('a repetition rule that is the game’s own is among its rules', () => {
  expect([FORBIDDEN, 'tablut-ashton', 'fetlar'].map((game) => describeGame(game).at(-1))).toEqual(
    ['The defenders may not make a move', 'occurs a second time', 'cannot move'].map((words) =>
      expect.stringMatching(words),
    ),
  );
});

test('the attackers may repeat', async () => {
  const game = await loadGame(FORBIDDEN, { moves: 'd1-d2 f4-e4 d2-d3 e4-f4 d3-d2' });
  expect(game.result).toBeNull();
});

test('defenders whose only move would repeat lose, and the search sees it coming', async () => {
  // The king has two squares, b1 and c1, and cannot be captured on the edge.
  const rules = {
    ...FORBIDDEN,
    size: 5,
    exitFort: false,
    start: '/tK1t1/1tt2/5/5/4t/',
    throne: { squares: [] },
    corners: { squares: ['a5'] },
  };
  const game = await loadGame(rules, { moves: 'e5-e4 b1-c1' });
  const { move, winIn, pv } = await engine.search(game, { depth: 4, seed: 1 });
  expect([winIn, pv]).toEqual([1, [move]]);
  game.play('e4-e5');
  expect(game.result).toEqual({ winner: 'p1', reason: 'blocked' });
});

test('under random rules, just the moves that bring back a board are forbidden, also in a search', async () => {
  const random = seededRandom(1);
  const boardOf = ({ position }) => position.split(' ')[0];
  let forbidden = 0;
  for (let count = 0; count < 24; count++) {
    const { ruleset } = await randomGame(['tafl', 'tafl', 'grid'][count % 3], random);
    const game = await loadGame({ ...ruleset, repetition: 'p2-forbidden' });
    const free = await loadGame(ruleset, { drawRules: false });
    const boards = [boardOf(game)];
    while (!game.result && game.moves.length < 24) {
      const repeats = (move) => {
        const next = free.clone();
        next.play(move);
        return (
          game.turn === 'p2' && move !== 'pass' && next.quietTurns && boards.includes(boardOf(next))
        );
      };
      const legal = free.legalMoves().filter((move) => !repeats(move));
      forbidden += free.legalMoves().length - legal.length;
      expect(game.legalMoves()).toEqual(legal);
      if (game.moves.length % 6 === 5) {
        const line = game.clone();
        for (const move of (await engine.search(game, { nodes: 2000, seed: 1 })).pv)
          line.play(move);
      }
      // Going back is what makes repetitions likely.
      const back = game.moves.at(-2)?.split('-').reverse().join('-');
      const move = legal.includes(back) && random() < 0.7 ? back : pick(random, legal);
      for (const each of [game, free]) each.play(move);
      if (!game.quietTurns) boards.length = 0;
      boards.push(boardOf(game));
    }
  }
  expect(forbidden).toBeGreaterThan(20);
});
