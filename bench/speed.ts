// `npm run bench`: `boardlore bench`, with the parts that need a browser's driver.
import { benchCommand } from '../web/command/bench.js';
import { runProgram } from '../web/command/cli.js';

await runProgram(
  benchCommand({
    runInChromium: async (size) =>
      (await import('./speed/browser.js')).runInBrowser('chromium', size),
    measurePage: async () => (await import('./speed/page.js')).measurePage(),
  }),
);
