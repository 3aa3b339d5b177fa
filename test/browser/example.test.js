// The example of `docs/element.md`: two players and a watcher on its server.
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startServer } from '../../examples/online/server.js';
import { browser, clickPoints, eventually, textOf } from '../support/browser.js';

const movesOn = (page) =>
  page.evaluate(() => document.querySelector('board-game').currentGame.moves.join(' '));

test('a timed game reaches its end through a dropped connection and an illegal move', async () => {
  const { addresses, close } = await startServer({ port: 0 });
  const context = await browser.newContext();
  onTestFinished(() => context.close().then(close));
  // The test holds the page's socket, as a flaky network or a cheat would.
  await context.addInitScript(`window.WebSocket = class extends WebSocket {
    constructor(url) { super(url); window.socket = this; }
  }`);
  const pages = await Promise.all(
    Object.values(addresses).map(async (address) => {
      const page = await context.newPage();
      await page.goto(address);
      await page.getByRole('timer').first().waitFor();
      return page;
    }),
  );
  const [attacker, defender, watcher] = pages;
  const allShow = (moves) =>
    eventually(() => Promise.all(pages.map(movesOn))).toEqual([moves, moves, moves]);
  const movable = (page) => page.locator('.movable').count();
  expect([await movable(defender), await movable(watcher)]).toEqual([0, 0]);

  await clickPoints(attacker, 'e2-c2');
  await allShow('e2-c2');
  await defender.evaluate(() => {
    const send = socket.send.bind(socket);
    socket.send = () => (delete socket.send, (window.hasCheated = true), send('{"move":"e5-a1"}'));
  });
  await clickPoints(defender, 'e3-h3');
  await defender.waitForFunction('window.hasCheated');
  await allShow('e2-c2');
  await clickPoints(defender, 'e4-b4');
  await allShow('e2-c2 e4-b4');

  await defender.evaluate(() => socket.close());
  await clickPoints(attacker, 'c2-c1');
  await allShow('e2-c2 e4-b4 c2-c1');
  let line = 'e2-c2 e4-b4 c2-c1';
  for (const [index, move] of ['e5-e4', 'a6-a7', 'e4-g4', 'a7-a8', 'g4-g1'].entries()) {
    await clickPoints(index % 2 ? attacker : defender, move);
    await allShow((line += ` ${move}`));
  }
  await defender.getByText('You win!').waitFor();
  const times = (page) =>
    page
      .getByRole('timer')
      .allInnerTexts()
      .then((all) => all.sort());
  await eventually(() => times(defender)).toEqual(await times(watcher));
  expect([await textOf(watcher, 'status'), (await times(watcher))[0] < '5:00']).toEqual([
    expect.stringContaining('Defenders win'),
    true,
  ]);
});

test('the server calls a flag', async () => {
  const { addresses, close } = await startServer({ port: 0, timeMs: 50 });
  onTestFinished(close);
  const client = new WebSocket(addresses.p1.replace('http', 'ws'));
  let state;
  client.on('message', (data) => ({ state } = JSON.parse(data)));
  client.on('open', () => client.send('{"move":"e2-c2"}'));
  await eventually(() => state?.result).toEqual({ winner: 'p1', reason: 'time' });
});
