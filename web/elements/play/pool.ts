import { type Engine, type EngineOptions, createEngine } from '../../engine/engine.js';
import type { Game } from '../../engine/game.js';
import { JobQueue } from '../../engine/queue.js';
import type { SearchOptions, SearchResult } from '../../engine/search-options.js';

const MAX_ENGINES = 2;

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
      try {
        return await engine.search(game, options);
      } finally {
        this.#idle.push(engine);
        this.#tidy();
      }
    });
  }

  #tidy(): void {
    if (!this.#users.size) for (const engine of this.#idle.splice(0)) engine.dispose();
  }
}
