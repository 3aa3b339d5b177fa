// The solver's worker: it keeps a small game solved, or helps another thread with a large one.
import { expose } from 'comlink';
import { heartbeat, port } from '../../workers/port.js';
import { type SolverExports, type SolverSetup, joinModule } from './module.js';
import { SolvedGame, type SolvedGameSetup } from '../solved-game.js';
import { type Sweep, workOn } from './sweep.js';

let game: SolvedGame | undefined;
let helper: SolverExports;

const api = {
  /** Returns the bytes that the game takes, or `undefined` if it is too large. */
  async solve(setup: SolvedGameSetup): Promise<number | undefined> {
    heartbeat();
    game = await SolvedGame.create(setup, heartbeat);
    return game?.bytes;
  },
  advise: async (...args: Parameters<SolvedGame['advise']>) => game?.advise(...args),
  async join(setup: SolverSetup, memory: WebAssembly.Memory, thread: number): Promise<void> {
    helper = await joinModule(setup, memory, thread);
  },
  help: (sweep: Sweep, taken: Int32Array) => workOn(helper, sweep, taken, heartbeat),
};

export type SolverWorkerApi = typeof api;

expose(api, port);
