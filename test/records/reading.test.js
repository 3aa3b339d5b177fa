import { describe, expect, test } from 'vitest';
import {
  RecordError,
  formatRecord,
  parseRecord,
  parseRecords,
} from '../../web/boardlore-engine.ts';
import { failure } from '../support/games.js';

const TABLUT = { game: 'sahmatloudi' };
const MOVES = ['a4-d4', 'g5-g3', 'i4-f4', 'g3-g5'];
const errorOf = (input, options) => parseRecord(input, options).catch((error) => error);

test.each([
  'a4-d4 g5-g3 i4-f4xe4 g3-g5',
  '1. a4-d4 g5-g3 2. i4-f4 g3-g5 *',
  '1.A4-D4 G5-G3\r\n2.I4-F4XE4 G3-G5\r\n',
  '\ufeffa4–d4 g5—g3 i4 − f4 × e4 g3-g5',
  'a4d4 g5g3 i4f4xe4xe4 g3g5',
  '1) a4-d4 g5-g3; 2) i4-f4; g3-g5;',
  '2024-05-01\nGame of P1 against P2\na4-d4 g5-g3 i4-f4 g3-g5',
  'My game against Zoë\n\n1) a4-d4, g5-g3\n2) i4-f4 x e4!, g3-g5?',
  '```\na4-d4 g5-g3 i4-f4xe4 g3-g5\n```',
  'a4-d4 g5-g3 i4-f4xe4 g3-g5,1,0,Ongoing',
])('%j is the same game', async (text) => {
  expect((await parseRecord(text, TABLUT)).moves).toEqual(MOVES);
});

describe('a file keeps its names', () => {
  const text = '[Game "tablut"]\n[White "Zoë Šá"]\n\n1. a4-d4 g5-g3 2. i4-f4 g3-g5 0-1\n';
  const utf16 = (mark) => Buffer.from(mark + text, 'utf16le');
  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16', utf16('\ufeff')],
    ['UTF-16, big-endian', utf16('\ufeff').swap16()],
    ['Windows-1252', Buffer.from(text.replace('Š', '\x8a'), 'latin1')],
  ])('in %s', async (_, bytes) => {
    expect(await parseRecord(bytes)).toMatchObject({
      moves: MOVES,
      tags: { White: 'Zoë Šá' },
      result: { winner: 'p2' },
    });
  });
});

test('Sanmill’s PGN is read, with its variant and its position', async () => {
  const fen =
    '[Variant "Nine Men\'s Morris"]\r\n[FEN "O*******/@*******/OO****** w p p 3 4 1 4 0 0"]\r\n[SetUp "1"]\r\n\r\n1. g4 a1 2. g1xd6 *';
  expect(await parseRecord(fen)).toMatchObject({
    game: 'nine-mens-morris',
    moves: ['g4', 'a1', 'g1xd6'],
  });
});

test('PlayOK’s numbered points are read', async () => {
  expect(
    (await parseRecord('[Site "PlayOK"]\n[GameType "70,0"]\n\n1. 1 24 2. 2 23 3. 3x24 1-0')).moves,
  ).toEqual(['a7', 'g1', 'd7', 'd1', 'g7xg1']);
});

test('a file with several games offers all, and a slip spoils only its own', async () => {
  const game = (moves) => `[Game "xonin-shatar"]\n\n${moves} *\n\n`;
  const found = await parseRecords(game('a1 d2') + game('a1 a1') + game('g7'));
  expect(found.map((each) => each.moves ?? each.line)).toEqual([['a1', 'd2'], 7, ['g7']]);
});

test('a game that plays on past an automatic draw loads whole', async () => {
  expect(await parseRecord('d1-c1 e3-d3 c1-d1 d3-e3 '.repeat(4), TABLUT)).toMatchObject({
    drawRules: false,
    result: null,
    moves: { length: 16 },
  });
});

test('an error names the line, the move and the reason, and offers what came before', async () => {
  const error = await errorOf('1. e2-c2 e4-d4\n2. c2-c3 e5-e4\n3. c3-c2 d5-e5', TABLUT);
  expect(error).toBeInstanceOf(RecordError);
  expect(error).toMatchObject({
    line: 3,
    move: 'd5-e5',
    message: expect.stringMatching(/^Line 3: .*e5 is the throne/),
    partial: { moves: { length: 5 } },
  });
});

test('moves that fit several games are not guessed at', async () => {
  expect(await errorOf('a1 d2 g7')).toMatchObject({
    code: 'ambiguous-record',
    candidates: expect.arrayContaining(['xonin-shatar', 'nine-mens-morris']),
  });
  expect((await parseRecord('Xonin Shatar\na1 d2 g7')).game).toBe('xonin-shatar');
});

test.each([
  ['', /no game in this text/],
  ['[Boardlore "2"]\n[Game "tablut"]\n*', /format version "2"/],
  ['[Game "chess"]\n1. e4', /no game "chess"/],
  ['e2-c2 {open', /not closed/],
  ['e2-c2 (d1-d2', /not closed/],
  ['#boardlore=1.abc', /cut short/],
  [`e2-c2 {${'x'.repeat(5e6)}}`, /limit of 5 MB/],
  ['d1-c1 e3-d3 c1-d1 d3-e3 '.repeat(2501), /limit of 10,000 turns/],
  [`e2-c2 ${'(e2-c2 '.repeat(201)}`, /limit of 200/],
])('bad record %# names its cause', async (text, cause) => {
  expect(await failure(parseRecord(text, TABLUT))).toMatch(cause);
});

test('records right at the limits load and are written again', async () => {
  for (const text of [
    'd1-c1 e3-d3 c1-d1 d3-e3 '.repeat(2500),
    `e2-c2 ${'(d1-c1 '.repeat(200)}${')'.repeat(200)}`,
  ]) {
    const written = formatRecord(await parseRecord(text, TABLUT));
    expect(formatRecord(await parseRecord(written))).toBe(written);
  }
});

test('games may stand one to a line, however many, numbered or with a slip', async () => {
  const line = MOVES.join(' ');
  expect(await parseRecords(`${line}\n`.repeat(2600), TABLUT)).toHaveLength(2600);
  const found = await parseRecords(`1. ${line}\n1. ${line}\n1. ${line} e5-e1`, TABLUT);
  expect(found.map((each) => each.moves ?? each.line)).toEqual([MOVES, MOVES, 3]);
});

test('a comment after the result is kept, and a leftover Termination tag decides nothing', async () => {
  const record = await parseRecord(
    '[Termination "Black resigns"]\n1. e2-c2 1-0 {Too soon}',
    TABLUT,
  );
  expect([record.root.children[0].comment, record.result.reason]).toEqual([
    'Too soon',
    'resignation',
  ]);
  record.result = null;
  expect((await parseRecord(formatRecord(record))).result).toBeNull();
});

test.each([null, { root: {} }, { root: { move: '', comment: '', children: [7] } }])(
  '%j is not taken for a record',
  async (value) => {
    expect(await failure(() => formatRecord(value))).toMatch(/^invalid-option: record/);
  },
);
