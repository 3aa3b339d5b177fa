// Whatever discards work can be undone.
import { expect, test } from 'vitest';
import { formatLink, parseRecord } from '../../web/boardlore-engine.ts';
import {
  clickPoints,
  embed,
  eventually,
  movesOn,
  point,
  press,
  ready,
  reload,
  site,
  storedOn,
  textOf,
  isInView,
} from '../support/browser.js';

const board = (attributes) =>
  `<board-game game="xonin-shatar" computer="none" ${attributes}></board-game>`;
const resultOn = (page) => page.evaluate('board.record.result');
const moveButton = (page, name) => page.locator('.move', { hasText: name });

async function studying(text) {
  const path = `/study-${site.pages.size}.pgn`;
  site.pages.set(path, { body: `[Game "xonin-shatar"]\n${text}` });
  return embed(board(`controls="all" src="${path}"`));
}

test('New game can be taken back, even when pressed twice and after a reload', async () => {
  const page = await embed(board('storage-key="k"'));
  await clickPoints(page, 'a1 d2');
  await press(page, 'New game');
  await press(page, 'Back to the last game');
  await eventually(() => movesOn(page)).toEqual(['a1', 'd2']);
  await page.getByRole('button', { name: 'New game' }).dblclick();
  await reload(page);
  expect(await movesOn(page)).toEqual([]);
  expect(await page.getByRole('button', { name: 'Undo' }).isDisabled()).toBe(true);
  await press(page, 'Back to the last game');
  await eventually(() => movesOn(page)).toEqual(['a1', 'd2']);
});

test('"Delete from here" can be taken back, with the result', async () => {
  const page = await studying('1. a1 d2 {Why} 2. g7 (2. g4) 1-0');
  const before = await page.evaluate('board.record');
  await moveButton(page, 'd2').click();
  await press(page, 'Delete from here');
  expect(await textOf(page, 'notice')).toContain('3 moves were deleted');
  await press(page, 'Put back');
  expect(await page.evaluate('board.record')).toEqual(before);
});

test('a declared result survives Resign in a variation, and "Make main line" there and back', async () => {
  const page = await studying('1. a1 d2 2. g7 (2. g4) 1-0');
  const declared = await resultOn(page);
  await moveButton(page, 'g4').click();
  await page.evaluate('board.resign()');
  expect(await resultOn(page)).toEqual(declared);
  await press(page, 'Make main line');
  expect([await resultOn(page), await textOf(page, 'moves')]).toEqual([
    null,
    expect.stringContaining('Light wins'),
  ]);
  await moveButton(page, 'g7').click();
  await press(page, 'Make main line');
  expect([await resultOn(page), declared.winner]).toEqual([declared, 'p1']);
});

test('Undo, Resign, Undo keeps Redo', async () => {
  const page = await embed(board('moves="a1 d2 g7"'));
  for (const name of ['Undo', 'Resign', 'Undo', 'Redo']) await press(page, name);
  expect([await movesOn(page), await resultOn(page)]).toEqual([['a1', 'd2', 'g7'], null]);
});

test('notes stay on switching between the games of a file', async () => {
  const page = await embed(board('controls="all"'));
  await page.getByText('Open and share').click();
  await page.getByLabel('Paste a game').fill('[Game "fettas"]\na1 *\n[Game "nao-guti"]\nd2 g7 *');
  await press(page, 'Open');
  await press(page, 'All games (2)');
  const games = page.getByLabel('Games to open').getByRole('button');
  await games.first().click();
  await eventually(() => movesOn(page)).toEqual(['a1']);
  await page.getByLabel('Comment on this position').fill('A note');
  await games.last().click();
  await eventually(() => movesOn(page)).toEqual(['d2', 'g7']);
  await games.first().click();
  await eventually(() => page.getByLabel('Comment on this position').inputValue()).toBe('A note');
});

const link = await formatLink(await parseRecord('[Game "xonin-shatar"]\nb2 d2 f2'), 'http://a/');
const { hash } = new URL(link);

test('a link opens on the playable board beside the visitor’s game, and Back returns to that', async () => {
  const page = await embed(board('readonly controls="all"') + board('storage-key="k" id="own"'));
  const shown = () => page.evaluate('[board.currentGame.moves, own.currentGame.moves]');
  await page.evaluate('own.play("a1")');
  await page.evaluate((text) => (location.hash = text), hash);
  await eventually(shown).toEqual([[], ['b2', 'd2', 'f2']]);
  await reload(page);
  await eventually(shown).toEqual([[], ['b2', 'd2', 'f2']]);
  await page.goBack({ waitUntil: 'commit' });
  await eventually(shown).toEqual([[], ['a1']]);
  expect(await storedOn(page)).toEqual(['a1', 'b2 d2 f2']);
});

test('a link that was cut off says so in view, and costs no game', async () => {
  const page = await embed(`<p style="height: 1500px"></p>${board('storage-key="k"')}`);
  await point(page, 'a1').click();
  await page.evaluate((text) => (scrollTo(0, 0), (location.hash = text)), hash.slice(0, -9));
  expect(await textOf(page, 'error')).toContain('does not show the linked game');
  await ready(page);
  expect([await isInView(page, '[part="error"]'), await storedOn(page)]).toEqual([true, ['a1']]);
});

test('deleted moves can be restored after other moves and a reload', async () => {
  const page = await embed(board('controls="all" storage-key="k" moves="a1 d2"'));
  await page.getByLabel('Comment on this position').fill('Why');
  await press(page, 'Delete from here');
  await point(page, 'g7').click();
  await reload(page);
  await press(page, 'Restore the deleted moves');
  await eventually(() => page.evaluate('board.record.root.children[0].children')).toMatchObject([
    { move: 'g7' },
    { move: 'd2', comment: 'Why' },
  ]);
});
