import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { serve } from '../../scripts/serve.ts';
import { groupOf } from '../../web/app/offline-files.ts';
import { games } from '../../web/boardlore-engine.ts';
import { browser, eventually, movesOn, point, ready, untilTurn } from '../support/browser.js';

test('a first visit brings the networks that the low levels need, and not those of level 10', () => {
  const files = readdirSync('site/assets');
  const groupOfNetwork = (id) =>
    groupOf(`assets/${files.find((name) => name.startsWith(`${id}-network-`))}`);
  expect(['sahmatloudi', 'zurgaan-tal'].map(groupOfNetwork)).toEqual([undefined, 'zurgaan-tal']);
});

const keptGroups = async (page) => {
  const paths = await page.evaluate(async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(lists)).flat().map(({ url }) => new URL(url).pathname.slice(1));
  });
  const large = paths.filter((path) => !path.startsWith('figures/'));
  return large.flatMap((path) => groupOf(path) ?? []);
};

test('after one visit the site installs, has threads, offers an update, and works offline', async () => {
  const host = await serve('site');
  const page = await browser.newPage();
  await page.addInitScript(
    'Object.defineProperty(window, "board", { get: () => document.querySelector("board-game") })',
  );
  await page.goto(host.origin);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);

  await page.reload();
  await point(page, 'a1').click();
  await eventually(() => keptGroups(page)).toEqual(['xonin-shatar', 'xonin-shatar']);
  const body = `${readFileSync('site/service-worker.js', 'utf8')}\n// A new version.`;
  host.pages.set('/service-worker.js', { body });
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('button', { name: 'Update' }).click(),
  ]);
  await untilTurn(page, 2);
  expect([
    (await movesOn(page))[0],
    await page.evaluate('crossOriginIsolated'),
    await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting),
  ]).toEqual(['a1', true, null]);
  await page.goto(`${host.origin}/embed.html`);
  await eventually(() => keptGroups(page)).toContain('embed');

  host.close();
  const failures = [];
  page.on('requestfailed', (request) => {
    // The browser fetches the tab's icon by itself, and a navigation aborts what is under way.
    const isExcused = /\/icon-/.test(request.url()) || /ABORTED/.test(request.failure().errorText);
    if (!isExcused) failures.push(request.url());
  });
  await page.reload();
  expect(await page.evaluate(async () => (await fetch('boardlore.all.js')).ok)).toBe(true);
  await page.goto(`${host.origin}/frame.html?game=sahmatloudi&computer=both&level=3`);
  await untilTurn(page, 3);
  await page.goto(`${host.origin}/analysis.html?game=copenhagen`);
  await page.locator('.variant').first().waitFor();
  await page.goto(`${host.origin}/?game=sahmatloudi`);
  for (const { id, ruleset } of games) {
    const setup = { game: id, computer: ruleset.first ?? 'p1' };
    await page.evaluate((each) => Object.assign(board, each), setup);
    await ready(page);
    await untilTurn(page, 1);
  }
  expect(failures.filter((url) => !groupOf(new URL(url).pathname.slice(1)))).toEqual([]);
  await page.close();
});
