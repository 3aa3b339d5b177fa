// A record loads as its writer meant it, or the error names the cause.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatRecord, games, parseRecord } from '../../web/boardlore-engine.ts';
import { failure } from '../support/games.js';
import { gamesIn, notesOf } from './support.js';

const MILL = 'nine-mens-morris';
const read = (text) => parseRecord(text, { game: MILL });
const caseFile = (name) => readFileSync(`test/records/cases/${name}`, 'utf8');

test.each([
  // Numbered points
  ['[GameType "70,0"]\n1. 11 14 2. 20 0-1', ['b4 f4 d2 = p2']],
  ['1. 11 14 2. 20 5', ['b4 f4 d2 d6']],
  ['1 b4 f4 2 d2 d6', ['b4 f4 d2 d6']],
  // Where a game ends
  ['1. b4 f4 1. a7 g1', ['b4 f4', 'a7 g1']],
  ['1. b4\n\n1. a7 g1', ['b4', 'a7 g1']],
  ['1 b4 f4\n2 d2\n1 a7', ['b4 f4 d2', 'a7']],
  ['1. b4 1. f4 2. d2 2. d6', ['b4 f4 d2 d6']],
  ['1. b4 (1. a7) 1... f4', ['b4 (a7) f4']],
  ['Game 1\n1. b4 f4\n\nGame 2\n------\n1. a7 g1', ['b4 f4', 'a7 g1']],
  ['b4 f4\n---\na7 g1', ['b4 f4', 'a7 g1']],
  ['b4 f4 0:1 a7 ½:½', ['b4 f4 = p2', 'a7 = draw']],
  // Words
  ['1. b4 f4 White resigns', ['b4 f4 {White resigns}']],
  ['1. b4 f4 Black resigns 1-0', ['b4 f4 {Black resigns} = p1']],
  ['1. b4 f4\nResigned by Black', ['b4 f4 {Resigned by Black}']],
  ['1. b4 f4 2. resigns', ['b4 f4 = p2']],
  ['[Termination "White resigns"]\n1. b4', ['b4 = p2']],
  ['1. b4 f4 0-1\n\nA short one.\n{Truly}', ['b4 f4 {A short one.\nTruly} = p2']],
  ['1. b4 f4\nNow it gets hard.\n2. d2', ['b4 f4 {Now it gets hard.} d2']],
  // Removals
  ['a7 b4 d7 f4 g7:b4', ['a7 b4 d7 f4 g7xb4']],
  ['a7 b4 d7 f4 g7 $1 {A mill} xb4 b4', ['a7 b4 d7 f4 g7xb4 {A mill} b4']],
  ['a7 b4 d7 f4 g7xb4 (xf4 f4) b4', ['a7 b4 d7 f4 g7xb4 (g7xf4 f4) b4']],
])('%j is read as it was meant', async (text, expected) => {
  expect(await gamesIn(text, MILL)).toEqual(expected);
});

test.each([
  ['11 14 20 5 0-1', /"11" is not a move/],
  ['b4 f4\ndtwo\nd6', /^Line 2: "dtwo" is not a move/],
  ['1. b4 [good move] f4', /^Line 1: "\[good" is not a move/],
  ['1. b4 f4\n[%clk 0:01:00] 2. d2', /^Line 2: "\[%clk" is not a move/],
  ['b4 f4 dtwo', /"dtwo" is not a move/],
])('%j names its fault', async (text, cause) => {
  expect(await gamesIn(text, MILL)).toEqual([expect.stringMatching(cause)]);
});

