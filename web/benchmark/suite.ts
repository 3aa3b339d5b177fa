// The benchmark, as the page and the command both run it.
import manifest from '../../package.json' with { type: 'json' };
import { type Game, loadGame } from '../engine/rules/game.js';
import { wasmBinary } from '../engine/wasm/binary.js';
import { messageOf } from '../games/errors.js';
import { throwIfAborted } from '../support/compat.js';
import { type NoteCost, measureEngine, measureVariant, msOf, timerStep } from './costs.js';
import { TABLE_BYTES } from './job.js';
import type { RaceLimits } from './race.js';
import { isRough } from './ratios.js';
import { FORMAT, type Race, type Result } from './result.js';
import { Runner } from './runner.js';
import { median } from './statistics.js';
import { GAMES, VARIANTS, type Variant, WORKS, type WorkId } from './terms.js';
import { raceThreads } from './threads.js';
import { type VariantRace, raceVariants } from './variants.js';
import { wasmSubject } from './wasm-subject.js';
import { gameName } from './wording.js';
import { planWork } from './works.js';

export interface SuiteOptions {
  readonly place: Pick<Result, 'machine' | 'runtime' | 'cores' | 'tab'>;
  /** For all the races together. The costs take a few seconds more. */
  readonly seconds: number;
  readonly games?: readonly string[];
  /** What the SIMD build races against; all by default. */
  readonly beside?: readonly (Variant | 'threads')[];
  readonly rounds?: number | undefined;
  readonly signal?: AbortSignal;
  /** Gets the result so far before each step, with that step's name and the share that is done. */
  onProgress?(result: Result, step: string, done: number): void;
  onRace?(race: Race): void;
}

const WORK_IDS = Object.keys(WORKS) as WorkId[];
/** A sample should last many steps of the clock, but be short enough to leave time for many rounds. */
const SAMPLE = { leastMs: 10, mostMs: 100, steps: 50 };
/** A race of threads is noisier than the others, so it gets this many shares of the time. */
const THREAD_SHARES = 3;

const ROUGH = 'Most intervals are wider than ±20%: the device was busy, or the run too short.';

export function runSuite(options: SuiteOptions): Promise<Result> {
  return new Suite(options).run();
}

class Suite {
  readonly #options: SuiteOptions;
  readonly #result: Result;
  readonly #games: readonly string[];
  readonly #beside: readonly string[];
  readonly #shares: number;
  readonly #deadline: number;
  readonly #sampleMs: number;
  #sharesUsed = 0;

