import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { games } from '../../web/boardlore-engine.ts';
import { axeFindings, browser, eventually, press, site, visit } from '../support/browser.js';

const PHONE = { viewport: { width: 360, height: 740 } };
const figuresOn = async (page, status) => {
  await page.getByText(status).waitFor();
  return page.locator('.verdicts > li > p, .measure td:last-child').allInnerTexts();
};

test('a rule is changed and surveyed, and its link gives the same figures in a fresh page', async () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await visit('/lab.html?game=six-mens-morris&player=200nodes&games=20', {
    permissions,
  });
  await page.getByLabel('Name', { exact: true }).fill('<b>=Five</b>');
  await page.getByLabel('Pieces each').fill('5');
  await eventually(() => page.locator('.variant-rules mark').innerText()).toContain('5 pieces');
  await press(page, 'Survey beside its parent');
  const figures = await figuresOn(page, 'Done: 40 games');
  expect(await page.locator('.verdicts h3').allInnerTexts()).toEqual([
    'Six Men’s Morris',
    '<b>=Five</b>',
  ]);
  const [parent, variant] = await page
    .locator('.measure:has-text("Length") td:last-child')
    .allInnerTexts();
  expect(variant).not.toBe(parent);

  await press(page, 'Copy a link to these figures');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const fresh = await visit(link.replace(site.origin, ''));
  expect(await figuresOn(fresh, 'Done: 40 games')).toEqual(figures);
  expect(await fresh.getByLabel('Pieces each').inputValue()).toBe('5');

  const [download] = await Promise.all([
    fresh.waitForEvent('download'),
    press(fresh, 'Save as CSV'),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(
    '\n<b>=Five</b>,200nodes,2500,20,1,',
  );
  await fresh.getByRole('link', { name: 'Play it' }).click();
  await fresh.waitForFunction(() => board?.currentGame?.ruleset.pieces === 5);
  await page.goBack();
  await eventually(() => page.locator('.verdicts h3').count()).toBe(1);
});

test('the form objects at the field and keeps what was typed, and the board follows and edits', async () => {
  const page = await visit('/lab.html?game=sahmatloudi-5#variant');
  const flying = page.getByLabel('Pieces left when flying starts');
  await flying.fill('3');
  await page.reload();
  await eventually(() => page.locator('.rule:has(#rule-fliesAt) [role=alert]').innerText()).toMatch(
    /step/,
  );
  expect([await flying.inputValue(), await flying.getAttribute('aria-invalid')]).toEqual([
    '3',
    'true',
  ]);
  await flying.fill('');
  await page.getByLabel('Squares a side').selectOption('7');
  await eventually(() => page.locator('.start-editor [data-point]').count()).toBe(49);
  await press(page, 'c2');
  for (const key of ['ArrowUp', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await eventually(() => page.getByLabel('Start', { exact: true }).inputValue()).toMatch(
    /^\/x{7}\/2x4\/1x5\//,
  );
  await press(page, 'Solve it');
  await page.getByText('a forced win for the first player within 1 turn.').waitFor();
});

test('the Lab opens on stored results, and a run can be stopped', async () => {
  const page = await visit('/lab.html', PHONE);
  await page.getByText('Stored results of 1,000 games').waitFor();
  const lines = await page.locator('.verdicts > li').allInnerTexts();
  expect([lines.length, lines[4]]).toEqual([
    10,
    expect.stringMatching(/0\.851[^]*Forced win[^]*3 turns/),
  ]);
  expect([
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    await axeFindings(page),
  ]).toEqual([true, []]);
  await page.goto(`${site.origin}/lab.html?game=brandubh&player=random&games=100000`);
  await page.getByText('so far').waitFor();
  await press(page, 'Stop');
  await page.getByText(/Stopped after [\d,]+ of 100,000 games/).waitFor();
  // The link plays just the games that had been played.
  await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.link = text)));
  await press(page, 'Copy a link to these figures');
  const figures = await page.locator('.measures').innerText();
  await page.goto(await page.evaluate(() => window.link));
  await page.getByText(/Stopped after [\d,]+ of 100,000 games/).waitFor();
  expect(await page.locator('.measures').innerText()).toBe(figures);
});

