// Runs the suite and whatever else was asked for, and prints each row as it comes.
import { existsSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { compareResults } from '../../benchmark/compare.js';
import { comparisonsIn, resultJson } from '../../benchmark/ratios.js';
import type { Race, Result } from '../../benchmark/result.js';
import { type SuiteOptions, runSuite } from '../../benchmark/suite.js';
import { GAMES } from '../../benchmark/terms.js';
import { gameName } from '../../benchmark/wording.js';
import { createEngine, loadGame } from '../../boardlore-engine.js';
import { findGame } from '../../games/catalogue.js';
import { messageOf } from '../../games/errors.js';
import { UsageError, formatTable, showProgress } from '../cli.js';
import { importFrom } from '../other-checkout.js';
import { LEGEND, formatChanges, formatRace, formatSummary } from './report.js';
import { RIVALS, signatureOf } from './rivals.js';
import { soak } from './soak.js';

export type SuiteSize = Pick<SuiteOptions, 'seconds' | 'games' | 'beside' | 'rounds'>;

/** What needs a browser's driver, and so a checkout. */
export interface CheckoutTools {
  runInChromium(size: SuiteSize): Promise<Result>;
  measurePage(): Promise<Record<string, number>>;
}

const PEERS = ['ludii', 'weakmind', 'sanmill'] as const;

export interface BenchOptions extends Partial<Record<(typeof PEERS)[number] | 'build', string>> {
  readonly beside: string;
  readonly seconds: number;
  readonly repeats?: number;
  readonly json?: true;
  readonly compare?: string[];
  readonly soak?: number;
  readonly page?: true;
}

const IN_SUITE = {
  typescript: 'typescript',
  scalar: 'scalar',
  'one-thread': 'threads',
  threads: 'threads',
} as const;
const BESIDE = ['typescript', 'scalar', 'one-thread', 'uninterrupted', 'node'];

export function thisPlace(): SuiteOptions['place'] {
  return {
    machine: cpus()[0]?.model.trim() ?? process.arch,
    runtime: `Node ${process.versions.node}`,
    cores: availableParallelism(),
  };
}

function readBeside({ beside, page }: BenchOptions, tools: CheckoutTools | undefined): string[] {
  const all = BESIDE.filter((name) => tools || name !== 'node');
  const names =
    beside === 'all' ? all : beside === 'none' ? [] : beside.split(',').map((name) => name.trim());
  const unknown = names.find((name) => !BESIDE.includes(name) && name !== 'threads');
  if (unknown !== undefined)
    throw new UsageError(
      `--beside takes all, none or any of ${BESIDE.join(',')}, not "${unknown}".`,
    );
  if (!tools && (page || names.includes('node')))
    throw new UsageError(
      `${page ? '--page' : '--beside node'} needs a browser's driver, so it runs only in a checkout, as "npm run bench".`,
    );
  return names;
}

async function readRivals(
  options: BenchOptions,
  beside: readonly string[],
): Promise<[keyof typeof RIVALS, string][]> {
  if (options.build !== undefined) await importFrom(options.build);
  for (const peer of ['weakmind', 'sanmill'] as const) {
    const program = options[peer];
    if (program !== undefined && !existsSync(program))
      throw new UsageError(`${peer} was not found at "${program}".`);
  }
  const programs = { ...options, uninterrupted: beside.includes('uninterrupted') ? '' : undefined };
  return (['uninterrupted', 'build', ...PEERS] as const).flatMap((name) => {
    const program = programs[name];
    return program === undefined ? [] : [[name, program]];
  });
}

export async function runBench(
  names: readonly string[],
  options: BenchOptions,
  tools: CheckoutTools | undefined,
): Promise<void> {
  const games = [...new Set((names.length ? names : GAMES).map((id) => findGame(id).id))];
  const beside = readBeside(options, tools);
  const rivals = await readRivals(options, beside);
  const print = options.json ? console.error : console.log;
  const place = thisPlace();
  const size = {
    games,
    seconds: options.seconds,
    rounds: options.repeats,
    beside: Object.entries(IN_SUITE).flatMap(([name, variant]) =>
      beside.includes(name) ? variant : [],
    ),
  };
  print(`${place.runtime} on ${place.machine}\n${LEGEND}\n`);
  const result = await runSuite({ ...size, place, onRace: (race) => print(formatRace(race)) });

  /** What fails here is noted, and the rest goes on. */
  const attempt = <T>(what: string, work: () => Promise<T>): Promise<T | undefined> =>
    work().catch((error: unknown) => void result.skipped.push({ what, reason: messageOf(error) }));

  const signatures: Record<string, number> = {};
  const duels: Race[] = [];
  for (const id of games) {
    const [start, engine] = await Promise.all([loadGame(id), createEngine()]);
    const { depth, signature } = await signatureOf(engine, start);
    signatures[id] = signature;
    for (const [name, program] of rivals) {
      const setting = { start, engine, depth, rounds: options.repeats };
      const races =
        (await attempt(`${name} in ${gameName(id)}`, () => RIVALS[name](setting, program))) ?? [];
      for (const race of races) print(formatRace(race));
      duels.push(...races);
    }
    engine.dispose();
  }
  result.races.push(...duels);
  const absent = PEERS.filter((peer) => options[peer] === undefined);
  if (absent.length)
    result.skipped.push({
      what: absent.join(', '),
      reason: 'A peer runs only if its option names it.',
    });
  print(
    `\nSearch signatures: ${games.map((id) => `${gameName(id)} ${signatures[id]}`).join(', ')}`,
  );

  const chromium =
    tools && beside.includes('node')
      ? await attempt('Chromium', () => tools.runInChromium(size))
      : undefined;
  if (chromium) print(`\n${formatChanges(result, chromium, compareResults(result, chromium))}`);
  const page = tools && options.page && (await attempt('A page', tools.measurePage));
  if (page)
    print(
      `\n${formatTable(Object.entries(page).map(([name, value]) => [name, value.toFixed(0)]))}`,
    );
  const soakMb =
    options.soak &&
    (await soak(options.soak, (played) => played % 50 === 0 && showProgress(`${played} games`)));
  if (soakMb) print(`\nThe process after each tenth of the games, in MB: ${soakMb.join(', ')}`);

  print(`\n${formatSummary(result)}`);
  const extra = { rivals: duels.flatMap(comparisonsIn), signatures, chromium, page, soakMb };
  if (options.json) console.log(resultJson(result, extra));
}
