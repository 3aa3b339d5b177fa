// Older saves, and backups.
import { beforeEach, describe, expect, test } from 'vitest';
import { loadGame, parseRecord } from '../../web/boardlore-engine.ts';
import { newGame } from '../../web/elements/session/intents.ts';
import { recordOf } from '../../web/records/record.ts';
import { Browser, STUDY, XONIN, fixture, open, useFakeTime } from './support.js';

beforeEach(useFakeTime);

describe('saves of house games', () => {
  const LAPLAND = {
    storageKey: 'k',
    computer: 'none',
    controls: 'all',
    ruleset: { base: 'sahmatloudi', name: 'Lapland' },
  };

  test('house-save-2.json opens on its boards, with its deleted line', async () => {
    const browser = new Browser(JSON.parse(fixture('house-save-2')));
    const ruleset = { base: 'xonin-shatar', name: 'Ten }| each', pieces: 10 };
    const mill = await open({ storageKey: 'k', computer: 'none', ruleset, moves: 'a1' }, browser);
    const { match } = (await open(LAPLAND, browser)).session;
    match.edit((sheet) => sheet.restoreDeleted());
    expect([mill.session.match.game.moves, match.game.moves]).toEqual([
      ['a1', 'd2', 'g7'],
      ['e2-c2', 'e4-b4'],
    ]);
    expect([(await mill.list()).length, mill.session.notices.shown.size]).toEqual([2, 0]);
  });

  test('house-save-1.json opens on its board, once', async () => {
    const browser = new Browser({ 'boardlore:k': fixture('house-save-1') });
    await open(LAPLAND, browser);
    const { session, list } = await open(LAPLAND, browser);
    expect([session.match.game.moves, session.settings.level, (await list()).length]).toEqual([
      ['e2-c2', 'e4-b4'],
      7,
      1,
    ]);
  });
});

test('a version 1 save opens though storage is full, and later displaces no newer game', async () => {
  const browser = new Browser({ 'boardlore:k': fixture('save-1') });
  browser.room = 0;
  const full = await open({ ...XONIN, computer: 'none' }, browser);
  expect(full.session.match.game.moves).toHaveLength(5);
  browser.room = Infinity;
  await browser.settle(newGame(full.session));
  await full.play('g7');
  const { session, list } = await open(XONIN, browser);
  expect([
    session.match.game.moves,
    (await list()).map(({ record }) => record.moves.length).sort(),
  ]).toEqual([['g7'], [1, 5]]);
});

test.each([
  ['save', 'boardlore:k', 'save-1', Infinity],
  ['list item', 'boardlore-shelf:1', 'shelf-1', Infinity],
  ['list item in full storage', 'boardlore-shelf:1', 'shelf-1', fixture('shelf-1').length + 90],
])('a version 1 %s stays deleted, until it is put back', async (_, name, file, room) => {
  const browser = Object.assign(new Browser({ [name]: fixture(file) }), { room });
  const listAnew = async () => (await open({ game: 'fettas' }, browser)).list();
  const { library, list } = await open({ game: 'fettas' }, browser);
  const [{ id }] = await list();
  expect(`boardlore-game:${id}` in browser.items).toBe(room === Infinity);
  const putBack = await browser.settle(library.remove(id));
  expect([await list(), await listAnew()]).toEqual([[], []]);
  await browser.settle(putBack());
  expect([await list(), await listAnew()]).toMatchObject([[{ id }], [{ id }]]);
});

describe('a backup', () => {
  test('backup-1.json opens whole, in any order of its keys', async () => {
    const { library, list } = await open(XONIN);
    const { games, ...rest } = JSON.parse(fixture('backup-1'));
    for (const text of [fixture('backup-1'), JSON.stringify({ games, ...rest })])
      expect((await library.restore(text)).unreadable).toBe(0);
    expect(await list()).toMatchObject([
      { savedAt: 1798617120628, level: 10, record: { moves: ['a1', 'd2', 'g7', 'g4'] } },
    ]);
  });

  test('brings a study’s later state, and an earlier one takes nothing away', async () => {
    const { session, paste, library, list } = await open(STUDY);
    await paste('1. a1 d2 2. g7 *');
    const early = await library.backUp();
    session.match.edit((sheet) => sheet.delete());
    session.match.resign();
    const other = await open(STUDY);
    for (const text of [early, await library.backUp()]) await other.library.restore(text);
    await library.restore(early);
    const ends = async (games) =>
      (await games()).map(({ record }) => [record.moves, record.result?.winner]);
    expect([await ends(list), await ends(other.list)]).toEqual(
      Array(2).fill([[['a1', 'd2'], 'p2']]),
    );
  });

  const recordWith = async (tags, text = 'a1 d2 1-0') =>
    parseRecord(`[Game "xonin-shatar"]\n${tags}\n${text}`);

  test('holds a game that is too long for a record file', async () => {
    const { library, browser } = await open(XONIN);
    const moves = 'd1-c1 e3-d3 c1-d1 d3-e3 '.repeat(2501);
    await browser.settle(
      library.add([recordOf(await loadGame('tablut', { moves, drawRules: false }))]),
    );
    const other = await open(XONIN);
    await other.browser.settle(other.library.restore(await library.backUp()));
    expect((await other.list())[0].record.moves).toHaveLength(10_004);
  });

  test('a game that gained a comment is the same game, and one at another level is not', async () => {
    const { library, list } = await open(XONIN);
    const at = (level, text) => recordWith(`[Computer "p2"]\n[Level "${level}"]`, text);
    await library.add([await at(1), await at(2), await at(1, 'a1 {Good} d2 1-0'), await at(1)]);
    expect(
      (await list()).map(({ level, record }) => [level, record.root.children[0].comment]).sort(),
    ).toEqual([
      [1, 'Good'],
      [2, ''],
    ]);
  });

  test('says how many games came in before storage was full, and refuses a file that is cut off', async () => {
    const { library } = await open(XONIN);
    await library.add(await Promise.all(['a1', 'd2', 'g7'].map((move) => recordWith('', move))));
    const [text, other] = [await library.backUp(), await open(XONIN)];
    other.browser.room = 700;
    await expect(other.library.restore(text)).rejects.toThrow('2 of the 3 games came in');
    await expect(other.library.restore(text.slice(0, -9))).rejects.toThrow('cut off');
  });
});