test.each([
  ['1. b4 f4\n2. d2\n3. a7 g1', expect.stringMatching(/^Line 3: The move number 3 does not fit/)],
  ['7. b4 f4 8. d2', expect.stringMatching(/move number 7 does not fit/)],
  ['1... b4 2. f4', expect.stringMatching(/move number 1 does not fit/)],
  ['b4 f4 and so on', 'Line 1: "and so on" is not a move, and was kept as a comment.'],
  ['[Site "A"]\n[Site "B"]\nb4', 'Line 2: The tag "Site" is given twice, and "A" was left out.'],
  ['[Result "1-0"]\nb4 0-1', expect.stringMatching(/two results/)],
  ['[Variant "Dooz"]\nb4', expect.stringMatching(/"Dooz" is not one that we know/)],
  ['b4 f4 d2 d6\nb4 d2 f4 d6', 'Each line was read as a game of its own.'],
  [caseFile('sanmill-full-board.pgn'), expect.stringMatching(/another result/)],
  [Buffer.from('\xef\xbb\xbfb4\n{caf\xe9}', 'latin1'), expect.stringMatching(/^Line 2: A damaged/)],
  [Buffer.from('b4 {caf\xe9 noir}', 'latin1'), expect.stringMatching(/Windows-1252/)],
])('doubt %# is reported', async (input, note) => {
  expect(notesOf(await read(input))).toEqual([note]);
});

test('a declared result that the rules would not give is written and read again', async () => {
  const record = await parseRecord(caseFile('sanmill-full-board.pgn'));
  expect((await parseRecord(formatRecord(record))).result).toEqual({
    winner: 'p2',
    reason: 'unknown',
  });
});

test.each([
  ['Black resigns', 'resignation'],
  ['White won on time', 'time'],
  ['Time forfeit', 'time'],
  ['Adjourned at closing time', 'unknown'],
])('the termination %j is read as %s', async (words, reason) => {
  expect((await read(`[Termination "${words}"]\nb4 1-0`)).result).toEqual({ winner: 'p1', reason });
});

test('every name in the catalogue names its game, with either apostrophe', async () => {
  for (const { id, name, otherNames } of games)
    for (const each of [name, ...otherNames].filter((other) => other !== 'Hnefatafl'))
      for (const written of [each.replace('’', "'"), each.replace("'", '’').toUpperCase()])
        expect((await parseRecord(`[Variant "${written}"]\n*`)).game, written).toBe(id);
  expect(
    await parseRecord('[Variant "Hnefatafl"]\n1. h1-h3').catch((error) => error),
  ).toMatchObject({
    candidates: ['fetlar', 'copenhagen'],
  });
  expect((await parseRecord('[Variant "Morabaraba"]\n*')).game).toBe('mlabalaba');
});

test.each([
  [Buffer.from('89504e470d0a1a0a0000000d4948445200000001000000010806', 'hex'), /is not text/],
  ['1. e4 e5 2. Nf3 Nc6 3. Bb5 a6', /Line 1: "Nf3" is not a move/],
  ['[Event "Open"]\n\n1. d4 d5 2. c4 dxc4 1-0', /Line 3: "dxc4" is not a move/],
  ['[Variant "Chess960"]\n\n1. e4 e5', /no game "Chess960"/],
  ['Dear Ada,\n\nSee you on Monday.', /no game in this text/],
])('what is no game of ours (%#) is not offered as several', async (input, cause) => {
  const message = await failure(parseRecord(input));
  expect(message).toMatch(/^invalid-record/);
  expect(message).toMatch(cause);
});

test('a Ludii trial starts from its own set-up, and only where that differs', async () => {
  const trial = caseFile('ludii-tawlbwrdd-1.txt');
  expect((await parseRecord(trial)).position).toMatch(/^\/3ttttt3\/5t5\/.* p1 0$/);
  const hands = (count) =>
    `game=Xonin Shatar (Simple).lud\nMove=[Move:mover=0,from=24,to=24,actions=[Add:type=Cell,to=24,what=1,count=${count}]]`;
  expect((await parseRecord(hands(12))).position).toBeUndefined();
  expect(await failure(parseRecord(hands(9)))).toMatch(/set up with pieces/);
});

test('the encoding is judged by the whole of a long file', async () => {
  const text = `{${'wait '.repeat(60_000)}} b4 {café}`;
  for (const encoding of ['utf8', 'latin1'])
    expect((await read(Buffer.from(text, encoding))).root.children[0].comment).toBe('café');
});
