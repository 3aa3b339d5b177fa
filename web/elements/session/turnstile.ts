/** Keeps calls in their order, and behind the loading of a set-up. */
export class Turnstile {
  /** Neither of these two ever rejects. */
  #loading: Promise<void> | undefined;
  #queue: Promise<unknown> | undefined;
  #open: (() => void) | undefined;

  /** Calls wait for the first load. */
  constructor() {
    this.#loading = new Promise((resolve) => (this.#open = resolve));
  }

  get isLoading(): boolean {
    return this.#loading !== undefined;
  }

  /** `prepared` does all that takes time, and gives what changes the board. A later load overtakes it. */
  load(prepared: Promise<() => void>): void {
    const loading: Promise<void> = prepared.then((finish) => {
      if (this.#loading !== loading) return;
      this.#loading = undefined;
      finish();
    });
    this.#loading = loading;
    this.#open?.();
  }

  /** Resolves once the loads and the calls so far have taken effect. */
  async settled(): Promise<void> {
    await this.#queue;
    while (this.#loading) await this.#loading;
  }

  /** Runs `job` after the calls before it: at once where it can. Later calls wait for its promise. */
  inTurn<T>(job: () => T | Promise<T>): Promise<T> {
    const isFree = !this.#loading && !this.#queue;
    let isSlow = !isFree;
    const run = async (): Promise<T> => {
      const result = job();
      isSlow ||= result instanceof Promise;
      return result;
    };
    const result = isFree ? run() : this.settled().then(run);
    if (isSlow) {
      const leave = (): unknown => this.#queue === queue && (this.#queue = undefined);
      const queue: Promise<unknown> = result.then(leave, leave);
      this.#queue = queue;
    }
    return result;
  }
}
