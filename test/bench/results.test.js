import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { REFERENCES, publishedBlocks } from '../../bench/speed/published.ts';
import { compareResults } from '../../web/benchmark/compare.ts';
import { resultJson } from '../../web/benchmark/ratios.ts';
import { parseResult, resultLink } from '../../web/benchmark/result.ts';
import { runCommand, scratchFolder } from '../support/commands.js';

const read = (file) => readFileSync(file, 'utf8');
const FILE = 'test/fixtures/benchmark-1.json';
const saved = parseResult(read(FILE));

/** The saved result, with the times of some variants multiplied. */
function slowed(factor, variants, changes = {}) {
  const copy = { ...structuredClone(saved), ...changes };
  for (const series of copy.races.flatMap((race) => race.series))
    if (variants.includes(series.variant)) series.ms = series.ms.map((ms) => factor * ms);
  return copy;
}

test('a stored file and a stored link open, and a result survives both forms', () => {
  expect(saved.races).toHaveLength(16);
  expect(parseResult(read('test/fixtures/benchmark-link-1.txt'))).toEqual(saved);
  expect(parseResult(resultJson(saved))).toEqual(saved);
  expect(parseResult(`See ${resultLink(saved, 'https://example.org/b.html#old')}.`)).toEqual(saved);
});

test.each([
  ['hello', /neither the JSON/],
  ['null', /not a Boardlore benchmark/],
  [resultLink(saved, '').slice(0, 200), /cut short/],
  [JSON.stringify({ ...saved, version: 2 }), /has version 2/],
  [JSON.stringify(slowed(0, ['scalar'])), /damaged at races\.0\.series\.1\.ms\.0/],
  [' '.repeat(2_000_001), /too large/],
])('bad input (%#) is refused by its cause', (text, message) => {
  expect(() => parseResult(text)).toThrow(message);
});

const ALL = ['simd', 'scalar', 'typescript'];

test.each([
  ['a busier moment', slowed(9, ALL), 'no clear difference'],
  ['slower WASM', slowed(1.3, ['simd', 'scalar']), 'slower'],
  ['a faster machine', slowed(1 / 2, ALL, { machine: 'another' }), 'faster'],
  ['a faster device that a page calls the same', slowed(1 / 2, ALL, { tab: 'another' }), 'faster'],
])('a result beside %s', (_, other, verdict) => {
  expect(compareResults(saved, other).overall[0]).toMatchObject({ variant: 'simd', verdict });
});

test('--compare tells the same, slower and different work by its status', async () => {
  const folder = scratchFolder();
  const other = structuredClone(saved);
  other.races[0].check = 'another';
  const short = structuredClone(saved);
  short.races.shift();
  for (const series of short.races[0].series) series.ms.length = series.counts.length = 3;
  const outcomes = [];
  for (const result of [saved, slowed(9, ['simd']), other, short]) {
    // As PowerShell redirects it.
    writeFileSync(`${folder}/after.json`, `\ufeff${resultJson(result)}`, 'utf16le');
    const { status, out } = await runCommand('bench', ['--compare', FILE, `${folder}/after.json`]);
    outcomes.push([status, out]);
  }
  expect(outcomes).toEqual([
    [0, expect.stringMatching(/No clear difference in any of 28/)],
    [1, expect.stringMatching(/14 clearly slower/)],
    [2, expect.stringMatching(/different work: Search in Xonin Shatar\./)],
    [2, expect.stringMatching(/too few rounds\. In only one of the two: Search in Xonin Shatar\./)],
  ]);
});

test('the command checks every variant, and keeps the rest when a peer fails', async () => {
  const args = [
    'xonin-shatar',
    '--repeats',
    '1',
    '--seconds',
    '1',
    '--ludii',
    'exit 3 ;',
    '--json',
  ];
  const { status, out, err } = await runCommand('bench', args);
  const { comparisons, signatures, skipped, costs } = JSON.parse(out);
  expect([status, signatures]).toEqual([0, { 'xonin-shatar': expect.any(Number) }]);
  expect(comparisons.filter(({ variant }) => variant !== 'threads')).toHaveLength(14);
  expect(comparisons[0]).toEqual({
    game: 'xonin-shatar',
    work: 'search',
    variant: 'scalar',
    ratio: expect.any(Number),
    low: null,
    high: null,
  });
  expect(skipped.map(({ what }) => what)).toContain('ludii in Xonin Shatar');
  expect(costs.memory.simd).toBeLessThanOrEqual(48);
  expect(err).toMatch(/Xonin Shatar +Perft .*too few rounds/);
  expect(parseResult(out).races.length).toBeGreaterThanOrEqual(7);
});

test('the docs show the reference results', () => {
  const squeeze = (text) => text.replace(/[\s-]/g, '');
  for (const [file, block] of Object.entries(publishedBlocks(JSON.parse(read(REFERENCES)))))
    expect(squeeze(read(file))).toContain(squeeze(block));
});
