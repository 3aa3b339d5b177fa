// The workers of one engine. If any of them dies, all end and every call is rejected.
import { type Remote, wrap } from 'comlink';
import { BoardloreError, messageOf } from '../games/errors.js';
import { type Task, createMemory } from './machine.js';
import type { Plan, RawProgress, SearcherSetup } from './searcher.js';
import { Thread, type WorkerFactory } from './spawn.js';
import type { Notice, WorkerApi } from './worker.js';

export type CrewSetup = Pick<SearcherSetup, 'binary' | 'tableBytes' | 'threads'> & {
  readonly createWorker: WorkerFactory | undefined;
};

// A browser doesn't tell when it kills a worker, so silence counts as death. Ticks are counted, not
// time, so that a sleeping device is not mistaken for it.
const TICK_MS = 500;
const PATIENCE_TICKS = 8;
const START_PATIENCE_TICKS = 60;

export class Crew {
  readonly #threads: Thread[] = [];
  readonly #helpers: Remote<WorkerApi>[] = [];
  readonly #leader: Remote<WorkerApi>;
  #failure: BoardloreError | undefined;
  #rejectCall: ((error: BoardloreError) => void) | undefined;
  #onProgress: ((progress: RawProgress) => void) | undefined;
  #silentTicks = 0;
  #stopWanted = false;

  /** Returns at once, so that the crew can be dismissed while it starts. */
  constructor(setup: CrewSetup) {
    try {
      this.#leader = this.#hire(setup);
      while (this.#threads.length < setup.threads) this.#helpers.push(this.#hire(setup));
    } catch (cause) {
      throw this.#die(messageOf(cause), cause);
    }
    this.#threads[0]?.addEventListener('message', (event) => {
      this.#silentTicks = 0;
      const { progress } = (event as MessageEvent<Notice>).data;
      if (progress) this.#onProgress?.(progress);
    });
  }

  get isAlive(): boolean {
    return !this.#failure;
  }

  async open({ binary, tableBytes, threads }: CrewSetup): Promise<void> {
    await this.call((leader) => {
      const memory = threads > 1 ? createMemory(threads, tableBytes) : undefined;
      return Promise.all(
        [leader, ...this.#helpers].map((worker, thread) =>
          worker.open({ binary, tableBytes, threads, thread, memory }),
        ),
      );
    }, START_PATIENCE_TICKS);
  }

  /** Runs one job. Jobs must not overlap. */
  async call<T>(
    job: (leader: Remote<WorkerApi>) => Promise<T>,
    patience = PATIENCE_TICKS,
  ): Promise<T> {
    if (this.#failure) throw this.#failure;
    this.#silentTicks = 0;
    this.#stopWanted = false;
    const watchdog = setInterval(() => {
      if (++this.#silentTicks > patience) this.#die('it stopped answering');
    }, TICK_MS);
    for (const thread of this.#threads) thread.setBusy(true);
    try {
      return await new Promise<T>((resolve, reject) => {
        this.#rejectCall = reject;
        job(this.#leader).then(resolve, reject);
      });
    } catch (cause) {
      throw this.#die(messageOf(cause), cause);
    } finally {
      clearInterval(watchdog);
      this.#rejectCall = this.#onProgress = undefined;
      for (const thread of this.#threads) thread.setBusy(false);
    }
  }

  /** The helpers search the same position and help only through the table that they fill. */
  search(
    task: Task,
    moves: number[],
    plan: Plan,
    onProgress: ((progress: RawProgress) => void) | undefined,
  ): Promise<RawProgress> {
    // Threads make a search unrepeatable, and a budget of nodes would be spent once by each.
    const helpers = plan.nodes === Infinity && !plan.fresh ? this.#helpers : [];
    return this.call(async (leader) => {
      this.#onProgress = onProgress;
      if (helpers.length) await leader.prepare(task, plan);
      const helping = helpers.map((helper) => helper.search(task, moves, plan, true, false));
      const leading = leader.search(
        task,
        moves,
        plan,
        helpers.length > 0,
        onProgress !== undefined,
      );
      if (this.#stopWanted) this.stop();
      return (await Promise.all([leading, ...helping]))[0];
    });
  }

  stop(): void {
    this.#stopWanted = true;
    if (this.isAlive) void this.#leader.stop();
  }

  dismiss(reason: BoardloreError): BoardloreError {
    if (this.#failure) return this.#failure;
    this.#failure = reason;
    for (const thread of this.#threads) thread.terminate();
    this.#rejectCall?.(reason);
    return reason;
  }

  #hire({ createWorker }: CrewSetup): Remote<WorkerApi> {
    const thread = new Thread((reason) => this.#die(reason), createWorker);
    this.#threads.push(thread);
    return wrap<WorkerApi>(thread);
  }

  #die(reason: string, cause?: unknown): BoardloreError {
    return this.dismiss(
      new BoardloreError(
        'worker-failed',
        `The engine's worker failed: ${reason.replace(/\.$/, '')}.`,
        { cause },
      ),
    );
  }
}
