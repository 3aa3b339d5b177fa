import { expect, test } from 'vitest';
import {
  centreOf,
  drag,
  embed,
  eventsOn,
  eventually,
  movesOn,
  playToEnd,
  point,
  press,
  textOf,
  untilTurn,
} from '../support/browser.js';
import { pick, seededRandom, setUp } from '../support/games.js';

const count = (page, selector) => page.locator(`board-game ${selector}`).count();
const between = async (id, pieces) =>
  embed(
    `<board-game game="${id}" computer="none" position="${(await setUp(id, pieces)).position}"></board-game>`,
  );

test.each([
  ['xonin-shatar', 'Dark wins. Light has no pieces left.'],
  ['sahmatloudi', 'Defenders win. The jarl has escaped.'],
])('%s is played to its end by clicking, against the real worker', async (id, verdict) => {
  const page = await embed(`<board-game game="${id}" level="7" seed="1"></board-game>`);
  const random = seededRandom(1);
  await playToEnd(
    page,
    (name) => point(page, name).click(),
    (legal) => pick(random, legal),
  );
  expect(await textOf(page, 'status')).toBe(verdict);
  expect((await eventsOn(page, 'move')).map(({ move }) => move)).toEqual(await movesOn(page));
  expect(await eventsOn(page, 'gameover')).toMatchObject([{ winner: 'p2' }]);
  expect(page.workers()).toHaveLength(1);
});

test('a drag moves a piece, and one to a wrong point does nothing', async () => {
  const page = await embed('<board-game game="sahmatloudi" computer="none"></board-game>');
  await drag(page, 'e2', 'f3');
  await drag(page, 'e3', 'd3');
  await drag(page, 'e2', 'c2');
  expect(await movesOn(page)).toEqual(['e2-c2']);
  expect(await count(page, '.last')).toBe(2);
});

