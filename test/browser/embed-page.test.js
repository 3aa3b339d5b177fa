import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { serve } from '../../scripts/serve.ts';
import { loadPuzzles } from '../../web/boardlore-engine.ts';
import { eventually, press, scripts, site, visit, pickGame } from '../support/browser.js';

/** The museum's own site, and a host of Boardlore's files that sends no CORS header. */
const [museum, plainHost] = [await serve('test/fixtures'), await serve('dist')];
afterAll(() => [museum, plainHost].forEach((server) => server.close()));

const builder = (query) =>
  visit(`/embed.html?${query}`, { permissions: ['clipboard-read', 'clipboard-write'] });
const choose = (page, name) => page.getByRole('radio', { name }).check();
const at = (scope, name) => scope.locator(`[data-point="${name}"]`);
const snippetOn = (page) => page.locator('pre').innerText();
const stateOf = (scope) =>
  scope
    .locator('board-game')
    .last()
    .evaluate(async (board) => {
      await customElements.whenDefined('board-game');
      await board.ready;
      const { position, ruleset } = board.currentGame;
      const count = (selector) => board.shadowRoot.querySelectorAll(selector).length;
      const { computer, level, flipped } = board;
      return {
        position,
        name: ruleset.name,
        computer,
        level,
        flipped,
        points: [...board.shadowRoot.querySelectorAll('[data-point]')].map(
          (each) => each.ariaLabel,
        ),
        display: getComputedStyle(board).display,
        marks: count('.arrow'),
        errors: count('.problem'),
      };
    });
const turnsOn = (scope) =>
  scope
    .locator('board-game')
    .last()
    .evaluate((board) => board.currentGame?.moves.length);

