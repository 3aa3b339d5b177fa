import { describe, expect, test } from 'vitest';
import {
  centreOf,
  embed,
  eventsOn,
  movesOn,
  point,
  press,
  ready,
  textOf,
  untilTurn,
} from '../support/browser.js';

const set = (page, properties) =>
  page.evaluate((values) => Object.assign(board, values).ready, properties);
const TWO_PLAYERS = '<board-game game="xonin-shatar" computer="none"></board-game>';

test('properties may be set in any order, before or after the element is attached', async () => {
  const page = await embed('');
  const result = await page.evaluate(async () => {
    const early = document.createElement('board-game');
    early.moves = ['e2-c2'];
    early.computer = 'none';
    document.body.append(early);
    early.game = 'sahmatloudi';
    await early.play('e3-d3');
    const first = early.currentGame.moves;
    early.setAttribute('moves', 'a1');
    await early.ready;
    early.ruleset = { base: 'xonin-shatar', pieces: 5 };
    await early.ready;
    return [first, early.currentGame.hands];
  });
  expect(result).toEqual([['e2-c2', 'e3-d3'], { p1: 4, p2: 5 }]);
});

test('level, side, flipping and controls change without losing the game', async () => {
  const page = await embed(TWO_PLAYERS);
  await point(page, 'a1').click();
  await set(page, { level: 1, flipped: true, controls: 'status', computer: 'p2' });
  await untilTurn(page, 2);
  expect((await centreOf(page, 'a1')).y).toBeLessThan((await centreOf(page, 'a7')).y);
  expect([(await movesOn(page))[0], await page.locator('[part="button"]').count()]).toEqual([
    'a1',
    0,
  ]);
});

test('methods play, undo, redo, hint and reset, and an illegal move is rejected', async () => {
  const page = await embed(TWO_PLAYERS);
  const log = await page.evaluate(async () => {
    const seen = [await board.play('z9').catch((error) => error.code)];
    for (const step of [
      () => board.play('a1'),
      () => board.play('d2'),
      () => board.undo(),
      () => board.redo(),
      () => board.reset(),
    ]) {
      await step();
      seen.push(board.currentGame.moves.join(' '));
    }
    return [...seen, board.currentGame.legalMoves().includes(await board.hint())];
  });
  expect(log).toEqual(['malformed-move', 'a1', 'a1 d2', 'a1', 'a1 d2', '', true]);
});

test('beforemove can refuse a move, and events leave a shadow root', async () => {
  const page = await embed(
    '<div id="host"><template shadowrootmode="open"><board-game game="xonin-shatar" computer="none"></board-game></template></div>',
  );
  await page.evaluate(() =>
    document.addEventListener(
      'beforemove',
      (event) => event.detail.move === 'a1' && event.preventDefault(),
    ),
  );
  for (const name of ['a1', 'd2']) await point(page, name).click();
  expect(await eventsOn(page, 'move')).toMatchObject([
    { move: 'd2', player: 'p1', source: 'person' },
  ]);
});

test('a readonly board is a replay that takes no moves and starts no worker', async () => {
  const page = await embed(
    '<board-game game="xonin-shatar" moves="a1 d2 g7" readonly></board-game>',
  );
  await point(page, 'a4').click({ force: true });
  await press(page, 'Back');
  expect([await movesOn(page), page.workers()]).toEqual([['a1', 'd2'], []]);
});

test('strings are replaceable and stay text, and properties and parts restyle it', async () => {
  const page = await embed(
    `<style>board-game { --boardlore-board: rgb(1, 2, 3) } ::part(status) { color: rgb(4, 5, 6) }</style>${TWO_PLAYERS}`,
  );
  await page.evaluate(
    () =>
      Object.assign(board, {
        strings: { toMove: () => '<b>Na?</b>', placePiece: '', empty: 'leer' },
      }).ready,
  );
  expect([
    await textOf(page, 'status'),
    await point(page, 'a1').getAttribute('aria-label'),
  ]).toEqual(['<b>Na?</b>', 'a1, leer, legal target']);
  const style = (selector, name) =>
    page.locator(selector).evaluate((node, key) => getComputedStyle(node)[key], name);
  expect([await style('.stone', 'fill'), await style('[part="status"]', 'color')]).toEqual([
    'rgb(1, 2, 3)',
    'rgb(4, 5, 6)',
  ]);
});

