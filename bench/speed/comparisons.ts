// Our speed beside something else's. Each pair is timed in turns, within one run.
import { type Sample, sample } from '../../web/benchmark/timing.js';
import {
  type Course,
  type Subject,
  WORKLOADS,
  type Workload,
  perft,
  searchAll,
} from '../../web/benchmark/workloads.js';
import { type Engine as PublicEngine, createEngine } from '../../web/boardlore-engine.js';
import { wasmBinary } from '../../web/engine/wasm/binary.js';
import { BASELINE_GAMES, Baseline } from '../baseline/baseline.js';
import { importFrom } from '../../web/command/other-checkout.js';
import { localEngine } from './local.js';
import { ludiiPlayouts, sanmillSearch, weakmindPerft } from './peers.js';

export interface Pairing {
  readonly work: string;
  readonly unit: string;
  ours(): Promise<Sample>;
  theirs(): Promise<Sample>;
}

export interface Setting {
  readonly id: string;
  readonly engine: PublicEngine;
  readonly course: Course;
  readonly knownCounts: readonly number[];
  /** Notes something to end once the pairings are timed. */
  defer(close: () => unknown): void;
}

/** None where the comparison doesn't apply to the game. `program` is a peer's command or path. */
export type Comparison = (setting: Setting, program: string) => Promise<Pairing[]>;

const THREAD_MS = 300;
/** Java needs this long to warm up, and measures as long again. */
const LUDII_SECONDS = 10;

export function pairing(
  { engine, course }: Setting,
  workload: Workload,
  theirs: Pairing['theirs'],
): Pairing {
  return {
    work: workload.name,
    unit: workload.unit,
    ours: () => sample(() => workload.run(engine, course)),
    theirs,
  };
}

function searchPairing(
  work: string,
  { course }: Setting,
  ours: Pick<Subject, 'search'>,
  theirs: Pick<Subject, 'search'>,
  deeper = 0,
): Pairing {
  const timed = (subject: Pick<Subject, 'search'>) => (): Promise<Sample> =>
    sample(() => searchAll(subject, course.positions, course.searchDepth + deeper));
  return { work, unit: 'nodes', ours: timed(ours), theirs: timed(theirs) };
}

/** A peer reports its own rate. */
function reported(rate: () => Promise<number>): () => Promise<Sample> {
  return async () => ({ count: await rate(), ms: 1000 });
}

export const OWN_COMPARISONS: Record<string, Comparison> = {
  async typescript(setting) {
    if (!BASELINE_GAMES.includes(setting.id)) return [];
    const baseline = new Baseline(setting.course.start);
    const perfts = [WORKLOADS.perftCounting, WORKLOADS.perftPlaying].map((workload, playsAll) =>
      pairing(setting, workload, () => sample(() => perft(baseline, setting.course, playsAll > 0))),
    );
    return [
      ...perfts,
      searchPairing(
        'Search, hand-written evaluation',
        setting,
        await localEngine(wasmBinary(), 'hand-written'),
        baseline,
        1,
      ),
    ];
  },

  async 'one-thread'({ engine, course, defer }) {
    const pair = await createEngine({ threads: 2 });
    defer(() => pair.dispose());
    const timed = (subject: PublicEngine) => (): Promise<Sample> =>
      sample(async () => {
        let nodes = 0;
        for (const game of course.positions.slice(0, 4))
          nodes += (await subject.search(game, { timeMs: THREAD_MS })).nodes;
        return nodes;
      });
    return [
      { work: 'Search on two threads', unit: 'nodes', ours: timed(pair), theirs: timed(engine) },
    ];
  },

  // Both search the very same nodes, so the ratio of their rates is that of their times to depth.
  uninterrupted: async (setting) => [
    searchPairing(
      'Search in a worker, stoppable',
      setting,
      setting.engine,
      await localEngine(wasmBinary(), 'shipped'),
      2,
    ),
  ],
};

/** The two searches prune differently, so this compares the cost of a node, and not strength. */
export const compareCheckout: Comparison = async ({ id, course }, folder) => {
  const { loadGame } = await importFrom(folder, 'web/boardlore-engine.ts');
  const binary = (await importFrom(folder, 'web/engine/wasm/binary.ts')).wasmBinary();
  const other = await importFrom(folder, 'bench/speed/local.ts');
  const positions = await Promise.all(course.positions.map(({ moves }) => loadGame(id, { moves })));
  const depth = course.searchDepth;
  return Promise.all(
    (['hand-written', 'shipped'] as const).map(async (evaluation) => {
      const ours = await localEngine(wasmBinary(), evaluation);
      const theirs = await other.localEngine(binary, evaluation);
      return {
        work: `Search, ${evaluation} evaluation`,
        unit: 'nodes',
        ours: () => sample(() => searchAll(ours, course.positions, depth)),
        theirs: () => sample(() => searchAll(theirs, positions, depth)),
      };
    }),
  );
};

export const PEER_COMPARISONS = {
  ludii: async (setting, command) => [
    pairing(
      setting,
      WORKLOADS.playouts,
      reported(() => ludiiPlayouts(command, setting.id, LUDII_SECONDS)),
    ),
  ],

  weakmind: async (setting, program) =>
    setting.id === 'sahmatloudi'
      ? [
          pairing(
            setting,
            WORKLOADS.perftPlaying,
            reported(() => weakmindPerft(program, 4)),
          ),
        ]
      : [],

  async sanmill({ id, engine, course }, program) {
    if (id !== 'nine-mens-morris') return [];
    const subjects = {
      'Search from the start': engine,
      'The same, hand-written evaluation': await localEngine(wasmBinary(), 'hand-written'),
    };
    // The seed and the depth make each search start from an empty table, as Sanmill's does.
    const limits = { timeMs: 1000, depth: 100, seed: 1 };
    return Object.entries(subjects).map(([work, subject]) => ({
      work,
      unit: 'nodes',
      ours: () => sample(async () => (await subject.search(course.start, limits)).nodes),
      theirs: reported(() => sanmillSearch(program)),
    }));
  },
} satisfies Record<string, Comparison>;
