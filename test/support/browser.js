import { createRequire } from 'node:module';
import { afterAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.ts';
import { serve } from '../../scripts/serve.ts';

const require = createRequire(import.meta.url);

export const browser = await launchChromium();
/** The script comes from another origin than the pages, as it does for most users. */
export const scripts = await serve('dist', { 'Access-Control-Allow-Origin': '*' });
export const site = await serve('site');
afterAll(async () => {
  await browser.close();
  for (const server of [scripts, site]) server.close();
});

/** A page whose uncaught errors fail the test. */
export async function visit(path, { context, before, ...options } = {}) {
  // The service worker would copy the whole site for every test.
  const defaults = { viewport: { width: 1100, height: 900 }, serviceWorkers: 'block' };
  const owner = context ?? (await browser.newContext({ ...defaults, ...options }));
  const page = await owner.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  page.setDefaultTimeout(30_000);
  onTestFinished(async () => {
    await owner.close();
    expect(errors).toEqual([]);
  });
  await page.addInitScript(watch);
  await before?.(page);
  await page.goto(site.origin + path);
  await ready(page);
  return page;
}

export function embed(body, { headers, ...options } = {}) {
  const path = `/page-${site.pages.size}.html`;
  const head = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Test</title>`;
  site.pages.set(path, {
    headers,
    body: `${head}<script type="module" src="${scripts.origin}/boardlore.js"></script><main><h1>Test</h1>${body}</main>`,
  });
  return visit(path, options);
}

/** Gives the page `board`, and `events`: the type and detail of all that its boards fire. */
function watch() {
  Object.defineProperty(window, 'board', { get: () => document.querySelector('board-game') });
  window.events = [];
  for (const type of ['move', 'gameover', 'error']) {
    document.addEventListener(
      type,
      (event) => events.push([type, event.detail ?? event.error?.code]),
      true,
    );
  }
}

export const ready = (page) =>
  page.evaluate(() =>
    Promise.all([...document.querySelectorAll('board-game')].map((each) => each.ready)),
  );
export const reload = (page) => page.reload().then(() => ready(page));
/** The same page in another tab of the same browser. */
export const secondTab = (page) =>
  visit(page.url().slice(site.origin.length), { context: page.context() });
export const point = (page, name) => page.locator(`board-game [data-point="${name}"]`).first();
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export async function clickPoints(page, names) {
  for (const name of names.split(/[ x-]/)) await point(page, name).click();
}
export const movesOn = (page) => page.evaluate(() => board.currentGame.moves);
export const eventsOn = (page, type) =>
  page.evaluate(
    (wanted) => events.filter(([each]) => each === wanted).map(([, detail]) => detail),
    type,
  );
export const untilTurn = (page, count) =>
  page.waitForFunction((wanted) => board.currentGame?.moves.length >= wanted, count);
export const textOf = (page, part) => page.locator(`[part="${part}"]`).first().innerText();
export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

/** Leaves the page. Returns the function that goes Back, and says whether the browser had kept it. */
export async function leave(page) {
  site.pages.set('/elsewhere.html', { body: '<title>Elsewhere</title>' });
  await page.evaluate(() => (window.wasCached = true));
  await page.goto(`${site.origin}/elsewhere.html`);
  return async () => {
    await page.goBack({ waitUntil: 'commit' });
    await eventually(() => page.evaluate('Boolean(board.currentGame)').catch(() => false)).toBe(
      true,
    );
    return page.evaluate(() => window.wasCached);
  };
}

/** Every game in the browser's store, as its main line. */
export const storedOn = (page) =>
  page.evaluate(`import('${scripts.origin}/boardlore.js')
    .then(({ savedGames }) => savedGames.list())
    .then(({ games }) => games.map(({ record }) => record.moves.join(' ')).sort())`);

export async function centreOf(page, name) {
  const { x, y, width, height } = await point(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(page, from, to) {
  const [start, end] = [await centreOf(page, from), await centreOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

/** Plays the first side to the end, through `pick(point)`. */
export async function playToEnd(page, pick, choose) {
  for (;;) {
    const waiting = await page.waitForFunction(() => {
      const game = board.currentGame;
      if (game.result) return [];
      return game.turn === 'p1' && game.legalMoves()[0] !== 'pass' && game.legalMoves();
    });
    const legal = await waiting.jsonValue();
    if (!legal.length) return;
    for (const name of choose(legal).split(/[-x]/)) await pick(name);
  }
}

/** `options` are those of `axe.run`. */
export async function axeFindings(page, options) {
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.addScriptTag({ path: require.resolve('axe-core/axe.min.js') });
  // Describing every node that passes would take most of the time.
  const { violations } = await page.evaluate(
    (given) => axe.run({ resultTypes: ['violations'], ...given }),
    options,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

export async function pickGame(page, id) {
  await page.locator('game-picker .opener').click();
  await page.locator(`game-picker .choices button:has([src$="/${id}.svg"])`).click();
}

export async function isInView(page, selector) {
  const { y, height } = await page.locator(selector).first().boundingBox();
  return y >= -1 && y + height <= page.viewportSize().height;
}