test.each([
  ['game', 'chess', 'xonin-shatar', 'unknown-game'],
  ['level', 'hard', '3', 'invalid-option'],
  ['computer', 'white', 'none', 'invalid-option'],
  ['controls', 'clock', 'default', 'invalid-option'],
  ['position', 'nonsense', '', 'invalid-position'],
  ['moves', 'a1 a1', '', 'illegal-move'],
  ['src', '/missing.pgn', '', 'invalid-record'],
])(
  'a wrong %s shows a message and fires error, and correcting it gives the game back',
  async (name, wrong, right, code) => {
    const page = await embed(TWO_PLAYERS);
    await point(page, 'g7').click();
    const change = (value) =>
      page.evaluate((pair) => (board.setAttribute(...pair), board.ready), [name, value]);
    await change(wrong);
    expect([await textOf(page, 'error'), await eventsOn(page, 'error')]).toEqual([
      expect.stringContaining(wrong.slice(0, 2)),
      [code],
    ]);
    await change(right);
    await point(page, 'd2').click();
    expect([await movesOn(page), await page.locator('[part="error"]').count()]).toEqual([
      ['g7', 'd2'],
      0,
    ]);
  },
);

test('a wrong string is named, and the defaults stay', async () => {
  const page = await embed(TWO_PLAYERS);
  await set(page, { strings: { inHand: 'in der Hand' } });
  expect([await textOf(page, 'error'), await textOf(page, 'player')]).toEqual([
    expect.stringMatching(/^strings.inHand: expected a function/),
    expect.stringContaining('12 in hand'),
  ]);
});

test('a call that follows open acts on the record, and New game stays in its game', async () => {
  const page = await embed(TWO_PLAYERS);
  const refusal = await page.evaluate(async () => {
    board.open({ ...board.record, game: 'brandubh' });
    await board.play('d2-c2');
    return board.open('1. a1').catch((error) => error.code);
  });
  expect([await movesOn(page), refusal]).toEqual([['d2-c2'], 'invalid-option']);
  await press(page, 'New game');
  await ready(page);
  expect(await page.evaluate(() => board.record)).toMatchObject({ game: 'brandubh', moves: [] });
});

describe('with a storage key', () => {
  const SAVING = '<board-game game="xonin-shatar" computer="none" storage-key="k"></board-game>';
  const reload = (page) => page.reload().then(() => ready(page));

  test('a game and the visitor’s level survive a reload and a change of game', async () => {
    const page = await embed(SAVING);
    for (const name of ['a1', 'd2']) await point(page, name).click();
    await page.getByLabel('Level').selectOption('8');
    await set(page, { game: 'tablut' });
    await page.evaluate(() => board.play('e2-c2'));
    await reload(page);
    expect([await movesOn(page), await page.evaluate(() => board.level)]).toEqual([
      ['a1', 'd2'],
      8,
    ]);
  });

  test.each([
    ['corrupt', '{"version":1,'],
    [
      'illegal',
      '{"version":1,"games":{"xonin-shatar":{"game":"xonin-shatar","drawRules":true,"comment":"","result":null,"at":0,"nodes":[[0,"k9"]]}}}',
    ],
    ['newer', '{"version":2,"games":{}}'],
  ])('a save that is %s is kept, and play is saved beside it', async (_, saved) => {
    const page = await embed(SAVING);
    await page.evaluate((text) => localStorage.setItem('boardlore:k', text), saved);
    await reload(page);
    await point(page, 'a1').click();
    await reload(page);
    expect([
      await movesOn(page),
      await page.evaluate(() => localStorage.getItem('boardlore:k')),
      await eventsOn(page, 'error'),
    ]).toEqual([['a1'], saved, ['storage-failed']]);
  });

  test.each([
    [
      'full',
      'for (let size = 1 << 22; size; size >>= 1) try { for (;;) localStorage.setItem(localStorage.length, "x".repeat(size)) } catch {}',
    ],
    [
      'blocked',
      'Object.defineProperty(window, "localStorage", { get() { throw new DOMException("denied", "SecurityError") } })',
    ],
  ])('storage that is %s is reported once, and play goes on', async (_, script) => {
    const page = await embed(SAVING, { before: (fresh) => fresh.addInitScript(script) });
    for (const name of ['a1', 'd2']) await point(page, name).click();
    expect([await movesOn(page), await eventsOn(page, 'error')]).toEqual([
      ['a1', 'd2'],
      ['storage-failed'],
    ]);
  });
});
