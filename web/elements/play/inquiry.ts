import { TABLES_CHANGED } from '../../engine/exact/values.js';

/** What a panel asks the engine about the board. It lasts as long as its subject, and the solved tables, stay the same. */
export class Inquiry {
  readonly #onStale: () => void;
  #subject: readonly unknown[] | undefined;
  #work = new AbortController();

  /** `onStale` is called when the solved tables change, and should call `turnTo` again. */
  constructor(onStale: () => void) {
    this.#onStale = onStale;
  }

  get signal(): AbortSignal {
    return this.#work.signal;
  }

  /** Returns whether the subject is new, which aborts the work on the old one. No `match` means no work. */
  turnTo(match: object | undefined, ...details: unknown[]): boolean {
    const subject = [match, ...details];
    if (this.#subject?.every((part, index) => part === subject[index])) return false;
    this.#subject = subject;
    this.#work.abort();
    this.#work = new AbortController();
    const startAgain = (): void => {
      this.#subject = undefined;
      this.#onStale();
    };
    if (match) addEventListener(TABLES_CHANGED, startAgain, { signal: this.signal });
    return true;
  }
}
