// Records as people post them: with remarks, brackets, marks and other programs' habits.
import { expect, test } from 'vitest';
import { formatLink, formatRecord, loadGame, parseRecord } from '../../web/boardlore-engine.ts';
import { flattenRecord, readContent } from '../../web/elements/store/format.ts';
import { glyphsOf, toggleNag } from '../../web/records/glyphs.ts';
import { copyRecord, lineAfter } from '../../web/records/record.ts';
import { failure } from '../support/games.js';
import { gamesIn, notesOf } from './support.js';

const MILL = 'nine-mens-morris';
const GAME = '1. b4 f4\n2. d2 d6';
const read = (text, game = MILL) => parseRecord(text, { game });
const marksOf = ({ root }) => lineAfter(root).map(({ nags }) => glyphsOf(nags));

test.each([
  'b6 would have been stronger than d6.',
  'd6 looks too slow to me.',
  'B6 is better than d6',
  'b6 or a1 was better',
  'b6, I think, was better',
  'b6! would have won',
  'b6? That is too slow.',
  'd6-d7 comes next, of course',
  "b6's weakness decided it",
  '2... b6 would have been stronger',
  '1. b4 was a good start',
  'b6 olisi ollut parempi',
  'b6 илүү дээр байсан',
  'b6のほうが良かった',
])('the remark %j is a comment', async (remark) => {
  for (const gap of ['\n', '\n\n']) {
    expect(await gamesIn(GAME + gap + remark, MILL)).toEqual([`b4 f4 d2 d6 {${remark}}`]);
    expect(await gamesIn(`${GAME}${gap}${remark}${gap}3. b2`, MILL)).toEqual([
      `b4 f4 d2 d6 {${remark}} b2`,
    ]);
  }
});

test.each([
  // A remark wherever it stands
  [`${GAME} b6 was better`, ['b4 f4 d2 d6 {b6 was better}']],
  [`${GAME}. b6 was better`, ['b4 f4 d2 d6 {b6 was better}']],
  [`${GAME} 1-0\n\nb6 was better`, ['b4 f4 d2 d6 {b6 was better} = p1']],
  [`${GAME} 1-0 b6 was better`, ['b4 f4 d2 d6 {b6 was better} = p1']],
  [`${GAME}\nb6 was better\na1 was worse`, ['b4 f4 d2 d6 {b6 was better\na1 was worse}']],
  [`d6 is the key point here:\n${GAME}`, ['b4 f4 d2 d6']],
  ['b4 f4 d2\n\nb6 was my plan', ['b4 f4 d2 {b6 was my plan}']],
  [`${GAME}\nb6 was better\n\n1. a1`, ['b4 f4 d2 d6 {b6 was better}', 'a1']],
  ['1. b4\n2. f4\n3. d2\nb6 was better\n4. d6', ['b4 f4 d2 {b6 was better} d6']],
  // A move that was played, with words after it
  ['1. b4\nf4 the usual reply\n2. d2', ['b4 f4 {the usual reply} d2']],
  ['1. b4 f4\n2. d2 is my favourite', ['b4 f4 d2 {is my favourite}']],
  ['b4 f4\nd2 d6 and so on', ['b4 f4 d2 d6 {and so on}']],
  ['b4\nf4\nd2 Black resigned here', ['b4 f4 d2 {Black resigned here}']],
  ['b4\nf4 the usual reply\nd2', [expect.stringMatching(/^Line 2: .*could be a move or a remark/)]],
  // Brackets
  ['1. b4 (too slow) f4', ['b4 {too slow} f4']],
  ['1. b4（遅い）f4', ['b4 {遅い} f4']],
  ['1. b4 (hm) f4 (0:35)', ['b4 {hm} f4 {0:35}']],
  ['1. b4 (b6 is better (I think)) f4', ['b4 {b6 is better (I think)} f4']],
  ['1. b4 (or b6,\nwhich I like) f4', ['b4 {or b6,\nwhich I like} f4']],
  ['1. b4 （1. b6 d6） f4', ['b4 (b6 d6) f4']],
  ['1. b4 (1. b6 d6 is level) f4', ['b4 (b6 d6 {is level}) f4']],
  ['1. b4 (1. b6 (too slow) d6) f4', ['b4 (b6 {too slow} d6) f4']],
  ['(From our club night)\n1. b4 f4 (1-0)', ['b4 f4 = p1']],
  ['1. b4 f4 1-0 (Black resigns)', ['b4 f4 {Black resigns} = p1']],
  // Short games, and a game with a slip
  ['b4 f4\nb4 d6\nd2 d6', ['b4 f4', 'b4 d6', 'd2 d6']],
  ['b4 f4\nd2 d6\nb4 a1', [expect.stringMatching(/^Line 3: Turn 5/)]],
])('%j is read as it was meant', async (text, expected) => {
  expect(await gamesIn(text, MILL)).toEqual(expected);
});

test('short games stand one to a line only if each line is a game', async () => {
  expect(await gamesIn('d1d3 f8c8 h1h3\nd1d3 h6h9', 'copenhagen')).toHaveLength(2);
  expect(await gamesIn('d1d3 f8c8\nd3c3 c8c9\nd1d3 h6h9', 'copenhagen')).toEqual([
    expect.stringMatching(/^Line 3/),
  ]);
});

