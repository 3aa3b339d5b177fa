import { type Engine, type EngineOptions, createEngine } from '../../engine/engine.js';
import type { Game } from '../../engine/rules/game.js';
import { BoardloreError } from '../../games/errors.js';
import { JobQueue } from '../../support/queue.js';
import type { SearchOptions, SearchResult } from '../../engine/search/options.js';
import type { TablesListener } from '../../engine/search/warnings.js';
import type { Search } from './opponent.js';

const MAX_ENGINES = 2;
const MAX_THREADS = 4;
/** A search that gives way keeps its engine at least this long. */
const FAIR_SHARE_MS = 400;

/** One core is left to the page. An engine takes a single thread where memory cannot be shared. */
function threads(): number {
  const cores = globalThis.crossOriginIsolated ? navigator.hardwareConcurrency : 1;
  return Math.max(1, Math.min(MAX_THREADS, cores - 1));
}

export interface PoolUser {
  readonly onTablesError: TablesListener;
}

/** Gives the function that finds the pool for a board's `tables`, which are an option of an engine. */
export function poolsOf(options: () => EngineOptions): (tables: string | undefined) => EnginePool {
  const pools = new Map<string | undefined, EnginePool>();
  return (tables) => {
    const pool =
      pools.get(tables) ?? new EnginePool(() => ({ ...options(), ...(tables && { tables }) }));
    pools.set(tables, pool);
    return pool;
  };
}

/** The few engines that the boards of a page share. They start on first need and end with the last board. */
export class EnginePool {
  readonly options: () => EngineOptions;
  readonly #queue = new JobQueue(MAX_ENGINES);
  readonly #idle: Engine[] = [];
  readonly #withoutNetwork = new Set<string>();
  readonly #users = new Set<PoolUser>();
  #solver: Engine | undefined;

  constructor(options: () => EngineOptions) {
    this.options = options;
  }

  join(user: PoolUser): void {
    this.#users.add(user);
  }

  leave(user: PoolUser): void {
    this.#users.delete(user);
    // An element that is only being moved is back by then.
    queueMicrotask(() => this.#tidy());
  }

  /** Never gives way to another search. A seeded search fails without its network, and is then run unseeded. */
  readonly search: Search = (game, options) =>
    this.withEngine(options.signal, async (engine) => {
      const { name } = game.ruleset;
      try {
        if (!this.#withoutNetwork.has(name)) return await engine.search(game, options);
      } catch (error) {
        const isMissing = error instanceof BoardloreError && error.code === 'download-failed';
        if (!isMissing || options.seed === undefined) throw error;
        this.#withoutNetwork.add(name);
      }
      return engine.search(game, { ...options, seed: undefined });
    });

  /** Always on one engine, so that a game is solved once. That may be searching: its solver has another worker. */
  readonly solve: Engine['solve'] = async (game, options) => {
    const engine = this.#solver ?? (await this.withEngine(options?.signal, async (idle) => idle));
    return engine.solve(game, options).catch((error: unknown) => {
      if (error instanceof BoardloreError && error.code === 'tables-failed')
        this.#onTablesError(error, game.ruleset);
      throw error;
    });
  };

  /** Ends early, with the best move so far, if another search is waiting. `onStart` is called once it has an engine. */
  analyse(game: Game, options: SearchOptions, onStart?: () => void): Promise<SearchResult> {
    return this.withEngine(options.signal, async (engine) => {
      onStart?.();
      const giveWay = new AbortController();
      const stop = (): void => giveWay.abort();
      const timer = setInterval(() => this.#queue.hasWaiting && stop(), FAIR_SHARE_MS);
      options.signal?.addEventListener('abort', stop);
      if (options.signal?.aborted) stop();
      try {
        return await engine.search(game, { ...options, signal: giveWay.signal });
      } finally {
        clearInterval(timer);
        options.signal?.removeEventListener('abort', stop);
      }
    });
  }

  /** Thinks while the tab is visible, on the engine that the next search will take. Any call ends it. */
  ponder(game: Game, signal: AbortSignal): void {
    let thinking = new AbortController();
    const follow = (): void => {
      thinking.abort();
      if (signal.aborted) return document.removeEventListener('visibilitychange', follow);
      if (document.hidden) return;
      thinking = new AbortController();
      // A failure will show in the search that follows.
      this.#idle[this.#idle.length - 1]
        ?.ponder(game, { signal: thinking.signal })
        .catch(() => undefined);
    };
    document.addEventListener('visibilitychange', follow);
    signal.addEventListener('abort', follow);
    follow();
  }

  withEngine<T>(signal: AbortSignal | undefined, job: (engine: Engine) => Promise<T>): Promise<T> {
    return this.#queue.run(signal, async () => {
      const engine =
        this.#idle.pop() ??
        (await createEngine({
          threads: threads(),
          onTablesError: this.#onTablesError,
          ...this.options(),
        }));
      this.#solver ??= engine;
      try {
        return await job(engine);
      } finally {
        this.#idle.push(engine);
        this.#tidy();
      }
    });
  }

  readonly #onTablesError: TablesListener = (error, ruleset) => {
    for (const user of this.#users) user.onTablesError(error, ruleset);
  };

  #tidy(): void {
    if (this.#users.size) return;
    this.#solver = undefined;
    for (const engine of this.#idle.splice(0)) engine.dispose();
  }
}
