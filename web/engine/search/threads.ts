// The workers of one engine. The first leads. The others help only through the table that they fill.
import type { Remote } from 'comlink';
import source from '#worker-source';
import type { BoardloreError } from '../../games/errors.js';
import { createMemory } from '../wasm/instance.js';
import { Supervisor } from '../workers/supervisor.js';
import type { WorkerFactory } from '../workers/thread.js';
import type { RawProgress, SearchPosition, SearchSettings, SearcherSetup } from './searcher.js';
import type { SentPosition, WorkerApi } from './worker.js';

export type ThreadsSetup = Pick<SearcherSetup, 'binary' | 'tableBytes' | 'threads'> & {
  readonly createWorker: WorkerFactory | undefined;
};

export type ProgressListener = (progress: RawProgress) => void;

/** Longer rules, which hold a network, are sent only once: each copy takes time from a short search. */
const LONG_RULES = 5000;

/** Its calls must not overlap. */
export class SearchThreads {
  readonly #setup: ThreadsSetup;
  readonly #supervisor: Supervisor<WorkerApi>;
  #onProgress: ProgressListener | undefined;
  #keptRules: Int32Array | undefined;
  #stopWanted = false;

  constructor(setup: ThreadsSetup) {
    this.#setup = setup;
    this.#supervisor = new Supervisor(source, {
      count: setup.threads,
      createWorker: setup.createWorker,
      onNotice: (progress) => this.#onProgress?.(progress as RawProgress),
    });
  }

  get isAlive(): boolean {
    return this.#supervisor.isAlive;
  }

  async open(): Promise<void> {
    const { binary, tableBytes, threads } = this.#setup;
    await this.#supervisor.call((workers) => {
      const memory = threads > 1 ? createMemory(threads, tableBytes) : undefined;
      return Promise.all(
        workers.map((worker, thread) =>
          worker.open({ binary, tableBytes, threads, thread, memory }),
        ),
      );
    });
  }

  callLeader<T>(job: (leader: Remote<WorkerApi>) => Promise<T>): Promise<T> {
    return this.#supervisor.call(([leader]) => job(leader));
  }

  search(
    position: SearchPosition,
    moves: readonly number[],
    settings: SearchSettings,
    onProgress: ProgressListener | undefined,
  ): Promise<RawProgress> {
    this.#stopWanted = false;
    this.#onProgress = onProgress;
    return this.#supervisor.call(async ([leader, ...others]) => {
      // Threads make a search unrepeatable, and a budget of nodes would be spent once by each.
      const helpers = settings.nodes === Infinity && !settings.fresh ? others : [];
      const sent = this.#shorten(position);
      if (helpers.length) await leader.prepare(sent, settings);
      const helping = helpers.map((helper) => helper.search(sent, moves, settings, true, false));
      const leading = leader.search(
        sent,
        moves,
        settings,
        helpers.length > 0,
        onProgress !== undefined,
      );
      if (this.#stopWanted) this.stop();
      return (await Promise.all([leading, ...helping]))[0];
    });
  }

  stop(): void {
    this.#stopWanted = true;
    this.#supervisor.tell(([leader]) => leader.stop());
  }

  end(reason: BoardloreError): void {
    this.#supervisor.end(reason);
  }

  #shorten(position: SearchPosition): SentPosition {
    const { rules } = position;
    if (rules.length <= LONG_RULES) return position;
    if (rules !== this.#keptRules)
      this.#supervisor.tell((workers) => workers.map((worker) => worker.keep(rules)));
    this.#keptRules = rules;
    return { ...position, rules: undefined };
  }
}
