// The solver's module and its workers, as the page or a command sees them.
import source from '#solver-source';
import text from '#solver-wasm';
import { fromBase64 } from '../../wasm/binary.js';
import { Supervisor, type SupervisorOptions } from '../../workers/supervisor.js';
import type { SolverWorkerApi } from './worker.js';

export type SolverThreads = Supervisor<SolverWorkerApi>;

export function solverBinary(): Uint8Array<ArrayBuffer> {
  return fromBase64(text);
}

export function startSolverThreads(options: SupervisorOptions): SolverThreads {
  return new Supervisor(source, options);
}
