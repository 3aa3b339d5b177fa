// Runs searches and counts in one WASM instance, in slices, so that a `stop` message can get in.
import { ARENA_BYTES, BUCKET_BYTES, SHARED_BYTES } from '../../../assembly/abi.js';
import { type EndgameRequest, EndgameSolver } from '../exact/endgame-solver.js';
import type { Value } from '../exact/values.js';
import type { Pacing } from '../workers/port.js';
import { TableSpace } from './table-space.js';
import { type SearchClock, TimeBudget } from './clock.js';
import {
  WasmInstance,
  type ScoredLine,
  type EncodedPosition,
  arenaAddress,
  createMemory,
} from '../wasm/instance.js';

export interface SearcherSetup {
  readonly binary: Uint8Array<ArrayBuffer>;
  readonly tableBytes: number;
  readonly threads: number;
  readonly thread: number;
  /** Given to every thread when there are several. */
  readonly memory?: WebAssembly.Memory | undefined;
}

export interface SearchPosition extends EncodedPosition {
  readonly endgames?: EndgameRequest | undefined;
}

/** A search's limits, all checked and filled in. */
export interface SearchSettings {
  readonly timeMs: number;
  readonly clock?: SearchClock | undefined;
  readonly depth: number;
  readonly nodes: number;
  readonly lines: number;
  readonly seed: number;
  readonly noise: number;
  /** In how many searches out of 100 nothing beyond the horizon is seen. */
  readonly lapses: number;
  /** Whether to forget earlier searches, so that the same settings give the same move. */
  readonly fresh: boolean;
}

export interface RawLine extends ScoredLine {
  readonly value?: Value | undefined;
}

export interface RawProgress {
  readonly depth: number;
  readonly nodes: number;
  readonly timeMs: number;
  readonly lines: readonly RawLine[];
}

export interface PlayoutResult {
  readonly turns: number;
  readonly p1Wins: number;
  readonly p2Wins: number;
  readonly draws: number;
  /** Games cut off at the limit of turns. */
  readonly unfinished: number;
}

/** Where Asyncify parks a suspended search: the end of the arena, which the module leaves free. */
const PARKING_BYTES = 0x20000;
/** The last words of the shared area: a stop flag, then each thread's count of nodes in 1,024s. */
const SIGNALS = SHARED_BYTES / 4 - 64;
/** The word before them counts the searches, so that all threads agree on an entry's age. */
const SEARCH_NUMBER = SIGNALS - 1;
/** A perft of about this many sequences takes some milliseconds, and runs without a pause. */
const UNSLICED_PERFT = { depth: 4, sequences: 1e6 };

export class Searcher {
  readonly #setup: SearcherSetup;
  readonly #pacing: Pacing;
  #instance!: WasmInstance;
  #endgames!: EndgameSolver;
  #table!: TableSpace;
  #stopRequested = false;
  #startedAt = 0;
  #deadline = 0;
  #sliceEnd = 0;
  #suspended = false;
  #onIteration: (depth: number, lineCount: number) => void = () => undefined;

