import { MAX_DEPTH, MAX_PERFT_DEPTH } from '../../assembly/abi.js';
import { abortReason, throwIfAborted } from '../support/compat.js';
import { checkOption } from '../games/checks.js';
import { BoardloreError } from '../games/errors.js';
import { say } from '../locales/en/errors.js';
import { wasmBinary } from './wasm/binary.js';
import { onDemand } from '../support/download.js';
import { rulesWithNetwork } from './evaluation/evaluations.js';
import type { ExactValues } from './exact/values.js';
import { kernelOf } from './rules/families/index.js';
import { type Game, isGame } from './rules/game.js';
import { MAX_LEVEL, NETWORK_LEVELS, WON_POSITION, finishingLevel } from './search/levels.js';
import { nodeThreads } from './workers/node.js';
import { patienceOf, usesNetwork } from './search/patience.js';
import { JobQueue, within } from '../support/queue.js';
import { distinctMoves } from './search/root-moves.js';
import {
  type SearchOptions,
  type SearchResult,
  checkSeed,
  checkSignal,
  searchSettings,
  toResult,
} from './search/options.js';
import type { PlayoutResult, RawProgress, SearchSettings } from './search/searcher.js';
import type { Adviser } from './exact/adviser.js';
import type { SearchJob } from './exact/guided-search.js';
import type { WorkerFactory } from './workers/thread.js';
import type { SurveyResult } from './survey/figures.js';
import type { SurveyOptions } from './survey/options.js';
import type { Surveyor } from './survey/surveyor.js';
import { WorkerGroup, type WorkerGroupSetup } from './workers/worker-group.js';

export interface EngineOptions {
  /** Workers that search together. A page needs cross-origin isolation for more than one. */
  readonly threads?: number | undefined;
  /** The size of the transposition table; 16 by default. */
  readonly tableMb?: number | undefined;
  readonly createWorker?: WorkerFactory | undefined;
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
  readonly rulesWithNetwork: typeof rulesWithNetwork;
}

export const MAX_THREADS = 32;
export const MAX_TABLE_MB = 1024;
export const DEFAULT_TABLE_MB = 16;
const loadAdviser = onDemand('adviser', () => import('./exact/adviser.js'));
const loadSurveyor = onDemand('survey', () => import('./survey/surveyor.js'));
/**
 * More time would gain little, and drain the battery of someone who has walked away. With a depth,
 * the moves that a book rules out are searched too: the opponent has no book.
 */
const PONDERING = { timeMs: 60_000, depth: MAX_DEPTH - 1 };

/** Starts an engine in a worker. In Node, an idle engine does not keep the process alive. */
export function createEngine(options: EngineOptions = {}): Promise<Engine> {
  return Engine.start(options, { binary: wasmBinary(), rulesWithNetwork });
}

/** Calls run one after another, each on the position that its game had when it was made. */
export class Engine {
  readonly #setup: WorkerGroupSetup;
  readonly #parts: EngineParts;
  readonly #queue = new JobQueue();
  #workers: WorkerGroup;
  #surveyor: Surveyor | undefined;
  #adviser: Adviser | undefined;
  #disposal: BoardloreError | undefined;
  #stopPondering: (() => void) | undefined;

  /** @internal Use `createEngine`. */
  static async start(options: EngineOptions, parts: EngineParts): Promise<Engine> {
    checkOption.fields('options', options, ['threads', 'tableMb', 'createWorker']);
    const { threads = 1, tableMb = DEFAULT_TABLE_MB, createWorker } = options;
    checkOption.integer('threads', threads, 1, MAX_THREADS);
    const canShare = nodeThreads() !== undefined || globalThis.crossOriginIsolated;
    const tableBytes = checkOption.integer('tableMb', tableMb, 1, MAX_TABLE_MB) * 2 ** 20;
    const engine = new Engine(parts, {
      binary: parts.binary,
      tableBytes,
      threads: canShare ? threads : 1,
      createWorker,
    });
    await engine.#workers.open(engine.#setup);
    return engine;
  }

