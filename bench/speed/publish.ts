// `npm run bench:publish`: runs the suite in four runtimes, and writes the results wherever they are
// shown. Keep the machine quiet for the four minutes that it takes.
import { readFile, writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import { runSuite } from '../../web/benchmark/suite.js';
import { thisPlace } from '../../web/command/bench/run.js';
import { showProgress } from '../../web/command/cli.js';
import { runInBrowser } from './browser.js';
import { REFERENCES, publishedBlocks } from './published.js';

const size = { seconds: Number(process.argv[2] ?? 50) };

showProgress('Node');
const results = [await runSuite({ ...size, place: thisPlace() })];
for (const browser of ['chromium', 'firefox', 'webkit'] as const) {
  showProgress(browser);
  results.push(await runInBrowser(browser, size));
}
showProgress('');

await writeFile(REFERENCES, `${JSON.stringify(results)}\n`);
for (const [file, block] of Object.entries(publishedBlocks(results))) {
  const text = (await readFile(file, 'utf8')).replace(
    /(<!-- bench:publish -->)[^]*(<!-- \/bench:publish -->)/,
    (_, start, end) => `${start}\n\n${block}\n\n${end}`,
  );
  await writeFile(file, await format(text, { ...(await resolveConfig(file)), filepath: file }));
}
