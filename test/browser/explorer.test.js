import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  axeFindings,
  clickPoints,
  embed,
  eventually,
  movesOn,
  press,
  reload,
  secondTab,
  site,
  storedOn,
  visit,
} from '../support/browser.js';

const FILE = [
  'game,white,black,event,date,result,moves',
  'Fettas,Zoë,<b>Kim</b>,Spring cup,2015.05.04,1-0,a1 d2 g7',
  'Fettas,Kim,Zoe,Spring cup,2016.12.31,0-1,g7 d6 a1 b4',
  'Fettas,Lee,Kim,Club night,2016,1/2-1/2,d2 d6',
  'Fettas,Lee,Kim,,,,d2 a1 a1',
].join('\n');
const STUDY =
  '<board-game game="xonin-shatar" computer="none" controls="status moves records explorer" storage-key="k"></board-game>';

const rowsOn = (page) =>
  page
    .locator('.openings tbody tr')
    .evaluateAll((rows) => rows.map(({ cells }) => `${cells[0].innerText} ${cells[1].innerText}`));
const clickMove = (page, move) =>
  page.locator('.openings').getByRole('button', { name: move }).click();

const openFile = (page) =>
  page
    .locator('board-game input[type="file"]')
    .setInputFiles({ name: 'club.csv', mimeType: '', buffer: Buffer.from(FILE) });
const sourcesOn = (page) => page.locator('.source option').allInnerTexts();

test('a file of games is explored, filtered, kept over a reload and deleted, apart from one’s own', async () => {
  const page = await embed(STUDY);
  await openFile(page);
  await eventually(() => rowsOn(page)).toEqual(['a1 2', 'd2 1']);
  await eventually(() => page.locator('.score').first().innerText()).toMatch(
    /^(Wins|Draws|Loses|[+−]\d)/,
  );
  expect([await axeFindings(page), await page.locator('board-game b').count()]).toEqual([[], 0]);
  expect(await page.locator('ul.games').getAttribute('aria-label')).toBe('Games to open');
  await page.locator('.openings tbody tr').last().dblclick();
  await eventually(() => rowsOn(page)).toEqual(['d6 1']);
  expect(await movesOn(page)).toEqual(['d2']);

  await reload(page);
  await eventually(() => rowsOn(page)).toEqual(['a1 2', 'd2 1']);
  await page.getByText('Filters').click();
  await page.getByLabel('Player').fill('zoe');
  await page.getByLabel('From').fill('2016-01-01');
  await eventually(() => rowsOn(page)).toEqual(['g7 1']);
  await reload(page);
  await eventually(() => rowsOn(page)).toEqual(['g7 1']);
  await page.getByRole('button', { name: /Kim – Zoe/ }).click();
  await eventually(() => page.evaluate(() => board.record.moves.length)).toBe(4);
  await press(page, 'Clear the filters');
  await press(page, 'Unreadable (1)');
  await page.getByRole('button', { name: /Game 4.*Line 5/ }).click();
  await eventually(() => movesOn(page)).toEqual(['d2', 'a1']);
  expect(await storedOn(page)).toEqual([]);

  // A mark is the visitor's own work, which is saved.
  await press(page, '?? Very bad move');
  await reload(page);
  expect(await page.evaluate(() => board.record.root.children[0].children[0].nags)).toEqual([4]);
  await press(page, 'Delete this collection');
  await press(page, 'Put back');
  await press(page, 'All games (3)');
  await page.locator('.source select').selectOption('own');
  await page.evaluate(() => board.reset());
  await clickPoints(page, 'a1');
  await eventually(() => page.getByRole('button', { name: /^All games/ }).innerText()).toBe(
    'All games (1)',
  );
});

