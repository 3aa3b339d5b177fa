import { expect, test } from 'vitest';
import { loadGame } from '../../web/boardlore-engine.ts';
import { Selection } from '../../web/elements/play/selection.ts';
import { formatMessage } from '../../web/locales/message.ts';
import { squareName, taflKind } from '../../web/games/points.ts';
import { failure, playRandomly, seededRandom, setUp } from '../support/games.js';
import { randomGame } from '../support/rulesets.js';

const ashton = (pieces) => setUp('tablut-ashton', pieces);
const targets = (game, from) =>
  game
    .legalMoves()
    .filter((move) => move.startsWith(from))
    .map((move) => move.slice(3))
    .sort()
    .join(' ');

test('an attacker moves within its camp and out of it, but into no other', async () => {
  const game = await ashton({ p1: 'a4 c1', king: 'e5' });
  expect(targets(game, 'a4')).toBe('a1 a2 a3 a5 a6 a7 a8 a9 b4 c4 d4 e4 f4 g4 h4');
  expect(await failure(() => game.play('a4-i4'))).toMatch(/i4 is in a camp/);
  expect(await failure(() => game.play('c1-g1'))).toMatch(/d1 is in a camp/);
});

test.each([
  ['a defender against an empty camp', { p1: 'c4', p2: 'd2' }, 'c4-c2', ['d2']],
  ['an attacker against its own camp', { p1: 'd2 e2', p2: 'c4', turn: 'p2' }, 'c4-c2', ['d2']],
  ['no attacker against the middle of a camp', { p1: 'e2', p2: 'c3', turn: 'p2' }, 'c3-e3', []],
])('a move captures %s', async (_, pieces, move, captures) => {
  expect((await ashton({ king: 'e5', ...pieces })).play(move).captures).toEqual(captures);
});

test('a board says why a camp refuses a tap or a drop, until the next pick', async () => {
  const selection = new Selection(await ashton({ p1: 'c1', king: 'e5' }), true);
  const refusalAfter = (act) => {
    selection.pick('c1');
    expect(selection.refusal).toBeUndefined();
    act();
    return selection.refusal && formatMessage(selection.refusal);
  };
  const reason = 'c1-d1 is not legal: d1 is in a camp, which no piece may enter.';
  expect(refusalAfter(() => selection.pick('d1'))).toBe(reason);
  expect(refusalAfter(() => selection.clear('d1'))).toBe(reason);
  expect(refusalAfter(() => selection.pick('h7'))).toBeUndefined();
});

test('the king is captured against a camp, and does not escape through one', async () => {
  const game = await ashton({ p1: 'c4', king: 'd2' });
  expect(game.escapes()).toEqual(['d2-a2']);
  game.play('c4-c2');
  expect(game.result).toEqual({ winner: 'p1', reason: 'king-captured' });
});

test.each([
  [{ camps: ['e5'] }, /camps: e5 is the throne or a corner/],
  [{ camps: ['e3'] }, /start: e3 is in a camp, where only an attacker may stand/],
  [{ camps: ['z9'] }, /camps\[0\]: the board has no point/],
  [{ repetitionAt: 4 }, /repetitionAt: expected a whole number from 2 to 3/],
])('%j is refused', async (changes, message) => {
  expect(await failure(loadGame({ base: 'tablut-ashton', ...changes }))).toMatch(message);
});

function plainSlides({ ruleset: { size, throne, corners, camps }, pieces, points, turn }) {
  const moves = [];
  for (const { name, x, y } of points.filter((each) => pieces.get(each.name)?.player === turn)) {
    const kind = taflKind(pieces.get(name));
    for (const [dx, dy] of [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ]) {
      for (let step = 1, last = name; ; step++) {
        const [file, rank] = [x + step * dx, y + step * dy];
        const square = squareName(file, rank);
        if (Math.min(file, rank) < 0 || Math.max(file, rank) >= size || pieces.has(square)) break;
        if (camps.includes(square) && !camps.includes(last)) break;
        const area = [throne, corners].find(({ squares }) => squares.includes(square));
        if (area?.stop.includes(kind) ?? true) moves.push(`${name}-${square}`);
        if (area && !area.cross.includes(kind)) break;
        last = square;
      }
    }
  }
  return moves.length ? moves.sort() : ['pass'];
}

test('under random rules, the moves are those of a plain walk along each line', async () => {
  const random = seededRandom(1);
  let withCamps = 0;
  for (let count = 0; count < 150; count++) {
    const game = await loadGame((await randomGame('tafl', random)).ruleset, { drawRules: false });
    withCamps += Number(game.ruleset.camps.length > 0);
    for (; !game.result && game.moves.length < 12; playRandomly(game, random, 1))
      expect(game.legalMoves().sort()).toEqual(plainSlides(game));
  }
  expect(withCamps).toBeGreaterThan(30);
});
