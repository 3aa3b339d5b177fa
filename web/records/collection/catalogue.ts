// Reads a collection's games, and lists and indexes them in the same pass. It runs in a worker.
import type { Turn } from '../../engine/rules/game.js';
import type { GameSpec } from '../../games/ruleset.js';
import type { Message } from '../../locales/message.js';
import { RecordError } from '../errors.js';
import { type FileGame, gamesOf } from '../file-games.js';
import { type RecordInput, readInput } from '../input.js';
import { writePgn } from '../pgn-write.js';
import { type GameRecord, startOf } from '../record.js';
import { IndexBuilder, type IndexTable } from './index-table.js';
import { type Summary, summaryOf } from './summary.js';
import type { IndexProgress } from './types.js';

/** One game of a collection, as it is stored. */
export interface Entry {
  /** In our own format. Of a game with a `problem`, the part before that; empty if there is none. */
  readonly text: string;
  readonly problem?: Message | string;
  readonly notes?: readonly (Message | string)[];
}

/** All of this follows from the entries. */
export interface Catalogue {
  /** `null` for a game that cannot be read. */
  readonly summaries: readonly (Summary | null)[];
  readonly table: IndexTable;
}

export interface Contents {
  readonly entries: readonly Entry[];
  readonly catalogue: Catalogue;
}

type Report = (progress: IndexProgress) => void;

class Cataloguer {
  readonly #summaries: (Summary | null)[] = [];
  readonly #index = new IndexBuilder();

  get catalogue(): Catalogue {
    return { summaries: this.#summaries, table: this.#index.finish() };
  }

  skip(): void {
    this.#summaries.push(null);
    this.#index.skip();
  }

  async add({ open }: FileGame): Promise<GameRecord | RecordError> {
    let turns: readonly Turn[] = [];
    const record = await open((played) => (turns = played));
    if (record instanceof RecordError) this.skip();
    else {
      this.#summaries.push(summaryOf(record));
      this.#index.add(await startOf(record), turns, record.result);
    }
    return record;
  }
}

function entryOf(found: GameRecord | RecordError): Entry {
  if (found instanceof RecordError)
    return { text: found.partial ? writePgn(found.partial) : '', problem: found.explanation };
  const notes = found.notes?.map(({ explanation }) => explanation);
  return { text: writePgn(found), ...(notes?.length && { notes }) };
}

export async function catalogueFile(
  input: RecordInput,
  game: GameSpec | undefined,
  report: Report,
): Promise<Contents> {
  const cataloguer = new Cataloguer();
  const entries: Entry[] = [];
  const source = await readInput(input, 'collection');
  const lines = source.text.split('\n').length;
  for await (const each of gamesOf(source, game)) {
    entries.push(entryOf(await cataloguer.add(each)));
    report({ done: each.line / lines, games: entries.length });
  }
  return { entries, catalogue: cataloguer.catalogue };
}

/** An entry that turns out not to be a legal game comes back with its problem. */
export async function catalogueEntries(given: readonly Entry[], report: Report): Promise<Contents> {
  const cataloguer = new Cataloguer();
  const entries: Entry[] = [];
  for (const entry of given) {
    const { value } = entry.problem
      ? { value: undefined }
      : await gamesOf({ text: entry.text, notes: [] }).next();
    const found = value ? await cataloguer.add(value) : cataloguer.skip();
    entries.push(found instanceof RecordError ? { ...entry, problem: found.explanation } : entry);
    report({ done: entries.length / given.length, games: entries.length });
  }
  return { entries, catalogue: cataloguer.catalogue };
}
