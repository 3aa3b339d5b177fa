// The workloads in Chromium, through the same public interface.
import { build } from 'vite';
import { launchChromium } from '../../scripts/chromium.js';
import { serve } from '../../scripts/serve.js';
import { alias } from '../../vite.config.js';
import type { Sample } from '../../web/benchmark/timing.js';
import type { Workload } from '../../web/benchmark/workloads.js';

const FOLDER = 'build/bench-page';

export interface BrowserEngine {
  run(workload: Workload): Promise<Sample>;
  close(): Promise<void>;
}

export async function openInChromium(
  game: string,
  knownCounts: readonly number[],
): Promise<BrowserEngine> {
  const lib = { entry: 'bench/speed/browser-page.ts', formats: ['es' as const], fileName: 'page' };
  await build({
    configFile: false,
    logLevel: 'warn',
    resolve: { alias },
    build: { outDir: FOLDER, lib },
  });
  const browser = await launchChromium();
  const server = await serve(FOLDER);
  server.pages.set('/index.html', { body: '<!doctype html>' });
  const page = await browser.newPage();
  await page.goto(server.origin);
  await page.evaluate(
    `import('./page.js').then(({ open }) => open(...${JSON.stringify([game, knownCounts])})).then((run) => void (globalThis.run = run))`,
  );
  return {
    run: ({ id }) => page.evaluate(`run("${id}")`),
    close: () => browser.close().finally(server.close),
  };
}
