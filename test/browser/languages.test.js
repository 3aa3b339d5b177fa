import { expect, test } from 'vitest';
import { serve } from '../../scripts/serve.ts';
import { PACKS } from '../../web/locales/packs.ts';
import {
  axeFindings,
  embed,
  eventsOn,
  eventually,
  point,
  ready,
  textOf,
  untilTurn,
  visit,
} from '../support/browser.js';

const TAG = '<board-game game="sahmatloudi" computer="none"></board-game>';
const status = (page) => textOf(page, 'status');
const frameLang = (page) => page.locator('.frame').getAttribute('lang');

test('a board follows the nearest lang, and fetches only that pack', async () => {
  const packs = [];
  const page = await embed(`<div lang="de"><div id="near" lang="fi-FI">${TAG}</div></div>`, {
    before: (each) =>
      each.on('request', (sent) =>
        packs.push(...(sent.url().match(/(?<=extras\/)(de|fi|mn)\b/g) ?? [])),
      ),
  });
  expect([await status(page), await frameLang(page), packs]).toEqual([
    'Vuorossa: Hyökkääjät.',
    'fi',
    ['fi'],
  ]);
  expect(await page.locator('.rules').textContent()).toMatch(
    /jaarlinsa[^]*Tästä saamelaisesta[^]*kielimalli/,
  );
  await page.evaluate(() => board.play('e2-c2'));
  expect(await page.getByRole('log').innerText()).toBe('Hyökkääjät: paikasta e2 paikkaan c2.');
  await page.evaluate(() => near.removeAttribute('lang'));
  await eventually(() => status(page)).toBe('Am Zug: Verteidiger.');
  await page.evaluate(() => (board.lang = 'no such tongue'));
  await eventually(() => status(page)).toBe('Defenders to move.');
  expect([await frameLang(page), await eventsOn(page, 'error')]).toEqual(['en-GB', []]);
});

test('play goes on in English while a pack cannot be fetched, and strings go on top of it', async () => {
  const page = await embed(`<div lang="de">${TAG}</div>`, {
    before: (each) => each.route('**/extras/de-*', (route) => route.abort()),
  });
  expect(await status(page)).toBe('Attackers to move.');
  await page.unrouteAll();
  await page.evaluate(() => board.play('e2-c2'));
  await eventually(() => status(page)).toBe('Am Zug: Verteidiger.');
  await page.evaluate(() => (board.strings = { hint: 'Rat', hnit: 'x', toMove: () => 7 }));
  await eventually(() => eventsOn(page, 'error')).toEqual(['invalid-option', 'invalid-option']);
  expect([await status(page), await textOf(page, 'actions')]).toEqual([
    'Am Zug: Verteidiger.',
    expect.stringMatching(/Zurück\s+Vor\s+Rat/),
  ]);
});

/** The texts that are wider than their box, or stand outside the board. */
function overflowing() {
  for (const fold of board.shadowRoot.querySelectorAll('details')) fold.open = true;
  const { right } = board.getBoundingClientRect();
  const sticksOut = (each) =>
    each.getBoundingClientRect().right > right + 0.5 ||
    (each.scrollWidth > each.clientWidth + 1 && getComputedStyle(each).overflowX === 'visible');
  return [...board.shadowRoot.querySelectorAll('.game :not(svg *, .unseen, option)')]
    .filter((each) => each.textContent.trim() && sticksOut(each))
    .map((each) => each.textContent.trim().slice(0, 40));
}

test('every language fits 240 px, with all panels open', async () => {
  const page = await embed(
    '<board-game game="xonin-shatar" moves="a1 d2 a4 d6 a7xd2" clock="5+3" controls="all" sound style="width: 240px"></board-game>',
  );
  for (const code of PACKS.keys()) {
    await page.evaluate((lang) => (board.lang = lang), code);
    await eventually(() => frameLang(page)).toBe(code);
    expect(await page.evaluate(overflowing), code).toEqual([]);
  }
});

test('the site’s switch changes its pages and boards, in every tab and after a reload', async () => {
  const page = await visit('/?lang=mn', { viewport: { width: 360, height: 740 } });
  const link = (tab) => tab.locator('header nav a').first().innerText();
  await eventually(() => link(page)).toBe('Тоглох');
  expect([
    await page.evaluate(() => document.documentElement.scrollWidth),
    await axeFindings(page),
  ]).toEqual([360, []]);
  const other = await page.context().newPage();
  await other.goto(new URL('analysis.html', page.url()).href);
  await page.getByLabel('Хэл').selectOption('fi');
  await eventually(() => link(other)).toBe('Pelaa');
  await page.reload();
  await ready(page);
  expect(await status(page)).toContain('Sinun vuorosi');
  expect(await page.locator('footer').innerText()).toContain('kielimalli');
  await page.getByLabel('Kieli').selectOption('en');
  await eventually(() => status(page)).toContain('Your move');
});

test('the site calls a game what the board calls it, and finds it by that name', async () => {
  const page = await visit('/?lang=de');
  const picker = page.locator('game-picker');
  await eventually(() => page.locator('header nav a').first().innerText()).toBe('Spielen');
  await picker.locator('.opener').click();
  await picker.getByRole('searchbox').fill('müh');
  await picker.getByRole('button', { name: 'Mühle', exact: true }).click();
  await eventually(() => page.title().catch(() => '')).toBe('Mühle · Boardlore');
  expect(await picker.locator('.name').innerText()).toBe('Mühle');
  expect(await page.locator('board-game .chip').innerText()).toContain('Mühle');
});

test('the site works under any path', async () => {
  const host = await serve('.');
  const page = await visit('/frame.html');
  const strays = [];
  page.on(
    'response',
    (answer) =>
      (answer.ok() && answer.url().includes('/site/')) ||
      !answer.url().startsWith('http') ||
      strays.push(answer.url()),
  );
  try {
    await page.goto(`${host.origin}/site/?lang=de`);
    await point(page, 'a1').click();
    await untilTurn(page, 2);
    const links = await page.locator('a').evaluateAll((all) => all.map(({ href }) => href));
    await page.getByRole('link', { name: 'Einbetten' }).click();
    expect(await page.locator('pre').innerText()).toContain(
      `src="${host.origin}/site/boardlore.js"`,
    );
    expect([strays, links.filter((href) => !href.startsWith(`${host.origin}/site/`))]).toEqual([
      [],
      [],
    ]);
  } finally {
    host.close();
  }
});
