import { MAX_DEPTH, MAX_PERFT_DEPTH } from '../../assembly/abi.js';
import { abortReason, throwIfAborted } from '../support/compat.js';
import { checkOption } from '../games/checks.js';
import { BoardloreError } from '../games/errors.js';
import { say } from '../locales/en/errors.js';
import { onDemand } from '../support/download.js';
import { JobQueue, within } from '../support/queue.js';
import { OpenSources } from './exact/open-sources.js';
import type { ExactSource } from './exact/source.js';
import { type ExactValues, drawsRepeats, exactValuesOf } from './exact/values.js';
import { type Game, isGame } from './rules/game.js';
import { Knowledge } from './search/knowledge.js';
import {
  type SearchOptions,
  type SearchResult,
  checkSearchOptions,
  checkSeed,
  checkSignal,
  toResult,
} from './search/options.js';
import { planSearch, situationOf } from './search/plan.js';
import { type Profile, TABLES, profileOf } from './search/profiles.js';
import { runSearch } from './search/run.js';
import type { PlayoutResult, RawProgress } from './search/searcher.js';
import { SearchThreads, type ThreadsSetup } from './search/threads.js';
import { LONGEST_WAIT_MS } from './search/waits.js';
import { type TablesListener, type Warn, warner } from './search/warnings.js';
import type { SurveyResult } from './survey/figures.js';
import type { SurveyOptions } from './survey/options.js';
import type { Surveyor } from './survey/surveyor.js';
import { wasmBinary } from './wasm/binary.js';
import { type WorkerFactory, canShareMemory } from './workers/thread.js';

export interface EngineOptions {
  /** Workers that search together. A page needs cross-origin isolation for more than one. */
  readonly threads?: number | undefined;
  /** The size of the transposition table; 16 by default. */
  readonly tableMb?: number | undefined;
  readonly createWorker?: WorkerFactory | undefined;
  /** What `boardlore solve --cache` wrote: its address, or in Node also its folder. */
  readonly tables?: string | URL | undefined;
  /** Hears why a search goes on without tables. By default that is a warning in the console. */
  readonly onTablesError?: TablesListener | undefined;
}

