// One store: tabs follow each other, and no visit changes a game.
import { expect, test } from 'vitest';
import {
  clickPoints,
  embed,
  eventsOn,
  eventually,
  leave,
  movesOn,
  point,
  press,
  reload,
  secondTab,
  site,
  storedOn,
  textOf,
  untilTurn,
  visit,
  isInView,
} from '../support/browser.js';

const SAVING = '<board-game game="xonin-shatar" computer="none" storage-key="k"></board-game>';
const FOUR = ['a1', 'd2', 'g7', 'g4'];

function fillStorage() {
  for (let size = 1 << 22; size; size >>= 1)
    try {
      for (;;) localStorage.setItem(localStorage.length, 'x'.repeat(size));
    } catch {}
}

test('an idle tab follows the game, and its change of level costs no move', async () => {
  const first = await embed(SAVING);
  const second = await secondTab(first);
  await clickPoints(first, FOUR.join(' '));
  await eventually(() => movesOn(second)).toEqual(FOUR);
  await second.getByLabel('Level').selectOption('2');
  await reload(first);
  expect([await movesOn(first), await first.evaluate(() => board.level)]).toEqual([FOUR, 2]);
});

test('with two tabs open, the computer answers a move once', async () => {
  const first = await embed('<board-game game="xonin-shatar" level="1" storage-key="k">');
  const second = await secondTab(first);
  await point(first, 'a1').click();
  await untilTurn(second, 2);
  await second.evaluate(() => board.play(board.currentGame.legalMoves()[0]));
  await untilTurn(first, 4);
  expect(await storedOn(first)).toEqual([(await movesOn(second)).join(' ')]);
});

test('a page that Back takes from the cache reads the store again', async () => {
  const first = await embed(SAVING);
  const second = await secondTab(first);
  const goBack = await leave(first);
  await clickPoints(second, FOUR.join(' '));
  expect(await goBack()).toBe(true);
  await eventually(() => movesOn(first)).toEqual(FOUR);
  await first.evaluate(() => board.play('b4'));
  await eventually(() => movesOn(second)).toEqual([...FOUR, 'b4']);
});

test('a tab that heard nothing and goes on differently keeps both games', async () => {
  const first = await embed(SAVING);
  await point(first, 'a1').click();
  const deaf = await visit(first.url().slice(site.origin.length), {
    context: first.context(),
    before: (page) =>
      page.addInitScript(() => addEventListener('storage', (e) => e.stopImmediatePropagation())),
  });
  await clickPoints(first, 'd2 g7');
  await eventually(() => storedOn(deaf)).toEqual(['a1 d2 g7']);
  await point(deaf, 'b4').click();
  expect([await textOf(deaf, 'notice'), await storedOn(deaf)]).toEqual([
    expect.stringContaining('Both versions are kept'),
    ['a1 b4', 'a1 d2 g7'],
  ]);
  await press(deaf, 'Open the other');
  await eventually(() => movesOn(deaf)).toEqual(['a1', 'd2', 'g7']);
});

test('a deleted game stays deleted on the home page, until it is put back', async () => {
  const home = await visit('/');
  await point(home, 'a1').click();
  await untilTurn(home, 2);
  const moves = await movesOn(home);
  const study = await visit('/analysis.html', { context: home.context() });
  await study.getByRole('button', { name: /^Delete Xonin/ }).dblclick();
  await eventually(() => movesOn(home)).toEqual([]);
  await reload(home);
  expect([await movesOn(home), await study.locator('.shelf li').count()]).toEqual([[], 0]);
  await press(study, 'Put it back');
  await eventually(() => movesOn(home)).toEqual(moves);
});

test('opening a saved game or a file brings no move from the computer', async () => {
  const page = await visit('/analysis.html');
  await clickPoints(page, 'a1 d2 g7');
  await press(page, 'New board');
  await page.getByLabel('You play').selectOption('Light');
  await page.getByRole('button', { name: /^Xonin Shatar · 3 turns/ }).click();
  await page.getByRole('button', { name: 'Continue' }).waitFor();
  await reload(page);
  expect(await textOf(page, 'status')).toContain('The computer waits');
  await page.getByText('Open and share').click();
  await page.getByLabel('Paste a game').fill('[Game "xonin-shatar"]\nb2');
  await press(page, 'Open');
  await eventually(() => movesOn(page)).toEqual(['b2']);
  expect([await textOf(page, 'status'), await eventsOn(page, 'move')]).toEqual([
    expect.stringContaining('The computer waits'),
    [],
  ]);
  await press(page, 'Continue');
  await untilTurn(page, 2);
});

