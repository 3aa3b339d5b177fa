import { expect, test } from 'vitest';
import { games } from '../../web/games/catalogue.ts';
import { familyOf } from '../../web/games/families/index.ts';
import { resolveGame } from '../../web/games/resolve.ts';
import { rulesSignature } from '../../web/games/signature.ts';

const signatureOf = (spec) => rulesSignature(resolveGame(spec).ruleset);

test('every game has a signature of its own', () => {
  expect(new Set(games.map(({ id }) => signatureOf(id))).size).toBe(games.length);
});

test.each(games)('$id keeps its signature under another name, order and spelling', (game) => {
  const { defaults } = familyOf(game.ruleset);
  const fields = Object.entries(game.ruleset)
    .filter(([field, value]) => JSON.stringify(value) !== JSON.stringify(defaults[field]))
    .reverse();
  expect(signatureOf({ ...Object.fromEntries(fields), name: 'Ours' })).toBe(signatureOf(game.id));
  expect(signatureOf({ base: game.id })).toBe(signatureOf(game.id));
});

test.each([
  [{ base: 'three-mens-morris' }, { removal: 'any', losesAt: 1 }],
  [{ base: 'copenhagen', repetition: 'p2-forbidden' }, { repetitionAt: 2 }],
  [{ base: 'fettas', repetition: 'ignored' }, { repetitionAt: 2 }],
])('in %j, %j has no effect, and so none on the signature', (rules, idle) => {
  expect(signatureOf({ ...rules, ...idle })).toBe(signatureOf(rules));
});

// Saved house games are found by these texts. A new field needs a default, or they change.
test('signatures stay as they were stored', () => {
  expect([
    signatureOf({ base: 'brandubh', exitFort: true }),
    signatureOf({ base: 'six-mens-morris', pieces: 5 }),
    signatureOf({ base: 'sahmatloudi-2', hand: 8 }),
  ]).toMatchInlineSnapshot(`
    [
      "{"blocked":"loses","corners":{"cross":["king"],"hostileWhenEmpty":["attacker","defender","king"],"hostileWhenOccupied":["attacker","defender","king"],"squares":["a1","g1","a7","g7"],"stop":["king"]},"encirclement":true,"escape":"corner","exitFort":true,"family":"tafl","first":"p1","kingArms":"armed","kingStrength":"strong-near-throne","size":7,"start":"/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/","throne":{"cross":["attacker","defender","king"],"hostileWhenEmpty":["attacker","defender","king"],"hostileWhenOccupied":["attacker"],"squares":["d4"],"stop":["king"]}}",
      "{"board":{"lines":[["a1","c1","e1"],["a5","c5","e5"],["a1","a3","a5"],["e1","e3","e5"],["b2","c2","d2"],["b4","c4","d4"],["b2","b3","b4"],["d2","d3","d4"],["a3","b3"],["d3","e3"],["c1","c2"],["c4","c5"]],"points":{"a1":[0,0],"a3":[0,2],"a5":[0,4],"b2":[1,1],"b3":[1,2],"b4":[1,3],"c1":[2,0],"c2":[2,1],"c4":[2,3],"c5":[2,4],"d2":[3,1],"d3":[3,2],"d4":[3,3],"e1":[4,0],"e3":[4,2],"e5":[4,4]}},"family":"mill","losesAt":2,"pieces":5,"removal":"any"}",
      "{"blocked":"loses","family":"grid","goal":"none","hand":8,"losesAt":2,"mill":"three-or-more","movement":"step","rowsProtect":true,"size":9,"start":""}",
    ]
  `);
});