export interface PerftOptions {
  /** Play the last turn of each sequence too, where counting it is enough. */
  readonly playEveryTurn?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface PlayoutOptions {
  readonly maxTurns?: number | undefined;
  readonly seed?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** @internal What an engine is made of. */
export interface EngineParts {
  readonly binary: Uint8Array<ArrayBuffer>;
  profileOf(game: Game): Profile;
}

export const MAX_THREADS = 32;
export const MAX_TABLE_MB = 1024;
export const DEFAULT_TABLE_MB = 16;
const loadSurveyor = onDemand('survey', () => import('./survey/surveyor.js'));
/**
 * More than a minute would gain little, and drain the battery of someone who has walked away.
 * Giving a depth turns exact values off, so the opponent's bad moves are searched too.
 */
const PONDERING = { timeMs: 60_000, depth: MAX_DEPTH - 1 };
/** The solver's workers let a Node process exit, so `solve` holds it open with a timer. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Starts an engine in a worker. In Node, an idle engine does not keep the process alive. */
export function createEngine(options: EngineOptions = {}): Promise<Engine> {
  return Engine.start(options, { binary: wasmBinary(), profileOf });
}

/** Calls run one after another, each on the position that its game had when it was made. */
export class Engine {
  readonly #setup: ThreadsSetup;
  readonly #parts: EngineParts;
  readonly #queue = new JobQueue();
  readonly #sources: OpenSources;
  readonly #knowledge: Knowledge;
  #threads: SearchThreads;
  #surveyor: Surveyor | undefined;
  #disposal: BoardloreError | undefined;
  #stopPondering: (() => void) | undefined;

  /** @internal Use `createEngine`. */
  static async start(options: EngineOptions, parts: EngineParts): Promise<Engine> {
    checkOption.fields('options', options, [
      'threads',
      'tableMb',
      'createWorker',
      'tables',
      'onTablesError',
    ]);
    const { threads = 1, tableMb = DEFAULT_TABLE_MB, createWorker, onTablesError } = options;
    const tables = options.tables instanceof URL ? options.tables.href : options.tables;
    if (tables !== undefined && !(typeof tables === 'string' && tables.trim()))
      checkOption.expected('tables', say('aPlace'), tables);
    if (onTablesError !== undefined && typeof onTablesError !== 'function')
      checkOption.expected('onTablesError', say('aFunction'), onTablesError);
    checkOption.integer('threads', threads, 1, MAX_THREADS);
    const tableBytes = checkOption.integer('tableMb', tableMb, 1, MAX_TABLE_MB) * 2 ** 20;
    const setup = {
      binary: parts.binary,
      tableBytes,
      threads: canShareMemory() ? threads : 1,
      createWorker,
    };
    const engine = new Engine(parts, setup, tables, warner(onTablesError));
    // Loads the tables' code now, so that the first search can use them. That search reports any
    // failure.
    const opening = tables && engine.#sources.open(TABLES).catch(() => undefined);
    await Promise.all([engine.#threads.open(), opening && within(opening, LONGEST_WAIT_MS)]);
    return engine;
  }

  private constructor(
    parts: EngineParts,
    setup: ThreadsSetup,
    tables: string | undefined,
    warn: Warn,
  ) {
    this.#parts = parts;
    this.#setup = setup;
    this.#sources = new OpenSources({
      createWorker: setup.createWorker,
      tables,
      warn: (game, error) => warn(game, 'tables', error),
    });
    this.#knowledge = new Knowledge(this.#sources, warn);
    this.#threads = new SearchThreads(setup);
  }

  /** How many threads it really has. */
  get threads(): number {
    return this.#setup.threads;
  }

  async search(game: Game, options: SearchOptions = {}): Promise<SearchResult> {
    const askedAt = performance.now();
    const snapshot = checkGame(game).clone();
    const profile = this.#parts.profileOf(snapshot);
    const plan = planSearch(checkSearchOptions(options), profile, situationOf(snapshot));
    if (snapshot.result) {
      const ending = snapshot.result.reason;
      throw new BoardloreError('game-over', say('searchedAfterEnd', { ending }));
    }
    const { signal, onProgress } = options;
    let listenerFailure: { error: unknown } | undefined;
    const found = await this.#run(signal, (threads) => {
      const listener = (raw: RawProgress): void => {
        try {
          if (!listenerFailure && !signal?.aborted) onProgress?.(toResult(raw, snapshot, profile));
        } catch (error) {
          listenerFailure = { error };
          threads.stop();
        }
      };
      const call = { game: snapshot, plan, askedAt, signal, report: onProgress && listener };
      return runSearch(call, threads, this.#knowledge);
    });
    if (listenerFailure) throw listenerFailure.error;
    return toResult(found, snapshot, profile);
  }

  /**
   * Thinks about a position on the opponent's time, so that the next timed search starts ahead. It
   * ends when any other call is made, when `signal` aborts, or after a minute.
   */
  async ponder(game: Game, options: Pick<SearchOptions, 'signal'> = {}): Promise<void> {
    const { signal } = options;
    checkOption.fields('options', options, ['signal']);
    checkSignal(signal);
    if (checkGame(game).result || signal?.aborted) return;
    const complete = this.#completeSource(game);
    // A failure will show in the search that follows.
    if (complete) return complete.prefetch?.(game.clone()).catch(() => undefined);
    const pondering = new AbortController();
    const stop = (): void => pondering.abort();
    signal?.addEventListener('abort', stop);
    const thinking = this.search(game, { ...PONDERING, signal: pondering.signal });
    this.#stopPondering = stop;
    try {
      await thinking;
    } catch (error) {
      if (!pondering.signal.aborted) throw error;
    } finally {
      signal?.removeEventListener('abort', stop);
    }
  }

  /** The same as `game.legalMoves()`, from the worker. */
  async legalMoves(game: Game): Promise<string[]> {
    const { encoded, notation, result } = checkGame(game);
    const moves = await this.#run(undefined, (threads) =>
      threads.callLeader((worker) => worker.legalMoves(encoded)),
    );
    return result ? [] : moves.map((move) => notation.word(move));
  }

