import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { games } from '../web/boardlore-engine.ts';
import { embed, eventsOn, scripts } from './support/browser.js';

const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (path) => readFileSync(path, 'utf8');
const examples = (language) =>
  PAGES.flatMap((page) =>
    [...read(page).matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'))].map(
      ([, code], index) => [`${page} ${index + 1}`, code],
    ),
  );

test.each(examples('js'))('the example %s gives the values that it shows', async (name, code) => {
  const file = resolve(`build/examples/${name.replace(/\W/g, '-')}.js`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(
    file,
    `import { expect } from 'vitest';\n${code.replace(/^(.*); \/\/ → (.*)$/gm, 'expect($1).toEqual($2);')}`,
  );
  expect(code).toContain('// →');
  await import(file);
});

test.each(examples('html'))('the example %s shows its boards', async (_, code) => {
  const page = await embed(code.replace('dist/', `${scripts.origin}/`));
  expect([await page.locator('.board').count(), await eventsOn(page, 'error')]).toEqual([
    code.split('<board-game').length - 1,
    [],
  ]);
});

test('the React example is the one that the package check runs', () => {
  expect(examples('jsx').map(([, code]) => code)).toEqual([read('scripts/consumer/react.jsx')]);
});

test('the page of games lists the catalogue', () => {
  expect([...read('docs/games.md').matchAll(/^\| `(.*?)`/gm)].map(([, id]) => id).sort()).toEqual(
    games.map(({ id }) => id).sort(),
  );
});

test('every link between the pages leads somewhere', () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http)(.*?)(?:#(.*?))?\)/g)].map(([, path, anchor]) => [
      path ? join(dirname(page), path) : page,
      anchor,
    ]),
  );
  const leadsSomewhere = ([path, anchor]) =>
    existsSync(path) &&
    (!anchor || new RegExp(`^#+ ${anchor.replaceAll('-', '[ -]')}$`, 'im').test(read(path)));
  expect(links.filter((link) => !leadsSomewhere(link))).toEqual([]);
});
