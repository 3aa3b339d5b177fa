import { expect, test, vi } from 'vitest';
import { UgiSession } from '../../web/command/ugi/session.ts';
import { Engine } from '../../web/engine/engine.ts';
import { runCommand, startCommand } from '../support/commands.js';

async function talk(game, lines) {
  const answers = [];
  const session = await UgiSession.open(game, (line) => answers.push(line));
  for (const line of lines) session.receive(line);
  await session.finish();
  return answers;
}

test('it introduces itself, answers queries, counts and searches', async () => {
  const lines = await talk('xonin-shatar', [
    'ugi',
    'isready',
    'position startpos moves a1 d2 a4',
    'query p1turn',
    'query gameover',
    'query result',
    'query moves',
    'go perft 1',
    'go depth 3',
  ]);
  const answers = lines.slice(lines.indexOf('ugiok') + 1);
  expect(answers.slice(0, 4)).toEqual([
    'readyok',
    'response false',
    'response false',
    'response none',
  ]);
  expect([answers[4].split(' ').length, answers[5]]).toEqual([22, 'nodes 21']);
  expect(answers.at(-2)).toMatch(/^info depth 3 score cp -?\d+ time \d+ nodes \d+ nps \d+ pv /);
  expect(answers.at(-1)).toMatch(/^bestmove [a-g]\d$/);
});

test('the draw rules can be switched off, and a win is a mate score', async () => {
  const repeated = `position startpos moves ${'d1-c1 e3-d3 c1-d1 d3-e3 '.repeat(2)}`;
  const lines = await talk('tablut', [
    repeated,
    'query result',
    'setoption name DrawRules value false',
    repeated,
    'query result',
    'position fen /t8/9/2K6/9/9/9/9/9/9/ p2',
    'go movetime 50',
  ]);
  expect(lines.slice(0, 2)).toEqual(['response draw', 'response none']);
  expect(lines.at(-2)).toMatch(/score mate 1 /);
});

test('bad commands get a line each, and no query is answered for an old position', async () => {
  const lines = await talk('tablut', [
    'position startpos moves e2-c2',
    'query depth',
    'dance',
    'position startpos moves e2-e5',
    'query p1turn',
  ]);
  expect(lines.map((line) => line.slice(0, 17))).toEqual([
    ...Array(4).fill('info string error'),
    'response none',
  ]);
});

test.each([
  'depth 200',
  'depth 0',
  'nodes 0',
  'movetime -1',
  'p1time -40 p2time 900 p1inc -1',
  'p1time 10.5 movestogo -2',
  'wtime 100 depth 2',
  'depth x',
])('go %s gets one legal move', async (limits) => {
  const lines = await talk('sahmatloudi', [`go ${limits}`, 'query moves']);
  const moves = lines.flatMap((line) => /^bestmove (.*)/.exec(line)?.[1] ?? []);
  expect(moves).toHaveLength(1);
  expect(lines.at(-1).split(' ')).toContain(moves[0]);
});

test('go gives no move for the position before a rejected one', async () => {
  const go = 'go depth 1';
  const lines = await talk('sahmatloudi', ['position fen x', go, 'position startpos', go]);
  expect(lines.filter((line) => line.startsWith('bestmove'))).toEqual([
    'bestmove none',
    expect.stringMatching(/^bestmove \w\d-\w\d$/),
  ]);
});

test('an endless search answers isready, and ends with stop', async () => {
  const { child, output, finished } = startCommand('ugi', ['copenhagen']);
  child.stdin.write('position startpos moves d1-d2\nposition startpos\ngo infinite\nisready\n');
  await vi.waitFor(() => expect(output.out).toMatch(/readyok[^]*info depth 4/), 60_000);
  child.stdin.write('isready\nstop\nquit\n');
  expect(await finished).toMatchObject({
    status: 0,
    out: expect.stringMatching(/readyok[^]*bestmove \w+-\w+\n$/),
  });
});

test('isready answers only once the table that was asked for has been searched with', async () => {
  const search = vi.spyOn(Engine.prototype, 'search');
  const readyEngines = [];
  const session = await UgiSession.open('sahmatloudi', () => {
    const { calls, contexts, settledResults } = search.mock;
    expect(settledResults.every(({ type }) => type === 'fulfilled')).toBe(true);
    // Only a timed search takes the whole table.
    readyEngines.push(contexts.filter((_, call) => calls[call][1].timeMs));
  });
  for (const line of ['isready', 'isready', 'setoption name Hash value 32', 'isready'])
    session.receive(line);
  await session.finish();
  search.mockRestore();
  expect(readyEngines.map((engines) => engines.length)).toEqual([1, 1, 2]);
  expect(new Set(readyEngines[2]).size).toBe(2);
});

test('an unknown game gets one line on standard error', async () => {
  expect(await runCommand('ugi', ['chess'])).toEqual({
    status: 2,
    out: '',
    err: expect.stringMatching(/^There is no game "chess".*\n$/),
  });
});
