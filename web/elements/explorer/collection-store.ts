// Collections in IndexedDB. `docs/contributing/storage.md` describes the items.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Catalogue, Entry } from '../../records/collection/catalogue.js';
import type { Filter } from '../../records/collection/summary.js';

/** A stored catalogue of another version is made again from the entries. A test pins its keys. */
const CATALOGUE_VERSION = 1;

export interface Heading {
  /** The same for the same games. */
  readonly id: string;
  readonly name: string;
  readonly count: number;
  /** Milliseconds since 1970. */
  readonly addedAt: number;
}

/** What a board showed last. */
export interface Choice {
  readonly id: string;
  /** The key of the board's set-up, if the collection's game then took the place of that. */
  readonly setUp: string | undefined;
  readonly filter: Filter;
}

interface Schema extends DBSchema {
  headings: { key: string; value: Heading };
  entries: { key: string; value: readonly Entry[] };
  catalogues: { key: string; value: Catalogue & { readonly version: number } };
  /** By a board's storage key. */
  choices: { key: string; value: Choice };
}

const PARTS = ['headings', 'entries', 'catalogues'] as const;

/** An open connection would keep a newer release, in another tab, from upgrading the database. */
async function withDatabase<T>(job: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>('boardlore-collections', 1, {
    upgrade(fresh) {
      for (const name of [...PARTS, 'choices'] as const) fresh.createObjectStore(name);
    },
  });
  try {
    return await job(database);
  } finally {
    database.close();
  }
}

/** The newest first. */
export async function listCollections(): Promise<Heading[]> {
  const headings = await withDatabase((database) => database.getAll('headings'));
  return headings.sort((a, b) => b.addedAt - a.addedAt);
}

export function readCollection(
  id: string,
): Promise<{ entries: readonly Entry[] | undefined; catalogue: Catalogue | undefined }> {
  return withDatabase(async (database) => {
    const [entries, catalogue] = await Promise.all([
      database.get('entries', id),
      database.get('catalogues', id),
    ]);
    return { entries, catalogue: catalogue?.version === CATALOGUE_VERSION ? catalogue : undefined };
  });
}

/** All of it is stored, or none. Without a catalogue, one is made when it is opened. */
export function putCollection(
  heading: Heading,
  { entries, catalogue }: { readonly entries: readonly Entry[]; readonly catalogue?: Catalogue },
): Promise<unknown> {
  return withDatabase((database) => {
    const transaction = database.transaction(PARTS, 'readwrite');
    const stamped = catalogue && { ...catalogue, version: CATALOGUE_VERSION };
    return Promise.all([
      transaction.done,
      transaction.objectStore('headings').put(heading, heading.id),
      transaction.objectStore('entries').put(entries, heading.id),
      stamped && transaction.objectStore('catalogues').put(stamped, heading.id),
    ]);
  });
}

export function removeCollection(id: string): Promise<unknown> {
  return withDatabase((database) => {
    const transaction = database.transaction(PARTS, 'readwrite');
    return Promise.all([
      transaction.done,
      ...PARTS.map((name) => transaction.objectStore(name).delete(id)),
    ]);
  });
}

export function readChoice(storageKey: string): Promise<Choice | undefined> {
  return withDatabase((database) => database.get('choices', storageKey));
}

export function putChoice(storageKey: string, choice: Choice): Promise<unknown> {
  return withDatabase((database) => database.put('choices', choice, storageKey));
}
