import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadGame } from '../../web/boardlore-engine.ts';
import { queryFor } from '../../web/app/address.ts';
import { openOracle, positionOf, solveInto } from '../../web/command/solve/cache.ts';
import { exactValuesOf } from '../../web/engine/exact/values.ts';
import { RULES, host, somePositions } from '../solve/stores.js';
import {
  axeFindings,
  embed,
  eventsOn,
  eventually,
  press,
  reload,
  textOf,
  untilTurn,
  visit,
} from '../support/browser.js';

const cache = mkdtempSync(join(tmpdir(), 'boardlore-tables-'));
const start = await loadGame(RULES);
await solveInto(start, cache, 1);
const oracle = await openOracle(start, cache, 256);
const server = await host(cache);
afterAll(() => {
  server.close();
  rmSync(cache, { recursive: true });
});

const valuesOf = (game) => exactValuesOf(game, oracle.valuesOfMoves(positionOf(game)));
const positions = await somePositions(30);
const STUDY = `/analysis.html${queryFor(RULES)}`;
const panel = (page) => page.locator('.device').innerText();

test('a board plays by the tables of another host, and says when they are not there', async () => {
  const game = positions.find((each) => each.turn === 'p2' && valuesOf(each).value === 'win');
  const page = await embed(
    `<board-game ruleset='${JSON.stringify(RULES)}' moves="${game.moves.join(' ')}" computer="none"
      level="10" clock="0.1+0" controls="all" tables="${server.url}/nowhere"></board-game>`,
  );
  await eventually(() => textOf(page, 'error')).toMatch(/no tables for Twenty at .*nowhere/);
  expect(await eventsOn(page, 'error')).toEqual(['tables-failed']);
  await page.evaluate((url) => board.setAttribute('tables', url), server.url);
  await eventually(() => textOf(page, 'study')).toMatch(/Won with perfect play/);
  expect(await page.locator('[part="error"]').count()).toBe(0);
  await page.evaluate(() => ((board.computer = 'p2'), board.resume()));
  await untilTurn(page, game.moves.length + 1);
  expect(valuesOf(game).moves[await page.evaluate(() => board.currentGame.moves.at(-1))]).toBe(
    'win',
  );
});

test('a game is solved on the device, across a stop and a reload, used, and deleted', async () => {
  const before = (page) =>
    page.route('**/analysis.html*', async (route) => {
      const response = await route.fetch();
      const isolation = {
        'Cross-Origin-Opener-Policy': 'same-origin',
        'Cross-Origin-Embedder-Policy': 'require-corp',
      };
      await route.fulfill({ response, headers: { ...response.headers(), ...isolation } });
    });
  const page = await visit(STUDY, { before });
  await page.getByText('Solve this game on this device').click();
  expect(await panel(page)).toMatch(/roughly \d+ seconds? on .* MB of memory .* of disk/);
  expect(await axeFindings(page)).toEqual([]);
  // In one task, so that no solve is quick enough to finish in between.
  const startAnd = (action) =>
    page.evaluate(`document.querySelector('.device button').click(); ${action}`);
  await startAnd(`document.querySelector('.device button').click()`);
  await eventually(() => panel(page)).toMatch(/Start solving/);
  await Promise.all([page.waitForEvent('load'), startAnd('location.reload()')]);
  await eventually(() => panel(page)).toMatch(/Twenty is solved on this device/);
  await eventually(() => textOf(page, 'study')).toMatch(/with perfect play/);

  for (const game of positions.slice(7, 12)) {
    await page.evaluate((moves) => ((board.moves = moves), board.ready), game.moves);
    const { value } = valuesOf(game);
    const winner = (value === 'win') === (game.turn === 'p1') ? 'Light' : 'Dark';
    const verdict = value === 'draw' ? 'Drawn with perfect play' : `perfect play for ${winner}`;
    await eventually(() => textOf(page, 'study')).toContain(verdict);
  }

  await press(page, 'Delete the tables');
  await press(page, 'Delete the tables');
  await eventually(() => panel(page)).toMatch(/Start solving/);
  await eventually(() => textOf(page, 'study')).not.toMatch(/with perfect play/);
});

test('a device with too little memory or disk is told so before it starts', async () => {
  const before = (page) =>
    page.addInitScript(() => {
      if (sessionStorage.isFull)
        navigator.storage.estimate = async () => ({ quota: 5e8, usage: 1e8 });
      Object.defineProperty(navigator, 'deviceMemory', { value: sessionStorage.isFull ? 8 : 2 });
      sessionStorage.isFull = true;
    });
  const page = await visit('/game-xonin-shatar.html', { before });
  for (const message of [
    /too little memory: solving needs 1\d\d\d MB/,
    /too little room: .* 400 MB/,
  ]) {
    await page.getByText('Solve this game on this device').click();
    expect(await panel(page)).toMatch(message);
    expect(await page.locator('.device button').count()).toBe(0);
    await reload(page);
  }
});
