// Downloads that fail or hang, browsers that lack things, and fingers that slip.
import { expect, test } from 'vitest';
import {
  centreOf,
  embed,
  eventsOn,
  eventually,
  movesOn,
  point,
  press,
  ready,
  site,
  textOf,
  untilTurn,
} from '../support/browser.js';

const failingOnce = (pattern) => ({
  before: (page) => page.route(pattern, (route) => route.abort(), { times: 1 }),
});
site.pages.set('/late.pgn', { body: '[Game "fettas"]\na1 d2' });

test('the study panels come on a second try', async () => {
  const page = await embed(
    '<board-game game="xonin-shatar" controls="all"></board-game>',
    // An extra that fails just once is fetched again at once, with no error.
    { before: (fresh) => fresh.route('**/extras/study-*', (route) => route.abort()) },
  );
  await eventually(() => eventsOn(page, 'error')).toEqual(['download-failed']);
  await page.unrouteAll();
  await press(page, 'Try again');
  await page.getByText('Open and share').waitFor();
  expect(await page.locator('[part="error"]').count()).toBe(0);
});

test('a file comes on a second try', async () => {
  const page = await embed('<board-game src="/late.pgn"></board-game>', failingOnce('**/late.pgn'));
  expect(await eventsOn(page, 'error')).toHaveLength(1);
  await press(page, 'Try again');
  await eventually(() => page.evaluate(() => board.record?.moves)).toEqual(['a1', 'd2']);
});

test('a network that failed is asked for again', async () => {
  const page = await embed(
    '<board-game game="sahmatloudi" computer="both" level="3"></board-game>',
    failingOnce('**/extras/sahmatloudi*'),
  );
  expect((await page.waitForResponse(/extras\/sahmatloudi/)).ok()).toBe(true);
});

test('New game while a file is loading does not drop it', async () => {
  const page = await embed('<board-game game="fettas" computer="none"></board-game>');
  const request = new Promise((resolve) => page.route('**/late.pgn', resolve));
  await page.evaluate(() => void (board.src = '/late.pgn'));
  const route = await request;
  await press(page, 'New game');
  await route.continue();
  await ready(page);
  expect(await page.evaluate(() => board.record.moves)).toEqual(['a1', 'd2']);
});

test('with a seed, the moves do not depend on when the network arrives', async () => {
  const play = async (delayMs) => {
    const page = await embed(
      '<board-game game="sahmatloudi" computer="both" level="6" seed="3"></board-game>',
      {
        before: (fresh) =>
          fresh.route('**/extras/*', (route) => setTimeout(() => route.continue(), delayMs)),
      },
    );
    await untilTurn(page, 6);
    return page.evaluate(() => ((board.computer = 'none'), board.currentGame.moves.slice(0, 6)));
  };
  expect(await play(1500)).toEqual(await play(0));
});

test('without light-dark(), color-mix() or AbortSignal.any, it has colours and an opponent', async () => {
  const page = await embed('<board-game game="xonin-shatar" computer="p1"></board-game>', {
    before: async (fresh) => {
      await fresh.addInitScript(() => delete AbortSignal.any);
      await fresh.route('**/boardlore.js', async (route) => {
        const response = await route.fetch();
        const body = (await response.text()).replace(/(light-dark|color-mix)\(/g, 'unknown-$1(');
        await route.fulfill({ response, body });
      });
    },
  });
  await page.locator('.piece').waitFor({ state: 'attached' });
  expect(await page.locator('.stone').evaluate((node) => getComputedStyle(node).fill)).toBe(
    'rgb(211, 194, 160)',
  );
});

const TOUCH = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } };

test('a tap that slides 7 to 14 px still selects', async () => {
  const page = await embed('<board-game game="sahmatloudi" computer="none"></board-game>', TOUCH);
  const touch = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  for (const [name, slide] of Object.entries({ e2: 7, a4: 11, i6: 14 })) {
    const { x, y } = await centreOf(page, name);
    await send('touchStart', { x, y });
    await send('touchMove', { x, y: y + slide });
    await send('touchEnd');
    await eventually(() => point(page, name).getAttribute('aria-label')).toContain('selected');
  }
});

test('a double tap on the point that closes a mill takes nothing back', async () => {
  const page = await embed(
    '<board-game game="xonin-shatar" computer="none" moves="a1 d2 a4 d3"></board-game>',
    TOUCH,
  );
  const { x, y } = await centreOf(page, 'a7');
  for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
  expect(await textOf(page, 'status')).toContain('Choose a piece to remove');
  await point(page, 'd2').tap();
  await eventually(async () => (await movesOn(page)).at(-1)).toBe('a7xd2');
});

test('a tap beside the points takes the nearest', async () => {
  const page = await embed('<board-game game="zurgaan-tal" computer="none"></board-game>', TOUCH);
  const { x, y, width, height } = await point(page, 'f1').boundingBox();
  await page.touchscreen.tap(x + width + 2, y + height);
  await eventually(() => movesOn(page)).toEqual(['f1']);
});
