import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatRecord, parseRecord } from '../../web/boardlore-engine.ts';
import {
  drag,
  embed,
  eventually,
  movesOn,
  point,
  press,
  reload,
  site,
  textOf,
  untilTurn,
  visit,
  pickGame,
} from '../support/browser.js';
import { setUp } from '../support/games.js';

const GAME =
  '[Game "sahmatloudi"]\n[White "<img src=x onerror=alert(1)>"]\n\n1. e2-c2 e4-b4 {<b>Hm</b>} 2. c2-c1 e5-e4 3. a6-a7 e4-g4 4. a7-a8 g4-g1 0-1';
const STUDY = '<board-game game="xonin-shatar" computer="none" controls="all"></board-game>';
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const treeOn = (page) => page.evaluate(() => board.record.root);

async function paste(page, text) {
  const box = page.getByLabel('Paste a game');
  if (!(await box.isVisible())) await page.getByText('Open and share').click();
  await box.fill(text);
  await press(page, 'Open');
}

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await file.path(), 'utf8');
}

test('a game is imported, branched, reviewed and shared, and its link gives the same tree', async () => {
  const page = await visit('/analysis.html', CLIPBOARD);
  await paste(page, GAME);
  await untilTurn(page, 8);
  await page.getByRole('group', { name: 'Moves' }).focus();
  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await drag(page, 'd1', 'd3');
  await page.getByLabel('Comment on this position').fill('Better } "here"');
  expect(await page.locator('.moves').innerText()).toMatch(/<b>Hm<\/b>[^]*c2-c1\s*\(\s*2\. d1-d3/);
  expect(await page.locator('board-game :is(img, b)').count()).toBe(0);

  await page.getByText('Review', { exact: true }).click();
  await press(page, 'Review the game');
  await page.getByRole('button', { name: 'Review the game' }).waitFor();
  await page.locator('.fault').first().click();
  await page.locator('.arrow').first().waitFor({ state: 'attached' });
  await page.getByRole('slider').click({ position: { x: 2, y: 20 } });
  expect(await movesOn(page)).toEqual([]);

  await press(page, 'Copy link');
  await page.getByText('Copied.').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const fresh = await visit(link.slice(site.origin.length));
  await untilTurn(fresh, 8);
  expect(await treeOn(fresh)).toEqual(await treeOn(page));
  expect((await treeOn(fresh)).children[0].children[0].children[1]).toMatchObject({
    move: 'd1-d3',
    comment: 'Better } "here"',
  });
});

test('a move tried in a game in play goes into a copy, and the notice leads back', async () => {
  const page = await embed(STUDY.replace('computer="none"', 'level="1" storage-key="k"'));
  await point(page, 'a1').click();
  await untilTurn(page, 2);
  const played = await page.evaluate(() => [board.savedId, board.record]);
  await press(page, 'Start');
  await point(page, 'g7').click();
  await untilTurn(page, 2);
  expect(await textOf(page, 'notice')).toContain('analysing a copy');
  await press(page, 'Back to the last game');
  await eventually(() => page.evaluate(() => [board.savedId, board.record])).toEqual(played);
});

test('a review can be cancelled', async () => {
  const page = await embed(STUDY);
  await paste(page, `[Game "tablut"]\n${'d1-c1 e3-d3 c1-d1 d3-e3 '.repeat(100)}`);
  await untilTurn(page, 400);
  await page.getByText('Review', { exact: true }).click();
  await press(page, 'Review the game');
  await page.getByRole('progressbar').waitFor();
  await press(page, 'Cancel');
  expect(await page.getByRole('progressbar').count()).toBe(0);
});

test('analysis shows three lines with arrows, follows the position, and rests in a hidden tab', async () => {
  const { position } = await setUp('sahmatloudi', { p1: 'c1 a3 c9 f9', king: 'c3' });
  const page = await embed(
    `<board-game game="tablut" computer="none" controls="analysis" position="${position}"></board-game>`,
  );
  await eventually(() => page.locator('.arrow').count()).toBe(3);
  expect(await page.locator('.analysis').innerText()).toMatch(/Depth \d/);
  await drag(page, 'c9', 'c8');
  await eventually(() => page.locator('.variant').first().innerText()).toBe(
    'Defenders: win in 1 c3-i3',
  );
  expect(await page.getByRole('meter').getAttribute('aria-valuenow')).toBe('0');
  await page.evaluate(() =>
    Object.defineProperty(document, 'hidden', { value: true }).dispatchEvent(
      new Event('visibilitychange'),
    ),
  );
  await eventually(() => page.locator('.variant').count()).toBe(0);
});

test('a bad record leaves the board alone and offers its legal part, and an ambiguous one asks', async () => {
  const page = await embed(STUDY);
  await point(page, 'g7').click();
  await paste(page, '[Game "tablut"]\n1. e2-c2 e4-d4\n2. c2-c3 e5-e4 3. c3-c2 d5-e5');
  expect([await textOf(page, 'error'), await movesOn(page)]).toEqual([
    expect.stringMatching(/Line 3.*d5-e5.*e5 is the throne/),
    ['g7'],
  ]);
  await press(page, 'Open the 5 legal turns before it');
  await untilTurn(page, 5);
  await paste(page, 'a1 d2 g7');
  await press(page, 'Fettas');
  await eventually(() => page.evaluate(() => board.record.game)).toBe('fettas');
});

test('records come by src, file picker and drop, and a file of several games offers each', async () => {
  site.pages.set('/game.pgn', { body: GAME });
  const page = await embed(
    '<board-game src="/game.pgn" computer="none" controls="all"></board-game>',
  );
  expect(await page.evaluate(() => board.record.moves.length)).toBe(8);
  const two = '[Game "fettas"]\na1 *\n[Game "nao-guti"]\nd2 g7 *';
  await page.locator('input[type="file"]').setInputFiles({
    name: 'two.pgn',
    mimeType: 'text/plain',
    buffer: Buffer.from(`\ufeff${two}`, 'utf16le'),
  });
  await press(page, 'All games (2)');
  await page.getByLabel('Games to open').getByRole('button').nth(1).click();
  await eventually(() => movesOn(page)).toEqual(['d2', 'g7']);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'game.pgn'));
    return transfer;
  }, GAME);
  await point(page, 'a1').dispatchEvent('drop', { dataTransfer });
  await untilTurn(page, 8);
});

