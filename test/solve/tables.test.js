import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { crc32 as zlibCrc32 } from 'node:zlib';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { pick, seededRandom } from '../../bench/random.ts';
import { createEngine, loadGame, parseRecord, reviewGame } from '../../web/boardlore-engine.ts';
import { openOracle, solveInto } from '../../web/command/solve/cache.ts';
import { findContradiction } from '../../web/command/solve/self-check.ts';
import { verdictOn } from '../../web/elements/study/verdict.ts';
import { Finisher } from '../../web/engine/exact/finisher.ts';
import { positionOf } from '../../web/engine/exact/position.ts';
import { crc32 } from '../../web/engine/exact/tables/checksum.ts';
import { LayerPlan } from '../../web/engine/exact/tables/format.ts';
import { MemoryStore } from '../../web/engine/exact/tables/memory-store.ts';
import { tableSetOf } from '../../web/engine/exact/tables/table-set.ts';
import { OPPOSITE, exactValuesOf } from '../../web/engine/exact/values.ts';
import { formatMessage } from '../../web/locales/message.ts';
import { failure } from '../support/games.js';
import { RULES, host, somePositions } from './stores.js';
import { solveInMemory } from './support.js';

const root = fs.mkdtempSync(join(tmpdir(), 'boardlore-tables-'));
const cache = join(root, 'whole');
const start = await loadGame(RULES);
await solveInto(start, cache, 1);
const [folder] = fs.readdirSync(cache);
const oracle = await openOracle(start, cache, 256);
const positions = await somePositions(28);
const engine = await createEngine({ tables: cache });
afterAll(() => {
  engine.dispose();
  fs.rmSync(root, { recursive: true });
});

const valuesOf = (game) => exactValuesOf(game, oracle.valuesOfMoves(positionOf(game)));
const after = (game, move) => {
  const next = game.clone();
  next.play(move);
  return next;
};

async function engineWith(tables) {
  const errors = [];
  const own = await createEngine({ tables, onTablesError: ({ message }) => errors.push(message) });
  onTestFinished(() => own.dispose());
  return { own, errors };
}

async function hosted(served, answer) {
  const server = await host(served, answer);
  onTestFinished(server.close);
  return { ...server, ...(await engineWith(server.url)) };
}

function copyWith(name, change) {
  const copy = fs.mkdtempSync(join(root, 'copy-'));
  fs.cpSync(cache, copy, { recursive: true });
  change(join(copy, folder, name));
  return copy;
}

const edit = (change) => (path) => fs.writeFileSync(path, change(fs.readFileSync(path)));

test('the tables agree with the kernel, and their checksum is the usual one', () => {
  expect(findContradiction(oracle, 300, 1)).toBeUndefined();
  const bytes = fs.readFileSync(join(cache, folder, '0-0-3.bin'));
  expect(crc32(bytes, 7)).toBe(zlibCrc32(bytes, 7));
});

test('a folder and a host give every value, and a host is asked for each block once', async () => {
  const { own, requests } = await hosted(cache);
  for (const each of [engine, own]) {
    for (const game of positions) expect(await each.solve(game)).toMatchObject(valuesOf(game));
  }
  expect(new Set(positions.map((game) => valuesOf(game).value)).size).toBe(3);
  requests.length = 0;
  for (const game of positions) await own.solve(game);
  expect(requests).toEqual([]);
});

test('a layer that is split into several files gives the same values', async () => {
  const game = await loadGame({ base: 'six-mens-morris', pieces: 4 });
  const write = vi.spyOn(MemoryStore.prototype, 'write');
  const { oracle: split } = await solveInMemory(game, { maxFileBytes: 8000 });
  expect(write.mock.calls.map(([path]) => path).join()).toMatch(/0-0-4\.1\.bin/);
  expect(findContradiction(split, 300, 1)).toBeUndefined();
});

test('what a reply needs is fetched on the opponent’s time', async () => {
  const { own, requests } = await hosted(cache);
  const game = positions[4];
  const { value, moves } = valuesOf(game);
  const [likely] = game.moveCodes
    .map((move) => game.notation.word(move))
    .filter((move) => moves[move] === value);
  await own.solve(game);
  const before = requests.length;
  await own.ponder(game);
  await vi.waitFor(() => expect(requests.length).toBeGreaterThan(before), { timeout: 30_000 });
  expect(await own.solve(after(game, likely))).toMatchObject(valuesOf(after(game, likely)));
});