test('a read-only board explores its src, and a stored collection of version 1 opens', async () => {
  site.pages.set('/club.csv', { body: FILE });
  const page = await embed(`<board-game src="/club.csv" readonly></board-game>`);
  await clickMove(page, 'd2');
  await clickMove(page, 'd6');
  await eventually(() => movesOn(page)).toEqual(['d2', 'd6']);

  const { heading, entries } = JSON.parse(readFileSync('test/fixtures/collection-1.json', 'utf8'));
  await page.evaluate(
    async ([stored, markup]) => {
      const request = indexedDB.open('boardlore-collections', 1);
      request.onupgradeneeded = () => {
        for (const name of ['headings', 'entries', 'catalogues', 'choices']) {
          const store = request.result.createObjectStore(name);
          if (stored[name]) store.put(stored[name], stored.headings.id);
        }
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
      board.outerHTML = markup;
    },
    [{ headings: heading, entries }, STUDY],
  );
  await page.getByText('Opening explorer').click();
  await page.locator('.source select').selectOption({ label: 'club.pgn' });
  await eventually(() => rowsOn(page)).toEqual(['a1 2']);
  await page.getByRole('button', { name: /Zoë – Kim/ }).click();
  await page.getByText('Solid.').waitFor();
  await page.getByRole('button', { name: 'Unreadable (1)' }).waitFor();
});

test('an idle board keeps nothing of a visitor’s file for the next', async () => {
  const page = await embed(STUDY.replace('storage-key', 'idle-reset="20" storage-key'), {
    before: (each) => each.clock.install(),
  });
  await page.getByText('Open and share').click();
  await openFile(page);
  await eventually(() => rowsOn(page)).toEqual(['a1 2', 'd2 1']);
  await page.clock.fastForward(21_000);
  await eventually(() => page.evaluate(() => board.record.game)).toBe('xonin-shatar');
  await page.getByText('Opening explorer').click();
  await eventually(() => sourcesOn(page)).toEqual(['Your games']);
  expect([await rowsOn(page), await page.evaluate(() => indexedDB.databases())]).toEqual([[], []]);
});

test('a second tab takes up the collection, and the first sees that it was deleted there', async () => {
  const first = await embed(STUDY);
  await openFile(first);
  await eventually(() => rowsOn(first)).toEqual(['a1 2', 'd2 1']);
  const second = await secondTab(first);
  await eventually(() => rowsOn(second)).toEqual(['a1 2', 'd2 1']);
  await press(second, 'Delete this collection');
  await eventually(() => sourcesOn(second)).toEqual(['Your games']);
  await first.evaluate(() => dispatchEvent(new Event('focus')));
  await eventually(() => sourcesOn(first)).toEqual(['Your games']);
  await eventually(() => rowsOn(first)).toEqual([]);
});

test('"Export all" takes the collections to another browser, once', async () => {
  const page = await visit('/analysis.html');
  await openFile(page);
  await eventually(() => rowsOn(page)).toEqual(['a1 2', 'd2 1']);
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Export all')]);
  const backup = { name: 'a.json', mimeType: '', buffer: readFileSync(await file.path()) };
  const other = await visit('/analysis.html');
  for (const report of ['0 games added. 1 collection added.', '0 games added.']) {
    await other.getByLabel('Import games').setInputFiles(backup);
    await other.getByText(report, { exact: true }).waitFor();
  }
  await other.getByText('Opening explorer').click();
  await other.locator('.source select').selectOption({ label: 'club.csv' });
  await eventually(() => rowsOn(other)).toEqual(['a1 2', 'd2 1']);
  await press(other, 'Unreadable (1)');
  await other.getByRole('button', { name: /Game 4.*Line 5/ }).waitFor();
});

test('backup-collection-1.json opens whole', async () => {
  const page = await visit('/analysis.html');
  await page.getByText('Opening explorer').click();
  await page.getByLabel('Import games').setInputFiles('test/fixtures/backup-collection-1.json');
  await page.locator('.source select').selectOption({ label: 'club.pgn' });
  await eventually(() => rowsOn(page)).toEqual(['a1 2']);
  await page.getByRole('button', { name: /Zoë – Kim/ }).click();
  await page.getByText('Solid.').waitFor();
  await page.getByRole('button', { name: 'Unreadable (1)' }).waitFor();
});
