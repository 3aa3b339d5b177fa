// The suite in a real browser, on a page that may use threads.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { launchChromium, onPath } from '../../scripts/chromium.js';
import { runInFirefox } from '../../scripts/firefox.js';
import { serve } from '../../scripts/serve.js';
import { runInWebKit } from '../../scripts/webkit.js';
import { ISOLATION_HEADERS } from '../../web/app/isolation.js';
import type { Result } from '../../web/benchmark/result.js';
import { type SuiteSize, thisPlace } from '../../web/command/bench/run.js';

function need(...names: string[]): string {
  const found = names.map(onPath).find(Boolean);
  if (!found) throw new Error(`${names[0]} is not on PATH.`);
  return found;
}

/** Each opens a page, waits until it has ended, and gives the browser's name and version. */
const BROWSERS = {
  async chromium(url: string): Promise<string> {
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.goto(url);
      await page.waitForFunction('document.title === "ended"', null, { polling: 1000, timeout: 0 });
      return `Chromium ${parseInt(browser.version())}`;
    } finally {
      await browser.close();
    }
  },
  async firefox(url: string, folder: string): Promise<string> {
    const program = need('firefox-esr', 'firefox');
    await runInFirefox(program, join(folder, 'profile'), url, 'ended');
    return `Firefox ${/\d+/.exec(execFileSync(program, ['--version'], { encoding: 'utf8' }))}`;
  },
  async webkit(url: string): Promise<string> {
    need('xvfb-run');
    // Safari has shared memory by default, and WebKitGTK only with this.
    process.env['JSC_useSharedArrayBuffer'] = '1';
    return `WebKitGTK ${(await runInWebKit(need('WebKitWebDriver'), url, 'ended')).version}`;
  },
};

export async function runInBrowser(name: keyof typeof BROWSERS, size: SuiteSize): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'boardlore-'));
  const server = await serve(folder, ISOLATION_HEADERS);
  try {
    const lib = {
      entry: 'bench/speed/browser-page.ts',
      formats: ['es' as const],
      fileName: 'page',
    };
    // One file, because a chunk that imports an entry which is still awaiting would wait for ever.
    const rolldownOptions = { output: { codeSplitting: false } };
    await build({
      configFile: false,
      logLevel: 'error',
      build: { outDir: folder, lib, rolldownOptions },
    });
    server.pages.set('/index.html', {
      body: '<!doctype html><script type="module" src="page.js"></script>',
    });
    // WebKit tells a page of four cores or eight, whatever there are.
    const request = { ...size, cores: thisPlace().cores };
    const runtime = await BROWSERS[name](
      `${server.origin}/?size=${encodeURIComponent(JSON.stringify(request))}`,
      folder,
    );
    const { result, error } = JSON.parse(server.posted[0] ?? '{}') as {
      result?: Result;
      error?: string;
    };
    if (!result) throw new Error(`The suite failed in ${runtime}: ${error}`);
    return { ...result, machine: thisPlace().machine, runtime, tab: undefined };
  } finally {
    server.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  }
}