const FIRST = '3-4-1.bin';
const firstLayer = { attackerHand: 3, defenderHand: 4, pieceCount: 1 };
const firstBlock = new LayerPlan(tableSetOf(start.ruleset), firstLayer).headRange.end;

test.each([
  [
    'a bit flipped in a block',
    FIRST,
    edit((bytes) => ((bytes[firstBlock] ^= 4), bytes)),
    /3-4-1.bin is damaged/,
    true,
  ],
  [
    'a bit flipped in a head',
    FIRST,
    edit((bytes) => ((bytes[900] ^= 1), bytes)),
    /3-4-1.bin is damaged/,
  ],
  ['a file cut short', FIRST, (path) => fs.truncateSync(path, 3540), /3-4-1.bin is damaged/, true],
  [
    'another layer’s file',
    FIRST,
    (path) => fs.cpSync(path.replace('3-4', '3-3'), path),
    /is damaged/,
  ],
  ['a missing file', FIRST, fs.rmSync, /3-4-1.bin is missing/, true],
  ['unfinished tables', 'tables.json', fs.rmSync, /no tables for Twenty/, true],
  [
    'other rules',
    'tables.json',
    edit((text) => `${text}`.replace('mill', 'grid')),
    /for other rules/,
  ],
  ['a later format', 'tables.json', edit((text) => `${text}`.replace(': 1', ': 2')), /format 2/],
])(
  '%s is named, gives no value, and does not stop play',
  async (_, name, change, message, isHosted) => {
    const copy = copyWith(name, change);
    const { own, errors } = await (isHosted ? hosted(copy) : engineWith(copy));
    await expect(own.solve(start)).rejects.toThrow(message);
    for (const _turn of [1, 2]) expect((await own.search(start, { timeMs: 1 })).value).toBeNull();
    expect(errors).toEqual([expect.stringMatching(message)]);
  },
);

test('a host without ranges is named, and not asked again', async () => {
  const { own, requests } = await hosted(
    cache,
    (request, response) => request.headers.range && response.end('all'),
  );
  expect(await failure(own.solve(start))).toMatch(/^tables-failed.*HTTP Range/);
  const count = requests.length;
  await expect(own.solve(positions[5])).rejects.toThrow(/HTTP Range/);
  expect(requests.length - count).toBeLessThan(2);
});

test('a stalled host holds up one move, and is named', async () => {
  const { own, errors, requests } = await hosted(cache, () => true);
  const clock = { remainingMs: 500 };
  expect((await own.search(start, { clock })).value).toBeNull();
  await vi.waitFor(() => expect(errors.join()).toMatch(/too slow/), { timeout: 30_000 });
  expect((await own.search(start, { timeMs: 1 })).value).toBeNull();
  await expect(own.solve(start)).rejects.toThrow(/too slow/);
  expect(requests).toHaveLength(1);
});

test.each([7, '', {}])('%j is no place for tables', async (tables) =>
  expect(await failure(createEngine({ tables }))).toMatch(
    /^invalid-option.*an address or a folder/,
  ),
);

test('a timed search keeps every value from its first call on, and level 9 knows none', async () => {
  const { own } = await engineWith(pathToFileURL(cache));
  for (const game of positions) {
    const { value, moves } = valuesOf(game);
    const found = await own.search(game, { timeMs: 1 });
    expect([found.value, moves[found.move]]).toEqual([value, value]);
  }
  expect((await own.search(start, { level: 9, nodes: 50 })).value).toBeNull();
});

/** By plain recursion: whether the player to move, who wins, forces a removal within `turns`. */
function removesWithin(position, turns) {
  const holds = (next) =>
    oracle
      .movesOf(next)
      .some((reply) =>
        oracle.removes(reply)
          ? turns < 2
          : turns < 3 || !removesWithin(oracle.after(next, reply), turns - 2),
      );
  return oracle.movesOf(position).some((move) => {
    const next = oracle.after(position, move);
    return oracle.tables.isLost(next) && (oracle.removes(move) || !holds(next));
  });
}

