// The workers that an engine's surveys share. They start when wanted, and end when nothing waits.
import type { Remote } from 'comlink';
import source from '#survey-source';
import { abortReason, throwIfAborted } from '../../support/compat.js';
import { BoardloreError } from '../../games/errors.js';
import { say } from '../../locales/en/errors.js';
import { JobQueue } from '../../support/queue.js';
import { WorkerGroup, type WorkerGroupSetup } from '../workers/worker-group.js';
import type { SurveyApi } from './worker.js';

/** Fixed, so that the figures do not depend on the engine's options, and quick to clear for each move. */
const TABLE_BYTES = 2 ** 21;

export class SurveyPool {
  readonly #setup: WorkerGroupSetup;
  readonly #queue: JobQueue;
  readonly #idle: WorkerGroup[] = [];

  constructor(setup: WorkerGroupSetup, size: number) {
    // Games share nothing, so each worker is a group of its own and needs no shared memory.
    this.#setup = { ...setup, threads: 1, tableBytes: TABLE_BYTES, source };
    this.#queue = new JobQueue(size);
  }

  /** Jobs start in the order of asking. An abort ends the job's worker at once. */
  run<T>(signal: AbortSignal, job: (worker: Remote<SurveyApi>) => Promise<T>): Promise<T> {
    return this.#queue.run(signal, async () => {
      const rested = this.#idle.pop();
      const group = rested ?? new WorkerGroup(this.#setup);
      const stop = (): void => end(group);
      signal.addEventListener('abort', stop);
      try {
        if (!rested) await group.open(this.#setup);
        const result = await group.call<T, SurveyApi>(job);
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

  /** Ends the workers that have no job. */
  rest(): void {
    this.#idle.splice(0).forEach(end);
  }
}

function end(group: WorkerGroup): void {
  group.end(new BoardloreError('engine-disposed', say('disposed')));
}
