// Gathers what a plan lets a search use, in the time that it allows.
import { within } from '../../support/queue.js';
import type { OpenSources } from '../exact/open-sources.js';
import type { ExactSource, SourceModule } from '../exact/source.js';
import type { ValuedMove } from '../exact/values.js';
import type { Game } from '../rules/game.js';
import type { SearchPlan } from './plan.js';
import type { SearchPosition } from './searcher.js';
import { LONGEST_WAIT_MS } from './waits.js';
import type { Warn } from './warnings.js';

export interface Gathered {
  readonly position: SearchPosition;
  /** The values of the position's moves. They can still arrive while the search runs. */
  values(): readonly ValuedMove[] | undefined;
}

type Values = readonly ValuedMove[] | undefined;

export class Knowledge {
  readonly #sources: OpenSources;
  readonly #warn: Warn;
  /** For each evaluator or source, by game, when a search first missed it. */
  readonly #missedSince = new Map<object, Map<string, number>>();

  constructor(sources: OpenSources, warn: Warn) {
    this.#warn = warn;
    this.#sources = sources;
  }

  /** An abort of `signal` ends the waiting, and withdraws a probe that is still open. */
  async gather(game: Game, plan: SearchPlan, signal: AbortSignal): Promise<Gathered> {
    const [rules, values] = await Promise.all([
      this.#rules(game, plan, signal),
      this.#values(game, plan, signal),
    ]);
    const ready = plan.exact.flatMap((module) => this.#sources.ready(module, game) ?? []);
    // A source that knows every position leaves nothing for those after it to add.
    const isKnown = plan.isGuided && ready.some((source) => source.isComplete) && values();
    const [endgames] = isKnown ? [] : ready.flatMap((source) => source.inSearch?.(game) ?? []);
    return { position: { ...game.encoded, ...(rules && { rules }), endgames }, values };
  }

  async #rules(game: Game, plan: SearchPlan, signal: AbortSignal): Promise<Int32Array | undefined> {
    const { evaluators, isRepeatable, waits } = plan;
    const choices = evaluators.map((evaluator) => {
      const loading = evaluator.load(game);
      if (isRepeatable) return within(loading, Infinity, signal);
      return this.#waitOnce(evaluator, game, loading, waits.evaluator, signal, evaluator.name);
    });
    for (const choice of choices) {
      const rules = await choice;
      if (rules) return rules;
    }
    return undefined;
  }

  async #values(game: Game, plan: SearchPlan, signal: AbortSignal): Promise<() => Values> {
    const { exact, isGuided, waits, settings } = plan;
    const options = { prefers: settings.lines === 1, timeMs: plan.choiceMs, signal };
    const probeUntil = performance.now() + waits.probe;
    /** In the sources' order. */
    const answers: Values[] = [];
    const values = (): Values => answers.find(Boolean);
    const ask = async (source: ExactSource | undefined, index: number): Promise<Values> => {
      if (!isGuided || signal.aborted || answers.slice(0, index).some(Boolean)) return undefined;
      try {
        return (answers[index] = await source?.probe?.(game, options));
      } catch (error) {
        return signal.aborted ? undefined : this.#warn(game, 'exact values', error);
      }
    };
    const askWhenReady = (module: SourceModule, index: number): Promise<Values> => {
      const preparing = this.#sources.prepare(module, game);
      const answer = preparing.then(
        (source) => ask(source, index),
        () => undefined,
      );
      const ready = this.#waitOnce(module, game, preparing, waits.source, signal, 'exact values');
      return ready.then(
        (source) => source && within(answer, probeUntil - performance.now(), signal),
      );
    };

    const ready = exact.map((module) => this.#sources.ready(module, game));
    const awaited = exact.flatMap((module, at) => (ready[at] ? [] : askWhenReady(module, at)));
    const askReady = async (): Promise<void> => {
      for (const [index, source] of ready.entries()) await ask(source, index);
    };
    await within(askReady(), waits.probe, signal);
    if (!values()) await firstDefined(awaited);
    return values;
  }

  /**
   * What `loading` gives in time, or `undefined`. All searches together wait for one thing at most
   * `LONGEST_WAIT_MS`, so a stalled download holds up one move and not every move.
   */
  #waitOnce<T>(
    thing: object,
    { ruleset }: Game,
    loading: Promise<T>,
    timeMs: number,
    signal: AbortSignal,
    name: string,
  ): Promise<T | undefined> {
    const missed = this.#missedSince.get(thing) ?? new Map<string, number>();
    const since = missed.get(ruleset.name) ?? performance.now();
    this.#missedSince.set(thing, missed.set(ruleset.name, since));
    const arrival = loading.then(
      (value) => (missed.delete(ruleset.name), value),
      (error: unknown) => this.#warn({ ruleset }, name, error),
    );
    return within(arrival, Math.min(timeMs, since + LONGEST_WAIT_MS - performance.now()), signal);
  }
}

/** Waits for the first promise that gives something, or else for all. */
function firstDefined(promises: readonly Promise<unknown>[]): Promise<unknown> {
  return new Promise((resolve) => {
    void Promise.all(promises.map(async (each) => (await each) && resolve(true))).then(resolve);
  });
}