/** Won positions of the moving phase, each with its distance if that is at most 5. */
const wins = (await somePositions(1500))
  .filter((game) => game.moves.length > 7 && oracle.valueOf(positionOf(game)) === 'win')
  .slice(0, 40)
  .map((game) => ({
    game,
    turns: [1, 2, 3, 4, 5].find((each) => removesWithin(positionOf(game), each)),
  }));

test('the finisher finds the distances that plain recursion finds', async () => {
  const finisher = new Finisher(oracle, { winner: [], loser: [] });
  const budget = { until: Infinity, nodes: Infinity, blocks: 0 };
  await finisher.deepen(
    wins.map(({ game }) => positionOf(game)),
    true,
    5,
    budget,
  );
  const found = wins.map(({ game }) => finisher.boundsOf(positionOf(game), true).most);
  expect(found.map((most) => (most > 5 ? undefined : most))).toEqual(
    wins.map(({ turns }) => turns),
  );
  expect(found).toEqual(expect.arrayContaining([1, 3, 5]));
});

test('a win that the limit on quiet turns cuts short is a draw, and analysis says so', async () => {
  const { game } = wins.find(({ turns }) => turns === 5);
  const withLeft = (left, options) =>
    loadGame(RULES, { position: game.position.replace(/\d+$/, 100 - left), ...options });
  const said = async (each) =>
    verdictOn(each, { exact: await engine.solve(each) }, () => 'X', false)
      .map((message) => formatMessage(message))
      .join(' ');
  const [late, inTime] = [await withLeft(4), await withLeft(5)];
  expect([late.quietTurns, inTime.quietTurns]).toEqual([96, 95]);
  expect(await engine.solve(late)).toMatchObject({ value: 'draw', unlimited: 'win' });
  expect(await said(late)).toMatch(/^Drawn .* before X can force/);
  expect(await said(inTime)).toMatch(/^Without the draw rules, .* may end the game first/);
  expect(await said(game)).toMatch(/^Won .* assumes that no draw rule/);
  expect(await said(await withLeft(4, { drawRules: false }))).toBe('Won with perfect play for X.');

  const winner = inTime.turn;
  while (!inTime.result && inTime.quietTurns)
    inTime.play((await engine.search(inTime, { timeMs: 1 })).move);
  expect(inTime.result?.winner ?? inTime.quietTurns).toBeOneOf([winner, 0]);
});

test('a draw at the second occurrence changes no value while pieces are placed', async () => {
  for (const moves of ['a1 c1 d4 b2', 'b3 d2 e1 d3 e3', 'a3 b4 d3 e1 a5 b3']) {
    const valuesAt = async (repetitionAt) =>
      engine.solve(await loadGame({ base: 'six-mens-morris', pieces: 5, repetitionAt }, { moves }));
    expect(await valuesAt(2)).toEqual(await valuesAt(3));
  }
});

test('no proved win is called an estimate', async () => {
  const game = await loadGame('nine-mens-morris');
  const ids = (value) =>
    verdictOn(game, { exact: null, result: { value } }, String, false).map(({ id }) => id);
  expect([ids(null), ids('win')]).toEqual([['study.estimates'], []]);
});

test('the trap of a lost position counts its replies rightly', async () => {
  const lost = wins.flatMap(({ game }) => {
    const [move] = Object.entries(valuesOf(game).moves).find(([, value]) => value === 'win');
    return after(game, move).result ? [] : after(game, move);
  });
  const traps = await Promise.all(
    lost.map(async (game) => ({ game, ...(await engine.solve(game)).trap })),
  );
  const { game, move, right, replies } = traps.find((each) => each.move);
  const values = Object.values(valuesOf(after(game, move)).moves);
  expect([right, replies]).toEqual([values.filter((each) => each === 'win').length, values.length]);
});

test('a review marks the very move after which the game was decided', async () => {
  const random = seededRandom(3);
  const game = start.clone();
  let decisive;
  while (!game.result && game.moves.length < 16) {
    const before = oracle.valueOf(positionOf(game));
    game.play(pick(random, game.legalMoves()));
    if (OPPOSITE[oracle.valueOf(positionOf(game))] !== before) decisive = game.moves.length;
  }
  const record = await parseRecord(game.moves.join(' '), { game: RULES });
  const { turningPoint } = await reviewGame(engine, record, { nodes: 200 });
  expect([typeof decisive, turningPoint.turn]).toEqual(['number', decisive]);
});
