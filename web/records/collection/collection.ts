// Many games, with their list and their index of openings. The work is done in a worker.
import type { Remote } from 'comlink';
import source from '#collection-source';
import wasm from '#wasm';
import { Supervisor } from '../../engine/workers/supervisor.js';
import { say } from '../../locales/en/records.js';
import { abortReason, throwIfAborted } from '../../support/compat.js';
import { LIMITS, RecordError, checkSize, createNote } from '../errors.js';
import { formatRecord } from '../format.js';
import type { RecordInput } from '../input.js';
import { parseRecord } from '../parse.js';
import { pause } from '../pause.js';
import { type GameRecord, createRecord } from '../record.js';
import type { Contents, Entry } from './catalogue.js';
import { IndexLookup } from './lookup.js';
import { type Filter, matcherOf } from './summary.js';
import type { IndexOptions, OpeningIndex } from './types.js';
import type { CollectionApi, Refusal } from './worker.js';

export type Records = Iterable<GameRecord | RecordError> | AsyncIterable<GameRecord | RecordError>;

/** The games that pass a filter. */
export interface Selection {
  /** Their places in the collection, from 0. */
  readonly indexes: readonly number[];
  readonly openings: OpeningIndex;
}

const RECORDS_PER_SLICE = 50;

export class Collection {
  readonly contents: Contents;
  /** The places of the games that cannot be read. */
  readonly unreadable: readonly number[];

  static async ofFile(input: RecordInput, options: IndexOptions = {}): Promise<Collection> {
    checkSize(typeof input === 'string' ? input.length : input.byteLength, 'collection');
    return inWorker((worker) => worker.readFile(input, options.game), options);
  }

  /** An error keeps its place, as in what `parseRecords` gives. */
  static async ofRecords(records: Records, options: IndexOptions = {}): Promise<Collection> {
    const entries: Entry[] = [];
    for await (const record of records) {
      throwIfAborted(options.signal);
      entries.push(
        record instanceof RecordError
          ? { text: '', problem: record.explanation }
          : { text: formatRecord(record) },
      );
      if (entries.length > LIMITS.games) throw new RecordError(say('tooManyGames'));
      if (entries.length % RECORDS_PER_SLICE === 0) await pause();
    }
    const collection = await Collection.ofEntries(entries, options);
    const at = collection.contents.entries.findIndex(
      ({ problem }, index) => problem && !entries[index]?.problem,
    );
    const reason = collection.contents.entries[at]?.problem;
    if (reason) throw new RecordError(say('inGame', { number: at + 1, reason }));
    return collection;
  }

  static ofEntries(entries: readonly Entry[], options: IndexOptions = {}): Promise<Collection> {
    return inWorker((worker) => worker.readEntries(entries), options);
  }

  constructor(contents: Contents) {
    this.contents = contents;
    this.unreadable = contents.entries.flatMap(({ problem }, index) => (problem ? index : []));
  }

  /** Games that cannot be read pass no filter. */
  select(filter: Filter = {}): Selection {
    const { summaries, table } = this.contents.catalogue;
    const matches = matcherOf(filter);
    const passes = summaries.map((summary) => summary !== null && matches(summary));
    return {
      indexes: passes.flatMap((passed, index) => (passed ? index : [])),
      openings: new IndexLookup(table, (index) => passes[index] ?? false),
    };
  }

  /** Of a game with a problem, the part before it, with the problem as a note. */
  async recordAt(index: number): Promise<GameRecord> {
    const { text = '', problem, notes = [] } = this.contents.entries[index] ?? {};
    if (problem && !text) throw new RecordError(problem);
    const explanations = problem ? [problem] : notes;
    return createRecord({
      ...(await parseRecord(text)),
      notes: explanations.map((each) => createNote(each)),
    });
  }
}

async function inWorker(
  job: (worker: Remote<CollectionApi>) => Promise<Contents | Refusal>,
  { signal, onProgress, createWorker }: IndexOptions,
): Promise<Collection> {
  throwIfAborted(signal);
  // The worker's script leaves the WASM module out, since the page has it already.
  const supervisor = new Supervisor<CollectionApi>(`const WASM=${JSON.stringify(wasm)};${source}`, {
    createWorker,
    onNotice: (progress) => onProgress?.(progress as Parameters<typeof onProgress>[0]),
  });
  const end = (): void => void supervisor.end();
  signal?.addEventListener('abort', end);
  try {
    const answer = await supervisor.call(([worker]) => job(worker));
    if ('refusal' in answer) throw new RecordError(answer.refusal, answer);
    onProgress?.({ done: 1, games: answer.entries.length });
    return new Collection(answer);
  } catch (error) {
    throw signal?.aborted ? abortReason(signal) : error;
  } finally {
    signal?.removeEventListener('abort', end);
    end();
  }
}
