// The expected texts were loaded in OpenTafl 0.4.8.0b, and gave the same trees and results.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatRecord, loadGame, parseRecord } from '../../web/boardlore-engine.ts';
import { asFirstReleased } from '../../web/games/otn.ts';
import { failure } from '../support/games.js';
import { notesOf, treeOf } from './support.js';

const CROSS = 'start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/';
const SHUFFLE = 'd2-c2 d3-c3 c2-d2 c3-d3 '.repeat(2);
const otgOf = (record) => formatRecord(record, { format: 'otg' });
const read = (text) => parseRecord(text, { game: 'brandubh' });

test('a nested variation is addressed by the move that it branches after', async () => {
  const tree = 'd1-c1 (d1-b1 d3-c3 (d3-e3 {Or}) b1-b2 (b1-c1)) d3-c3 (d3-b3)';
  const written = otgOf(await read(tree));
  expect(written.split('\n\n').slice(1)).toEqual([
    '1. d1-c1 d3-c3\n[|]',
    '1a.1.1a. d1-b1 d3-c3\n[|]',
    '1a.1.1a.1.1a. ..... d3-e3\n[Or]',
    '1a.1.2a. b1-b2\n[]',
    '1a.1.1b.1.1a. b1-c1\n[]',
    '1b.1.1a. ..... d3-b3\n[]\n',
  ]);
  expect(treeOf((await parseRecord(written)).root)).toBe(tree);
});

test('a variation written before the move that it replaces stays a variation', async () => {
  const turns = '1. d1-c1\n1a.1.1a. d1-b1 d3-c3\n1a.1.1b.1.1a. b1-c1\n1a.1.2a. b1-b2';
  expect(treeOf((await parseRecord(`[rules:dim:7 ${CROSS}]\n${turns}`)).root)).toBe(
    'd1-c1 (d1-b1 d3-c3 b1-b2 (b1-c1))',
  );
});

test('a missing turn is reported', async () => {
  const record = await parseRecord(`[rules:dim:7 ${CROSS}]\n1. d1-c1 d3-c3\n3. d7-c7 d5-e5`);
  expect(notesOf(record)).toEqual([expect.stringMatching(/^Line 3: The move number 3 does not/)]);
});

test('a position is written as the start of the rules', async () => {
  const { position } = await loadGame('brandubh', { moves: 'd1-c1' });
  const written = otgOf(await loadGame('brandubh', { position }));
  expect(written).toMatch(/^\[rules:.* atkf:n .* start:\/2t4\/3t3\//m);
  expect(await parseRecord(written)).toMatchObject({ game: 'brandubh', position });
});

test('names and comments hold nothing that OpenTafl would act on, and come back whole', async () => {
  const record = await read('[Event "Round 1. [Final]"]\nd1-c1 {3 ways | [%clk 0:04:58.3]} d3-c3');
  const written = otgOf(record);
  expect(written).toContain('[event:Round 1.\u2060 ［Final］]');
  expect(written).toContain('[\u20603 ways ｜ ［%clk 0:04:58.3］|]');
  expect(await parseRecord(written)).toMatchObject({ tags: record.tags, root: record.root });
});

test.each([
  [{ throne: { hostileWhenEmpty: ['defender'] } }, 'throne.hostileWhenEmpty'],
  [{ throne: { stop: ['attacker', 'king'], cross: ['king'] } }, 'throne.stop'],
  [{ corners: { hostileWhenOccupied: [] } }, 'corners.hostileWhenOccupied'],
  [{ blocked: 'passes', repetition: 'p2-loses' }, 'blocked and repetition'],
])('house rules %j are refused by name', async (changes, names) => {
  const game = await loadGame({ base: 'brandubh', ...changes });
  expect(await failure(() => otgOf(game))).toBe(
    `invalid-record: OpenTafl's format cannot hold these house rules: ${names}.`,
  );
});

test.each([
  ['w', 'p1'],
  ['l', 'p2'],
])('tfr:%s gives a third repetition by the defenders to %s', async (code, winner) => {
  const game = await loadGame(`dim:7 tfr:${code} ${CROSS}`, { moves: SHUFFLE });
  expect(game.result).toEqual({ winner, reason: 'repetition' });
  expect(otgOf(game)).toContain(` tfr:${code} `);
});

test('a piece may stop only where it may also pass', async () => {
  const canStop = async (cenp) =>
    (await loadGame(`dim:7 cens:tTK cenp:${cenp} start:/7/7/7/t6/7/7/1K5/`))
      .legalMoves()
      .includes('a4-d4');
  expect([await canStop('K'), await canStop('tK')]).toEqual([false, true]);
});

test('a game with camps is refused, since OpenTafl would capture other pieces', async () => {
  expect(await failure(async () => otgOf(await loadGame('tablut-ashton')))).toMatch(/camps/);
});

test.each(['otg', 'pgn'])('rule-string-1.%s of the first release is the same game', async (end) => {
  const record = await parseRecord(readFileSync(`test/fixtures/rule-string-1.${end}`));
  expect(record).toMatchObject({
    game: asFirstReleased(`dim:7 tfr:w cens:tTK cenp:K ${CROSS}`),
    drawRules: true,
    result: { winner: 'p2', reason: 'repetition' },
  });
  expect(record.game).toMatchObject({ repetition: 'mover-wins', throne: { stop: { length: 3 } } });
  expect(treeOf(record.root)).toBe(
    `d2-c2 {a]b|c\\} (d1-b1 d3-c3 (d3-e3) b1-b2 (b1-c1)) ${SHUFFLE.slice(6).trim()}`,
  );
  expect(notesOf(record)).toEqual([]);
});
