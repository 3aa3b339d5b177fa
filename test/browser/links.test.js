// Where a board's links lead, and that they carry nothing of the page's query.
import { expect, test } from 'vitest';
import { eventually, scripts, site, visit } from '../support/browser.js';

const BOARD = `<script type="module" src="${scripts.origin}/boardlore.js"></script>
  <board-game game="xonin-shatar" computer="none"></board-game>`;

function hosted(body) {
  const path = `/links-${site.pages.size}.html`;
  site.pages.set(path, { body: `<!doctype html><title>Post</title>${body}` });
  return path;
}

async function linkAfterMove(scope) {
  await scope.getByRole('button', { name: 'Play a friend by link' }).click();
  await scope.getByText('Make your move').waitFor();
  await scope.locator('[data-point="a1"]').click();
  return (await scope.getByLabel('Link for your friend').inputValue()).split('#');
}

test.each([
  ['its own path', '', (path) => site.origin + path],
  [
    'its canonical address',
    '<link rel="canonical" href="/post?p=12">',
    () => `${site.origin}/post?p=12`,
  ],
  [
    'its own path, if that is no web address',
    '<link rel="canonical" href="mailto:a">',
    (path) => site.origin + path,
  ],
])('a page’s links lead to %s', async (_, head, addressOf) => {
  const path = hosted(head + BOARD);
  expect(await linkAfterMove(await visit(`${path}?token=secret#top`))).toEqual([
    addressOf(path),
    expect.stringMatching(/^boardlore=[\w.-]+$/),
  ]);
});

test('a srcdoc frame’s link leads to the page around it, and opens in the frame there', async () => {
  const path = hosted(
    `<iframe width="900" height="800" srcdoc="${BOARD.replaceAll('"', '&quot;')}"></iframe>`,
  );
  const sender = await visit(`${path}?token=secret`);
  const [address, fragment] = await linkAfterMove(sender.frameLocator('iframe'));
  expect(address).toBe(site.origin + path);
  const board = (await visit(`${path}#${fragment}`)).frameLocator('iframe').locator('board-game');
  await eventually(() => board.evaluate(({ currentGame }) => currentGame?.moves)).toEqual(['a1']);
});
