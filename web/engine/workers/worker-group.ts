// The workers of one engine. If any of them dies, all end and every call is rejected.
import { type Remote, wrap } from 'comlink';
import engineSource from '#worker-source';
import { BoardloreError, messageOf } from '../../games/errors.js';
import { say } from '../../locales/en/errors.js';
import type { Message } from '../../locales/message.js';
import { type EncodedPosition, createMemory } from '../wasm/instance.js';
import type { SearchSettings, RawProgress, SearcherSetup } from '../search/searcher.js';
import { Thread, type WorkerFactory } from './thread.js';
import type { Notice } from './port.js';
import type { SentPosition, WorkerApi } from '../search/worker.js';

export type WorkerGroupSetup = Pick<SearcherSetup, 'binary' | 'tableBytes' | 'threads'> & {
  readonly createWorker: WorkerFactory | undefined;
  /** The workers' script, where it is not the engine's own. It opens in the same way. */
  readonly source?: string;
};

// A browser doesn't tell when it kills a worker, so silence counts as death. Ticks are counted, not
// time, so that a sleeping device is not mistaken for it.
const TICK_MS = 500;
const PATIENCE_TICKS = 8;
const START_PATIENCE_TICKS = 60;
/** Rules of more words are sent once: a worker seldom collects garbage, so their copies would pile up. */
const LONG_RULES = 50_000;

export class WorkerGroup {
  readonly #threads: Thread[] = [];
  readonly #helpers: Remote<WorkerApi>[] = [];
  readonly #leader: Remote<WorkerApi>;
  #failure: BoardloreError | undefined;
  #rejectCall: ((error: BoardloreError) => void) | undefined;
  #onProgress: ((progress: RawProgress) => void) | undefined;
  #keptRules: Int32Array | undefined;
  #silentTicks = 0;
  #stopWanted = false;

  /** Returns at once, so that the group can be ended while it starts. */
  constructor(setup: WorkerGroupSetup) {
    try {
      this.#leader = this.#spawn(setup);
      while (this.#threads.length < setup.threads) this.#helpers.push(this.#spawn(setup));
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

  async open({ binary, tableBytes, threads }: WorkerGroupSetup): Promise<void> {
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
  async call<T, Api = WorkerApi>(
    job: (leader: Remote<Api>) => Promise<T>,
    patience = PATIENCE_TICKS,
  ): Promise<T> {
    if (this.#failure) throw this.#failure;
    this.#silentTicks = 0;
    this.#stopWanted = false;
    const watchdog = setInterval(() => {
      if (++this.#silentTicks > patience) this.#die(say('workerSilent'));
    }, TICK_MS);
    for (const thread of this.#threads) thread.setBusy(true);
    try {
      return await new Promise<T>((resolve, reject) => {
        this.#rejectCall = reject;
        job(this.#leader as unknown as Remote<Api>).then(resolve, reject);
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
    encoded: EncodedPosition,
    moves: number[],
    settings: SearchSettings,
    onProgress: ((progress: RawProgress) => void) | undefined,
  ): Promise<RawProgress> {
    // Threads make a search unrepeatable, and a budget of nodes would be spent once by each.
    const helpers = settings.nodes === Infinity && !settings.fresh ? this.#helpers : [];
    return this.call(async (leader) => {
      this.#onProgress = onProgress;
      const sent = this.#shorten(encoded);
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
    if (this.isAlive) void this.#leader.stop();
  }

  end(reason: BoardloreError): BoardloreError {
    if (this.#failure) return this.#failure;
    this.#failure = reason;
    for (const thread of this.#threads) thread.terminate();
    this.#rejectCall?.(reason);
    return reason;
  }

  #shorten(encoded: EncodedPosition): SentPosition {
    const { rules } = encoded;
    if (rules.length <= LONG_RULES) return encoded;
    if (rules !== this.#keptRules)
      for (const worker of [this.#leader, ...this.#helpers]) void worker.keep(rules);
    this.#keptRules = rules;
    return { ...encoded, rules: undefined };
  }

  #spawn({ createWorker, source = engineSource }: WorkerGroupSetup): Remote<WorkerApi> {
    const thread = new Thread(source, (reason) => this.#die(reason), createWorker);
    this.#threads.push(thread);
    return wrap<WorkerApi>(thread);
  }

  #die(why: Message | string, cause?: unknown): BoardloreError {
    const reason = typeof why === 'string' ? why.replace(/\.$/, '') : why;
    return this.end(
      new BoardloreError('worker-failed', say('workerFailed', { reason }), { cause }),
    );
  }
}
