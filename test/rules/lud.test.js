// What can be checked without Ludii. `test/peers/ludii.test.js` plays the descriptions in it.
import { expect, test } from 'vitest';
import { formatLud, games } from '../../web/boardlore-engine.ts';
import { quoted } from '../../web/games/lud/text.ts';
import { failure, seededRandom } from '../support/games.js';
import { randomGame } from '../support/rulesets.js';

/** Without comments and metadata, which repeat the rules in words. */
const rulesOf = (...args) =>
  formatLud(...args)
    .split('(metadata')[0]
    .replace(/^\/\/.*/gm, '');

test('every description has balanced brackets, and defines the names that it uses', async () => {
  const random = seededRandom(1);
  const rulesets = games.map(({ ruleset }) => ruleset);
  for (let count = 0; count < 60; count++)
    rulesets.push((await randomGame(['tafl', 'mill', 'grid'][count % 3], random)).ruleset);
  for (const ruleset of rulesets) {
    const text = rulesOf(ruleset);
    let brackets = text.replace(/[^(){}]/g, '');
    while (/\(\)|\{\}/.test(brackets)) brackets = brackets.replace(/\(\)|\{\}/g, '');
    const defined = [...text.matchAll(/\(define ("\w+")/g)].map(([, name]) => name);
    const called = [...text.matchAll(/\(("\w+")/g)].map(([, name]) => name);
    expect(
      [
        brackets,
        text.match(/undefined|false|NaN/),
        called.filter((name) => !defined.includes(name)),
      ],
      JSON.stringify(ruleset),
    ).toEqual(['', null, []]);
  }
});

test.each([
  [
    'brandubh',
    {
      blocked: 'passes',
      repetition: 'p2-forbidden',
      repetitionAt: 2,
      first: 'p2',
      escape: 'edge',
      kingStrength: 'weak',
      kingArms: 'anvil',
      camps: ['d1'],
      shieldwall: 'weak',
      exitFort: true,
      encirclement: false,
      linnaeanCapture: true,
      throne: { cross: [] },
      corners: { hostileWhenEmpty: [] },
    },
  ],
  [
    'altan-xaraacaj',
    {
      pieces: 5,
      removal: 'any',
      losesAt: 1,
      fliesAt: 3,
      flyingPoints: ['a1'],
      exactlyThree: false,
      fullBoardDraws: true,
      movesWhilePlacing: true,
    },
  ],
  ['nao-guti', { rowWins: true }],
  [
    'sahmatloudi-2',
    {
      size: 7,
      hand: 8,
      movement: 'knight',
      mill: 'exactly-three',
      diagonalMills: true,
      rowsProtect: false,
      losesAt: null,
      fliesAt: 3,
      goal: 'centre',
    },
  ],
])('no change to %s is dropped', (base, changes) => {
  const usual = rulesOf({ base });
  const dropped = Object.entries(changes).filter(
    ([field, value]) => rulesOf({ base, [field]: value }) === usual,
  );
  expect(dropped).toEqual([]);
});

// Ludii has played just these. After a change, have it play them again before renewing a file.
test.each([
  ...['xonin-shatar', 'sahmatloudi', 'tablut-ashton', 'lasker-morris', 'sahmatloudi-2'].map(
    (id) => [id, id],
  ),
  ['copenhagen-forbidden', { base: 'copenhagen', repetition: 'p2-forbidden' }],
])('the description of %s is the one that Ludii agreed with', async (name, game) => {
  await expect(formatLud(game).split('(metadata')[0]).toMatchFileSnapshot(`lud/${name}.lud`);
});

test('the draw rules can be left out', async () => {
  expect(formatLud('xonin-shatar')).toMatch(/"Positions"[^]*third time/);
  expect(formatLud('xonin-shatar', { drawRules: false })).not.toMatch(/"Positions"|third time/);
  expect(await failure(() => formatLud('xonin-shatar', { draws: false }))).toMatch(
    /^invalid-option/,
  );
});

test('a name cannot break out of its string', () => {
  expect(quoted('Tablut (Smith), "a") {b}\n// <c>')).toBe(
    '"Tablut (Smith), ＂a＂） ｛b｝ ／/ ＜c＞"',
  );
});
