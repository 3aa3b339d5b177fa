// The workers that an engine's surveys share. They start when wanted, and end when nothing waits.
import type { Remote } from 'comlink';
import source from '#survey-source';
import { abortReason, throwIfAborted } from '../../support/compat.js';
import { JobQueue } from '../../support/queue.js';
import type { ThreadsSetup } from '../search/threads.js';
import { Supervisor } from '../workers/supervisor.js';
import type { SurveyApi } from './worker.js';

/** Fixed, so that the figures do not depend on the engine's options, and quick to clear for each move. */
const TABLE_BYTES = 2 ** 21;

export class SurveyPool {
  readonly #setup: ThreadsSetup;
  readonly #queue: JobQueue;
  readonly #idle: Supervisor<SurveyApi>[] = [];

  constructor(setup: ThreadsSetup, size: number) {
    this.#setup = setup;
    this.#queue = new JobQueue(size);
  }

  /** Jobs start in the order of asking. An abort ends the job's worker at once. */
  run<T>(signal: AbortSignal, job: (worker: Remote<SurveyApi>) => Promise<T>): Promise<T> {
    return this.#queue.run(signal, async () => {
      const { binary, createWorker } = this.#setup;
      const rested = this.#idle.pop();
      const group = rested ?? new Supervisor<SurveyApi>(source, { createWorker });
      const stop = (): void => void group.end();
      signal.addEventListener('abort', stop);
      try {
        const result = await group.call(async ([worker]) => {
          // Games share nothing, so each worker is a group of its own and needs no shared memory.
          if (!rested)
            await worker.open({ binary, tableBytes: TABLE_BYTES, threads: 1, thread: 0 });
          return job(worker);
        });
        throwIfAborted(signal);
        this.#idle.push(group);
        return result;
      } catch (error) {
        throw signal.aborted ? abortReason(signal) : error;
      } finally {
        signal.removeEventListener('abort', stop);
      }
    });
  }

  /** Ends the idle workers. */
  rest(): void {
    for (const group of this.#idle.splice(0)) group.end();
  }
}
