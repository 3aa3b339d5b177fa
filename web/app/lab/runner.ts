// Keeps a survey going, or its result at hand, for each game of the experiment.
import { type Engine, type SurveyResult, createEngine } from 'boardlore/engine';
import { messageOf } from '../english.js';
import type { Settings } from '../../lab/defaults.js';
import { type Experiment, type Subject, keyOf, settingsFor } from './experiment.js';
import { parsePlayer } from '../../lab/players.js';
import { storedResult } from './stored.js';

export interface Run {
  state: 'stored' | 'running' | 'stopped' | 'done';
  result?: SurveyResult;
  problem?: string;
}

/** `name` is the game's own, with a number where several have the same. */
export type Row = Subject & Readonly<Run> & { readonly name: string };

let engine: Promise<Engine> | undefined;

/** Started when first wanted, and again if that failed. */
export function labEngine(): Promise<Engine> {
  return (engine ??= createEngine().catch((error: unknown) => {
    engine = undefined;
    throw error;
  }));
}

const runKey = (subject: Subject, experiment: Experiment): string =>
  keyOf(subject) + JSON.stringify(settingsFor(experiment, subject));

export class Runner {
  readonly #onChange: () => void;
  /** Earlier experiments' finished runs stay, so that Back costs nothing. */
  readonly #runs = new Map<string, Run>();
  readonly #stoppers = new Map<string, AbortController>();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  rows(experiment: Experiment): Row[] {
    const { subjects } = experiment;
    const nameOf = (subject: Subject): string => {
      const { name } = subject.start.ruleset;
      const namesakes = subjects.filter(({ start }) => start.ruleset.name === name);
      return namesakes.length > 1 ? `${name} #${namesakes.indexOf(subject) + 1}` : name;
    };
    return subjects.map((subject) => ({
      ...subject,
      name: nameOf(subject),
      ...(this.#runs.get(runKey(subject, experiment)) ?? { state: 'stopped' }),
    }));
  }

  /** Starts what the experiment lacks, or `anew` all of it, and stops what it no longer needs. */
  follow(experiment: Experiment, anew = false): void {
    const wanted = new Map(
      experiment.subjects.map((subject) => [runKey(subject, experiment), subject]),
    );
    for (const key of this.#stoppers.keys()) if (anew || !wanted.has(key)) this.#stop(key);
    for (const [key, subject] of wanted) {
      if (!anew && (this.#runs.get(key)?.state ?? 'stopped') !== 'stopped') continue;
      const settings = settingsFor(experiment, subject);
      const result =
        !anew && typeof subject.spec === 'string' && storedResult(subject.spec, settings);
      if (result) this.#runs.set(key, { state: 'stored', result });
      else void this.#survey(key, subject, settings);
    }
    this.#onChange();
  }

  stop(): void {
    for (const key of this.#stoppers.keys()) this.#stop(key);
    this.#onChange();
  }

  #stop(key: string): void {
    const run = this.#runs.get(key);
    if (run?.state === 'running') run.state = 'stopped';
    this.#stoppers.get(key)?.abort();
    this.#stoppers.delete(key);
  }

  async #survey(key: string, { start }: Subject, settings: Settings): Promise<void> {
    const run: Run = { state: 'running' };
    const stopper = new AbortController();
    this.#runs.set(key, run);
    this.#stoppers.set(key, stopper);
    try {
      run.result = await (
        await labEngine()
      ).survey(start, {
        ...settings,
        player: parsePlayer(settings.player),
        workers: navigator.hardwareConcurrency,
        signal: stopper.signal,
        onProgress: (result) => {
          run.result = result;
          this.#onChange();
        },
      });
    } catch (error) {
      if (!stopper.signal.aborted) run.problem = messageOf(error);
    }
    run.state = run.result?.games === settings.games ? 'done' : 'stopped';
    this.#onChange();
  }
}
