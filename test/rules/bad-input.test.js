import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BoardloreError, games, loadGame } from '../../web/boardlore-engine.ts';
import { failure, playRandomly, seededRandom, setUp } from '../support/games.js';

test.each([
  ['Xonin Shatar', /^unknown-game: .*Did you mean "xonin-shatar"/],
  ['six-mens-moris', /^unknown-game: .*Did you mean "six-mens-morris"/],
  ['constructor', /^unknown-game/],
  [undefined, /^unknown-game: .*not undefined/],
])('the game %s is refused', async (spec, error) => {
  expect(await failure(loadGame(spec))).toMatch(error);
});

test.each([
  ['e2e3', /^malformed-move: "e2e3" is not a move/],
  [7, /^malformed-move/],
  ['e2-e4', /^illegal-move: .*e3 is in the way/],
  ['e3-d3', /the opponent's/],
  ['c3-c4', /no piece on c3/],
  ['e2-k2', /no point k2/],
  ['e2-f3', /along a rank or a file/],
  ['e2-c2xc5', /captures nothing on c5/],
  ['c2', /no piece to place/],
])('the move %s is refused, and changes nothing', async (move, error) => {
  const game = await loadGame('sahmatloudi');
  const { position } = game;
  expect(await failure(() => game.play(move))).toMatch(error);
  expect([game.position, game.moves]).toEqual([position, []]);
});

test.each([
  ['sahmatloudi', { p1: 'a1' }, /one king, but there are 0/],
  ['sahmatloudi', { p1: 'e5', king: 'c3' }, /e5 is the throne/],
  ['sahmatloudi', { p1: 'e1', king: 'a3', turn: 'p2' }, /p2 has already won/],
  ['xonin-shatar', { p1: 'a1', hands: '12,12' }, /p1 has 13 pieces/],
  ['xonin-shatar', { p1: 'a1', hands: '2,7' }, /cannot occur/],
])('an impossible position of %s is refused', async (id, pieces, reason) => {
  const error = await failure(setUp(id, pieces));
  expect(error).toMatch(/^invalid-position/);
  expect(error).toMatch(reason);
});

test('a wrong option is named', async () => {
  expect(await failure(loadGame('tablut', { move: [] }))).toMatch(/"move" is unknown/);
  expect(await failure(loadGame('tablut', { moves: 'e2-c2 e2-c2' }))).toMatch(
    /^illegal-move: Turn 2: /,
  );
});

/** Either it plays, or it is refused on purpose. */
async function playsOrIsRefused(spec, options) {
  try {
    return playRandomly(await loadGame(spec, options), seededRandom(1), 30).position.length > 0;
  } catch (error) {
    if (error instanceof BoardloreError) return true;
    throw error;
  }
}

test('no damaged position gets past the checks', async () => {
  const damage = fc.tuple(
    fc.constantFrom(...games),
    fc.nat(),
    fc.nat(2),
    fc.stringMatching(/^[0-9xotTKp/, @a]{0,3}$/),
  );
  const property = fc.asyncProperty(damage, async ([{ id }, at, length, text]) => {
    const { position } = playRandomly(await loadGame(id), seededRandom(at), 12);
    const cut = at % position.length;
    return playsOrIsRefused(id, {
      position: position.slice(0, cut) + text + position.slice(cut + length),
    });
  });
  await expect(fc.assert(property, { seed: 1, numRuns: 600 })).resolves.toBeUndefined();
});

test('no damaged ruleset gets past the checks', async () => {
  const value = fc.oneof(fc.integer({ min: -1, max: 14 }), fc.boolean(), fc.anything());
  const property = fc.asyncProperty(
    fc.constantFrom(...games),
    fc.nat(),
    value,
    ({ ruleset }, field, junk) => {
      const fields = Object.keys(ruleset);
      return playsOrIsRefused({ ...ruleset, [fields[field % fields.length]]: junk });
    },
  );
  await expect(fc.assert(property, { seed: 1, numRuns: 1000 })).resolves.toBeUndefined();
});
