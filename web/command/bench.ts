// `npm run bench`: how fast and how small the engine is, alone and beside others.
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import perftFigures from '../../test/reference/perft.json' with { type: 'json' };
import { race, ratioOf, sample } from '../benchmark/timing.js';
import { WORKLOADS, planCourse } from '../benchmark/workloads.js';
import { createEngine } from '../boardlore-engine.js';
import { findGame } from '../games/catalogue.js';
import { BASELINE_GAMES } from '../../bench/baseline/baseline.js';
import {
  UsageError,
  invocation,
  needCheckout,
  runCommand,
  showProgress,
  wholeNumber,
} from './cli.js';
import { importFrom } from './other-checkout.js';
import {
  type Comparison,
  OWN_COMPARISONS,
  PEER_COMPARISONS,
  compareCheckout,
} from '../../bench/speed/comparisons.js';
import { measureFootprint, soak } from '../../bench/speed/footprint.js';
import { type Figure, type GameReport, type Ratio, formatReport } from '../../bench/speed/report.js';

const BESIDE = Object.keys(OWN_COMPARISONS);
const PEERS = Object.keys(PEER_COMPARISONS) as (keyof typeof PEER_COMPARISONS)[];
const HELP = `${invocation('bench')} [GAME…] [options]     (the two founding games by default)

  --beside LIST       "all", "none", or any of: ${BESIDE.join(',')} (typescript)
  --build FOLDER      another checkout, whose search is compared with this one's
  --ludii COMMAND     a command that takes "playouts GAME SECONDS" and prints "turns/s N"
  --weakmind PROGRAM  compared in sahmatloudi
  --sanmill PROGRAM   compared in nine-mens-morris
  --repeats N         after the warm-up (5)
  --soak N            also play N games across the catalogue, and watch the memory
  --page              also measure what boards cost a page in Chromium
  --json              print JSON in place of tables`;

const OPTIONS = {
  beside: { type: 'string', default: 'typescript' },
  build: { type: 'string' },
  ludii: { type: 'string' },
  weakmind: { type: 'string' },
  sanmill: { type: 'string' },
  repeats: { type: 'string', default: '5' },
  soak: { type: 'string' },
  page: { type: 'boolean' },
  json: { type: 'boolean' },
  help: { type: 'boolean' },
} as const;

type Rival = readonly [name: string, compare: Comparison, program: string];

function ownRivals(list: string): Rival[] {
  const names = list === 'all' ? BESIDE : list === 'none' ? [] : list.split(',');
  return names.map((name) => {
    const compare = BESIDE.includes(name) && OWN_COMPARISONS[name];
    if (!compare)
      throw new UsageError(
        `--beside takes all, none or any of ${BESIDE.join(',')}, not "${name}".`,
      );
    if (name === 'scalar' || name === 'node') needCheckout(`--beside ${name}`);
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

await runCommand(async () => {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(HELP);
  const ids = (positionals.length ? positionals : BASELINE_GAMES).map((id) => findGame(id).id);
  const repeats = wholeNumber('--repeats', values.repeats);
  const soakGames = values.soak === undefined ? 0 : wholeNumber('--soak', values.soak);
  if (values.page) needCheckout('--page');
  const rivals = ownRivals(values.beside);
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
  const page = values.page ? await (await import('../../bench/speed/page.js')).measurePage() : undefined;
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
});
