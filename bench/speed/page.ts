// What boards cost the page that they stand on, measured in Chromium.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser } from 'playwright';
import { launchChromium } from '../../scripts/chromium.js';
import { serve } from '../../scripts/serve.js';
import { build } from '../../scripts/build.js';

const SCRIPT = '<script type="module" src="boardlore.js"></script>';
const PAIR =
  '<board-game game="xonin-shatar" level="10"></board-game><board-game game="sahmatloudi" level="10"></board-game>';
const WATCH_MS = 10_000;

/** These two run in the page. */
const LONGEST_TASK = `(async () => {
  const boards = [...document.querySelectorAll('board-game')];
  await Promise.all(boards.map((board) => board.ready));
  await new Promise((resume) => setTimeout(resume, 1000));
  boards[0].computer = boards[1].computer = 'both';
  let longest = 0;
  for (let last = performance.now(), end = last + ${WATCH_MS}; last < end; last = performance.now()) {
    await new Promise((resume) => setTimeout(resume));
    longest = Math.max(longest, performance.now() - last);
  }
  return longest;
})()`;
const PLAY_ALL = `Promise.all([...document.querySelectorAll('board-game')].map(async (board) => {
  await board.ready;
  await board.play(board.currentGame.legalMoves()[0]);
  await new Promise((resume) => board.addEventListener('move', resume));
}))`;

export async function measurePage(): Promise<Record<string, number>> {
  await build(['dist']);
  const [browser, server] = await Promise.all([launchChromium(), serve('dist')]);
  try {
    const page = await browser.newPage();
    const show = async (body: string): Promise<void> => {
      server.pages.set('/index.html', { body: `<!doctype html>${body}` });
      await page.goto(server.origin);
    };
    await show('');
    const emptyMb = await largestRendererMb(browser);
    await show(SCRIPT + PAIR.repeat(10));
    await page.evaluate(PLAY_ALL);
    const twentyBoardsMb = (await largestRendererMb(browser)) - emptyMb;
    await show(SCRIPT + PAIR);
    return {
      'boardlore.js, gzipped kB': gzipSync(readFileSync('dist/boardlore.js')).length / 1000,
      'The longest task while two boards think, ms': await page.evaluate<number>(LONGEST_TASK),
      'Twenty boards in play, MB': twentyBoardsMb,
    };
  } finally {
    await browser.close().finally(server.close);
  }
}

/** Asks the system, because the browser's own figure for a page leaves out its workers' WASM memory. */
async function largestRendererMb(browser: Browser): Promise<number> {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join(',')], { encoding: 'utf8' });
  return Math.max(...kilobytes.trim().split(/\s+/).map(Number)) / 1024;
}
