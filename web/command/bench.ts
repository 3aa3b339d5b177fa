// `boardlore bench`: how fast and how small the engine is, alone and beside others.
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import perftFigures from '../../test/reference/perft.json' with { type: 'json' };
import { race, ratioOf, sample } from '../benchmark/timing.js';
import { WORKLOADS, planCourse } from '../benchmark/workloads.js';
import { createEngine } from '../boardlore-engine.js';
import { findGame } from '../games/catalogue.js';
import { BASELINE_GAMES } from '../../bench/baseline/baseline.js';
import { UsageError, showProgress, whole } from './cli.js';
import { importFrom } from './other-checkout.js';
import {
  type Comparison,
  OWN_COMPARISONS,
  PEER_COMPARISONS,
  compareCheckout,
} from '../../bench/speed/comparisons.js';
import { measureFootprint, soak } from '../../bench/speed/footprint.js';
import {
  type Figure,
  type GameReport,
  type PageCosts,
  type Ratio,
  formatReport,
} from '../../bench/speed/report.js';

const PEERS = Object.keys(PEER_COMPARISONS) as (keyof typeof PEER_COMPARISONS)[];

/** What only a checkout can measure. */
interface Tools {
  readonly comparisons?: Record<string, Comparison>;
  measurePage?(): Promise<PageCosts>;
}

interface Options extends Partial<Record<(typeof PEERS)[number] | 'build', string>> {
  readonly beside: string;
  readonly repeats: number;
  readonly soak?: number;
  readonly page?: true;
  readonly json?: true;
}

export function benchCommand(tools: Tools = {}): CommandUnknownOpts {
  return new Command('bench')
    .description('How fast and how small the engine is')
    .argument('[games...]', 'their ids (default: the two founding games)')
    .option('--beside <list>', 'all, none, or the names of variants', 'typescript')
    .option('--build <folder>', "another checkout, whose search is compared with this one's")
    .option('--ludii <command>', 'takes "playouts GAME SECONDS" and prints "turns/s N"')
    .option('--weakmind <program>', 'compared in sahmatloudi')
    .option('--sanmill <program>', 'compared in nine-mens-morris')
    .option('--repeats <n>', 'after the warm-up', whole('--repeats'), 5)
    .option('--soak <n>', 'also play this many games, and watch the memory', whole('--soak'))
    .option('--page', 'also measure what boards cost a page in Chromium')
    .option('--json', 'print JSON in place of tables')
    .action((games, options) => measure(games, options, tools));
}

type Rival = readonly [name: string, compare: Comparison, program: string];

function ownRivals(list: string, comparisons: Record<string, Comparison>): Rival[] {
  const BESIDE = Object.keys(comparisons);
  const names = list === 'all' ? BESIDE : list === 'none' ? [] : list.split(',');
  return names.map((name) => {
    const compare = BESIDE.includes(name) && comparisons[name];
    if (!compare)
      throw new UsageError(
        `--beside takes all, none or any of ${BESIDE.join(',')}, not "${name}".`,
      );
    return [name, compare, ''];
  });
}

async function measureGame(
  id: string,
  rivals: readonly Rival[],
  repeats: number,
): Promise<GameReport> {
  const knownCounts = (perftFigures as Record<string, number[]>)[id] ?? [];
  const engine = await createEngine();
  const course = await planCourse(engine, id, knownCounts);
  const figures: Figure[] = [];
  for (const { name: work, unit, run } of Object.values(WORKLOADS)) {
    showProgress(`${id}: ${work}`);
    const timings = await race([() => sample(() => run(engine, course))], repeats);
    figures.push(...timings.map((timing) => ({ work, unit, ...timing })));
  }

  const ratios: Ratio[] = [];
  for (const [beside, compare, program] of rivals) {
    showProgress(`${id}: beside ${beside}`);
    const closers: (() => unknown)[] = [];
    const setting = {
      id,
      engine,
      course,
      knownCounts,
      defer: (close: () => unknown) => void closers.push(close),
    };
    for (const { work, unit, ...pair } of await compare(setting, program)) {
      const [ours, theirs] = await race([pair.ours, pair.theirs], repeats);
      if (ours && theirs)
        ratios.push({ work, unit, beside, ours, theirs, ratio: ratioOf(ours, theirs) });
    }
    await Promise.all(closers.map((close) => close()));
  }
  engine.dispose();
  const { medianMs = NaN, count = NaN } = figures.at(-1) ?? {};
  return {
    game: id,
    figures,
    perftDepth: course.perft.depth,
    searchDepth: course.searchDepth,
    timeToDepthMs: medianMs,
    signature: count,
    ratios,
  };
}

async function measure(names: string[], values: Options, tools: Tools): Promise<void> {
  const ids = (names.length ? names : BASELINE_GAMES).map((id) => findGame(id).id);
  const { repeats, soak: soakGames } = values;
  if (values.page && !tools.measurePage)
    throw new UsageError('--page needs the build tools, so it runs only in a checkout.');
  const rivals = ownRivals(values.beside, { ...OWN_COMPARISONS, ...tools.comparisons });
  if (values.build !== undefined) {
    await importFrom(values.build, 'bench/speed/local.ts');
    rivals.push(['build', compareCheckout, values.build]);
  }
  for (const peer of PEERS) {
    const program = values[peer];
    if (program === undefined) continue;
    if (peer !== 'ludii' && !existsSync(program))
      throw new UsageError(`${peer} was not found at "${program}".`);
    rivals.push([peer, PEER_COMPARISONS[peer], program]);
  }

  const footprint = await measureFootprint(repeats);
  const games: GameReport[] = [];
  for (const id of ids) games.push(await measureGame(id, rivals, repeats));
  const soakMb = soakGames
    ? await soak(soakGames, (played) => played % 50 === 0 && showProgress(`${played} games`))
    : undefined;
  const page = values.page ? await tools.measurePage?.() : undefined;
  const machine = `${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`;
  const report = {
    machine,
    footprint,
    games,
    soakMb,
    page,
    missingPeers: PEERS.filter((peer) => values[peer] === undefined),
  };
  showProgress('');
  console.log(values.json ? JSON.stringify(report, undefined, 2) : formatReport(report));
}
