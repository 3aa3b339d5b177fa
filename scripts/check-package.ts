// `npm run check:package`: installs the package outside the checkout, as users do, and plays with it.
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright';
import type * as Vite from 'vite';
import { checkCommand } from './check-command.js';
import { launchChromium } from './chromium.js';
import { playInOtherBrowsers } from './other-browsers.js';
import { serve } from './serve.js';

const TOOLS = 'vite@8 webpack@5 webpack-cli@6 typescript@6';
const FRAMEWORKS =
  'react@19 react-dom@19 @types/react@19 @types/react-dom@19 vue@3 vue-tsc@3 @vitejs/plugin-vue@6';

function run(command: string, cwd: string): string {
  return execSync(command, {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 600_000,
  }).trim();
}

/** Waits until `selector` shows that the computer has moved. A warning, such as a lost network, fails it. */
async function expectPlay(
  browser: Browser,
  what: string,
  url: string,
  selector = '.move:nth-of-type(4)',
): Promise<void> {
  const page = await browser.newPage();
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on(
    'console',
    (message) => message.text().startsWith('Boardlore') && problems.push(message.text()),
  );
  await page.goto(url);
  await page.locator(selector).waitFor({ timeout: 60_000 });
  await page.close();
  if (problems.length) throw new Error(`${what}: ${problems.join('; ')}`);
  console.log(`  ${what}: plays`);
}

async function checkApp(browser: Browser, app: string, source: string): Promise<void> {
  cpSync('scripts/consumer', app, { recursive: true });
  writeFileSync(`${app}/package.json`, '{ "private": true, "type": "module" }');
  // Since npm 12, a project must opt in to git URLs.
  writeFileSync(`${app}/.npmrc`, 'allow-git=root\n');
  run(`npm install --no-audit --no-fund "${source}" ${TOOLS}`, app);
  console.log(`  Node: plays ${run('node script.js', app)} and exits`);
  run('npx tsc --noEmit --strict --allowJs --module nodenext --target es2022 typed.js 1>&2', app);
  console.log('  Types without a framework: check');
  checkCommand('npx --no boardlore', app);
  console.log('  The command: runs ugi, bench, arena, solve and lab');

  run(`npm install --no-audit --no-fund ${FRAMEWORKS}`, app);
  cpSync(`${app}/react.jsx`, `${app}/example.tsx`);
  run('npx vue-tsc -p tsconfig.frameworks.json 1>&2', app);
  console.log('  Types in TSX and Vue templates: check');

  const vite = (await import(
    pathToFileURL(createRequire(`${app}/`).resolve('vite')).href
  )) as typeof Vite;
  const dev = await (
    await vite.createServer({ root: app, logLevel: 'error', server: { host: '127.0.0.1' } })
  ).listen();
  const files = await serve(app);
  try {
    await expectPlay(browser, 'Vite dev', `${dev.resolvedUrls?.local[0]}`);
    for (const framework of ['React', 'Vue']) {
      const url = `${dev.resolvedUrls?.local[0]}${framework.toLowerCase()}.html`;
      await expectPlay(browser, framework, url, 'text=/Last move: \\w+-/');
    }
    run('npx vite build --base ./ --outDir by-vite', app);
    await expectPlay(browser, 'Vite build', `${files.origin}/by-vite/`);
    run(
      'npx webpack --mode production --entry ./main.js --output-path by-webpack --output-public-path ./',
      app,
    );
    cpSync(`${app}/index.html`, `${app}/by-webpack/index.html`);
    await expectPlay(browser, 'webpack', `${files.origin}/by-webpack/`);
    await playInOtherBrowsers(`${files.origin}/browsers.html`, `${app}/profile`);
  } finally {
    files.close();
    await dev.close();
  }
}

const [only] = process.argv.slice(2);
if (only && only !== 'packed' && only !== 'git')
  throw new Error(`The source is "packed" or "git", not "${only}".`);
const folder = mkdtempSync(join(tmpdir(), 'boardlore-'));
const browser = await launchChromium();
try {
  run(`npm pack --silent --pack-destination "${folder}"`, '.');
  const sources = {
    packed: join(folder, readdirSync(folder)[0] ?? ''),
    git: `git+${pathToFileURL('.').href.replace(/\/$/, '')}`,
  };
  for (const [name, source] of Object.entries(sources)) {
    if (only && name !== only) continue;
    console.log(name === 'git' ? 'From the last commit, by git URL' : 'From npm pack');
    await checkApp(browser, join(folder, name), source);
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true, maxRetries: 5 });
}
