// What boards cost the page that they stand on, measured in Chromium.
import { launchChromium } from '../../scripts/chromium.js';
import { serve } from '../../scripts/serve.js';

export interface PageCosts {
  /** The longest that the main thread was unavailable while the computer played both sides at level 10. */
  readonly longestTaskMs: number;
  /** The page and its workers, once twenty boards have each had a reply. */
  readonly twentyBoardsMb: number;
}

const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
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
const MEMORY = `(async () => {
  await Promise.all([...document.querySelectorAll('board-game')].map(async (board) => {
    await board.ready;
    await board.play(board.currentGame.legalMoves()[0]);
    await new Promise((resume) => board.addEventListener('move', resume));
  }));
  return (await performance.measureUserAgentSpecificMemory()).bytes / 2 ** 20;
})()`;

export async function measurePage(): Promise<PageCosts> {
  const [browser, server] = await Promise.all([launchChromium(), serve('dist', ISOLATED)]);
  const measure = async (boards: string, script: string): Promise<number> => {
    server.pages.set('/index.html', {
      body: `<!doctype html><script type="module" src="boardlore.js"></script>${boards}`,
    });
    const page = await browser.newPage();
    await page.goto(server.origin);
    return page.evaluate<number>(script).finally(() => page.close());
  };
  try {
    return {
      longestTaskMs: await measure(PAIR, LONGEST_TASK),
      twentyBoardsMb: await measure(PAIR.repeat(10), MEMORY),
    };
  } finally {
    await browser.close().finally(server.close);
  }
}
