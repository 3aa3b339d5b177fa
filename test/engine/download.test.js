import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.ts';
import { buildDist } from '../../scripts/build-dist.ts';
import { serve } from '../../scripts/serve.ts';
import { download, needsReload, onDemand } from '../../web/support/download.ts';
import { failure } from '../support/games.js';

test('a download that hangs is given up and aborted', async () => {
  let signal;
  const hang = (given) => new Promise(() => (signal = given));
  expect(await failure(download('game.pgn', hang, 5))).toBe(
    'download-failed: The download of game.pgn took too long.',
  );
  expect(signal.aborted).toBe(true);
});

test('calls share one download, and only a failure is forgotten', async () => {
  let calls = 0;
  const get = onDemand('extra', async () => {
    if (++calls === 1) throw new Error('Offline.');
    return calls;
  });
  expect(await Promise.all([get, get].map(failure))).toEqual(
    Array(2).fill('download-failed: The download of extra failed (Offline).'),
  );
  expect([await get(), await get()]).toEqual([2, 2]);
});

test('an empty module of an app asks for a reload', async () => {
  const error = await onDemand('study', async () => ({}))().catch((each) => each);
  expect([error.message, needsReload(error)]).toEqual([
    'The download of study failed (it arrived empty).',
    true,
  ]);
});

const folder = mkdtempSync(join(tmpdir(), 'boardlore-'));
const browser = await launchChromium();
const scripts = await serve(join(folder, 'out'), { 'Access-Control-Allow-Origin': '*' });
const site = await serve(folder, {
  'Content-Security-Policy': `default-src 'none'; script-src ${scripts.origin}`,
});
afterAll(async () => {
  await browser.close();
  for (const server of [scripts, site]) server.close();
  rmSync(folder, { recursive: true });
});

const FILES = {
  'index.html': `<script type="module" src="${scripts.origin}/boardlore.js"></script>`,
  'main.js': `import { needsReload, onDemand } from ${JSON.stringify(resolve('web/support/download.ts'))};
    import { step } from './step.js';
    window.step = step;
    const getters = { first: onDemand('first', () => import('./first.js')), second: onDemand('second', () => import('./second.js')) };
    window.copies = (window.copies ?? 0) + 1;
    window.attempt = (name) => getters[name]().then(({ count }) => count(), (error) => needsReload(error) ? 'reload' : error.code);`,
  'first.js': `import { next } from './counter.js'; import { step } from './step.js';
    export const count = () => next() * step();`,
  'step.js': 'export const step = () => window.copies;',
  'second.js': "import { next } from './counter.js'; export const count = () => -next();",
  'counter.js': 'let calls = 0; export const next = () => ++calls;',
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
const [entry, outDir] = [join(folder, 'main.js'), join(folder, 'out')];

function buildAsAnApp() {
  const output = { entryFileNames: 'boardlore.js', chunkFileNames: '[name]-.js' };
  return build({
    configFile: false,
    logLevel: 'error',
    root: folder,
    build: { outDir, lib: { entry, formats: ['es'] }, rolldownOptions: { output } },
  });
}

test.each([
  ['a module of an app', buildAsAnApp, 'first'],
  ['an extra', () => buildDist(entry, outDir), 'first'],
  ['what two extras share', () => buildDist(entry, outDir), 'counter'],
])(
  'Chromium gets %s after failures, from another origin under a strict policy',
  async (_, bundle, file) => {
    await bundle();
    const page = await browser.newPage();
    await page.goto(site.origin);
    const attempt = (name) => page.evaluate((each) => attempt(each), name);
    await page.route(`**/${file}-*`, (route) => route.abort());
    expect([await attempt('first'), await attempt('first')]).toEqual(
      Array(2).fill('download-failed'),
    );
    await page.unrouteAll();
    // Only the newest browsers ask for this address again, so it stays closed.
    await page.route(`**/${file}-*.js`, (route) => route.abort());
    expect([await attempt('first'), await attempt('second')]).toEqual([1, -2]);
  },
);

/** A page with no policy, whose script has another name and a query. */
async function openRenamed() {
  await buildDist(entry, outDir);
  scripts.pages.set('/games.js', { body: readFileSync(join(outDir, 'boardlore.js'), 'utf8') });
  scripts.pages.set('/index.html', {
    body: '<script type="module" src="games.js?ver=6.8"></script>',
  });
  const page = await browser.newPage();
  await page.goto(scripts.origin);
  return [page, (name) => page.evaluate((each) => attempt(each), name)];
}

test('the script works under any name and query, in one copy', async () => {
  const [page, attempt] = await openRenamed();
  expect([await attempt('first'), await page.evaluate('copies')]).toEqual([1, 1]);
});

test.each([
  ['empty', { contentType: 'text/javascript', body: '' }, 'download-failed'],
  ['cut short', { contentType: 'text/javascript', body: 'export default (' }, 'download-failed'],
  ['unavailable', { status: 503 }, 'download-failed'],
  ['gone', { status: 404 }, 'reload'],
  ["the site's front page", { contentType: 'text/html', body: '<p>' }, 'reload'],
])('an extra that is %s fails clearly, and can come later', async (_, answer, outcome) => {
  const [page, attempt] = await openRenamed();
  await page.route('**/counter-*', (route) => route.fulfill(answer));
  expect(await attempt('first')).toBe(outcome);
  await page.unrouteAll();
  expect([await attempt('first'), await attempt('second')]).toEqual([1, -2]);
});