async function copied(page) {
  await press(page, 'Copy the snippet');
  await page.getByText('Copied.').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function pasted(page, snippet) {
  const path = `/page-${museum.pages.size}.html`;
  museum.pages.set(path, { body: `<!doctype html><title>Museum</title>${snippet}` });
  const other = await page.context().newPage();
  await other.goto(museum.origin + path);
  return other;
}

/** Each takes the design from the Embed page, and gives the place where its board stands. */
const DELIVERIES = {
  async 'by a script from another origin'(page) {
    await choose(page, 'A script');
    await page.getByLabel('Address of the script').fill(scripts.origin);
    return pasted(page, await copied(page));
  },
  async 'in a sandboxed iframe'(page) {
    await choose(page, 'An iframe');
    await page.getByLabel('Address of frame.html').fill(`${plainHost.origin}/frame.html`);
    const snippet = (await copied(page)).replace('<iframe', '<iframe sandbox="allow-scripts"');
    return (await pasted(page, snippet)).frameLocator('iframe');
  },
  async 'from disk'(page) {
    const folder = mkdtempSync(join(tmpdir(), 'boardlore-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    await choose(page, 'A page to download');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press(page, 'Download the page'),
    ]);
    const file = join(folder, download.suggestedFilename());
    await download.saveAs(file);
    const other = await page.context().newPage();
    await other.route(/^http/, (route) => route.abort());
    await other.goto(pathToFileURL(file).href);
    return other;
  },
};

/** Each makes a design on the Embed page, and gives the function that plays it. */
const KINDS = {
  async game(page) {
    const preview = page.locator('#preview');
    await at(preview, 'a1').click();
    await eventually(() => turnsOn(preview)).toBe(2);
    expect(await snippetOn(page)).not.toContain('moves');
    await press(page, 'Start from this position');
    await eventually(() => snippetOn(page)).toMatch(/moves="a1 \w\d"/);
    await page.getByText('Your own pictures').click();
    const buffer = await page.screenshot();
    await page
      .getByLabel('Picture of the board')
      .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
    await page
      .getByLabel('Top left corner')
      .dragTo(page.locator('.corners'), { targetPosition: { x: 20, y: 20 } });
    expect(await snippetOn(page)).toMatch(/image-points="\d\.?\d?,\d\.?\d? 85,15/);
    return async (scope) => {
      await scope.locator('.pictured').waitFor();
      await scope.locator('.vacant[aria-disabled="false"]').first().click();
      await eventually(() => turnsOn(scope)).toBe(4);
    };
  },
  async diagram(page) {
    await choose(page, 'A diagram');
    const workbench = page.locator('#workbench');
    await page.getByLabel('Rings and arrows').fill('red:a1-a4');
    await workbench.locator('board-game:only-child[marks]').waitFor();
    await at(workbench, 'a1').click();
    await at(workbench, 'd2').click({ button: 'right' });
    await eventually(() => snippetOn(page)).toContain('moves="a1" marks="red:a1-a4 d2" readonly');
    return async (scope) => {
      await at(scope, 'g7').click({ force: true });
      expect([await turnsOn(scope), await scope.locator('.arrow').count()]).toEqual([1, 2]);
    };
  },
  async replay(page) {
    await choose(page, 'A replay');
    const workbench = page.locator('#workbench');
    await at(workbench, 'a1').click();
    await workbench.getByLabel('Comment on this position').fill('Hyvä "</script>" & ö');
    await eventually(() => snippetOn(page)).toContain('src="#boardlore=');
    return async (scope) => {
      await scope.getByRole('button', { name: 'Next' }).click();
      expect(await scope.locator('.comment').innerText()).toBe('Hyvä "</script>" & ö');
    };
  },
  async lesson(page) {
    await choose(page, 'A lesson');
    await page.getByLabel('Language of the board').selectOption('fi');
    return async (scope) => {
      await at(scope, 'a1').click();
      expect(await scope.locator('.feedback.right').innerText()).toMatch(/^Hyvä\./);
    };
  },
  async puzzle(page) {
    const puzzles = await loadPuzzles('sahmatloudi');
    const index = puzzles.findIndex(({ solution }) => solution.length === 1);
    await choose(page, 'A puzzle');
    await pickGame(page, 'sahmatloudi');
    await page.getByLabel('Which puzzle').fill(String(index + 1));
    return async (scope) => {
      for (const name of puzzles[index].solution[0].split(/[-x]/, 2)) await at(scope, name).click();
      expect(await scope.locator('.feedback.right').innerText()).toContain('Solved!');
    };
  },
};

test.each(Object.keys(KINDS))('a %s is as its preview, however it is delivered', async (kind) => {
  const page = await builder('game=xonin-shatar');
  const play = await KINDS[kind](page);
  // A page to download holds the same tag as a script's snippet, so one kind serves for the script.
  const ways = Object.entries(DELIVERIES).slice(kind === 'game' ? 0 : 1);
  for (const [way, deliver] of ways) {
    const scope = await deliver(page);
    expect(await stateOf(scope), way).toEqual({ ...(await stateOf(page)), errors: 0 });
    await play(scope);
    await page.bringToFront();
  }
});

test('house rules and a file of the author’s travel in the snippet', async () => {
  const rules = { base: 'brandubh', name: 'Our "own" <game>' };
  const page = await builder(new URLSearchParams({ rules: JSON.stringify(rules) }));
  await choose(page, 'The one-file script');
  expect(await stateOf(await pasted(page, await copied(page)))).toMatchObject({
    name: rules.name,
    level: 1,
  });
  await page.bringToFront();
  await choose(page, 'A replay');
  const text = `[Game "xonin-shatar"]\n\n1. a1 {Hyvä siirto, kylläpä. ${'Ja. '.repeat(3000)}} d2 *`;
  await page.getByLabel('Or a file of your own').setInputFiles({
    name: 'peli.pgn',
    mimeType: 'text/plain',
    buffer: Buffer.from(text, 'latin1'),
  });
  await page.getByLabel('Open after turn').fill('1');
  const frame = await DELIVERIES['in a sandboxed iframe'](page);
  expect(await frame.locator('.comment').innerText()).toMatch(/^Hyvä siirto, kylläpä/);
});

test('a look at another kind or game loses no work, also after a reload', async () => {
  const page = await builder('game=xonin-shatar');
  const workbench = page.locator('#workbench board-game:only-child');
  await KINDS.replay(page);
  const replay = await snippetOn(page);
  expect(await page.getByLabel('Moves already played').isEditable()).toBe(false);
  await choose(page, 'A diagram');
  await at(workbench, 'd2').click({ button: 'right' });
  await eventually(() => snippetOn(page)).toContain('moves="a1" marks="d2"');
  await pickGame(page, 'brandubh');
  expect(await snippetOn(page)).toContain('<board-game game="brandubh" readonly');
  await page.reload();
  await pickGame(page, 'xonin-shatar');
  expect(await snippetOn(page)).toContain('moves="a1" marks="d2"');
  // The ring is back on the board too, where drawing it again takes it away.
  await workbench.locator('.arrow').waitFor({ state: 'attached' });
  await at(workbench, 'd2').click({ button: 'right' });
  await eventually(() => snippetOn(page)).toContain('moves="a1" readonly');
  await choose(page, 'A replay');
  expect(await snippetOn(page)).toBe(replay);
});

test('a lesson’s file sets the game and stays with its kind, and a double click downloads once', async () => {
  const page = await builder('game=xonin-shatar');
  await choose(page, 'A lesson');
  await page.getByLabel('Or a file of your own').setInputFiles({
    name: 'oppitunti.pgn',
    mimeType: 'text/plain',
    buffer: Buffer.from('[Game "sahmatloudi"]\n\n{Siirrä.} 1. e2-c2 {Hyvä!} *'),
  });
  await eventually(() => snippetOn(page)).toContain('game="sahmatloudi" lesson src="data:');
  await choose(page, 'A puzzle');
  expect(await snippetOn(page)).toContain('<board-game game="sahmatloudi" puzzle>');
  await choose(page, 'A page to download');
  const names = [];
  page.on('download', (download) => names.push(download.suggestedFilename()));
  await page.getByRole('button', { name: 'Download the page' }).dblclick();
  await page.getByText('Downloaded.').waitFor();
  await choose(page, 'A lesson');
  await page.getByText('oppitunti.pgn').waitFor();
  await press(page, 'Download the page');
  await eventually(() => names).toEqual(['sahmatloudi-puzzle.html', 'sahmatloudi-lesson.html']);
});

test('Copy takes what was just typed, and refuses what the preview rejects', async () => {
  const page = await builder('game=xonin-shatar');
  await page.getByLabel('Moves already played').pressSequentially('a1 d2');
  const first = await copied(page);
  expect(first).toContain('<board-game game="xonin-shatar" computer="p2" level="1" moves="a1 d2">');
  for (const [label, value, reason] of [
    ['Rings and arrows', 'z9', '“Rings and arrows”: the board has no point "z9"'],
    ['Moves already played', 'a1 a1', 'a1 is occupied'],
    ['Address of the script', 'javascript:void 0', 'not a web address'],
  ]) {
    const before = await page.getByLabel(label).inputValue();
    await page.getByLabel(label).fill(value);
    await press(page, 'Copy the snippet');
    expect(await page.getByText('Not copied.').innerText()).toContain(reason);
    await page.getByLabel(label).fill(before);
  }
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(first);
});

test('form, snippet and preview agree after Back and a reload, and each snippet has its own memory', async () => {
  const page = await builder('game=tablut');
  await pickGame(page, 'brandubh');
  await page.getByLabel('Remember it').check();
  await page.getByLabel('Theme').selectOption('felt');
  await page.locator('#clock').fill('5+3');
  const snippet = await copied(page);
  const keyOf = (text) => /storage-key="(\{page\}#\w+)"/.exec(text)[1];
  await page.getByRole('link', { name: 'Study' }).click();
  await page.waitForURL(/analysis/);
  for (const comeBack of [() => page.goBack({ waitUntil: 'commit' }), () => page.reload()]) {
    await comeBack();
    await eventually(async () => keyOf(await snippetOn(page))).not.toBe(keyOf(snippet));
    expect([await page.getByLabel('Theme').inputValue(), (await stateOf(page)).name]).toEqual([
      'felt',
      'Brandubh',
    ]);
  }
  const second = await copied(page);
  await page.getByLabel('Flipped').check();
  expect(keyOf(await snippetOn(page))).not.toBe(keyOf(second));
  await eventually(() => page.evaluate(() => localStorage['boardlore-embed'])).toContain(
    '"flipped":true',
  );
  const later = await visit('/embed.html', { context: page.context() });
  expect(await snippetOn(later)).toMatch(/brandubh.*5\+3.*felt.*flipped/);
});

test('the address is checked, and a page that may not load the script shows a link', async () => {
  const page = await builder('game=brandubh');
  scripts.pages.set('/other.js', { body: 'void 0' });
  for (const [address, finding] of [
    [site.origin, /sends no CORS header/],
    [scripts.origin, /works, but only on this computer/],
    [`${scripts.origin}/missing/`, /no file at that address \(status 404\)/],
    [`${scripts.origin}/other.js`, /not Boardlore’s script/],
    [`${plainHost.origin}/boardlore.js`, /answers, but sends no CORS header/],
  ]) {
    await page.getByLabel('Address of the script').fill(address);
    await eventually(() => page.locator('#finding').innerText()).toMatch(finding);
  }
  const other = await pasted(page, await copied(page));
  await other.getByRole('link', { name: 'Brandubh' }).click();
  expect(await stateOf(other)).toMatchObject({ name: 'Brandubh', level: 1 });
});

test('an iframe that remembers its game tells its host nothing of the page’s query', async () => {
  const page = await builder('game=xonin-shatar');
  await choose(page, 'An iframe');
  await page.getByLabel('Remember it').check();
  await page.getByLabel('Address of frame.html').fill(`${plainHost.origin}/frame.html`);
  const post = await pasted(page, await copied(page));
  const frame = post.frameLocator('iframe');
  await at(frame, 'a1').click();
  const [request] = await Promise.all([
    post.waitForRequest(/frame\.html/),
    post.goto(`${post.url()}?token=secret`),
  ]);
  expect((await request.allHeaders()).referer).toBe(`${museum.origin}/`);
  await eventually(() => turnsOn(frame)).toBeGreaterThan(0);
});