  private constructor(parts: EngineParts, setup: WorkerGroupSetup) {
    this.#parts = parts;
    this.#setup = setup;
    this.#workers = new WorkerGroup(setup);
  }

  /** How many threads it really has. */
  get threads(): number {
    return this.#setup.threads;
  }

  async search(game: Game, options: SearchOptions = {}): Promise<SearchResult> {
    const askedAt = performance.now();
    const { result, quietTurns, ruleset, info } = checkGame(game);
    const levels = NETWORK_LEVELS.get(info?.id);
    const settings = searchSettings(ruleset, options, levels);
    if (result) {
      throw new BoardloreError('game-over', say('searchedAfterEnd', { ending: result.reason }));
    }
    const { level = MAX_LEVEL, seed, signal } = options;
    const snapshot = game.clone();
    const finishing = finishingLevel(level, quietTurns, snapshot.encoded.history);
    if (finishing === level) return this.#search(snapshot, settings, options, askedAt);

    const look = await this.#search(
      snapshot,
      searchSettings(ruleset, { nodes: WON_POSITION.nodes, seed: 1, clock: options.clock }),
      { level, seed, signal },
      askedAt,
    );
    if (signal?.aborted) return look;
    const isWon = look.score >= WON_POSITION.score;
    return this.#search(
      snapshot,
      isWon ? searchSettings(ruleset, { ...options, level: finishing }, levels) : settings,
      options,
      askedAt,
    );
  }

  /**
   * Thinks about a position on the opponent's time, so that the next timed search starts ahead. It
   * ends when any other call is made, when `signal` aborts, or after a minute.
   */
  async ponder(game: Game, options: Pick<SearchOptions, 'signal'> = {}): Promise<void> {
    const { signal } = options;
    checkOption.fields('options', options, ['signal']);
    checkSignal(signal);
    if (checkGame(game).result || signal?.aborted || this.#adviser?.hasSolved(game)) return;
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
    const moves = await this.#run(undefined, (workers) =>
      workers.call((worker) => worker.legalMoves(encoded)),
    );
    return result ? [] : moves.map((move) => notation.word(move));
  }

  /** The number of sequences of `depth` turns, without the draw rules. */
  async perft(game: Game, depth: number, options: PerftOptions = {}): Promise<number> {
    const { encoded } = checkGame(game);
    checkOption.fields('options', options, ['playEveryTurn', 'signal']);
    const playEveryTurn = checkOption.flag('playEveryTurn', options.playEveryTurn ?? false);
    if (checkOption.integer('depth', depth, 0, MAX_PERFT_DEPTH) === 0) return 1;
    return this.#count(options.signal, (workers) =>
      workers.call((worker) => worker.perft(encoded, depth, playEveryTurn)),
    );
  }

  /** Plays random games without the draw rules, each for at most `maxTurns` (1,000) turns. */
  async playouts(game: Game, games: number, options: PlayoutOptions = {}): Promise<PlayoutResult> {
    const { encoded } = checkGame(game);
    checkOption.fields('options', options, ['maxTurns', 'seed', 'signal']);
    checkOption.integer('games', games, 1, 1e9);
    const maxTurns = checkOption.integer('maxTurns', options.maxTurns ?? 1000, 1, 100_000);
    const seed = checkSeed(options.seed);
    return this.#count(options.signal, (workers) =>
      workers.call((worker) => worker.playouts(encoded, games, maxTurns, seed)),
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
   * The exact value of a mill position and of each move, or `null` where they are not known. A board
   * of up to 18 points is solved first, in a worker of its own; this waits for no other call.
   */
  async solve(
    game: Game,
    options: Pick<SearchOptions, 'signal'> = {},
  ): Promise<ExactValues | null> {
    const snapshot = checkGame(game).clone();
    return (await this.#openAdviser()).valuesOf(snapshot, options);
  }

  /** Ends the workers. Calls that are still open, and any later ones, are rejected. */
  dispose(): void {
    this.#disposal ??= new BoardloreError('engine-disposed', say('disposed'));
    this.#workers.end(this.#disposal);
    this.#surveyor?.end(this.#disposal);
    this.#adviser?.end(this.#disposal);
  }

  async #search(
    game: Game,
    settings: SearchSettings,
    { level, seed, signal, onProgress }: SearchOptions,
    askedAt: number,
  ): Promise<SearchResult> {
    const { encoded } = game;
    const moves = distinctMoves(game, settings.seed);
    const network = usesNetwork(game, level) ? this.#parts.rulesWithNetwork(game) : undefined;
    const { clock } = settings;
    const patience = patienceOf(settings, seed);
    // What is solved or fetched in time depends on the clock, which a repeatable search must not.
    const isGuided = !settings.fresh && kernelOf(game.ruleset).solvesEndgames;
    const advising = isGuided ? this.#openAdviser().catch(() => undefined) : undefined;
    let listenerFailure: { error: unknown } | undefined;
    const progress = await this.#run(signal, async (workers) => {
      const began = performance.now();
      const [rules = encoded.rules, adviser] = await Promise.all([
        network && within(network, patience, signal),
        advising && within(advising, patience, signal),
      ]);
      const listener = (raw: RawProgress): void => {
        try {
          if (!listenerFailure && !signal?.aborted) onProgress?.(toResult(raw, game));
        } catch (error) {
          listenerFailure = { error };
          workers.stop();
        }
      };
      const run: SearchJob['run'] = (choices, changes, report, aids) => {
        const waited = performance.now() - began;
        const timeMs = signal?.aborted ? 0 : settings.timeMs - waited;
        // A clock also runs while its search waits for others, or for a worker to start.
        const left = clock && {
          ...clock,
          remainingMs: clock.remainingMs - (performance.now() - askedAt),
        };
        const limits = { ...settings, timeMs, clock: left, ...changes };
        return workers.search({ ...encoded, rules, ...aids }, choices, limits, report);
      };
      const report = onProgress && listener;
      if (!adviser) return run(moves, {}, report);
      const waitUntil = began + patience;
      return adviser.search({ game, moves, settings, waitUntil, signal, report, run });
    });
    if (listenerFailure) throw listenerFailure.error;
    return toResult(progress, game);
  }

  async #openAdviser(): Promise<Adviser> {
    const { Adviser } = await loadAdviser();
    if (this.#disposal) throw this.#disposal;
    return (this.#adviser ??= new Adviser(this.#setup.createWorker));
  }

  /** Half a count is worthless, so an abort rejects. */
  async #count<T>(
    signal: AbortSignal | undefined,
    job: (workers: WorkerGroup) => Promise<T | undefined>,
  ): Promise<T> {
    checkSignal(signal);
    const result = await this.#run(signal, job);
    if (result === undefined) throw abortReason(signal);
    return result;
  }

  #run<T>(signal: AbortSignal | undefined, job: (workers: WorkerGroup) => Promise<T>): Promise<T> {
    this.#stopPondering?.();
    return this.#queue.run(signal, async () => {
      if (this.#disposal) throw this.#disposal;
      if (!this.#workers.isAlive) {
        this.#workers = new WorkerGroup(this.#setup);
        await this.#workers.open(this.#setup);
        throwIfAborted(signal);
      }
      const stop = (): void => this.#workers.stop();
      signal?.addEventListener('abort', stop);
      try {
        return await job(this.#workers);
      } finally {
        signal?.removeEventListener('abort', stop);
      }
    });
  }
}

function checkGame(game: unknown): Game {
  return isGame(game) ? game : checkOption.expected('game', say('aGame'), game);
}
