import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import {
  centreOf,
  drag,
  embed,
  eventsOn,
  eventually,
  movesOn,
  point,
  scripts,
  site,
  textOf,
  untilTurn,
} from '../support/browser.js';

const OPENS = '<board-game game="sahmatloudi" computer="p1"></board-game>';

test('at most 125 kB gzipped is loaded before the first move, and the network later', async () => {
  const responses = [];
  const page = await embed(OPENS, {
    before: (fresh) =>
      fresh.on(
        'response',
        (response) => response.url().startsWith(scripts.origin) && responses.push(response),
      ),
  });
  await untilTurn(page, 1);
  expect(responses).toHaveLength(1);
  expect(gzipSync(await responses[0].body()).length).toBeLessThan(125_000);
  await page.evaluate(() => board.play(board.currentGame.legalMoves()[0]));
  await untilTurn(page, 3);
  expect(responses[1].url()).toContain('sahmatloudi');
});

test('without its extras the script still plays', async () => {
  const page = await embed(
    '<board-game game="sahmatloudi" computer="both" level="3"></board-game>',
    { before: (fresh) => fresh.route('**/extras/*', (route) => route.abort()) },
  );
  await untilTurn(page, 4);
  expect(await eventsOn(page, 'error')).toEqual([]);
});

test('loading the script twice is harmless', async () => {
  const page = await embed(
    `<script type="module" src="${scripts.origin}/boardlore.js?again"></script>${OPENS}`,
  );
  await untilTurn(page, 1);
  expect(await eventsOn(page, 'error')).toEqual([]);
});

describe('under a Content-Security-Policy', () => {
  const SCRIPT = `default-src 'none'; script-src 'self' ${scripts.origin}`;
  const STRICT = `${SCRIPT} 'wasm-unsafe-eval'; worker-src blob:`;
  const under = (policy, body) =>
    embed(body, {
      headers: { 'Content-Security-Policy': policy },
      before: (page) =>
        page.addInitScript(() =>
          document.addEventListener('securitypolicyviolation', (event) =>
            events.push(['violation', event.violatedDirective]),
          ),
        ),
    });

  test('with the documented directives everything works, without a violation', async () => {
    const page = await under(
      STRICT,
      '<board-game game="sahmatloudi" computer="p1" controls="all"></board-game>',
    );
    await page.locator('.move').waitFor();
    await point(page, 'e3').click();
    expect([await eventsOn(page, 'violation'), await eventsOn(page, 'error')]).toEqual([[], []]);
  });

  test('with Trusted Types the hook makes the worker', async () => {
    site.pages.set('/hook.js', {
      body: `import { BoardGame } from '${scripts.origin}/boardlore.js';
        const policy = trustedTypes.createPolicy('boardlore', { createScriptURL: (url) => url });
        BoardGame.engineOptions = { createWorker: (url) => new Worker(policy.createScriptURL(url)) };`,
    });
    const page = await under(
      `${STRICT}; require-trusted-types-for 'script'; trusted-types lit-html boardlore`,
      `<script type="module" src="/hook.js"></script>${OPENS}`,
    );
    await page.locator('.last').first().waitFor({ state: 'attached' });
    expect(await movesOn(page)).toHaveLength(1);
  });

  test('a blocked worker is named, and two people can play', async () => {
    const page = await under(`${SCRIPT} 'wasm-unsafe-eval'`, OPENS);
    expect(await textOf(page, 'error')).toMatch(/worker-src blob:.*Two people can still play/);
    await drag(page, 'e2', 'c2');
    await drag(page, 'e3', 'd3');
    expect([await movesOn(page), await eventsOn(page, 'error')]).toEqual([
      ['e2-c2', 'e3-d3'],
      ['worker-failed'],
    ]);
  });

  test('blocked WASM is named', async () => {
    expect(await textOf(await under(SCRIPT, OPENS), 'error')).toContain("'wasm-unsafe-eval'");
  });
});