test('a count of captures is checked', async () => {
  const before = 'd2-c2 d5-f5 d6-c6 e4-e2 c6-c5 e2-e1';
  for (const move of ['c2-c3x1', 'c2c3 ×1', 'c2-c3x1!', 'c2-c3x1+'])
    expect((await read(`${before} ${move} e1-e2x0`, 'brandubh')).moves.slice(6)).toEqual([
      'c2-c3',
      'e1-e2',
    ]);
  expect(await failure(read(`${before} c2-c3x2`, 'brandubh'))).toMatch(
    /c2-c3 captures one piece, and the record says 2/,
  );
});

test.each([
  ['Black resigns', MILL, 'p1', 'resignation'],
  ['White lost on time', MILL, 'p2', 'time'],
  ['Lee won by resignation', MILL, 'p2', 'resignation'],
  ['Resigned by Kim', MILL, 'p2', 'resignation'],
  ['Draw agreed', MILL, null, 'agreement'],
  ['The attackers resigned', 'brandubh', 'p2', 'resignation'],
])('the termination %j names the winner', async (words, game, winner, reason) => {
  const move = game === MILL ? 'b4' : 'd2-c2';
  for (const text of [
    `[White "Kim"]\n[Black "Lee"]\n[Termination "${words}"]\n1. ${move}`,
    `white,black,termination,moves\nKim,Lee,${words},${move}`,
  ])
    expect((await read(text, game)).result, text).toEqual({ winner, reason });
});

test.each([
  ['[Termination "Black resigns"]\n1. d2-c2', 'brandubh'],
  ['[Termination "Black resigns"]\n1. b4 *', MILL],
  ['[Termination "Resignation"]\n1. b4', MILL],
])('%j leaves the winner open, and says so', async (text, game) => {
  const record = await read(text, game);
  expect([record.result, notesOf(record)]).toEqual([
    null,
    [expect.stringMatching(/^Line 1: .* does not settle who won/)],
  ]);
});

test('marks are kept through a file, a link, a copy and a save', async () => {
  const record = await read(
    '1. b4! f4 $2 2. d2?!+ d6 ?? $16 3. b2(!) b6！？ 4. a1 +- a4‼ $200 5. g1',
  );
  const marks = ['!', '?', '?!', '?? ±', '!', '!?', ' +−', '!! $200', ''];
  expect([marksOf(record), record.notes]).toEqual([marks, []]);
  expect(formatRecord(record)).toContain('1. b4! f4? 2. d2?! d6?? $16 3. b2! b6!? 4. a1 $18');
  const saved = JSON.parse(JSON.stringify({ ...flattenRecord(record), at: 0 }));
  for (const again of [
    await read(formatRecord(record)),
    await read(await formatLink(record)),
    copyRecord(record),
    readContent(saved).record,
  ])
    expect(marksOf(again)).toEqual(marks);
});

test('a person’s mark replaces the move’s mark, and leaves the position’s', () => {
  expect([toggleNag([2, 16], 1), toggleNag([1, 16], 1), toggleNag(undefined, 4)]).toEqual([
    [1, 16],
    [16],
    [4],
  ]);
});

test.each(['0 57 40', '0 0 57 40', '0 0 0 0 0 0 0 57 40', '0 0 0 0 0 0 0 57 40 c:w-0-|b-0-'])(
  'a Sanmill FEN that ends in %j keeps its quiet turns',
  async (end) => {
    const { position } = await read(`[FEN "O*O*O***/@*@*@***/O***@*** w m s 4 0 4 0 ${end}"]\n*`);
    expect((await loadGame(MILL, { position })).quietTurns).toBe(57);
  },
);

test('OpenTafl’s clocks become clocks', async () => {
  const rules = '[rules:dim:7 start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/]';
  expect(
    await gamesIn(`${rules}\n1. d2-c2 d5-f5\n[3595 30/3 Solid.|61 0/0 ]\n2. d6-c6\n[3 ways to go]`),
  ).toEqual([
    'd2-c2 {Solid. [%clk 0:59:55] [%overtime 30/3]} d5-f5 {[%clk 0:01:01]} d6-c6 {3 ways to go}',
  ]);
});

test('a link is found among punctuation and words, and not in a record’s comment', async () => {
  const link = await formatLink(await read('b4 f4'), 'https://example.org/a1.html');
  for (const text of [
    `${link}.`,
    `${link})`,
    `(${link}).`,
    `<${link}>`,
    `“${link}”,`,
    `[my game](${link})`,
    `Look: ${link}! Fine?`,
  ])
    expect((await parseRecord(text)).moves, text).toEqual(['b4', 'f4']);
  expect((await read(`1. a1 {See ${link}}`)).moves).toEqual(['a1']);
  // One length in four is no Base64 at all.
  for (const cut of [9, 10, 11, 12])
    expect(await failure(parseRecord(`${link.slice(0, -cut)}.`))).toMatch(/cut short/);
});