test('a finger taps and drags pieces, and scrolls the page anywhere else', async () => {
  const options = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };
  const page = await embed(
    '<board-game game="sahmatloudi" computer="none"></board-game><p style="height: 2000px">',
    options,
  );
  const touch = await page.context().newCDPSession(page);
  async function swipe(from, to) {
    const [start, end] = [await centreOf(page, from), await centreOf(page, to)];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
    for (let step = 1; step <= 5; step++) {
      await touch.send('Input.dispatchTouchEvent', {
        type: 'touchMove',
        touchPoints: [{ x: start.x, y: start.y + ((end.y - start.y) * step) / 5 }],
      });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  for (const name of ['e2', 'c2']) await point(page, name).tap();
  await swipe('c5', 'c8');
  await untilTurn(page, 2);
  expect([await movesOn(page), await page.evaluate(() => scrollY)]).toEqual([
    ['e2-c2', 'c5-c8'],
    0,
  ]);
  await swipe('g2', 'g8');
  await eventually(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
});

test('a mill is shown with the pieces that may go, then the capture and the count', async () => {
  const page = await between('xonin-shatar', { p1: 'a1 a7 b4', p2: 'g1 g4 g7 d5 d3' });
  await point(page, 'b4').click();
  expect(await count(page, '.target')).toBe(4);
  await point(page, 'a4').click();
  expect([
    await count(page, '.row'),
    await count(page, '.removable'),
    await textOf(page, 'status'),
  ]).toEqual([1, 2, 'Mill! Choose a piece to remove.']);
  await point(page, 'd5').click();
  expect(await count(page, '.piece.gone')).toBe(1);
  expect(await page.locator('[part="player"]').last().innerText()).toContain('8 taken');
});

test('an open escape is drawn and told', async () => {
  const page = await between('sahmatloudi', { p1: 'c1 a3 c9', king: 'c3' });
  expect([await count(page, '.escape'), await textOf(page, 'status')]).toEqual([
    1,
    expect.stringContaining('way out to i3'),
  ]);
});

test('a forced pass is announced, and then played', async () => {
  const page = await between('xonin-shatar', { p1: 'a1', p2: 'a4 b2 d1' });
  await untilTurn(page, 1);
  expect(await textOf(page, 'status')).toBe('Light passed. Dark to move.');
});

test.each(['Undo', 'New game'])('%s during a search lets no stale move land', async (button) => {
  const page = await embed('<board-game game="sahmatloudi" level="10"></board-game>');
  const status = await page.evaluate(async (name) => {
    await board.play('e2-c2');
    await board.ready;
    const text = board.shadowRoot.querySelector('[part="status"]').innerText;
    [...board.shadowRoot.querySelectorAll('button')]
      .find((each) => each.innerText === name)
      .click();
    return text;
  }, button);
  expect(status).toContain('thinking');
  // A stale reply would come before the reply to this move.
  await page.evaluate(() => Object.assign(board, { level: 1 }).play('d1-d2'));
  await untilTurn(page, 2);
  expect([(await movesOn(page))[0], (await eventsOn(page, 'move')).length]).toEqual(['d1-d2', 3]);
});

test('the controls choose side and level, hint, undo, redo, resign and explain', async () => {
  const page = await embed('<board-game game="sahmatloudi"></board-game>');
  await page.getByLabel('Level').selectOption('2');
  await page.getByLabel('You play').selectOption('Defenders');
  await untilTurn(page, 1);
  await press(page, 'Hint');
  await eventually(() => textOf(page, 'status')).toContain('Hint:');
  const [, from, to] = /Hint: (\w+)-(\w+)/.exec(await textOf(page, 'status'));
  await drag(page, from, to);
  await untilTurn(page, 3);
  await press(page, 'Undo');
  expect(await movesOn(page)).toHaveLength(1);
  await press(page, 'Redo');
  await press(page, 'Resign');
  expect([(await movesOn(page)).length, await textOf(page, 'status')]).toEqual([
    3,
    'Attackers win. Defenders resigned.',
  ]);
  await page.getByText('Rules and history').click();
  expect(await textOf(page, 'rules')).toMatch(
    /rook[^]*modern[^]*reconstruction[^]*Digital Ludeme Project/i,
  );
  expect(await page.evaluate(() => board.getAttribute('level'))).toBe('2');
});

test('the page goes on drawing frames while the computer thinks', async () => {
  const page = await embed('<board-game game="sahmatloudi" level="10"></board-game>');
  const frames = await page.evaluate(async () => {
    await board.play('e2-c2');
    let drawn = 0;
    for (; board.currentGame.moves.length < 2; drawn++) await new Promise(requestAnimationFrame);
    return drawn;
  });
  expect(frames).toBeGreaterThan(5);
});

test('Undo takes back a mill that waits for its removal, and no more', async () => {
  const page = await embed('<board-game game="xonin-shatar" moves="a1 d2 a4 d3"></board-game>');
  await point(page, 'a7').click();
  await press(page, 'Undo');
  expect([(await movesOn(page)).length, await count(page, '.removable')]).toEqual([4, 0]);
});

test('in Lasker Morris a turn is a placement or a move, by tap, drag or keyboard', async () => {
  const page = await embed('<board-game game="lasker-morris" computer="none"></board-game>');
  const enter = (name) => point(page, name).press('Enter');
  for (const name of ['a1', 'g7']) await point(page, name).click();
  expect(await textOf(page, 'status')).toContain('Place or move.');
  // With a piece picked, a point out of its reach lets go of it, and places nothing.
  for (const name of ['a1', 'c3', 'a1', 'd1']) await point(page, name).click({ force: true });
  await drag(page, 'g7', 'c3');
  await drag(page, 'g7', 'd7');
  for (const name of ['d1', 'g1', 'b2']) await enter(name);
  expect(await movesOn(page)).toEqual(['a1', 'g7', 'a1-d1', 'g7-d7', 'd1-g1', 'b2']);
});
