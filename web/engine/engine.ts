import { MAX_PERFT_DEPTH } from '../../assembly/abi.js';
import { checkOption } from '../games/checks.js';
import { BoardloreError } from '../games/errors.js';
import { wasmBinary } from './binary.js';
import { Crew, type CrewSetup } from './crew.js';
import { endgameTask } from './endgames.js';
import { rulesWithNetwork } from './evaluations.js';
import { type Game, isGame } from './game.js';
import { MAX_LEVEL, WON_POSITION, finishingLevel } from './levels.js';
import { nodeThreads } from './node.js';
import { JobQueue, within } from './queue.js';
import { distinctMoves } from './root-moves.js';
import {
  type SearchOptions,
  type SearchResult,
  checkSeed,
  checkSignal,
  planSearch,
  toResult,
} from './search-options.js';
import type { Plan, PlayoutResult, RawProgress } from './searcher.js';
import type { WorkerFactory } from './spawn.js';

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

export const MAX_THREADS = 32;
export const MAX_TABLE_MB = 1024;
export const DEFAULT_TABLE_MB = 16;
/** How long a search waits for its network to download before it goes ahead without. */
const NETWORK_WAIT_MS = 3000;

/** Starts an engine in a worker. In Node, an idle engine does not keep the process alive. */
export function createEngine(options: EngineOptions = {}): Promise<Engine> {
  return Engine.start(options, wasmBinary());
}

/** Calls run one after another, each on the position that its game had when it was made. */
export class Engine {
  readonly #setup: CrewSetup;
  readonly #queue = new JobQueue();
  #crew: Crew;
  #disposal: BoardloreError | undefined;

  /** @internal The arena switches this off, to see what a network gains. */
  usesNetworks = true;

  /** @internal Use `createEngine`; the benchmarks pass other builds of the module. */
  static async start(options: EngineOptions, binary: Uint8Array<ArrayBuffer>): Promise<Engine> {
    checkOption.fields('options', options, ['threads', 'tableMb', 'createWorker']);
    const { threads = 1, tableMb = DEFAULT_TABLE_MB, createWorker } = options;
    checkOption.integer('threads', threads, 1, MAX_THREADS);
    const canShare = nodeThreads() !== undefined || globalThis.crossOriginIsolated;
    const tableBytes = checkOption.integer('tableMb', tableMb, 1, MAX_TABLE_MB) * 2 ** 20;
    const engine = new Engine({
      binary,
      tableBytes,
      threads: canShare ? threads : 1,
      createWorker,
    });
    await engine.#crew.open(engine.#setup);
    return engine;
  }

  private constructor(setup: CrewSetup) {
    this.#setup = setup;
    this.#crew = new Crew(setup);
  }

  /** How many threads it really has. */
  get threads(): number {
    return this.#setup.threads;
  }

