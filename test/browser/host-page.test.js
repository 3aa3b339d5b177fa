// What other people's pages do to a board, and their own pictures and words on it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseRecord } from '../../web/boardlore-engine.ts';
import {
  centreOf,
  drag,
  embed,
  eventsOn,
  eventually,
  movesOn,
  point,
  press,
  scripts,
  site,
  textOf,
  visit,
} from '../support/browser.js';

const picture = (colour, width, height) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="${colour}"/></svg>`;
site.pages.set('/board.svg', { body: picture('teal', 800, 600) });
site.pages.set('/piece.svg', { body: picture('red', 50, 50) });

test('the points lie where a picture has them, a broken picture leaves ours, and Picture holds them', async () => {
  const page =
    await embed(`<board-game game="xonin-shatar" computer="none" controls="records" moves="a1 d2 g7" no-lines
    image-board="/board.svg" image-p1="/piece.svg" image-p2="/none.svg" image-points="20,10 80,10 95,90 5,90 d2:50,70"></board-game>`);
  const box = await page.locator('.board image').first().boundingBox();
  const shares = [];
  for (const name of ['a7', 'g1', 'd2']) {
    const { x, y } = await centreOf(page, name);
    shares.push(
      [(x - box.x) / box.width, (y - box.y) / box.height].map((share) => Math.round(100 * share)),
    );
  }
  expect([
    shares,
    await page.locator('.piece image').count(),
    await page.locator('.piece .body').count(),
    await eventsOn(page, 'error'),
  ]).toEqual([
    [
      [20, 10],
      [95, 90],
      [50, 70],
    ],
    2,
    1,
    ['download-failed'],
  ]);
  await press(page, 'Dismiss');
  await page.getByText('Open and share').click();
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Picture')]);
  expect(readFileSync(await file.path(), 'utf8').match(/href="(data:|#|http)/g)).toEqual([
    'href="data:',
    'href="data:',
    'href="#',
  ]);
});

test('names, slots, and an author’s own history and words', async () => {
  const page =
    await embed(`<board-game ruleset='{"base":"brandubh"}' computer="none" name-p1="Aino" history="Found in a bog."
    piece-names="king=khan, defenders=guards"><b slot="p2">1820</b></board-game>`);
  await page.getByText('Rules and history').click();
  const rules = await textOf(page, 'rules');
  expect([/khan/.test(rules), /\bking\b/.test(rules), rules.includes('Found in a bog.')]).toEqual([
    true,
    false,
    true,
  ]);
  expect([
    await page.locator('.who strong').allInnerTexts(),
    await page.evaluate('board.record.tags'),
    await page.getByText('1820').isVisible(),
  ]).toEqual([['Guards', 'Aino'], { Attackers: 'Aino' }, true]);
});

test('a board keeps its styles and its input in another document, and back home', async () => {
  const page = await embed(
    '<board-game game="brandubh" computer="none" theme="slate"></board-game><iframe width="800" height="700"></iframe>',
  );
  const fillIn = (scope) => scope.locator('.wood').evaluate((node) => getComputedStyle(node).fill);
  const fill = await fillIn(page);
  await page.evaluate(() => frames[0].document.body.append((window.moved = board)));
  const frame = page.frameLocator('iframe');
  for (const name of ['d2', 'b2']) await frame.locator(`[data-point="${name}"]`).click();
  expect(await fillIn(frame)).toBe(fill);
  await page.evaluate(() => document.body.prepend(moved));
  await drag(page, 'd3', 'b3');
  expect([await fillIn(page), await movesOn(page)]).toEqual([fill, ['d2-b2', 'd3-b3']]);
});

test('a diagram needs no king, a Hebrew comment runs leftwards, and print is dark on white', async () => {
  const src = `data:text/plain;charset=utf-8,${encodeURIComponent('[Game "fettas"]\n{קודם d2.} d2')}`;
  const page =
    await embed(`<board-game game="brandubh" readonly controls="none" position="/7/7/1tT4/7/7/3t3/7/" marks="d6-d3"></board-game>
    <board-game readonly controls="moves" theme="slate" src="${src}"></board-game>
    <board-game ruleset='{"base": "fettas",}'></board-game>`);
  const first = page.locator('board-game').first();
  await page.emulateMedia({ media: 'print' });
  const styleOf = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((node, key) => getComputedStyle(node)[key], name);
  expect([
    await first.locator('.piece').count(),
    await first.locator('.arrow').count(),
    await styleOf('.comment', 'direction'),
    await styleOf('.comment', 'color'),
    await styleOf('.table', 'breakInside'),
    await textOf(page, 'error'),
  ]).toEqual([3, 1, 'rtl', 'rgb(0, 0, 0)', 'avoid', expect.stringContaining('not valid JSON')]);
});

test('a link takes none of the page’s query, and works in a srcdoc frame', async () => {
  const inner = `<script type=module src=${scripts.origin}/boardlore.js></script><board-game game=xonin-shatar></board-game>`;
  site.pages.set('/outer.html', {
    body: `<iframe width="900" height="800" srcdoc="${inner}"></iframe>`,
  });
  const page = await visit('/outer.html?token=secret');
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: 'Play a friend by link' }).click();
  await frame.getByText('Make your move').waitFor();
  await frame.locator('[data-point="a1"]').click();
  const link = await frame.getByLabel('Link for your friend').inputValue();
  expect([link.split('#')[0], (await parseRecord(link)).moves]).toEqual([
    `${site.origin}/outer.html`,
    ['a1'],
  ]);

  const friend = await visit(link.slice(site.origin.length), { permissions: ['clipboard-write'] });
  const theirs = friend.frameLocator('iframe');
  await theirs.getByText('No, I sent this link').waitFor();
  await theirs.getByRole('button', { name: 'Resign' }).click();
  await theirs.getByText('Your friend wins').waitFor();
  expect(await theirs.getByText('Rematch').count()).toBe(0);
  await theirs.getByRole('button', { name: 'Copy link' }).click();
  await theirs.getByText('Rematch').waitFor();
  await frame
    .getByLabel('Paste your friend')
    .fill(`Here: ${await theirs.getByLabel('Link for your friend').inputValue()}`);
  await frame.getByText('You win!').waitFor();
  await page.keyboard.press('Escape');
  await eventually(() => frame.locator('[part="ending"]').count()).toBe(0);
});

test('a frame’s link keeps the attributes that stood in its fragment', async () => {
  const page = await visit('/frame.html?utm_source=x#game=fettas&theme=felt');
  await press(page, 'Play a friend by link');
  await page.getByText('Make your move').waitFor();
  await point(page, 'a1').click();
  expect(await page.getByLabel('Link for your friend').inputValue()).toContain(
    '/frame.html?game=fettas&theme=felt#boardlore=',
  );
});
