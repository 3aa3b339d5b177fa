import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  formatLink,
  formatRecord,
  games,
  loadGame,
  parseRecord,
} from '../../web/boardlore-engine.ts';
import { failure, pick, playRandomly, seededRandom } from '../support/games.js';
import { contentOf, randomRecord } from '../support/records.js';

const AWKWARD = [
  '}',
  '{',
  ']',
  '[',
  '|',
  '"',
  '\\',
  '\n',
  '\r',
  '\0',
  '\ud800',
  ' ',
  '1-0',
  '\n[rules:',
  '\ngame=x.lud\n',
  '\\u0041',
  'ë',
  '😀',
  '\u2028',
  'Result',
  '__proto__',
];
const awkwardText = (random) => () =>
  Array.from({ length: 1 + random() * 4 }, () => pick(random, AWKWARD)).join('');

test('our format and our links keep everything, whatever the names and comments hold', async () => {
  const specs = [
    ...games.map(({ id }) => id),
    { base: 'gurgaldaj', fliesAt: 3, name: 'A "}" game' },
    'dim:5 atkf:n start:/1t3/5/t1K1t/5/3t1/',
  ];
  for (let seed = 0; seed < 320; seed++) {
    const random = seededRandom(seed);
    const spec = specs[seed % specs.length];
    const position = seed % 3 ? undefined : playRandomly(await loadGame(spec), random, 2).position;
    const text = awkwardText(random);
    const record = randomRecord(
      await loadGame(spec, { position, drawRules: seed % 5 > 0 }),
      random,
      text,
    );
    Object.defineProperty(record.tags, text(), { value: text(), enumerable: true });
    const written = formatRecord(record);
    expect(contentOf(await parseRecord(Buffer.from(written))), written).toEqual(contentOf(record));
    if (seed % 10 === 0)
      expect(
        formatRecord(await parseRecord(await formatLink(record, 'https://example.org/a?b'))),
      ).toBe(written);
  }
});

test('OpenTafl export keeps the game, the tree, the comments and the result', async () => {
  const tafl = games.filter(({ ruleset }) => ruleset.camps?.length === 0);
  for (let seed = 0; seed < 70; seed++) {
    const random = seededRandom(seed);
    const text = () => `<${awkwardText(random)()}>`;
    const { id } = tafl[seed % tafl.length];
    const position = playRandomly(await loadGame(id), random, seed % 3).position.replace(
      /\d+$/,
      '0',
    );
    const record = randomRecord(await loadGame(id, { position }), random, text);
    record.tags.Attackers = text();
    const written = formatRecord(record, { format: 'otg' });
    expect(await parseRecord(written), written).toMatchObject(contentOf(record));
  }
  expect(
    await failure(async () => formatRecord(await loadGame('gurgaldaj'), { format: 'otg' })),
  ).toMatch(/only tafl games/);
});

test('damaged records give a record or a typed error, and nothing else', async () => {
  const random = seededRandom(1);
  const record = randomRecord(await loadGame('brandubh'), random, () => 'note');
  const trial =
    'game=/lud/Xonin Shatar (Simple).lud\nMove=[Move:mover=1,from=24,to=7,actions=[Move:from=24,to=7,decision=true]]\nwinner=1';
  const samples = [
    formatRecord(record),
    formatRecord(record, { format: 'otg' }),
    await formatLink(record),
    trial,
    '[Site "PlayOK"]\n1. 5 13 2. 20 19 1-0',
    'd6-c6 e4-e1,0,0,Black',
  ];
  const splice = fc.tuple(
    fc.nat(),
    fc.nat(12),
    fc.oneof(
      fc.constantFrom(...AWKWARD, '(', ')', '1.', '2a.1.1a.', 'x', 'pass'),
      fc.string({ maxLength: 4 }),
    ),
  );
  const property = fc.asyncProperty(
    fc.constantFrom(...samples),
    fc.array(splice, { minLength: 1, maxLength: 4 }),
    async (sample, splices) => {
      const text = splices.reduce(
        (old, [at, length, insert]) =>
          old.slice(0, at % old.length) + insert + old.slice((at % old.length) + length),
        sample,
      );
      expect(await failure(parseRecord(text, { game: 'brandubh' }))).toMatch(
        /^(no error|invalid-record)/,
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 2500 });
});
