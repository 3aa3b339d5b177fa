import { createServer } from 'node:http';
import { deflateSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import {
  formatLink,
  formatRecord,
  formatRecords,
  loadGame,
  parseRecord,
  parseRecords,
  readRecords,
} from '../../web/boardlore-engine.ts';
import { fetchRecord } from '../../web/records/fetch.ts';
import { readRecordAt } from '../../web/records/parse.ts';
import { addChild, recordOf } from '../../web/records/record.ts';
import { failure, seededRandom } from '../support/games.js';
import { contentOf, randomRecord } from '../support/records.js';

const XONIN = { game: 'xonin-shatar' };
const linkOf = (text) => `#boardlore=1.${deflateSync(text).toString('base64url')}`;

test('a link of a million games gives its first, and a stated limit ends the rest', async () => {
  const link = linkOf('a1 *\n'.repeat(1e6));
  expect((await parseRecord(link, XONIN)).moves).toEqual(['a1']);
  expect(await failure(readRecordAt(20_001, link, XONIN))).toMatch(/Line 20001: .*limit of 20,000/);
});

test('a large file is listed game by game, and other work goes on meanwhile', async () => {
  let count = 0;
  let countAtTimer;
  for await (const _ of readRecords('a1 d2 *\n'.repeat(5000), XONIN)) {
    if (++count === 1) setTimeout(() => (countAtTimer = count));
    if (countAtTimer) break;
  }
  expect(countAtTimer).toBeLessThan(5000);
});

test('a game past a limit spoils only itself', async () => {
  const found = await parseRecords(
    `${'d1-c1 e3-d3 c1-d1 d3-e3 '.repeat(2501)} *\ne2-c2 ${'(e2-c2 '.repeat(201)} *\ne2-c2 *`,
    { game: 'sahmatloudi' },
  );
  expect(found.map((each) => each.moves ?? each.message)).toEqual([
    expect.stringMatching(/10,000 turns/),
    expect.stringMatching(/limit of 200/),
    ['e2-c2'],
  ]);
});

test('what could not be read is not written', async () => {
  const long = recordOf(await loadGame('sahmatloudi', { drawRules: false }));
  const moves = ['d1-c1', 'e3-d3', 'c1-d1', 'd3-e3'];
  for (let turn = 0, node = long.root; turn < 10_001; turn++)
    node = addChild(node, moves[turn % 4]);
  for (const format of ['boardlore', 'otg'])
    expect(await failure(() => formatRecord(long, { format }))).toMatch(/10,000 turns/);
  const wordy = recordOf(await loadGame('xonin-shatar'));
  wordy.root.comment = '棋'.repeat(2e6);
  expect(await failure(formatLink(wordy))).toMatch(/limit of 5 MB/);
});

test('the greatest count of quiet turns, and a game given as a rule string, come back', async () => {
  const start = (await loadGame('brandubh')).position.replace(/0$/, '999999');
  const options = { position: start, drawRules: false };
  const { position } = await loadGame('brandubh', { ...options, moves: 'd1-c1' });
  const record = recordOf(await loadGame('brandubh', { ...options, position }));
  expect((await parseRecord(formatRecord(record))).position).toBe(position);
  const game = 'dim:5 start:/1t3/5/t1K1t/5/3t1/';
  const written = formatRecord({ ...recordOf(await loadGame(game)), game });
  expect((await parseRecord(written)).game.size).toBe(5);
});

test('a link with a changed character is refused, or still gives the same game', async () => {
  const record = await parseRecord('1. a1 d2 {Solid.} 2. a4 d3', XONIN);
  const link = await formatLink(record);
  for (let at = link.indexOf('.') + 1; at < link.length; at++) {
    const changed = link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1);
    expect(await parseRecord(changed).then(formatRecord, (error) => error.message)).toBeOneOf([
      'The link is cut short or damaged.',
      formatRecord(record),
    ]);
  }
  expect(await failure(parseRecord(linkOf(' '.repeat(6e6))))).toMatch(/limit of 5 MB/);
});

test('several records share a file, with their clocks and arrows', async () => {
  const random = seededRandom(1);
  const text = () => '\n[Game "x"] 1-0 [%cal Ge2c2] [%clk 0:04:58.3]';
  const records = [recordOf(await loadGame('gurgaldaj'))];
  for (const game of ['xonin-shatar', { base: 'sahmatloudi', kingStrength: 'weak' }, 'brandubh'])
    records.push(randomRecord(await loadGame(game), random, text));
  const found = await parseRecords(Buffer.from(formatRecords(records)));
  expect(found.map(contentOf)).toEqual(records.map(contentOf));
});

describe('fetchRecord', () => {
  const server = createServer(({ url }, response) => {
    if (url === '/games') response.end('a1 *\nd2 d2 *\ng7 *');
    else if (url === '/stalls') response.write('a1');
    else response.writeHead(404).end();
  });
  const at = (path) => `http://127.0.0.1:${server.address().port}${path}`;
  beforeAll(() => new Promise((resolve) => server.listen(0, '127.0.0.1', resolve)));
  afterAll(() => server.close().closeAllConnections());

  test('gives any game of a file, or says why not', async () => {
    const game = (index) => fetchRecord(at('/games'), { ...XONIN, index });
    expect((await game(3)).record.moves).toEqual(['g7']);
    expect([(await game(1)).collection, (await game()).collection.game]).toEqual([
      undefined,
      XONIN.game,
    ]);
    expect(await failure(game(2))).toMatch(/^invalid-record: Line 2/);
    expect(await failure(game(4))).toMatch(/no game 4: the file holds only 3 games/);
    expect(await failure(game(0))).toMatch(/^invalid-option: index/);
    expect(await failure(fetchRecord(at('/missing')))).toMatch(/^invalid-record: .*status 404/);
  });

  test('stops when it is told to, or after 15 seconds', async () => {
    const stop = new AbortController();
    const stopped = fetchRecord(at('/stalls'), { signal: stop.signal });
    stop.abort();
    await expect(stopped).rejects.toMatchObject({ name: 'AbortError' });
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const slow = failure(fetchRecord(at('/stalls')));
    vi.advanceTimersByTime(15_000).useRealTimers();
    expect(await slow).toMatch(/^download-failed/);
  });
});
