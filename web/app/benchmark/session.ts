// The results that the page knows, the one on show, and the run.
import { MAX_RESULT_BYTES, type Result, parseResult } from '../../benchmark/result.js';
import { browserPlace } from './place.js';
import references from './references.json' with { type: 'json' };

interface Entry {
  /** Where the result comes from, as a heading. */
  readonly origin: string;
  readonly result: Result;
}

const SECONDS = 42;
const OWN = 'own';
const STORAGE_KEY = 'boardlore-benchmark';
const UNFINISHED = 'This run did not finish, so its answers cover only part of the work.';
const HIDDEN =
  'The tab was hidden during the run. Browsers slow hidden tabs down, so run it again in view.';

const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export class Session {
  readonly entries = new Map<string, Entry>(
    (references as Result[]).map((result) => [
      result.runtime,
      { origin: 'Reference result', result },
    ]),
  );
  shownKey = [...this.entries.keys()].find((key) => key.startsWith('Chromium')) ?? '';
  besideKey = '';
  status = '';
  done = 0;
  problem = '';
  addProblem = '';
  readonly #onChange: () => void;
  #running: AbortController | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    try {
      const result = parseResult(sessionStorage.getItem(STORAGE_KEY) ?? '');
      this.entries.set(OWN, { origin: 'Your run', result });
      if (!result.warnings.includes(UNFINISHED)) this.shownKey = OWN;
    } catch {
      // This tab has had no run.
    }
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  get shown(): Entry {
    return this.entries.get(this.shownKey) as Entry;
  }

  get beside(): Entry | undefined {
    return this.entries.get(this.besideKey);
  }

  setShown(key: string): void {
    this.shownKey = key;
    this.#onChange();
  }

  setBeside(key: string): void {
    this.besideKey = key;
    this.addProblem = '';
    this.#onChange();
  }

  openLink(): void {
    this.problem = '';
    try {
      if (location.hash.startsWith('#result=') && !this.isRunning) {
        this.entries.set('link', { origin: 'Shared result', result: parseResult(location.hash) });
        this.shownKey = 'link';
      }
    } catch (error) {
      this.problem = messageOf(error);
    }
    this.#onChange();
  }

  add(text: string, origin: string): void {
    try {
      this.entries.set(`added ${origin}`, { origin, result: parseResult(text) });
      this.setBeside(`added ${origin}`);
    } catch (error) {
      this.addProblem = messageOf(error);
      this.#onChange();
    }
  }

  async addFile(file: File): Promise<void> {
    // One byte more than is allowed is enough to have it refused.
    this.add(await file.slice(0, MAX_RESULT_BYTES + 1).text(), file.name);
  }

  async run(): Promise<void> {
    const { signal } = (this.#running = new AbortController());
    let wasHidden = document.hidden;
    document.addEventListener('visibilitychange', () => (wasHidden = true), { signal });
    if (this.shownKey === 'link') this.besideKey = 'link';
    this.problem = '';
    this.done = 0;
    this.status = 'Starting…';
    this.#onChange();

    const follow = (result: Result, step: string, done: number): void => {
      if (signal.aborted) return;
      // Until it has a figure, a new run does not replace the last one.
      if (result.races.length)
        this.#showOwn({
          ...result,
          races: [...result.races],
          warnings: [...result.warnings, ...(wasHidden ? [HIDDEN] : [])],
        });
      this.status = `${Math.round(100 * done)}% done. ${step}…`;
      this.done = done;
      this.#onChange();
    };
    try {
      const { runSuite } = await import('../../benchmark/suite.js');
      follow(
        await runSuite({ place: browserPlace(), seconds: SECONDS, signal, onProgress: follow }),
        '',
        1,
      );
      if (!signal.aborted) this.#end('Done.');
    } catch (error) {
      if (signal.aborted) return;
      this.problem = `The benchmark failed. ${messageOf(error)}`;
      this.#end('');
    }
  }

  stop(): void {
    this.#end('Stopped.');
  }

  #end(status: string): void {
    this.#running?.abort();
    this.#running = undefined;
    this.status = status;
    const own = this.done > 0 ? this.entries.get(OWN)?.result : undefined;
    if (own && this.done < 1) own.warnings.push(UNFINISHED);
    try {
      if (own) sessionStorage.setItem(STORAGE_KEY, JSON.stringify(own));
    } catch {
      // The result then lasts until a reload.
    }
    this.#onChange();
  }

  #showOwn(result: Result): void {
    this.entries.set(OWN, { origin: 'Your run', result });
    this.shownKey = OWN;
  }
}
