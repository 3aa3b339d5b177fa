// The board comes first, and stays where it is.
import { expect, test } from 'vitest';
import {
  clickPoints,
  embed,
  eventually,
  movesOn,
  point,
  press,
  textOf,
  untilTurn,
  visit,
} from '../support/browser.js';

const PHONE = { width: 390, height: 664 };
const boxOf = (page, selector) => page.locator(selector).first().boundingBox();
const bottomOf = async (locator) => locator.boundingBox().then(({ y, height }) => y + height);

test.each([
  ['xonin-shatar', PHONE],
  ['sahmatloudi', PHONE],
  ['sahmatloudi', { width: 1280, height: 720 }],
])('%s fits the first screen of %j, and its board never moves', async (id, viewport) => {
  const page = await visit(`/?game=${id}`, { viewport });
  const before = await boxOf(page, '[part="board"]');
  expect(before.y).toBeLessThanOrEqual(180);
  for (const part of ['goal', 'player', 'actions'])
    expect(await bottomOf(page.locator(`[part="${part}"]`).last())).toBeLessThan(viewport.height);
  await page.evaluate(() => board.play(board.currentGame.legalMoves()[0]));
  await untilTurn(page, 2);
  for (const name of ['Hint', 'Resign', 'New game']) {
    await press(page, name);
    if (name === 'Hint') await page.locator('.arrow').first().waitFor({ state: 'attached' });
    expect(await boxOf(page, '[part="board"]')).toEqual(before);
  }
});

test('in analysis on a phone, the board, the steps and the comment are in view together', async () => {
  const page = await visit('/analysis.html', { viewport: PHONE });
  await point(page, 'a1').click();
  const comment = page.getByLabel('Comment on this position');
  const { y } = await boxOf(page, '[part="board"]');
  expect((await bottomOf(comment)) - y).toBeLessThan(PHONE.height);
  expect(await bottomOf(page.getByRole('button', { name: 'Next' }))).toBeLessThan(PHONE.height);
});

test('an empty board has no rings, and the keys are shown to a keyboard alone', async () => {
  const page = await embed('<board-game game="xonin-shatar" computer="none"></board-game>');
  expect(await page.locator('.target').count()).toBe(0);
  await point(page, 'a1').click();
  expect(await page.locator('.keys').isVisible()).toBe(false);
  await page.keyboard.press('ArrowUp');
  await page.getByText('Enter picks ·').waitFor();
});

test('the list shows a comment on the start, and numbers a game that Dark begins', async () => {
  const page = await visit('/analysis.html');
  await page.getByText('Set up a position').click();
  await press(page, 'Edit the board');
  await point(page, 'a1').click();
  await page.getByLabel('To move').selectOption('Dark');
  await press(page, 'Use this position');
  await page.getByLabel('Comment on this position').fill('At the start');
  await clickPoints(page, 'd2 g7');
  expect(await textOf(page, 'moves')).toMatch(/At the start\s+1\s+d2\s+2\s+g7/);
});

test('a double click on a line plays one move, and the game list follows a paste', async () => {
  const page = await visit('/analysis.html');
  await page.locator('.variant').first().dblclick({ delay: 150 });
  expect(await movesOn(page)).toHaveLength(1);
  await page.getByText('Open and share').click();
  await page.getByLabel('Paste a game').fill('[Game "tablut"]\ne2-c2');
  await press(page, 'Open');
  await eventually(() => page.locator('game-picker .name').innerText()).toBe('Sahmatloudi');
});

test('"Copied." goes with the game that was copied', async () => {
  const page = await visit('/analysis.html', { permissions: ['clipboard-write'] });
  await page.getByText('Open and share').click();
  await press(page, 'Copy');
  await page.getByText('Copied.').waitFor();
  await point(page, 'a1').click();
  expect(await page.getByText('Copied.').count()).toBe(0);
});

test.each(['en', 'de', 'fi', 'mn'])(
  'a study’s toolbar keeps to one row at 360 px, in %s',
  async (lang) => {
    const page = await visit('/analysis.html', { viewport: { width: 360, height: 640 } });
    await page.evaluate((code) => Object.assign(board, { lang: code }).ready, lang);
    await eventually(() =>
      page.locator('board-game .frame').evaluate((frame) => frame.lang || 'en'),
    ).toBe(lang);
    const boxes = await page
      .locator('.toolbar .control')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    expect([boxes.length, new Set(boxes.map(({ top }) => top)).size]).toEqual([9, 1]);
    expect(Math.min(...boxes.map(({ width }) => width))).toBeGreaterThanOrEqual(24);
  },
);