  constructor(options: SuiteOptions) {
    this.#options = options;
    this.#games = options.games ?? GAMES;
    this.#beside = options.beside ?? ['typescript', 'scalar', 'threads'];
    this.#shares =
      this.#games.length *
      (WORK_IDS.length + (this.#beside.includes('threads') ? THREAD_SHARES : 0));
    this.#deadline = performance.now() + 1000 * options.seconds;
    const timerMs = Number(timerStep().toPrecision(2));
    this.#sampleMs = Math.min(Math.max(SAMPLE.leastMs, SAMPLE.steps * timerMs), SAMPLE.mostMs);
    const isCoarse = SAMPLE.steps * timerMs > SAMPLE.mostMs;
    this.#result = {
      ...FORMAT,
      boardlore: manifest.version,
      date: new Date().toISOString().slice(0, 10),
      ...options.place,
      timerMs,
      races: [],
      costs: {},
      skipped: [],
      warnings: isCoarse
        ? [`The clock moves in steps of ${timerMs} ms, which is too coarse for exact figures.`]
        : [],
    };
  }

  async run(): Promise<Result> {
    const { signal, place } = this.#options;
    const starts = await Promise.all(this.#games.map((id) => loadGame(id)));
    for (const start of starts) await this.#raceVariants(start, start === starts[0]);
    for (const start of this.#beside.includes('threads') ? starts : []) {
      const limits = this.#begin(`${start.ruleset.name}: threads`, THREAD_SHARES);
      const outcome = await raceThreads(start, place.cores, limits).catch(messageOf);
      if (typeof outcome === 'string') this.#skip('Threads', outcome);
      else this.#add(outcome);
    }
    this.#begin('Costs', 0);
    if (starts[0]) await measureEngine(starts[0], this.#note, signal).catch(this.#skipCosts);
    if (isRough(this.#result)) this.#result.warnings.push(ROUGH);
    throwIfAborted(signal);
    return this.#result;
  }

  /** Each game has new workers, so that a JIT sees one kernel, as it would in play. */
  async #raceVariants(start: Game, notesCosts: boolean): Promise<void> {
    const game = start.info?.id ?? '';
    const planner = await wasmSubject(wasmBinary(), TABLE_BYTES);
    const runners: Runner[] = [];
    try {
      for (const variant of Object.keys(VARIANTS) as Variant[]) {
        if (variant === 'simd' || this.#beside.includes(variant))
          await this.#open(variant, game, runners, notesCosts);
      }
      for (const work of WORK_IDS) {
        const { name, unit } = WORKS[work];
        const limits = this.#begin(`${gameName(game)}: ${name}`, 1);
        const planned = await planWork(work, start, planner);
        if (typeof planned === 'string') {
          this.#skip(`${name} in ${gameName(game)}`, planned);
          continue;
        }
        const outcome = await raceVariants(runners, planned, this.#sampleMs, limits);
        if (!this.#result.races.length) this.#noteIterations(outcome);
        this.#add({ game, work, unit, check: outcome.check, series: outcome.series });
      }
      for (const runner of notesCosts ? runners : [])
        await measureVariant(runner, this.#note).catch(this.#skipCosts);
    } finally {
      for (const runner of runners) runner.end();
    }
  }

  async #open(
    variant: Variant,
    game: string,
    runners: Runner[],
    notesCosts: boolean,
  ): Promise<void> {
    if (variant === 'typescript' && !GAMES.includes(game))
      return this.#skip(
        `TypeScript in ${gameName(game)}`,
        'It is written for the founding games only.',
      );
    const runner = new Runner(variant);
    try {
      const ms = await msOf(() => runner.open());
      runners.push(runner);
      if (notesCosts) this.#note('start', variant, ms);
    } catch (error) {
      if (variant === 'simd') throw error;
      this.#skip(VARIANTS[variant], messageOf(error));
    }
  }

  #noteIterations({ series, firstMs, count }: VariantRace): void {
    series.forEach(({ variant, counts, ms }, index) => {
      const times = ms.map((each, round) => (each * count) / (counts[round] ?? NaN));
      this.#note('first', variant as Variant, firstMs[index] ?? 0);
      this.#note('warm', variant as Variant, median(times));
      this.#note('worst', variant as Variant, Math.max(...times));
    });
  }

  /** Time that a race leaves over goes to the later ones. */
  #begin(step: string, shares: number): RaceLimits {
    const { rounds, signal, onProgress } = this.#options;
    throwIfAborted(signal);
    onProgress?.(this.#result, step, this.#sharesUsed / (this.#shares + 1));
    const leftMs = Math.max(0, this.#deadline - performance.now());
    const timeMs = (leftMs * shares) / (this.#shares - this.#sharesUsed);
    this.#sharesUsed += shares;
    return { timeMs, rounds, signal };
  }

  #add(race: Race): void {
    this.#result.races.push(race);
    this.#options.onRace?.(race);
  }

  #skip(what: string, reason: string): void {
    if (!this.#result.skipped.some((each) => each.what === what))
      this.#result.skipped.push({ what, reason });
  }

  readonly #skipCosts = (error: unknown): void => this.#skip('Some costs', messageOf(error));

  readonly #note: NoteCost = (cost, variant, value) => {
    (this.#result.costs[cost] ??= {})[variant] = Number(value.toPrecision(3));
  };
}
