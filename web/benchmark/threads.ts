// How the search scales with the number of threads.
import { MAX_DEPTH } from '../../assembly/abi.js';
import { MAX_THREADS } from '../engine/engine.js';
import type { Game } from '../engine/rules/game.js';
import type { RawProgress, SearchSettings } from '../engine/search/searcher.js';
import { SearchThreads } from '../engine/search/threads.js';
import { wasmBinary } from '../engine/wasm/binary.js';
import { canShareMemory } from '../engine/workers/thread.js';
import { BoardloreError } from '../games/errors.js';
import { type JobPosition, SEED } from './job.js';
import { jobPosition, rulesWithNetwork, rulesWithTerms, stagesOf } from './positions.js';
import { type RaceLimits, race, timed } from './race.js';
import type { Race } from './result.js';

/** Enough that starting the helpers and clearing the table are a small part of a search. */
const NODES = 120_000;
const TABLE_BYTES = 2 ** 22;
const UNLIMITED: SearchSettings = {
  timeMs: Infinity,
  depth: MAX_DEPTH,
  nodes: Infinity,
  lines: 1,
  seed: SEED,
  noise: 0,
  lapses: 0,
  fresh: false,
};

/** Every count up to four, then doublings, and all the cores. */
export function threadCounts(cores: number): number[] {
  const most = Math.min(cores, MAX_THREADS);
  return [...[1, 2, 3, 4, 8, 16].filter((count) => count < most), most];
}

/** The race, or why there can be none. */
export async function raceThreads(
  start: Game,
  cores: number,
  limits: RaceLimits,
): Promise<Race | string> {
  if (cores < 2) return 'This device has one core.';
  if (!canShareMemory())
    return 'They need shared memory, which a browser gives only to a cross-origin isolated page. On this site a reload usually brings that.';
  const { words: rules } = (await rulesWithNetwork(start)) ?? rulesWithTerms(start);
  const search = (
    group: SearchThreads,
    { encoded, moves }: JobPosition,
    settings: Partial<SearchSettings>,
  ): Promise<RawProgress> =>
    group.search({ ...encoded, rules }, moves, { ...UNLIMITED, ...settings }, undefined);

  const groups = new Map<number, SearchThreads>();
  try {
    const tasks: { position: JobPosition; depth: number }[] = [];
    for (const threads of threadCounts(cores)) {
      const group = new SearchThreads({
        binary: wasmBinary(),
        tableBytes: TABLE_BYTES,
        threads,
        createWorker: undefined,
      });
      groups.set(threads, group);
      await group.open();
      for (const position of threads === 1 ? stagesOf(start).slice(0, 4).map(jobPosition) : []) {
        const reached = await search(group, position, { nodes: NODES, fresh: true });
        tasks.push({ position, depth: Math.min(reached.depth + 1, MAX_DEPTH) });
      }
    }
    const contenders = Array.from(groups, ([threads, group]) => ({
      variant: 'threads',
      threads,
      async sample(round: number) {
        // Time to depth is largely luck, so each round has another position or seed.
        const seed = Math.abs(round);
        const { position, depth } = tasks[seed % tasks.length] as (typeof tasks)[number];
        // This empties the table. The timed search cannot be `fresh` itself, or it would run on one
        // thread.
        await search(group, position, { depth: 1, fresh: true });
        return timed(async () => (await search(group, position, { depth, seed })).nodes);
      },
    }));
    const series = await race(contenders, limits);
    const check = tasks.map(({ depth }) => depth).join(' ');
    return { game: start.info?.id ?? '', work: 'parallel-search', unit: 'nodes', check, series };
  } finally {
    for (const group of groups.values())
      group.end(new BoardloreError('engine-disposed', 'The race is over.'));
  }
}