  /** The number of sequences of `depth` turns, without the draw rules. */
  async perft(game: Game, depth: number, options: PerftOptions = {}): Promise<number> {
    const { encoded } = checkGame(game);
    checkOption.fields('options', options, ['playEveryTurn', 'signal']);
    const playEveryTurn = checkOption.flag('playEveryTurn', options.playEveryTurn ?? false);
    if (checkOption.integer('depth', depth, 0, MAX_PERFT_DEPTH) === 0) return 1;
    return this.#count(options.signal, (threads) =>
      threads.callLeader((worker) => worker.perft(encoded, depth, playEveryTurn)),
    );
  }

  /** Plays random games without the draw rules, each for at most `maxTurns` (1,000) turns. */
  async playouts(game: Game, games: number, options: PlayoutOptions = {}): Promise<PlayoutResult> {
    const { encoded } = checkGame(game);
    checkOption.fields('options', options, ['maxTurns', 'seed', 'signal']);
    checkOption.integer('games', games, 1, 1e9);
    const maxTurns = checkOption.integer('maxTurns', options.maxTurns ?? 1000, 1, 100_000);
    const seed = checkSeed(options.seed);
    return this.#count(options.signal, (threads) =>
      threads.callLeader((worker) => worker.playouts(encoded, games, maxTurns, seed)),
    );
  }

  /** Plays `game` against itself and measures it. It has workers of its own, and waits for no other call. */
  async survey(game: Game, options: SurveyOptions = {}): Promise<SurveyResult> {
    const snapshot = checkGame(game).clone();
    const { Surveyor } = await loadSurveyor();
    if (this.#disposal) throw this.#disposal;
    return (this.#surveyor ??= new Surveyor(this.#setup)).survey(snapshot, options);
  }

  /**
   * The exact value of a mill position and of each move, or `null` where they are not known. That
   * includes a win near the limit on quiet turns that cannot be proved to come in time, or too
   * late. A board of up to 18 points is solved first, in a worker of its own; this waits for no
   * other call.
   */
  async solve(
    game: Game,
    options: Pick<SearchOptions, 'signal'> = {},
  ): Promise<ExactValues | null> {
    const snapshot = checkGame(game).clone();
    checkOption.fields('options', options, ['signal']);
    const { signal } = options;
    checkSignal(signal);
    throwIfAborted(signal);
    if (this.#disposal) throw this.#disposal;
    if (snapshot.result || !drawsRepeats(snapshot)) return null;
    const { exact } = this.#parts.profileOf(snapshot);
    const answer = this.#sources.probe(exact, snapshot, {
      prefers: false,
      timeMs: Infinity,
      signal,
    });
    const values = await within(answer, LONGEST_TIMER_MS, signal);
    throwIfAborted(signal);
    if (!values || values.some(({ isUndecided }) => isUndecided)) return null;
    return exactValuesOf(snapshot, values);
  }

  /** Ends the workers. Calls that are still open, and any later ones, are rejected. */
  dispose(): void {
    this.#disposal ??= new BoardloreError('engine-disposed', say('disposed'));
    this.#threads.end(this.#disposal);
    this.#surveyor?.end(this.#disposal);
    this.#sources.close(this.#disposal);
  }

  #completeSource(game: Game): ExactSource | undefined {
    const exact = drawsRepeats(game) ? this.#parts.profileOf(game).exact : [];
    return exact
      .map((module) => this.#sources.ready(module, game))
      .find((each) => each?.isComplete);
  }

  /** Runs a perft or playouts. A partial count is of no use, so an abort rejects. */
  async #count<T>(
    signal: AbortSignal | undefined,
    job: (threads: SearchThreads) => Promise<T | undefined>,
  ): Promise<T> {
    checkSignal(signal);
    const result = await this.#run(signal, job);
    if (result === undefined) throw abortReason(signal);
    return result;
  }

  #run<T>(
    signal: AbortSignal | undefined,
    job: (threads: SearchThreads) => Promise<T>,
  ): Promise<T> {
    this.#stopPondering?.();
    return this.#queue.run(signal, async () => {
      if (this.#disposal) throw this.#disposal;
      if (!this.#threads.isAlive) {
        this.#threads = new SearchThreads(this.#setup);
        await this.#threads.open();
        throwIfAborted(signal);
      }
      const stop = (): void => this.#threads.stop();
      signal?.addEventListener('abort', stop);
      try {
        return await job(this.#threads);
      } finally {
        signal?.removeEventListener('abort', stop);
      }
    });
  }
}

function checkGame(game: unknown): Game {
  return isGame(game) ? game : checkOption.expected('game', say('aGame'), game);
}
