import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { openOracle, positionOf, solveInto } from '../../web/command/solve/cache.ts';
import { loadGame } from '../../web/boardlore-engine.ts';
import { millBoard } from './support.js';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, statfsSync: vi.fn(real.statfsSync) };
});

const root = fs.mkdtempSync(join(tmpdir(), 'boardlore-solve-'));
afterAll(() => fs.rmSync(root, { recursive: true }));

const newCache = () => fs.mkdtempSync(join(root, 'cache-'));
const command = (...args) => [
  '--import',
  'tsx',
  'web/command/main.ts',
  'solve',
  '--samples',
  '500',
  ...args,
];
const run = (...args) => spawnSync(process.execPath, command(...args), { encoding: 'utf8' });
const filesIn = (cache) =>
  fs
    .readdirSync(cache, { recursive: true })
    .filter((name) => name.endsWith('.bin'))
    .sort();
const contentsOf = (cache) =>
  filesIn(cache).map((name) => fs.readFileSync(join(cache, name), 'hex'));

test('a run on two threads that is killed goes on, and ends with the files of an unbroken one', async () => {
  const [cache, unbroken] = [newCache(), newCache()];
  const args = ['six-penny-madell', '--cache', cache, '--threads', '2', '--json'];
  const first = spawn(process.execPath, command(...args));
  const exit = once(first, 'exit');
  await vi.waitFor(() => expect(filesIn(cache).length).toBeGreaterThan(2), {
    timeout: 60_000,
    interval: 5,
  });
  first.kill('SIGKILL');
  await exit;
  const kept = join(cache, filesIn(cache)[0]);
  const { ino } = fs.statSync(kept);

  expect(JSON.parse(run(...args).stdout)).toMatchObject({
    value: 'p1',
    moves: { a1: 'draw', g1: 'p2', b2: 'p1' },
  });
  expect(fs.statSync(kept).ino).toBe(ino);
  await solveInto(await loadGame('six-penny-madell'), unbroken, 1);
  expect(contentsOf(cache).join() === contentsOf(unbroken).join()).toBe(true);
});

test('house rules give a table of the moves', () => {
  const args = ['{"base":"six-mens-morris","pieces":5}', '--cache', newCache(), '--threads', '1'];
  const { stdout } = run(...args, '--moves', 'a1');
  expect(stdout).toMatch(/with perfect play and no draw rules: a draw\./);
  expect(stdout.match(/^[a-e]\d +(a draw|the \w+ player wins)$/gm)).toHaveLength(15);
});

test('a truncated file is named and gives no value, and the next run mends it alone', async () => {
  const [game, cache] = [await loadGame('six-mens-morris'), newCache()];
  await solveInto(game, cache, 1);
  const [file, other] = ['5-6-1', '5-5-1'].map((name) =>
    join(cache, `six-mens-morris/${name}.bin`),
  );
  const { ino } = fs.statSync(other);
  fs.truncateSync(file, 100);
  const oracle = await openOracle(game, cache);
  expect(() => oracle.valueOf(positionOf(game))).toThrow(`${file} is damaged`);

  await solveInto(game, cache, 1);
  expect(oracle.valueOf(positionOf(game))).toBe('draw');
  expect(fs.statSync(other).ino).toBe(ino);
});

test('a full disk is named, before or during a run, and leaves no part of a file', async () => {
  const [game, cache] = [await loadGame('six-mens-morris'), newCache()];
  fs.statfsSync.mockReturnValueOnce({ bavail: 2, bsize: 4096 });
  await expect(solveInto(game, cache, 1)).rejects.toThrow(
    /too full: .* \d+ kB more, and 8.2 kB is/,
  );
  vi.spyOn(process.getBuiltinModule('node:fs'), 'appendFileSync').mockImplementationOnce((path) => {
    fs.writeFileSync(path, 'part');
    throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  });
  await expect(solveInto(game, cache, 1)).rejects.toThrow(/\.bin: the disk is full/);
  expect(fs.readdirSync(cache, { recursive: true }).join()).not.toMatch(/bin/);
});

const LONG_LINES = ['a', 'b', 'c'].map((file) =>
  [1, 2, 3, 4, 5, 6, 7, 8].map((rank) => file + rank),
);
const UNEVEN = millBoard(`${LONG_LINES.map((line) => line.join(' ')).join(', ')}, a1 b2, b4 c1`);

test.each([
  ['zurgaan-tal', /36 points, and the limit is 24.* [\d.]+ [TP]B of tables/],
  [{ family: 'mill', board: UNEVEN, pieces: 9 }, /would need 24 GB of memory/],
  ['sahmatloudi', /Only mill games/],
])('%j is refused before anything is written', async (spec, message) => {
  const cache = newCache();
  await expect(solveInto(await loadGame(spec), cache, 1)).rejects.toThrow(message);
  expect(fs.readdirSync(cache)).toEqual([]);
});