test('a solved game’s value stands beside its verdict, and a draft outlasts Undo, Back and a reload', async () => {
  const page = await visit('/lab.html?game=xonin-shatar&game=nao-guti&game=fettas');
  expect(await page.locator('.verdicts li').first().innerText()).toContain(
    'With perfect play, the game is a win for the first player',
  );
  await page.getByRole('button', { name: 'Remove Nao Guti' }).dblclick();
  expect(await page.locator('.verdicts h3').allInnerTexts()).toEqual(['Xonin Shatar', 'Fettas']);
  const pieces = page.getByLabel('Pieces each');
  await pieces.fill('7');
  await page.getByRole('button', { name: 'Undo all changes' }).dblclick();
  await eventually(() => pieces.inputValue()).toBe('12');
  await press(page, 'Bring my changes back');
  await eventually(() => pieces.inputValue()).toBe('7');
  await page.goBack();
  await page.getByRole('button', { name: 'Remove Nao Guti' }).waitFor();
  await page.reload();
  expect(await pieces.inputValue()).toBe('7');
});

test('on a phone the map opens on the pins of the games that were found', async () => {
  const page = await visit('/games.html?view=map&region=Asia', PHONE);
  const isInView = async () => {
    const { x, width } = await page.locator('.pin').first().boundingBox();
    return x > 0 && x + width < 360;
  };
  await eventually(isInView).toBe(true);
  await page.getByLabel('Search').fill('twelve');
  await eventually(isInView).toBe(true);
});

test('every game has a page and a picture that need no script', async () => {
  const context = await browser.newContext({ javaScriptEnabled: false });
  const page = await context.newPage();
  await page.goto(`${site.origin}/games.html`);
  expect(await page.locator('main a').count()).toBe(games.length);
  await page.getByRole('link', { name: 'Xonin Shatar', exact: true }).click();
  expect(await page.title()).toBe('Xonin Shatar · Boardlore');
  expect(await page.locator('main').innerText()).toMatch(
    /never be removed[^]*A mill: [^]*1963–1966[^]*Tule Paid[^]*Études mongoles 5: 7–60[^]*DLP\.Games\.867/,
  );
  await context.close();
  for (const { id, name } of games) {
    const text = readFileSync(`site/game-${id}.html`, 'utf8');
    expect(text).toContain(`<h1>${name}</h1>`);
    expect(text).not.toMatch(/undefined|NaN|\[object/);
  }
  const gallery = await visit('/games.html');
  const decoded = await gallery
    .locator('img')
    .evaluateAll((images) =>
      Promise.all(images.map(({ src }) => Object.assign(new Image(), { src }).decode())),
    );
  expect(decoded.length).toBe(games.length);
});

test('the gallery searches by other names, keeps its view over Back, and leads to a citation', async () => {
  const page = await visit('/games.html', PHONE);
  await page.getByLabel('Search').fill('Morabaraba');
  await page.getByText('Mlabalaba is also called Morabaraba.').waitFor();
  await press(page, 'Map');
  expect(await axeFindings(page)).toEqual([]);
  await page.locator('.pin').click();
  await page.waitForURL(/game-mlabalaba/);
  await eventually(() => page.locator('#citation').innerText()).toMatch(
    /Coertze 2002\. http.*mlabalaba\.html\. Accessed/,
  );
  expect([
    await page.evaluate(() => document.documentElement.scrollWidth),
    await axeFindings(page),
  ]).toEqual([360, []]);
  await page.goBack({ waitUntil: 'commit' });
  await press(page, 'Timeline');
  expect(await page.locator('.timeline li').allInnerTexts()).toEqual([
    expect.stringMatching(/Mlabalaba\s+1907–2002/),
  ]);
});

test('the play page knows a game by its other id, and leads to its page', async () => {
  const page = await visit('/?game=tablut');
  await page.getByRole('heading', { name: 'About Sahmatloudi' }).waitFor();
  expect(await page.title()).toBe('Sahmatloudi · Boardlore');
  await page.getByRole('link', { name: /sources and more/ }).click();
  await page.getByText('DLP.GameRulesets.4098').waitFor();
});

test('a small mill variant is solved, and goes to the Embed page with its rules', async () => {
  const page = await visit('/lab.html?game=six-mens-morris#variant');
  await page.getByLabel('Pieces each').fill('3');
  await page.locator('.variant-rules mark').waitFor();
  await press(page, 'Solve it');
  await page.getByText('Solved: with perfect play').waitFor();
  await page.getByRole('link', { name: 'Put it on your page' }).click();
  await eventually(() => page.locator('pre').first().innerText()).toMatch(/pieces\D{1,12}3/);
});
