// Watches over a group of workers. If any dies or all fall silent, all end and every call is rejected.
import { type Remote, wrap } from 'comlink';
import { BoardloreError, messageOf } from '../../games/errors.js';
import { say } from '../../locales/en/errors.js';
import type { Message } from '../../locales/message.js';
import type { Notice } from './port.js';
import { Thread, type WorkerFactory } from './thread.js';

export interface SupervisorOptions {
  /** 1 by default. */
  readonly count?: number;
  readonly createWorker?: WorkerFactory | undefined;
  /** In Node, its calls do not keep the process alive. */
  readonly isBackground?: boolean;
  /** How long all may be silent; 4 s by default. */
  readonly patienceMs?: number;
  /** Gets what a worker passes to `notify`. */
  readonly onNotice?: (content: unknown) => void;
}

export type Workers<Api> = readonly [Remote<Api>, ...Remote<Api>[]];

// A browser doesn't tell when it kills a worker, so a busy one sends heartbeats, and silence counts
// as death. Ticks are counted, not time, so that a sleeping device is not mistaken for it.
const TICK_MS = 500;
const PATIENCE_MS = 4000;
const START_PATIENCE_TICKS = 60;

export class Supervisor<Api> {
  readonly #options: SupervisorOptions;
  readonly #threads: Thread[] = [];
  readonly #workers: Workers<Api>;
  /** The threads that have not been heard from yet. */
  readonly #starting = new Set<Thread>();
  /** How to reject each open call. */
  readonly #calls = new Set<(error: BoardloreError) => void>();
  #failure: BoardloreError | undefined;
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #silentTicks = 0;

  /** `source` is a script that exposes `Api`. Returns at once, so a group can be ended as it starts. */
  constructor(source: string, options: SupervisorOptions = {}) {
    this.#options = options;
    const spawn = (): Remote<Api> => this.#spawn(source);
    try {
      this.#workers = [spawn(), ...Array.from({ length: (options.count ?? 1) - 1 }, spawn)];
    } catch (cause) {
      throw this.#die(messageOf(cause), cause);
    }
  }

  get isAlive(): boolean {
    return !this.#failure;
  }

  /** Calls may overlap. One that fails ends the group, whose state is then unknown. */
  call<T>(job: (workers: Workers<Api>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      this.#calls.add(reject);
      this.#watch();
      const finish = (result: T): void => {
        this.#calls.delete(reject);
        this.#watch();
        resolve(result);
      };
      const start = async (): Promise<T> => job(this.#workers);
      start().then(finish, (cause: unknown) => this.#die(messageOf(cause), cause));
    });
  }

  /** Sends a message whose answer nobody waits for. */
  tell(message: (workers: Workers<Api>) => unknown): void {
    if (this.isAlive) message(this.#workers);
  }

  end(reason = new BoardloreError('engine-disposed', say('disposed'))): BoardloreError {
    this.#failure ??= reason;
    for (const thread of this.#threads) thread.terminate();
    for (const reject of this.#calls) reject(this.#failure);
    this.#calls.clear();
    this.#watch();
    return this.#failure;
  }

  #spawn(source: string): Remote<Api> {
    const thread = new Thread(source, (reason) => this.#die(reason), this.#options.createWorker);
    this.#threads.push(thread);
    this.#starting.add(thread);
    thread.addEventListener('message', (event) => {
      this.#starting.delete(thread);
      this.#silentTicks = 0;
      const { content } = (event as MessageEvent<Notice>).data;
      if (content !== undefined) this.#options.onNotice?.(content);
    });
    thread.setBusy(false);
    return wrap<Api>(thread);
  }

  /** Runs the watchdog for as long as a call is open. */
  #watch(): void {
    const isBusy = this.#calls.size > 0;
    if (isBusy === (this.#watchdog !== undefined)) return;
    clearInterval(this.#watchdog);
    this.#silentTicks = 0;
    this.#watchdog = isBusy ? setInterval(() => this.#tick(), TICK_MS) : undefined;
    if (this.#options.isBackground) (this.#watchdog as { unref?(): void } | undefined)?.unref?.();
    else for (const thread of this.#threads) thread.setBusy(isBusy);
  }

  #tick(): void {
    const { patienceMs = PATIENCE_MS } = this.#options;
    const patience = this.#starting.size ? START_PATIENCE_TICKS : patienceMs / TICK_MS;
    if (++this.#silentTicks > patience) this.#die(say('workerSilent'));
  }

  #die(why: Message | string, cause?: unknown): BoardloreError {
    if (this.#failure) return this.#failure;
    const reason = typeof why === 'string' ? why.replace(/\.$/, '') : why;
    return this.end(
      new BoardloreError('worker-failed', say('workerFailed', { reason }), { cause }),
    );
  }
}
