import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readGameSpec, shellWord } from '../../web/command/game-spec.ts';
import { createEngine, loadGame } from '../../web/boardlore-engine.ts';
import { runCommand, scratchFolder } from '../support/commands.js';

const VARIANT = { base: 'sahmatloudi-5', name: '=1+1, "Sámi" $HOME `x`', blocked: 'loses' };

function saved(bytes) {
  const file = join(scratchFolder(), 'rules.json');
  writeFileSync(file, bytes);
  return file;
}

test('the table, the CSV and the JSON have the figures of engine.survey', async () => {
  const engine = await createEngine();
  const result = await engine.survey(await loadGame(VARIANT), { games: 40, seed: 7 });
  engine.dispose();
  const args = [JSON.stringify(VARIANT), '--games', '40', '--seed', '7', '--format'];
  const [table, csv, json] = await Promise.all(
    ['table', 'csv', 'json'].map(
      async (format) => (await runCommand('lab', [...args, format])).out,
    ),
  );
  expect(JSON.parse(json)).toEqual([
    { name: VARIANT.name, player: 'random', maxTurns: 2500, result, rules: VARIANT },
  ]);
  expect(Papa.parse(csv.trim(), { header: true, dynamicTyping: true }).data).toMatchObject([
    {
      name: `'${VARIANT.name}`,
      turns: result.turns,
      turnsError: result.errors.turns,
      forcedWinTurns: 3,
      rules: JSON.stringify(VARIANT),
    },
  ]);
  expect(table).toContain(`${result.turns.toFixed(0)} ± ${result.errors.turns.toFixed(0)}`);
});

test('a wrong player is refused in one line', async () => {
  expect(await runCommand('lab', ['--player', 'clever'])).toMatchObject({
    status: 2,
    err: expect.stringMatching(/^--player is like .*"clever"\.\n$/),
  });
});

test('house rules are read as editors save them', () => {
  const text = JSON.stringify(VARIANT, undefined, 2).replaceAll('\n', '\r\n');
  const marked = Buffer.from(`\uFEFF${text}`, 'utf16le');
  for (const bytes of [
    text,
    `\uFEFF${text}`,
    marked,
    Buffer.from(marked).swap16(),
    Buffer.from(text, 'latin1'),
  ]) {
    expect(readGameSpec(saved(bytes))).toEqual(VARIANT);
  }
  expect(() => readGameSpec(saved(text.slice(0, -3)))).toThrow(/rules\.json cannot be read/);
  expect(() => readGameSpec(saved(text.replace('"loses"', '"loses",')))).toThrow(/on line 5\.$/);
});

test('house rules pass through a shell unchanged', () => {
  expect(JSON.parse(execSync(`printf %s ${shellWord(VARIANT)}`, { encoding: 'utf8' }))).toEqual(
    VARIANT,
  );
});

test('the arena and UGI take house rules', async () => {
  const file = saved(JSON.stringify({ base: 'sahmatloudi-9', hand: 2 }));
  const ugi = `ugi:node --import tsx web/command/main.ts ugi ${file}`;
  const options = [
    '--games',
    '2',
    '--budget',
    '1depth',
    '--opening-turns',
    '0',
    '--out',
    `${file}l`,
  ];
  const { status, out } = await runCommand('arena', [file, ugi, 'random', ...options]);
  // Two markers make no row, where the parent's three would.
  expect([status, out]).toEqual([0, expect.stringMatching(/0\D+2\D+0/)]);
});