test('arrowing through "You play" lets the computer play nothing', async () => {
  const page = await embed('<board-game game="xonin-shatar" level="1"></board-game>');
  await page.getByLabel('You play').focus();
  await page.keyboard.press('ArrowDown');
  await page.getByRole('button', { name: 'Continue' }).waitFor();
  await page.keyboard.press('ArrowDown');
  expect([await movesOn(page), await page.evaluate(() => board.computer)]).toEqual([[], 'none']);
});

test('pages that share a snippet keep games of their own, and Flip is kept', async () => {
  const snippet = SAVING.replace('"k"', '"{page}"');
  const first = await embed(snippet);
  await point(first, 'a1').click();
  await press(first, 'Flip');
  const other = await embed(snippet, { context: first.context() });
  await reload(first);
  const state = (page) => page.evaluate(() => [board.currentGame.moves, board.flipped]);
  expect([await state(first), await state(other)]).toEqual([
    [['a1'], true],
    [[], false],
  ]);
});

test('a diagram with the same key never shows the visitor’s moves', async () => {
  const page = await embed(SAVING + SAVING.replace('computer', 'readonly computer'));
  await point(page, 'a1').click();
  await reload(page);
  expect(
    await page.locator('board-game').evaluateAll((all) => all.map((one) => one.currentGame.moves)),
  ).toEqual([['a1'], []]);
});

test('a corrected file is shown, and the visitor’s version is offered', async () => {
  site.pages.set('/corrected.pgn', { body: '[Game "xonin-shatar"]\na1 d2' });
  const page = await embed(
    '<board-game src="/corrected.pgn" controls="all" computer="none" storage-key="k">',
  );
  await page.getByLabel('Comment on this position').fill('Mine');
  site.pages.set('/corrected.pgn', { body: '[Game "xonin-shatar"]\na1 d3' });
  await reload(page);
  expect(await page.evaluate(() => board.record.moves)).toEqual(['a1', 'd3']);
  await press(page, 'Open your version');
  await eventually(() => page.evaluate(() => board.record.root.comment)).toBe('Mine');
});

test('a move touches as much of the store beside 2,000 games as beside none', async () => {
  const page = await embed(SAVING);
  await point(page, 'a1').click();
  const traffic = await page.evaluate(async () => {
    let characters = 0;
    const { getItem, setItem } = Storage.prototype;
    Storage.prototype.getItem = function (name) {
      characters += 1 + (getItem.call(this, name)?.length ?? 0);
      return getItem.call(this, name);
    };
    Storage.prototype.setItem = function (name, text) {
      characters += text.length;
      setItem.call(this, name, text);
    };
    const measure = async (move) => {
      characters = 0;
      await board.play(move);
      await board.ready;
      return characters;
    };
    const alone = await measure('d2');
    const game = localStorage.getItem(`boardlore-game:${board.savedId}`);
    for (let index = 0; index < 2000; index++)
      localStorage.setItem(`boardlore-game:${index}`, game);
    return [alone, await measure('g7')];
  });
  expect(traffic[0]).toBeGreaterThan(0);
  expect(traffic[1]).toBeLessThan(1.2 * traffic[0]);
});

test('full and damaged storage are told in plain words, on the first screen of a phone', async () => {
  const page = await embed(SAVING, { viewport: { width: 390, height: 664 } });
  await point(page, 'a1').click();
  await page.evaluate(() => localStorage.setItem(`boardlore-game:${board.savedId}`, '{"vers'));
  await reload(page);
  expect(await textOf(page, 'error')).toContain('damaged');
  await page.evaluate(`(${fillStorage})(); board.play('g7')`);
  await eventually(() => textOf(page, 'error')).toContain('storage is full');
  expect(await isInView(page, '[part="error"]')).toBe(true);
  await page.evaluate(() => localStorage.clear());
  await press(page, 'Try again');
  expect(await storedOn(page)).toEqual(['g7']);
});

test('a record that is opened three times is kept once, and a script’s gets its reply', async () => {
  const page = await embed(SAVING.replace('>', ' moves="a1">'));
  await page.evaluate(
    '(async () => { for (const _ of [1, 2, 3]) await board.open(board.record) })()',
  );
  expect(await storedOn(page)).toEqual(['a1']);
  await page.evaluate('Object.assign(board, { computer: "p2", level: 1 }).open(board.record)');
  await untilTurn(page, 2);
});
