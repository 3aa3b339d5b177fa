import { expect, test } from 'vitest';
import { parseRecord } from '../../web/boardlore-engine.ts';
import { decode } from '../../web/records/decode.ts';
import { pick, seededRandom } from '../support/games.js';

const WESTERN = [
  '1. a4-d4 g5-g3',
  '\r\n',
  'Zoë',
  '{café ×}',
  '[Site "Sámi"]',
  'Spring Cup',
  ';',
  '+',
  'This is the opening that the players of the town had been using for the whole of the year.',
];
const OTHERS = ['Хонин шатар', '棋', '😀', '–'];
const ENCODERS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16 with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16, big-endian': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
};

test.each(Object.keys(ENCODERS))('%s is read', (name) => {
  const random = seededRandom(1);
  const words = name === 'Windows-1252' ? WESTERN : [...WESTERN, ...OTHERS];
  for (let run = 0; run < 200; run++) {
    const text = `${Array.from({ length: 1 + (run % 25) }, () => pick(random, words)).join(' ')} a1 d2`;
    expect(decode(ENCODERS[name](text)).text).toBe(text);
  }
});

test.each(['BM', 'MZ', 'OTTO', 'GIF89a'])('a title may start with %s', async (start) => {
  const bytes = Buffer.from(`${start} club final\n\n[Variant "xonin-shatar"]\n1. a1 d2`);
  expect((await parseRecord(bytes)).root.children[0].move).toBe('a1');
});

test('UTF-16 without a mark is refused, with the cure', async () => {
  await expect(parseRecord(Buffer.from('1. a1 d2', 'utf16le'))).rejects.toThrow(/save it as UTF-8/);
});
