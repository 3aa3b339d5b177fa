import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseResult } from '../../web/benchmark/result.ts';
import { press, visit } from '../support/browser.js';

const FILE = 'test/fixtures/benchmark-1.json';
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();

test('a run fills in live, stops, tells of a hidden tab and a coarse clock, and survives a reload', async () => {
  const coarsen = () => {
    const now = performance.now.bind(performance);
    performance.now = () => 4 * Math.floor(now() / 4);
  };
  const page = await visit('/benchmark.html', { before: (each) => each.addInitScript(coarsen) });
  await heading(page, 'Reference result');
  await page.getByRole('button', { name: 'Run' }).dblclick();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.getByRole('heading', { name: 'Your run, so far' }).waitFor({ timeout: 100_000 });
  await press(page, 'Stop');
  await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(0);
  await page.reload();
  await heading(page, 'Reference result');
  await page.getByLabel('Show another result').selectOption('own');
  await heading(page, 'Your run');
  expect(await page.locator('main').innerText()).toMatch(
    /WASM with SIMD is [\d.]+ times[^]*steps of 4 ms[^]*tab was hidden[^]*did not finish/,
  );
});

test('a link shows its result, which can be saved and set beside a file', async () => {
  const { hash } = new URL(readFileSync('test/fixtures/benchmark-link-1.txt', 'utf8'));
  const page = await visit(`/benchmark.html${hash}`);
  await heading(page, 'Shared result');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Save as JSON'),
  ]);
  expect(parseResult(readFileSync(await download.path(), 'utf8'))).toEqual(parseResult(hash));
  await page.getByLabel('Or open a saved result').setInputFiles(FILE);
  await page.getByText('No clear difference in any of 28 figures.').waitFor();
  await page.getByLabel('Or paste a link').fill(hash.slice(0, 99));
  await page.getByText('This link is damaged or cut short.').waitFor();
});