test('a game is copied and downloaded as text, as .otg and as a picture', async () => {
  const page = await embed(STUDY, CLIPBOARD);
  await paste(page, GAME);
  await untilTurn(page, 8);
  const record = await parseRecord(GAME);
  await press(page, 'Copy');
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(
    formatRecord(record),
  );
  expect(await download(page, 'Download')).toBe(formatRecord(record));
  expect((await parseRecord(await download(page, 'Download .otg'))).moves).toEqual(record.moves);
  const picture = await download(page, 'Picture');
  expect(picture).not.toMatch(/var\(|class=/);
  await page.evaluate(
    (svg) =>
      Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` }).decode(),
    picture,
  );
});

test('a double click on Download saves one file', async () => {
  const page = await embed(STUDY);
  const names = [];
  page.on('download', (file) => names.push(file.suggestedFilename()));
  await page.getByText('Open and share').click();
  await page.getByRole('button', { name: 'Download', exact: true }).dblclick();
  await press(page, 'Picture');
  await eventually(() => names).toEqual(['xonin-shatar.pgn', 'xonin-shatar.svg']);
});

test.each(['backup-1.json', 'backup-collection-1.json'])(
  'a backup that is opened as a record says where it belongs: %s',
  async (name) => {
    const page = await embed(STUDY);
    await page.locator('board-game input[type="file"]').setInputFiles(`test/fixtures/${name}`);
    expect(await textOf(page, 'error')).toMatch(/^This is a backup of saved games.*Import games/);
  },
);

test('the editor refuses an impossible position, and plays from a possible one', async () => {
  const page = await embed('<board-game game="brandubh" controls="status editor"></board-game>');
  await page.getByText('Set up a position').click();
  for (const name of ['Edit the board', 'Clear']) await press(page, name);
  await point(page, 'c5').click();
  await press(page, 'Use this position');
  expect(await textOf(page, 'error')).toContain('one king');
  await page.getByRole('radio', { name: 'king' }).check();
  await point(page, 'a3').click();
  await page.getByLabel('To move').selectOption('Defenders');
  await press(page, 'Use this position');
  await eventually(() => textOf(page, 'status')).toContain('The king has escaped');
});

test('pieces that the editor puts on a mill board come out of the hands', async () => {
  const page = await embed(STUDY);
  await page.getByText('Set up a position').click();
  await press(page, 'Edit the board');
  for (const name of ['a1', 'a4']) await point(page, name).click();
  await press(page, 'Use this position');
  await eventually(() => page.evaluate(() => board.currentGame.hands)).toEqual({ p1: 10, p2: 10 });
});

test('analysis of a solved game gives its value, and that of each piece and then each target', async () => {
  const page = await embed(
    `<board-game computer="none" controls="analysis" moves="a1 c1 a3 a5 e1 c2"
      ruleset='{ "base": "six-mens-morris", "pieces": 3 }'></board-game>`,
  );
  await page.getByText(/(Won|Drawn) with perfect play/).waitFor();
  const valued = () =>
    page
      .getByRole('button', { name: 'with perfect play' })
      .evaluateAll((all) => all.map((each) => each.dataset.point).sort());
  const legal = await page.evaluate(() => board.currentGame.legalMoves());
  expect(await valued()).toEqual([...new Set(legal.map((move) => move.slice(0, 2)))].sort());
  await point(page, 'a3').click();
  expect([await valued(), await page.locator('.value').count()]).toEqual([['b3'], 1]);
});

test('a hint keeps the exact value, and the panel then promises no signs', async () => {
  const page = await embed(
    '<board-game game="six-penny-madell" computer="none" moves="g6" seed="2" controls="analysis"></board-game>',
  );
  await page.getByText('Drawn with perfect play. The signs show').waitFor();
  expect(['b2', 'g8', 'l2']).toContain(await page.evaluate(() => board.hint()));
  await page.getByText('Drawn with perfect play.', { exact: true }).waitFor();
});

test.each([
  [
    'a draw rule cuts a win short',
    'game="six-mens-morris" position="/oo1/oxx/xxxo/oxo/3/ p1 0,0 99"',
    'a draw rule ends the game before Dark can force the win.',
  ],
  [
    'the book has ended',
    'game="xonin-shatar" moves="d1 a4 g4 d7 d2 b4 f4 d6"',
    'these are estimates',
  ],
])('analysis says when %s', async (_, attributes, words) => {
  const page = await embed(
    `<board-game ${attributes} computer="none" controls="analysis"></board-game>`,
  );
  await eventually(() => page.locator('.analysis').textContent()).toContain(words);
});

test('a slip in a record that names no game is explained by the board’s rules', async () => {
  const page = await embed(STUDY.replace('xonin-shatar', 'sahmatloudi'));
  await paste(page, '1. d9-d8 c5-c9 2. d1-d2 e6-g7 3. a4-a3');
  await press(page, 'Open the 3 legal turns before it');
  await untilTurn(page, 3);
});

test('analysis that is switched off takes its arrows along, and stays off', async () => {
  const page = await embed(STUDY.replace('<board-game', '<board-game storage-key="switch"'));
  await page.locator('.arrow').first().waitFor({ state: 'attached' });
  await page.getByLabel('Analyse this position').uncheck();
  expect(await page.locator('.arrow').count()).toBe(0);
  await reload(page);
  expect(await page.getByLabel('Analyse this position').isChecked()).toBe(false);
});

test('the second half of a double click presses no button that has come under the pointer', async () => {
  const page = await embed(STUDY.replace('all', 'default'));
  await page.getByRole('button', { name: 'Resign' }).dispatchEvent('click', { detail: 2 });
  expect(await page.evaluate(() => board.record.result)).toBeNull();
});

test('the Study page switches games at once, imports a table as that game, and links on with it', async () => {
  const page = await visit('/analysis.html');
  await pickGame(page, 'sahmatloudi');
  await eventually(() => page.evaluate(() => board.record.game)).toBe('sahmatloudi');
  const buffer = Buffer.from('Attackers,Moves\nAnna,d9-d8 c5-c9 d1-d2\nBen,d1-d2 c5-c9 d9-d8\n');
  await page.getByLabel('Import games').setInputFiles({ name: 'a.csv', mimeType: '', buffer });
  await page.getByText(/read as Sahmatloudi/).waitFor();
  expect(await page.getByRole('link', { name: 'Play', exact: true }).getAttribute('href')).toBe(
    './?game=sahmatloudi',
  );
});
