// The solver's module and its worker, as the page or a command sees them.
import { type Remote, wrap } from 'comlink';
import source from '#solver-source';
import text from '#solver-wasm';
import { BoardloreError } from '../../../games/errors.js';
import { say } from '../../../locales/en/errors.js';
import { fromBase64 } from '../../wasm/binary.js';
import { Thread, type WorkerFactory } from '../../workers/thread.js';
import type { SolverWorkerApi } from './worker.js';

export function solverBinary(): Uint8Array<ArrayBuffer> {
  return fromBase64(text);
}

export class SolverThread {
  readonly #thread: Thread;
  readonly #worker: Remote<SolverWorkerApi>;
  readonly #openCalls = new Set<(error: BoardloreError) => void>();
  #waiting = 0;
  #failure: BoardloreError | undefined;

  constructor(createWorker?: WorkerFactory) {
    this.#thread = new Thread(
      source,
      (reason) => this.end(new BoardloreError('worker-failed', say('workerFailed', { reason }))),
      createWorker,
    );
    this.#worker = wrap<SolverWorkerApi>(this.#thread);
    this.#thread.setBusy(false);
  }

  /** Is rejected if the worker ends first. */
  call<T>(job: (worker: Remote<SolverWorkerApi>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      this.#openCalls.add(reject);
      void job(this.#worker)
        .then(resolve, reject)
        .then(() => this.#openCalls.delete(reject));
    });
  }

  /** In Node, the worker keeps the process alive only while somebody waits here. */
  async waitFor<T>(work: Promise<T>): Promise<T> {
    this.#thread.setBusy(++this.#waiting > 0);
    try {
      return await work;
    } finally {
      this.#thread.setBusy(--this.#waiting > 0);
    }
  }

  end(reason = new BoardloreError('engine-disposed', say('disposed'))): void {
    this.#failure ??= reason;
    this.#thread.terminate();
    for (const reject of this.#openCalls) reject(reason);
  }
}
