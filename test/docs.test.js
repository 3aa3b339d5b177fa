import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { games, loadPuzzles } from '../web/boardlore-engine.ts';
import { BoardGame } from '../web/boardlore.ts';
import { boardloreProgram } from '../web/command/program.ts';
import { embed, eventsOn, scripts } from './support/browser.js';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (path) => readFileSync(path, 'utf8');
const matches = (pages, pattern) =>
  pages.flatMap((page) => [...read(page).matchAll(pattern)].map(([, found]) => found));
/** The cells of a table's rows, by the first cell. */
const rowsOf = (page) =>
  new Map(
    matches([page], /^\| (.*) \|$/gm).map((row) => {
      const [name, ...cells] = row.split('|').map((cell) => cell.trim());
      return [name, cells];
    }),
  );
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

test('the pages count the games rightly', () => {
  expect(read('README.md')).toContain(`There are ${games.length} games`);
  expect(read('docs/languages.md')).toContain(`the other ${games.length - 2} games`);
});

test('the page of teaching counts the puzzles of each difficulty', async () => {
  const rows = rowsOf('docs/teaching.md');
  for (const { id } of games) {
    const puzzles = await loadPuzzles(id);
    const counts = [1, 2, 3, 4, 5].map(
      (level) => puzzles.filter(({ difficulty }) => difficulty === level).length,
    );
    expect(rows.get(`\`${id}\``), id).toEqual(
      puzzles.length ? [`${puzzles.length}`, counts.join(', ')] : undefined,
    );
  }
});

test.each([
  ['`boardlore.js`', /^boardlore\.js$/],
  ["A game's network", /-network-/],
  ["A solved game's book", /-book-/],
  ['Its pattern network', /-patterns-/],
])('the size given for %s is that of the largest such file, within a fifth', (row, pattern) => {
  const given = 1000 * parseInt(rowsOf('docs/benchmarks.md').get(row).at(-1));
  const sizes = readdirSync('dist', { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => gzipSync(readFileSync(`dist/${name}`)).length);
  expect(Math.max(...sizes)).toBeLessThan(given);
  expect(Math.max(...sizes)).toBeGreaterThan(0.8 * given);
});

test('every attribute of the element is described', () => {
  const pages = ['docs/element.md', 'docs/exhibits.md', 'docs/teaching.md'];
  const described = matches(pages, /^\| (`.*?) \|/gm).join();
  const isMissing = (name) => !described.includes(`\`${name}\``);
  expect(BoardGame.observedAttributes.filter(isMissing)).toEqual([]);
});

test('every option of the command is described', () => {
  const described = matches(PAGES, /(--[a-z-]+)/g);
  const options = boardloreProgram().commands.flatMap((command) => command.options);
  expect(options.map(({ long }) => long).filter((long) => !described.includes(long))).toEqual([]);
});

test('every npm script and source file that a page names exists', () => {
  const { scripts: known } = JSON.parse(read('package.json'));
  const named = matches(PAGES, /npm run (?:-s )?([\w:]+)/g);
  const paths = matches(PAGES, /[` ]((?:assembly|bench|scripts|test|web)\/[\w./-]+)[`\s]/g);
  expect(named.filter((name) => !(name in known))).toEqual([]);
  expect(paths.filter((path) => !/GAME/.test(path) && !existsSync(path))).toEqual([]);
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
