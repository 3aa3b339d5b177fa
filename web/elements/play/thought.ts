import type { Emitter } from './emitter.js';
import type { MatchEvent } from './match-events.js';

/** The work on a match's current position. Every change restarts it, so no stale move can land. */
export class Thought {
  purpose: 'move' | 'hint' | undefined;
  failure: unknown;
  readonly #events: Emitter<MatchEvent>;
  #work = new AbortController();

  constructor(events: Emitter<MatchEvent>) {
    this.#events = events;
  }

  get signal(): AbortSignal {
    return this.#work.signal;
  }

  restart(): AbortSignal {
    this.#work.abort();
    this.#work = new AbortController();
    this.purpose = undefined;
    return this.signal;
  }

  /** `undefined` if it fails. */
  async think<T>(purpose: 'move' | 'hint', find: () => Promise<T>): Promise<T | undefined> {
    const { signal } = this;
    this.purpose = purpose;
    this.#events.emit({ type: 'change' });
    try {
      return await find();
    } catch (error) {
      if (signal.aborted) return undefined;
      this.failure = error;
      this.#events.emit({ type: 'change' }, { type: 'failure', error });
      return undefined;
    } finally {
      if (!signal.aborted) this.purpose = undefined;
    }
  }
}
