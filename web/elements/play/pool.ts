import { type Engine, type EngineOptions, createEngine } from '../../engine/engine.js';
import type { Game } from '../../engine/game.js';
import { JobQueue } from '../../engine/queue.js';
import type { SearchOptions, SearchResult } from '../../engine/search-options.js';

const MAX_ENGINES = 2;
/** An analysis keeps its engine at least this long, and then gives way to a search that waits. */
const FAIR_SHARE_MS = 400;

/** The few engines that all boards of a page share. They start on first need and end with the last board. */
export class EnginePool {
  readonly #options: () => EngineOptions;
  readonly #queue = new JobQueue(MAX_ENGINES);
  readonly #idle: Engine[] = [];
  readonly #users = new Set<object>();

  constructor(options: () => EngineOptions) {
    this.#options = options;
  }

  join(user: object): void {
    this.#users.add(user);
  }

  leave(user: object): void {
    this.#users.delete(user);
    // An element that is only being moved is back by then.
    queueMicrotask(() => this.#tidy());
  }

  search(game: Game, options: SearchOptions): Promise<SearchResult> {
    return this.#queue.run(options.signal, async () => {
      const engine = this.#idle.pop() ?? (await createEngine(this.#options()));
      const giveWay = new AbortController();
      const signal = AbortSignal.any([giveWay.signal, options.signal ?? []].flat());
      const timer =
        options.timeMs &&
        setInterval(() => this.#queue.hasWaiting && giveWay.abort(), FAIR_SHARE_MS);
      try {
        return await engine.search(game, { ...options, signal });
      } finally {
        clearInterval(timer);
        this.#idle.push(engine);
        this.#tidy();
      }
    });
  }

  #tidy(): void {
    if (!this.#users.size) for (const engine of this.#idle.splice(0)) engine.dispose();
  }
}
