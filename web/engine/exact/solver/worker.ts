// The solver's worker. Each has one of four jobs: it keeps a small game solved, reads tables, solves
// a large game onto the disk, or helps another thread with that.
import { expose } from 'comlink';
import { heartbeat, notify, port } from '../../workers/port.js';
import { SolvedGame, type SolvedGameSetup } from '../solved-game.js';
import { DiskStore } from '../tables/disk-store.js';
import { type Binaries, Reader } from '../tables/reader.js';
import {
  type SolverExports,
  type SolverModule,
  type SolverSetup,
  createModule,
  joinModule,
} from './module.js';
import { type Outcome, outcomeOf } from './outcome.js';
import { type SolveProgress, Solver } from './solver.js';
import { type Helper, type Sweep, workOn } from './sweep.js';

/** Not every browser lets a worker start others, so the page passes each sweep on to the helpers. */
export type DiskNotice = { progress: SolveProgress } | { help: Parameters<Helper> };

const WAITING_HEARTBEAT_MS = 500;

let game: SolvedGame | undefined;
let reader: Reader;
let leader: SolverModule;
let helper: SolverExports;
let onHelped: (changed: number) => void;

/** For work that waits for a store. */
function waitFor<T>(work: Promise<T>): Promise<Outcome<T>> {
  const timer = setInterval(heartbeat, WAITING_HEARTBEAT_MS);
  return outcomeOf(work).finally(() => clearInterval(timer));
}

async function solveOnDisk(setup: SolverSetup): Promise<void> {
  const allHelpers: Helper = (...help) =>
    new Promise((resolve) => {
      onHelped = resolve;
      notify({ help } satisfies DiskNotice);
    });
  const helpers = setup.threads > 1 ? [allHelpers] : [];
  const solver = new Solver(setup, leader, new DiskStore(), helpers, heartbeat);
  const report = (progress: SolveProgress): void => notify({ progress } satisfies DiskNotice);
  await solver.solve(await solver.missingLayers(), report);
}

const api = {
  /** Returns the bytes that the game takes, or `undefined` if it is too large. */
  async solve(setup: SolvedGameSetup): Promise<number | undefined> {
    heartbeat();
    game = await SolvedGame.create(setup, heartbeat);
    return game?.bytes;
  },
  advise: async (...args: Parameters<SolvedGame['advise']>) => game?.advise(...args),

  startReading: (binaries: Binaries) => void (reader = new Reader(binaries)),
  read: (...args: Parameters<Reader['advise']>) => waitFor(reader.advise(...args)),
  prefetch: (...args: Parameters<Reader['prefetch']>) => waitFor(reader.prefetch(...args)),

  /** Returns the memory, if there are helpers to share it with. */
  async lead(setup: SolverSetup): Promise<WebAssembly.Memory | undefined> {
    leader = await createModule(setup);
    return setup.threads > 1 ? leader.memory : undefined;
  },
  solveOnDisk: (setup: SolverSetup) => waitFor(solveOnDisk(setup)),
  helped: (changed: number) => onHelped(changed),

  async join(setup: SolverSetup, memory: WebAssembly.Memory, thread: number): Promise<void> {
    helper = await joinModule(setup, memory, thread);
  },
  help: (sweep: Sweep, taken: Int32Array) => workOn(helper, sweep, taken, heartbeat),
};

export type SolverWorkerApi = typeof api;

expose(api, port);
