import { existsSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import {
  SPRT_BOUND,
  estimate,
  logLikelihoodRatio,
  toElo,
} from '../../web/command/arena/statistics.ts';
import { learnerMove } from '../../web/command/arena/learner.ts';
import { fairOpenings, readOpenings } from '../../web/command/arena/openings.ts';
import { createEngine, loadGame } from '../../web/boardlore-engine.ts';
import { runCommand, scratchFolder, startCommand } from '../support/commands.js';
import { readLines } from '../support/data.js';

const options = (out, ...rest) => ['--out', out, '--concurrency', '1', ...rest];

test('a match plays each opening from both sides, and saves games that replay', async () => {
  const out = `${scratchFolder()}/games.jsonl`;
  const { out: report } = await runCommand('arena', [
    'brandubh',
    'build:.',
    'random',
    ...options(out, '--games', '4', '--budget', '5000nodes'),
  ]);
  expect(report).toMatch(/4 games, \+4 =0 -0: 100.0% ± [^]*as p1: \+2[^]*as p2: \+2/);
  const games = readLines(out).map((line) => JSON.parse(line));
  expect(games[0].moves.split(' ', 4)).toEqual(games[1].moves.split(' ', 4));
  for (const { moves, winner } of games)
    expect((await loadGame('brandubh', { moves })).result.winner).toBe(winner);
});

test.each([
  ['crash', /ended unexpectedly \(exit code 3\)/],
  ['hang', /gave no answer/],
  ['cheat', /played an illegal move/],
])('an engine that will %s forfeits, and the report says so', async (fault, reason) => {
  const faulty = `ugi:node test/support/faulty-engine.js ${fault}`;
  const { out } = await runCommand('arena', [
    'xonin-shatar',
    'level:1',
    faulty,
    ...options(`${scratchFolder()}/games.jsonl`, '--games', '2', '--budget', '1ms'),
  ]);
  expect(out).toMatch(/\+2 =0 -0[^]*forfeit: the second engine/);
  expect(out).toMatch(reason);
});

test("a competition's client plays both sides from an opening, and forfeits if it ends", async () => {
  const play = async (fault) => {
    const player = `bologna:node --import tsx test/support/bologna-player.js {role} {port} ${fault}`;
    const out = `${scratchFolder()}/games.jsonl`;
    const rest = options(out, '--games', '2', '--budget', '5000ms', '--opening-turns', '3');
    return (await runCommand('arena', ['tablut-ashton', 'level:6', player, ...rest])).out;
  };
  const report = await play('');
  expect(report).toMatch(/2 games, \+2 =0 -0/);
  expect(report).not.toMatch(/forfeit/);
  expect(await play('crash')).toMatch(/forfeit: the second engine.* failed: /);
});

test('the learner closes a mill, or else blocks one', async () => {
  const moveAfter = async (moves, seed) =>
    learnerMove(await loadGame('xonin-shatar', { moves }), seed);
  for (const seed of [1, 2, 3]) {
    expect(await moveAfter('a1 b2 a4 d2', seed)).toMatch(/^a7x/);
    expect(await moveAfter('a1 b2 a4', seed)).toBe('a7');
  }
});

test('a level of another checkout plays as that level does', async () => {
  const out = `${scratchFolder()}/games.jsonl`;
  await runCommand('arena', ['brandubh', 'level:4', 'level:4:.', ...options(out, '--games', '2')]);
  const [first, second] = readLines(out).map((line) => JSON.parse(line));
  expect(first.forfeitedBy).toBeUndefined();
  expect(second.moves).toBe(first.moves);
});

test('the openings of a lopsided game are distinct and even, and a match plays a book of them', async () => {
  const { out: book } = await runCommand('openings', ['tablut-smith', '--count', '3']);
  const lines = book.trim().split('\n');
  expect(new Set(lines).size).toBe(3);
  const engine = await createEngine();
  const leadAfter = async (moves) =>
    Math.abs(
      (await engine.search(await loadGame('tablut-smith', { moves }), { nodes: 30_000, seed: 2 }))
        .score,
    );
  expect(await leadAfter('')).toBeGreaterThan(200);
  for (const line of lines) expect(await leadAfter(line)).toBeLessThan(150);
  engine.dispose();

  const [file, out] = ['book.txt', 'games.jsonl'].map((name) => `${scratchFolder()}/${name}`);
  writeFileSync(file, `\ufeff${book.replaceAll('\n', ' \r\n\r\n')}`);
  await runCommand('arena', [
    'tablut-smith',
    'random',
    'random',
    ...options(out, '--games', '6', '--openings', file),
  ]);
  const played = readLines(out).map((line) => JSON.parse(line).moves);
  expect(played.map((moves) => lines.findIndex((line) => moves.startsWith(line)))).toEqual([
    0, 0, 1, 1, 2, 2,
  ]);
});

test('a game that has few openings runs out of them', async () => {
  const found = [];
  for await (const game of fairOpenings(await loadGame('xonin-shatar'), 1, 0))
    found.push(game.moves);
  expect(found).toEqual([[]]);
});

test.each([
  ['a1 b2\n\na1 a1', /line 3 of .*book.txt: .*a1/],
  ['a1 b2', /It has 1, which is enough for 2 games/],
])('the book %j is refused, and the cause named', async (text, message) => {
  const [start, file] = [await loadGame('xonin-shatar'), `${scratchFolder()}/book.txt`];
  writeFileSync(file, text);
  expect(() => readOpenings(start, file, 2)).toThrow(message);
});

test('SPRT stops a clear match early', async () => {
  const { out } = await runCommand('arena', [
    'brandubh',
    'level:5',
    'random',
    ...options(`${scratchFolder()}/games.jsonl`, '--games', '400', '--sprt', '0,50'),
  ]);
  expect(out).toMatch(/^\d\d? games[^]*SPRT accepts 50 Elo/m);
});

test('an interrupted match reports and keeps its finished games', async () => {
  const out = `${scratchFolder()}/games.jsonl`;
  const { child, finished } = startCommand('arena', [
    'brandubh',
    'boardlore',
    'random',
    ...options(out, '--games', '400', '--budget', '20ms'),
  ]);
  await vi.waitFor(() => expect(existsSync(out)).toBe(true), 60_000);
  child.kill('SIGINT');
  expect((await finished).out).toMatch(
    new RegExp(`^${readLines(out).length} games[^]*Interrupted`, 'm'),
  );
});

test.each([
  ['arena', 'chess boardlore random', /no game "chess"/],
  ['arena', 'tablut boardlore random --gmes 2', /--gmes/],
  ['arena', 'nine-mens-morris boardlore sanmill:nowhere', /sanmill was not found/],
  ['arena', 'tablut boardlore level:3:nowhere', /no checkout at "nowhere"/],
  ['arena', 'tablut boardlore:nowhere random', /no checkout at "nowhere"/],
  ['speed', '--build nowhere', /no checkout at "nowhere"/],
  ['speed', 'chess', /no game "chess"/],
  ['speed', '--beside java', /--beside takes/],
  ['speed', '--weakmind nowhere', /weakmind was not found/],
])('%s %s gets one clear line', async (command, args, message) => {
  const { status, err } = await runCommand(command, args.split(' '));
  expect([status, err.trim().split('\n')]).toEqual([2, [expect.stringMatching(message)]]);
});

test('the statistics match figures worked out by hand', () => {
  expect(toElo(0.75)).toBeCloseTo(190.85, 1);
  const pairs = Array.from({ length: 100 }, (_, pair) => (pair % 2 ? 1 : 0.5));
  expect(estimate(pairs)).toMatchObject({ score: 0.75, margin: expect.closeTo(0.05, 3) });
  // The variance is 0.065 with its prior, and 20 Elo is a score of 0.52875.
  expect(logLikelihoodRatio(pairs, 0, 20)).toBeCloseTo(10.42, 2);
  expect(SPRT_BOUND).toBeCloseTo(2.944, 3);
  expect(logLikelihoodRatio(pairs, 400, 420)).toBeLessThan(0);
});
