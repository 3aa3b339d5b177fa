// The end of a game, what comes after it, and its sounds.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  axeFindings,
  clickPoints,
  embed,
  eventually,
  movesOn,
  point,
  press,
  reload,
  textOf,
  untilTurn,
  visit,
} from '../support/browser.js';
import { setUp } from '../support/games.js';

const { position: ALMOST } = await setUp('nine-mens-morris', { p1: 'a1 a7 b4 g7', p2: 'd2 d5 f6' });
const winning = (attributes = '') =>
  embed(`<board-game game="nine-mens-morris" level="1" position="${ALMOST}" ${attributes}>`);

test('a win says why, and offers the next level', async () => {
  const page = await winning();
  await clickPoints(page, 'b4-a4xd2');
  await page.getByText('You win!').waitFor();
  expect([await textOf(page, 'ending'), await axeFindings(page)]).toEqual([
    expect.stringMatching(/You win!\s+Dark /),
    [],
  ]);
  await press(page, 'Take on level 2: Novice');
  await eventually(() => page.evaluate(() => [board.level, board.record.moves])).toEqual([2, []]);
});

test('a game that favours one side says so, and is played as a match of two', async () => {
  const page = await embed('<board-game game="xonin-shatar" level="1"></board-game>');
  expect(await textOf(page, 'settings')).toContain('play two games and swap sides');
  await press(page, 'Resign');
  await press(page, 'Second game, sides swapped');
  await untilTurn(page, 1);
  await press(page, 'Resign');
  await page.getByText('Over both games: you 0, the computer 2.').waitFor();
});

test('a finished game can be reviewed where it was played', async () => {
  const page = await winning();
  await clickPoints(page, 'b4-a4xd2');
  await press(page, 'Review this game');
  await page.getByRole('slider').waitFor();
  expect(await page.locator('[part="ending"]').count()).toBe(0);
});

test('a hopeless game can be ended', async () => {
  const { position } = await setUp('xonin-shatar', {
    p1: 'a1 g7 d5',
    p2: 'b2 b4 f2 f6 d7 c3 e3 g1',
  });
  const page = await embed(`<board-game game="xonin-shatar" level="1" position="${position}">`);
  await clickPoints(page, 'a1-a4');
  await press(page, 'End the game');
  expect(await textOf(page, 'status')).toBe('Dark wins. Light resigned.');
});

function countTones() {
  const { start } = OscillatorNode.prototype;
  window.tones = 0;
  OscillatorNode.prototype.start = function (time) {
    tones++;
    start.call(this, time);
  };
}

test('sounds need the attribute, differ for a mill, and stay muted after a reload', async () => {
  const page = await embed(
    '<board-game game="xonin-shatar" computer="none" storage-key="k"></board-game>',
    { before: (fresh) => fresh.addInitScript(countTones) },
  );
  const tonesOf = async (move) => {
    await page.evaluate('tones = 0');
    await clickPoints(page, move);
    return page.evaluate('tones');
  };
  const switchOn = () => page.evaluate(() => Object.assign(board, { sound: true }).ready);
  expect(await tonesOf('a1 d2 a4')).toBe(0);
  await switchOn();
  const [move, mill] = [await tonesOf('d3'), await tonesOf('a7xd3')];
  expect([move > 0, mill > move]).toEqual([true, true]);
  await press(page, 'Mute');
  await reload(page);
  await switchOn();
  expect(await tonesOf('g1')).toBe(0);
});

test('the site lists games to continue and results, and moves them to another browser', async () => {
  const page = await visit('/');
  for (const action of ['Resign', 'New game']) {
    await point(page, 'a1').click();
    await untilTurn(page, 2);
    await press(page, action);
    if (action === 'Resign') await press(page, 'New game');
    await eventually(() => movesOn(page)).toEqual([]);
  }
  const results = /Xonin Shatar\s+Light\s+1\s+0\s+0\s+1/;
  await eventually(() => page.locator('.results').innerText()).toMatch(results);
  await page.getByRole('link', { name: /^Xonin Shatar · 2 turns/ }).click();
  await page.waitForFunction(() => board?.currentGame?.moves.length === 2);

  await page.getByRole('link', { name: 'Study' }).click();
  await page.getByRole('button', { name: /^Xonin Shatar · 2 turns · the computer won/ }).waitFor();
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Export all')]);
  const buffer = readFileSync(await file.path());
  const other = await visit('/analysis.html');
  for (const report of ['2 games added.', '2 already here.']) {
    await other.getByLabel('Import games').setInputFiles({ name: 'a.json', mimeType: '', buffer });
    await other.getByText(report).waitFor();
  }
  expect(await other.locator('.results').innerText()).toMatch(results);
});
