import { abortReason, throwIfAborted } from './compat.js';

/** Runs jobs in order, a limited number at a time. A job with a free place starts synchronously. */
export class JobQueue {
  readonly #waiting = new Set<() => void>();
  #free: number;

  constructor(places = 1) {
    this.#free = places;
  }

  get hasWaiting(): boolean {
    return this.#waiting.size > 0;
  }

  /** A job that is aborted before its turn never runs, and is rejected with the signal's reason. */
  run<T>(signal: AbortSignal | undefined, job: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      throwIfAborted(signal);
      const leave = (): void => {
        this.#waiting.delete(start);
        reject(abortReason(signal));
      };
      const start = (): void => {
        this.#free--;
        this.#waiting.delete(start);
        signal?.removeEventListener('abort', leave);
        job()
          .finally(() => this.#release())
          .then(resolve, reject);
      };
      if (this.#free > 0) return start();
      this.#waiting.add(start);
      signal?.addEventListener('abort', leave, { once: true });
    });
  }

  #release(): void {
    this.#free++;
    const [next] = this.#waiting;
    next?.();
  }
}

/** The promise's value, or `undefined` if the time runs out or the signal aborts first. */
export function within<T>(
  promise: Promise<T>,
  timeMs: number,
  signal?: AbortSignal,
): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const stopWaiting = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stopWaiting);
      resolve(undefined);
    };
    const timer = timeMs < Infinity ? setTimeout(stopWaiting, timeMs) : undefined;
    signal?.addEventListener('abort', stopWaiting);
    void promise.then(resolve, reject).then(stopWaiting);
    if (signal?.aborted) stopWaiting();
  });
}