  async search(game: Game, options: SearchOptions = {}): Promise<SearchResult> {
    const { result, quietTurns, ruleset } = checkGame(game);
    const plan = planSearch(ruleset.family, options);
    if (result)
      throw new BoardloreError(
        'game-over',
        `There is no move to find: the game is over (${result.reason}).`,
      );
    const { level = MAX_LEVEL, signal } = options;
    const snapshot = game.clone();
    const finishing = finishingLevel(level, quietTurns, snapshot.task.history);
    if (finishing === level) return this.#search(snapshot, plan, options);

    const look = await this.#search(
      snapshot,
      planSearch(ruleset.family, { nodes: WON_POSITION.nodes, seed: 1 }),
      {
        signal,
      },
    );
    if (signal?.aborted) return look;
    const isWon = look.score >= WON_POSITION.score;
    return this.#search(
      snapshot,
      isWon ? planSearch(ruleset.family, { ...options, level: finishing }) : plan,
      options,
    );
  }

  /** The same as `game.legalMoves()`, from the worker. */
  async legalMoves(game: Game): Promise<string[]> {
    const { task, notation, result } = checkGame(game);
    const moves = await this.#run(undefined, (crew) =>
      crew.call((worker) => worker.legalMoves(task)),
    );
    return result ? [] : moves.map((move) => notation.word(move));
  }

  /** The number of sequences of `depth` turns, without the draw rules. */
  async perft(game: Game, depth: number, options: PerftOptions = {}): Promise<number> {
    const { task } = checkGame(game);
    checkOption.fields('options', options, ['playEveryTurn', 'signal']);
    const playEveryTurn = checkOption.flag('playEveryTurn', options.playEveryTurn ?? false);
    if (checkOption.integer('depth', depth, 0, MAX_PERFT_DEPTH) === 0) return 1;
    return this.#count(options.signal, (crew) =>
      crew.call((worker) => worker.perft(task, depth, playEveryTurn)),
    );
  }

  /** Plays random games without the draw rules, each for at most `maxTurns` (1,000) turns. */
  async playouts(game: Game, games: number, options: PlayoutOptions = {}): Promise<PlayoutResult> {
    const { task } = checkGame(game);
    checkOption.fields('options', options, ['maxTurns', 'seed', 'signal']);
    checkOption.integer('games', games, 1, 1e9);
    const maxTurns = checkOption.integer('maxTurns', options.maxTurns ?? 1000, 1, 100_000);
    const seed = checkSeed(options.seed);
    return this.#count(options.signal, (crew) =>
      crew.call((worker) => worker.playouts(task, games, maxTurns, seed)),
    );
  }

  /** Ends the workers. Calls that are still open, and any later ones, are rejected. */
  dispose(): void {
    this.#disposal ??= new BoardloreError('engine-disposed', 'The engine has been disposed of.');
    this.#crew.dismiss(this.#disposal);
  }

  async #search(
    game: Game,
    plan: Plan,
    { level, signal, onProgress }: SearchOptions,
  ): Promise<SearchResult> {
    const { task, notation } = game;
    const moves = plan.lines > 1 ? game.moveCodes : distinctMoves(game, plan.seed);
    // An opponent's first move waits for no download.
    const isFirstMove = level && game.moves.length < 2 && !game.startPosition;
    const network = this.usesNetworks && !isFirstMove ? rulesWithNetwork(game) : undefined;
    // How much is solved depends on the clock, which a repeatable search must not.
    const endgames = plan.fresh ? undefined : endgameTask(game);
    let listenerFailure: { error: unknown } | undefined;
    const progress = await this.#run(signal, async (crew) => {
      const began = performance.now();
      const rules =
        (network && (await within(network, Math.min(plan.timeMs / 2, NETWORK_WAIT_MS), signal))) ??
        task.rules;
      const timeMs = signal?.aborted ? 0 : plan.timeMs - (performance.now() - began);
      const report = (raw: RawProgress): void => {
        try {
          if (!listenerFailure && !signal?.aborted) onProgress?.(toResult(raw, notation));
        } catch (error) {
          listenerFailure = { error };
          crew.stop();
        }
      };
      return crew.search(
        { ...task, rules, endgames },
        moves,
        { ...plan, timeMs },
        onProgress && report,
      );
    });
    if (listenerFailure) throw listenerFailure.error;
    return toResult(progress, notation);
  }

  /** Half a count is worthless, so an abort rejects. */
  async #count<T>(
    signal: AbortSignal | undefined,
    job: (crew: Crew) => Promise<T | undefined>,
  ): Promise<T> {
    checkSignal(signal);
    const result = await this.#run(signal, job);
    if (result === undefined) throw signal?.reason;
    return result;
  }

  #run<T>(signal: AbortSignal | undefined, job: (crew: Crew) => Promise<T>): Promise<T> {
    return this.#queue.run(signal, async () => {
      if (this.#disposal) throw this.#disposal;
      if (!this.#crew.isAlive) {
        this.#crew = new Crew(this.#setup);
        await this.#crew.open(this.#setup);
        signal?.throwIfAborted();
      }
      const stop = (): void => this.#crew.stop();
      signal?.addEventListener('abort', stop);
      try {
        return await job(this.#crew);
      } finally {
        signal?.removeEventListener('abort', stop);
      }
    });
  }
}

function checkGame(game: unknown): Game {
  return isGame(game) ? game : checkOption.expected('game', 'a game from loadGame', game);
}
