import { expect, test } from 'vitest';
import config from '../../vite.config.ts';
import {
  axeFindings,
  embed,
  eventually,
  point,
  press,
  untilTurn,
  visit,
} from '../support/browser.js';

const PHONE = { viewport: { width: 360, height: 740 } };

test.each(['/', '/games.html', '/analysis.html', '/embed.html', '/benchmark.html'])(
  '%s fits a phone, and axe finds nothing',
  async (path) => {
    const page = await visit(path, PHONE);
    expect([
      await page.evaluate(() => document.documentElement.scrollWidth),
      await axeFindings(page),
    ]).toEqual([360, []]);
  },
);

test('the gallery shows every game, the founding two first, and leads to play and relatives', async () => {
  const page = await visit('/games.html');
  const names = await page.locator('h3').allInnerTexts();
  expect([names.length, ...names.slice(0, 2), await page.locator('.gallery img').count()]).toEqual([
    33,
    'Xonin Shatar',
    'Sahmatloudi',
    33,
  ]);
  await page.getByRole('link', { name: 'Play Gurgaldaj' }).click();
  await page.waitForURL(/gurgaldaj/);
  await page.locator('.gallery a[href$="=xonin-shatar"]').click();
  await page.waitForURL(/xonin/);
  await point(page, 'a1').click();
  await untilTurn(page, 2);
  await press(page, 'Analyse this game');
  await page.waitForURL(/analysis/);
  await untilTurn(page, 2);
  await eventually(() => page.locator('.shelf li').count()).toBe(1);
});

test('the embed page writes a snippet that works', async () => {
  const page = await visit('/embed.html?game=brandubh');
  await page.getByLabel('The computer plays').selectOption('p1');
  await page.getByLabel('Flipped').check();
  const snippet = await page.locator('pre').innerText();
  expect(snippet).toContain('<board-game game="brandubh" computer="p1" level="1" flipped>');
  await untilTurn(await embed(snippet), 1);
});

test.each([
  ['with the headers of the site’s server', config.server.headers, 2],
  ['without them', {}, 1],
])(
  'an engine that is asked for two threads, %s, reports how many it has',
  async (_, headers, threads) => {
    const { build } = await import('vite');
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'error',
      build: {
        write: false,
        lib: { entry: 'web/boardlore-engine.ts', formats: ['iife'], name: 'boardlore' },
      },
    });
    const page = await embed('', { headers });
    await page.addScriptTag({ content: output[0].code });
    const result = await page.evaluate(async () => {
      const [game, engine] = [
        await boardlore.loadGame('tablut'),
        await boardlore.createEngine({ threads: 2 }),
      ];
      return [
        engine.threads,
        game.legalMoves().includes((await engine.search(game, { timeMs: 200 })).move),
      ];
    });
    expect(result).toEqual([threads, true]);
  },
);

test('the game picker searches, takes the keyboard, and is the same on a game’s own page', async () => {
  const page = await visit('/game-brandubh.html?lang=de', PHONE);
  const opener = page.getByRole('button', { name: /^Spiel: Brandubh/ });
  await opener.dblclick();
  expect([await page.locator('.choices .apart button').count(), await axeFindings(page)]).toEqual([
    9,
    [],
  ]);
  await page.keyboard.press('Escape');
  await eventually(() => opener.getAttribute('aria-expanded')).toBe('false');
  const tops = await page
    .locator('header nav a')
    .evaluateAll((links) => links.map((link) => link.offsetTop));
  expect(new Set(tops).size).toBe(1);
  await page.keyboard.press('Enter');
  await page.getByRole('searchbox').fill('welsh');
  await page.keyboard.press('Enter');
  await page.waitForURL(/game-tawlbwrdd/);
  await page.getByRole('navigation').getByRole('link', { name: 'Spielen' }).click();
  await page.waitForURL(/\?game=tawlbwrdd/);
});