  static async create(setup: SearcherSetup, pacing: Pacing): Promise<Searcher> {
    const searcher = new Searcher(setup, pacing);
    const memory = setup.memory ?? createMemory(1, setup.tableBytes);
    searcher.#instance = await WasmInstance.create(setup.binary, memory, setup.thread, {
      poll: () => searcher.#poll(),
      report: (depth, lineCount) => searcher.#onIteration(depth, lineCount),
    });
    searcher.#endgames = new EndgameSolver(
      searcher.#instance,
      arenaAddress(setup.threads) + setup.tableBytes,
    );
    const table = arenaAddress(setup.threads);
    searcher.#table = new TableSpace(
      searcher.#instance.bytes.subarray(table, table + setup.tableBytes),
    );
    return searcher;
  }

  private constructor(setup: SearcherSetup, pacing: Pacing) {
    this.#setup = setup;
    this.#pacing = pacing;
  }

  stop(): void {
    this.#stopRequested = true;
  }

  /** Prepares the shared table. The first thread calls this before any searches, and the time counts. */
  prepare(encoded: SearchPosition, settings: SearchSettings): void {
    const { wasm, words } = this.#instance;
    this.#startedAt = performance.now();
    if (this.#instance.configure(encoded.rules)) this.#table.forget();
    if (this.#table.prepare(settings)) wasm.forgetHistory();
    Atomics.add(words, SEARCH_NUMBER, 1);
    void this.#endgames.prepare(encoded.endgames);
    words.fill(0, SIGNALS, SIGNALS + 64);
    this.#stopRequested = false;
  }

  /** Looks for the best of `moves`, which must be legal. */
  async search(
    encoded: SearchPosition,
    moves: readonly number[],
    settings: SearchSettings,
    onProgress: (progress: RawProgress) => void,
  ): Promise<RawProgress> {
    const { wasm, words } = this.#instance;
    const { thread, threads } = this.#setup;
    this.#begin(encoded);
    const budget = new TimeBudget(settings.timeMs, settings.clock, moves.length);
    this.#deadline = this.#startedAt + budget.hardMs;
    this.#endgames.share(encoded.endgames);
    wasm.useTable(
      arenaAddress(threads),
      this.#table.bytesFor(settings) / BUCKET_BYTES,
      Atomics.load(words, SEARCH_NUMBER),
    );
    wasm.prepareSearch(
      Math.min(settings.nodes, Number.MAX_SAFE_INTEGER),
      settings.seed + thread,
      settings.noise,
      settings.lapses,
    );
    words.set(moves, wasm.listAddress() / 4);
    const run = (): void =>
      wasm.search(moves.length, settings.depth, Math.min(settings.lines, moves.length));

    let latest = this.#progress(0, []);
    this.#onIteration = (depth, lineCount) => {
      latest = this.#progress(depth, this.#instance.lines(lineCount));
      const [best] = latest.lines;
      if (best && budget.isEnough(latest.timeMs, best.moves[0] ?? 0, best.score)) this.stop();
      onProgress(latest);
    };
    run();
    while (this.#suspended) {
      wasm.asyncify_stop_unwind();
      if (encoded.endgames?.isUrgent)
        this.#endgames.workUntil(
          Math.min(performance.now() + this.#pacing.sliceMs, this.#deadline),
        );
      await this.#breathe();
      wasm.asyncify_start_rewind(this.#parking);
      run();
    }
    if (thread === 0) Atomics.store(words, SIGNALS, 1);
    this.#endgames.workWhileIdle();
    // An unfinished iteration's best move is used, unless several lines must be ranked at one
    // depth.
    return this.#progress(
      latest.depth,
      settings.lines === 1 ? this.#instance.lines(1) : latest.lines,
    );
  }

  legalMoves(encoded: EncodedPosition): number[] {
    this.#beginCount(encoded);
    return this.#instance.legalMoves();
  }

  /** `undefined` if it was stopped. */
  async perft(
    encoded: EncodedPosition,
    depth: number,
    playEveryTurn: boolean,
  ): Promise<number | undefined> {
    this.#beginCount(encoded);
    const total = await this.#perftFrom(encoded.position, depth, playEveryTurn);
    return this.#stopRequested ? undefined : total;
  }

  /** `undefined` if it was stopped. */
  async playouts(
    encoded: EncodedPosition,
    games: number,
    maxTurns: number,
    seed: number,
  ): Promise<PlayoutResult | undefined> {
    this.#beginCount(encoded);
    const batch = Math.ceil(50_000 / maxTurns);
    const total = { turns: 0, p1Wins: 0, p2Wins: 0, draws: 0, unfinished: 0 };
    for (let played = 0; played < games && !this.#stopRequested; played += batch) {
      total.turns += this.#instance.wasm.playouts(
        Math.min(batch, games - played),
        maxTurns,
        Math.imul(seed, 0x9e3779b1) + played,
      );
      const [p1Wins = 0, p2Wins = 0, draws = 0, unfinished = 0] = this.#instance.list(4);
      total.p1Wins += p1Wins;
      total.p2Wins += p2Wins;
      total.draws += draws;
      total.unfinished += unfinished;
      if (performance.now() > this.#sliceEnd) await this.#breathe();
    }
    return this.#stopRequested ? undefined : total;
  }

  async #perftFrom(position: Uint8Array, depth: number, playEveryTurn: boolean): Promise<number> {
    const instance = this.#instance;
    if (performance.now() > this.#sliceEnd) await this.#breathe();
    instance.position = position;
    const isShort =
      depth === 1 ||
      (depth <= UNSLICED_PERFT.depth &&
        instance.wasm.perft(2, 0) ** (depth / 2) < UNSLICED_PERFT.sequences);
    if (isShort) return instance.wasm.perft(depth, Number(playEveryTurn));
    if (instance.wasm.perft(1, 0) === 0) return 0;
    let total = 0;
    for (const move of instance.legalMoves()) {
      if (this.#stopRequested) break;
      instance.position = position;
      instance.wasm.play(move);
      total += await this.#perftFrom(instance.position, depth - 1, playEveryTurn);
    }
    return total;
  }

  #beginCount(encoded: EncodedPosition): void {
    if (this.#instance.configure(encoded.rules)) this.#table.forget();
    void this.#endgames.prepare(undefined);
    this.#stopRequested = false;
    this.#begin(encoded);
  }

  #begin(encoded: EncodedPosition): void {
    this.#sliceEnd = performance.now() + this.#pacing.sliceMs;
    this.#instance.position = encoded.position;
    this.#instance.setHistory(encoded.history);
  }

  async #breathe(): Promise<void> {
    await this.#pacing.pause();
    this.#sliceEnd = performance.now() + this.#pacing.sliceMs;
  }

  get #parking(): number {
    return arenaAddress(this.#setup.thread) + ARENA_BYTES - PARKING_BYTES;
  }

  #poll(): boolean {
    const { wasm, words } = this.#instance;
    const now = performance.now();
    const { thread } = this.#setup;
    if (this.#suspended) {
      this.#suspended = false;
      wasm.asyncify_stop_rewind();
    } else if (now > this.#sliceEnd && thread === 0) {
      this.#suspended = true;
      words.set([this.#parking + 8, this.#parking + PARKING_BYTES], this.#parking / 4);
      wasm.asyncify_start_unwind(this.#parking);
      return false;
    }
    if (thread === 0) return this.#stopRequested || now >= this.#deadline;
    Atomics.store(words, SIGNALS + thread, wasm.nodeCount() / 1024);
    return Atomics.load(words, SIGNALS) !== 0;
  }

  #progress(depth: number, lines: readonly RawLine[]): RawProgress {
    const { wasm, words } = this.#instance;
    const helpers = words.subarray(SIGNALS + 1, SIGNALS + this.#setup.threads);
    const nodes = helpers.reduce((sum, count) => sum + count * 1024, wasm.nodeCount());
    return { depth, nodes, lines, timeMs: performance.now() - this.#startedAt };
  }
}
