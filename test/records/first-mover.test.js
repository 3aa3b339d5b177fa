import { expect, test } from 'vitest';
import { formatLud, formatRecord, parseRecord } from '../../web/boardlore-engine.ts';
import { readJsonLines } from '../support/data.js';
import { failure } from '../support/games.js';

const MOVES = '1. e3-c3 a4-b4 2. e4-h4';

test.each([
  ['a tag', `[Game "Tablut"]\n${MOVES}`, {}],
  ['a title', `Tablut\n${MOVES}`, {}],
  ['the caller', MOVES, { game: 'tablut' }],
])('a game that %s calls Tablut may begin with the defenders', async (_, text, options) => {
  const record = await parseRecord(text, options);
  expect([record.game, record.position.split(' ')[1], record.moves.length]).toEqual([
    'sahmatloudi',
    'p2',
    3,
  ]);
  expect(record.notes[0].message).toMatch(/defenders move first here.*"tablut-ashton"/);
  expect(formatRecord(await parseRecord(formatRecord(record)))).toBe(formatRecord(record));
});

test('a nameless one is Ashton Tablut, unless it enters a camp', async () => {
  expect(await parseRecord(MOVES)).toMatchObject({
    game: 'tablut-ashton',
    position: undefined,
    notes: [],
  });
  expect(await failure(parseRecord(`${MOVES} h5-h6 3. h4-h5`))).toMatch(
    /could be: sahmatloudi, tablut-smith, sea-battle\./,
  );
});

test.each([
  [`${MOVES} 1-0`, 'p2', 1],
  [`[Result "0-1"]\n${MOVES}`, 'p1', 1],
  [`[Result "attackers"]\n${MOVES}`, 'p1', 0],
  [`[Boardlore "1"]\n[Game "tablut-ashton"]\n${MOVES} 1-0`, 'p1', 0],
])('the winner of %j is %s', async (text, winner, noteCount) => {
  const { result, notes } = await parseRecord(text);
  expect([result.winner, notes.length]).toEqual([winner, noteCount]);
});

test.each(['1-0', '0-1'])(
  'a game that the board decides keeps its winner under %s',
  async (score) => {
    const { moves } = readJsonLines('traces/tablut-ashton.jsonl').find(
      ({ result }) => result === 'p2win',
    );
    const { result } = await parseRecord(`${moves} ${score}`, { game: 'tablut-ashton' });
    expect(result).toEqual({ winner: 'p2', reason: 'king-escaped' });
  },
);

test.each([
  ['black,white\na4-b4,e3-c3', 'tablut-ashton'],
  ['game,white,black\nAshton Tablut,e3-c3,a4-b4', undefined],
  ['first,second\ne3-c3,a4-b4', 'tablut-ashton'],
  ['first,second\ne3-c3,a4-b4', 'tablut'],
  ['side,move\nWhite,e3-c3\nBlack,a4-b4', undefined],
  ['side,move\ndefenders,e3-c3\nattackers,a4-b4', 'tablut'],
])('the defenders begin in the table %j of %s', async (text, game) => {
  expect((await parseRecord(text, { game })).moves).toEqual(['e3-c3', 'a4-b4']);
});

test('a table that could mean either order says which was read', async () => {
  const { moves, notes } = await parseRecord('white,black\ne3-c3,a4-b4', { game: 'tablut' });
  expect([moves[0], notes[0].message]).toEqual([
    'a4-b4',
    expect.stringMatching(/"black" was read first/),
  ]);
});

test('an attacker’s first move is still illegal in Ashton Tablut', async () => {
  expect(await failure(parseRecord('a4-b4', { game: 'tablut-ashton' }))).toMatch(/not legal/);
});

test.each([formatLud('brandubh'), '(game "Tiny"\r\n  (players 2))'])(
  'a Ludii description is named as such: %#',
  async (text) => {
    expect(await failure(parseRecord(text))).toMatch(/This is a Ludii description/);
  },
);