test.each([240, 360, 700, 1000])('it fits a container of %i px', async (width) => {
  const page = await embed(
    `<div style="width: ${width}px"><board-game game="zurgaan-tal" controls="all" computer="none" moves="f1 a4 i2 a8 k4xa4"></board-game></div>`,
  );
  for (const summary of await page.locator('summary').all()) await summary.click();
  const overflowing = await page
    .locator('board-game :is(div, p, button, select, textarea, label):visible')
    .evaluateAll((nodes) =>
      nodes
        .filter(
          (node) => node.getBoundingClientRect().right > board.getBoundingClientRect().right + 0.5,
        )
        .map((node) => node.outerHTML.slice(0, 80)),
    );
  expect(overflowing).toEqual([]);
});

test('moves land right after a resize, a scroll, a layout shift and a transform', async () => {
  const page = await embed(
    '<div id="box"><board-game game="sahmatloudi" computer="none"></board-game></div><p style="height: 2000px">',
  );
  const changes = [
    'box.style.width = "420px"',
    'scrollBy(0, 60)',
    'box.style.marginTop = "130px"',
    'box.style.transform = "translateX(200px) rotate(25deg) scale(0.8)"',
  ];
  const moves = ['e2-c2', 'e3-h3', 'a4-a2', 'e7-b7'];
  for (const [index, change] of changes.entries()) {
    await page.evaluate(change);
    await drag(page, ...moves[index].split('-'));
  }
  for (const name of ['i6', 'i9'])
    await page.mouse.click(...Object.values(await centreOf(page, name)));
  expect(await movesOn(page)).toEqual([...moves, 'i6-i9']);
});

test('the page’s CSS does not leak in', async () => {
  const board = '<board-game game="xonin-shatar" computer="none"></board-game>';
  const hostile =
    '<style>* { letter-spacing: 4px; text-transform: uppercase; line-height: 3; color: red; font: italic 30px cursive } button, svg { display: none }</style>';
  const looks = async (body) =>
    (await embed(body))
      .locator('[part="status"]')
      .evaluate((node) =>
        ['font', 'color', 'letterSpacing', 'textTransform', 'height'].map(
          (name) => getComputedStyle(node)[name],
        ),
      );
  expect(await looks(hostile + board)).toEqual(await looks(board));
});

test('twenty boards are independent, and share two workers that start on first need', async () => {
  const page = await embed(
    '<board-game game="xonin-shatar" level="6"></board-game><board-game game="tablut" level="6"></board-game>'.repeat(
      10,
    ),
  );
  expect(page.workers()).toEqual([]);
  await page.evaluate(() =>
    document
      .querySelectorAll('board-game')
      .forEach((each, index) => each.play(each.currentGame.legalMoves()[index])),
  );
  await page.waitForFunction(() => events.length === 40);
  const played = await page
    .locator('board-game')
    .evaluateAll((all) => all.map((each) => each.currentGame.moves));
  expect([
    new Set(played.map(([first]) => first)).size,
    played.flat().length,
    page.workers().length,
  ]).toEqual([20, 40, 2]);
  const { usedSize, backingStorageSize } = await (
    await page.context().newCDPSession(page)
  ).send('Runtime.getHeapUsage');
  const ENGINE_MB = 26;
  expect((usedSize + backingStorageSize) / 2 ** 20 + 2 * ENGINE_MB).toBeLessThan(150);
});

test('moving an element keeps its game, and removing it ends its worker and lets it be collected', async () => {
  const page = await embed(
    '<board-game game="sahmatloudi" level="10" controls="all"></board-game><div id="away"></div>',
  );
  await page.evaluate(() => board.play('e2-c2').then(() => away.append(board)));
  await untilTurn(page, 2);
  await page.evaluate(async () => {
    await board.play(board.currentGame.legalMoves()[0]);
    window.gone = new WeakRef(board);
    board.remove();
  });
  await eventually(() => page.workers().length).toBe(0);
  await eventually(() =>
    page.requestGC().then(() => page.evaluate(() => gone.deref() === undefined)),
  ).toBe(true);
});

test('it has a width in a parent that shrinks to fit, and gives way in one that is tight', async () => {
  const board = '<div><board-game game="xonin-shatar"></board-game></div>';
  const page = await embed(
    `<div style="display: flex; justify-content: center">${board}</div><div style="display: flex; width: 600px">${board}${board}</div>`,
  );
  expect(
    await page.locator('board-game').evaluateAll((all) => all.map((each) => each.offsetWidth)),
  ).toEqual([560, 300, 300]);
});
