// Races against what is outside the suite: other people's programs, and another checkout.
import { SEED } from '../../benchmark/job.js';
import {
  jobPosition,
  rulesWithNetwork,
  rulesWithTerms,
  stagesOf,
} from '../../benchmark/positions.js';
import { type Contender, race, timed } from '../../benchmark/race.js';
import type { Race } from '../../benchmark/result.js';
import { FEWEST_ROUNDS } from '../../benchmark/statistics.js';
import { wasmSubject } from '../../benchmark/wasm-subject.js';
import type { Engine, Game } from '../../boardlore-engine.js';
import { DEFAULT_TABLE_MB } from '../../engine/engine.js';
import { wasmBinary } from '../../engine/wasm/binary.js';
import { UsageError } from '../cli.js';
import { importFrom } from '../other-checkout.js';
import { ludiiPlayouts, sanmillSearch, weakmindPerft } from './peers.js';

interface Setting {
  readonly start: Game;
  readonly engine: Engine;
  /** The depth at which the search's signature is counted. */
  readonly depth: number;
  readonly rounds: number | undefined;
}

/** `program` is a command, a path or a folder. A rival that doesn't play the game gives no race. */
export type Rival = (setting: Setting, program: string) => Promise<Race[]>;

/** Java needs this long to warm up, and measures as long again. */
const LUDII_SECONDS = 10;
const SIGNATURE = { nodes: 500_000, maxDepth: 24 };
const SEARCH_RACE_MS = 15_000;

async function searchAll(
  engine: Pick<Engine, 'search'>,
  positions: readonly Game[],
  depth: number,
): Promise<number> {
  let nodes = 0;
  for (const game of positions) nodes += (await engine.search(game, { depth, seed: SEED })).nodes;
  return nodes;
}

/** A count of nodes that only a change in how the search plays can move. */
export async function signatureOf(
  engine: Engine,
  start: Game,
): Promise<{ depth: number; signature: number }> {
  const positions = stagesOf(start);
  for (let depth = 3; ; depth++) {
    const signature = await searchAll(engine, positions, depth);
    if (signature >= SIGNATURE.nodes || depth === SIGNATURE.maxDepth) return { depth, signature };
  }
}

type Side = Contender['sample'];

async function duel(
  { start, rounds }: Setting,
  work: string,
  unit: string,
  ours: Side,
  [variant, theirs]: [string, Side],
  timeMs = 0,
): Promise<Race> {
  const contenders = [
    { variant: 'simd', sample: ours },
    { variant, sample: theirs },
  ];
  const series = await race(contenders, {
    timeMs,
    rounds: rounds ?? (timeMs ? undefined : FEWEST_ROUNDS),
  });
  return { game: start.info?.id ?? '', work, unit, check: '', series };
}

/** A peer reports its own rate. */
const reported =
  (rate: () => Promise<number>): Side =>
  async () => ({ count: await rate(), ms: 1000 });

/** Both sides search the eight stages, and must count the same nodes. */
async function searchDuel(
  setting: Setting,
  work: string,
  variant: string,
  searchTheirs: () => Promise<number>,
): Promise<Race[]> {
  const positions = stagesOf(setting.start);
  const searchOurs = (): Promise<number> => searchAll(setting.engine, positions, setting.depth);
  const [ours, theirs] = [await searchOurs(), await searchTheirs()];
  if (ours !== theirs)
    throw new UsageError(
      `It does different work: ${theirs} nodes against our ${ours}. Compare the two in the arena.`,
    );
  return [
    await duel(
      setting,
      work,
      'nodes',
      () => timed(searchOurs),
      [variant, () => timed(searchTheirs)],
      SEARCH_RACE_MS,
    ),
  ];
}

export const RIVALS = {
  async build(setting, folder) {
    const { createEngine, loadGame } = await importFrom(folder);
    const id = setting.start.info?.id ?? '';
    const positions = await Promise.all(
      stagesOf(setting.start).map(({ moves }) => loadGame(id, { moves })),
    );
    const other = await createEngine();
    return searchDuel(setting, 'Search, whole engine', 'build', () =>
      searchAll(other, positions, setting.depth),
    ).finally(() => other.dispose());
  },

  /** The module alone, with no worker, no clock and no pause. */
  async uninterrupted(setting) {
    const { start, depth } = setting;
    const tableBytes = DEFAULT_TABLE_MB * 2 ** 20;
    const subject = await wasmSubject(wasmBinary(), tableBytes);
    subject.configure((await rulesWithNetwork(start)) ?? rulesWithTerms(start));
    const positions = stagesOf(start).map(jobPosition);
    return searchDuel(setting, 'Search, stoppable', 'uninterrupted', async () =>
      positions.reduce((nodes, position) => {
        subject.setUp(position);
        return nodes + subject.search(position.moves, depth, SEED, tableBytes)[0];
      }, 0),
    );
  },

  async ludii(setting, command) {
    const { start, engine } = setting;
    const ours = (): Promise<number> =>
      engine.playouts(start, 50_000, { seed: SEED }).then(({ turns }) => turns);
    const theirs = reported(() => ludiiPlayouts(command, start.info?.id ?? '', LUDII_SECONDS));
    return [await duel(setting, 'Random play', 'turns', () => timed(ours), ['ludii', theirs])];
  },

  async weakmind(setting, program) {
    const { start, engine } = setting;
    if (start.info?.id !== 'sahmatloudi') return [];
    const ours = (): Promise<number> => engine.perft(start, 4, { playEveryTurn: true });
    return [
      await duel(setting, 'Perft', 'positions', () => timed(ours), [
        'weakmind',
        reported(() => weakmindPerft(program, 4)),
      ]),
    ];
  },

  async sanmill(setting, program) {
    const { start, engine } = setting;
    if (start.info?.id !== 'nine-mens-morris') return [];
    // The seed and the depth make each search start from an empty table, as Sanmill's does.
    const ours = async (): Promise<number> =>
      (await engine.search(start, { timeMs: 1000, depth: 100, seed: SEED })).nodes;
    return [
      await duel(setting, 'Search from the start', 'nodes', () => timed(ours), [
        'sanmill',
        reported(() => sanmillSearch(program)),
      ]),
    ];
  },
} satisfies Record<string, Rival>;
