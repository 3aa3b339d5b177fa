// The collections that one board can explore, and the one on show. It draws nothing.
import type { GameSpec } from '../../games/ruleset.js';
import { say } from '../../locales/en/explorer.js';
import type { Collection } from '../../records/collection/collection.js';
import { hashText } from '../../records/collection/hash.js';
import type { Filter } from '../../records/collection/summary.js';
import type { IndexOptions, IndexProgress } from '../../records/collection/types.js';
import { RecordError } from '../../records/errors.js';
import type { RecordInput } from '../../records/input.js';
import { onDemand } from '../../support/download.js';
import type { Board } from '../extension.js';
import { type Host, storageKeyOf } from '../host.js';
import { storageProblem } from '../store/problems.js';
import type { SavedGame } from '../store/library.js';
import { savedGames } from '../store/saved-games.js';
import * as store from './collection-store.js';
import { withCollection } from './wanted.js';

const getModule = onDemand('collection', () => import('../../records/collection/collection.js'));

/** The ids of the visitor's own games, and of the board's `src`. */
export const OWN_GAMES = 'own';
export const PAGE_FILE = 'src';

export interface Shown {
  readonly id: string;
  readonly collection: Collection;
  /** For the visitor's own games, which are opened as themselves and not as copies. */
  readonly saved?: readonly SavedGame[];
}

type Maker = (kind: typeof Collection, options: IndexOptions) => Promise<Shown | undefined>;

/** The storage key, unless the board is shared by visitors who must not see each other's files. */
function keeperOf(host: Host): string | undefined {
  return host.idleReset ? undefined : storageKeyOf(host);
}

const archives = new WeakMap<Board, Archive>();

export function archiveOf(board: Board): Archive {
  const archive = archives.get(board) ?? new Archive(board);
  archives.set(board, archive);
  return archive;
}

export class Archive {
  chosen = OWN_GAMES;
  shown: Shown | undefined;
  /** It is dropped when another collection is chosen. */
  filter: Filter = {};
  /** While games are being read. */
  progress: IndexProgress | undefined;
  task: 'adding' | 'loading' | undefined;
  problem: unknown;
  /** Hears of each collection that the visitor opens or chooses. */
  onOpen: ((shown: Shown) => void) | undefined;
  readonly #board: Board;
  #stored: readonly store.Heading[] = [];
  /** Those that the browser would not store, or that a board without a storage key has opened. */
  readonly #unstored = new Map<string, { heading: store.Heading; collection: Collection }>();
  #hasBoard = false;
  #work = new AbortController();

  constructor(board: Board) {
    this.#board = board;
  }

  get headings(): store.Heading[] {
    const unstored = Array.from(this.#unstored.values(), ({ heading }) => heading);
    return [...unstored, ...this.#stored.filter(({ id }) => !this.#unstored.has(id))];
  }

  /** Storage that is blocked holds nothing, and is reported when there is something to keep. */
  async refresh(): Promise<void> {
    const { host } = this.#board;
    this.#stored = keeperOf(host) ? await store.listCollections().catch(() => []) : [];
    // The one on show may have been deleted, here or in another tab.
    const isGone =
      !this.task &&
      ![OWN_GAMES, PAGE_FILE, ...this.headings.map(({ id }) => id)].includes(this.chosen);
    if (isGone)
      await this.choose(this.#board.session.origin?.collection ? PAGE_FILE : OWN_GAMES, false);
    else this.#changed();
  }

  /** The stored collection that this board showed last. */
  async recall(): Promise<store.Choice | undefined> {
    const key = keeperOf(this.#board.host);
    const choice = key ? await store.readChoice(key).catch(() => undefined) : undefined;
    return this.#stored.some(({ id }) => id === choice?.id) ? choice : undefined;
  }

  /** With `hasBoard`, a reload brings the collection's game to the board too. */
  remember(hasBoard: boolean): void {
    const { host, session } = this.#board;
    const key = keeperOf(host);
    this.#hasBoard = hasBoard;
    const setUp = hasBoard ? session.origin?.key : undefined;
    // Failing to remember the choice loses nothing.
    if (key && this.shown)
      store
        .putChoice(key, { id: this.shown.id, setUp, filter: this.filter })
        .catch(() => undefined);
  }

  keepFilter(filter: Filter): void {
    this.filter = filter;
    this.remember(this.#hasBoard);
  }

  /** Reads a file of games. Until that has worked, the collection before it stays. */
  async add(input: RecordInput, name: string, game: GameSpec | undefined): Promise<void> {
    withCollection.add(this.#board);
    const shown = await this.#make(async (kind, options) => {
      options.onProgress?.({ done: 0, games: 0 });
      const collection = await kind.ofFile(input, { ...options, game });
      const { entries } = collection.contents;
      if (collection.unreadable.length === entries.length)
        throw new RecordError(entries[0]?.problem ?? '');
      const id = hashText(entries.map(({ text }) => text).join()).join('-');
      await this.#keep({ id, name, count: entries.length, addedAt: Date.now() }, collection);
      return { id, collection };
    }, 'adding');
    if (shown) this.#announce(shown);
  }

  /** `isAsked` is false where a board only takes up what it showed before. */
  async choose(id: string, isAsked = true, filter: Filter = {}): Promise<void> {
    if (id !== this.chosen) this.filter = filter;
    this.chosen = id;
    if (id !== this.shown?.id) this.shown = undefined;
    try {
      const shown = await this.#make((kind, options) => this.#load(id, kind, options));
      if (shown && isAsked) this.#announce(shown);
    } catch (error) {
      this.problem = error;
      this.#changed();
    }
  }

  cancel(): void {
    this.#work.abort();
    this.progress = this.task = undefined;
    this.#changed();
  }

  /** Deletes the collection on show, and offers to put it back. */
  async remove(): Promise<void> {
    const { notices } = this.#board;
    const { shown } = this;
    const heading = this.headings.find(({ id }) => id === shown?.id);
    if (!shown || !heading) return;
    try {
      if (!this.#unstored.delete(heading.id)) await store.removeCollection(heading.id);
    } catch (error) {
      return notices.show('collection', { error: storageProblem(error) });
    }
    const putBack = async (): Promise<void> => {
      notices.dismiss('collection');
      await this.#keep(heading, shown.collection);
      await this.choose(heading.id);
    };
    const message = say('deleted', { name: heading.name || say('pasted') });
    notices.show('collection', { message, offer: { label: say('putBack'), run: putBack } });
    this.cancel();
    await this.refresh();
  }

  /** For the next visitor of an exhibit. */
  forget(): void {
    this.cancel();
    this.#unstored.clear();
    this.filter = {};
    withCollection.delete(this.#board);
    this.problem = undefined;
  }

  #changed(): void {
    this.#board.session.events.emit({ type: 'change' });
  }

  #announce(shown: Shown): void {
    this.remember(true);
    this.onOpen?.(shown);
  }

  async #keep(heading: store.Heading, collection: Collection): Promise<void> {
    this.#unstored.set(heading.id, { heading, collection });
    if (!keeperOf(this.#board.host)) return;
    try {
      await store.putCollection(heading, collection.contents);
      await this.refresh();
      this.#unstored.delete(heading.id);
    } catch {
      this.#board.notices.show('collection', { message: say('notStored') });
    }
  }

  async #load(
    id: string,
    kind: typeof Collection,
    options: IndexOptions,
  ): Promise<Shown | undefined> {
    const { session } = this.#board;
    if (id === OWN_GAMES) return this.#loadOwn(kind, options);
    const file = id === PAGE_FILE && session.origin?.collection;
    if (file)
      return { id, collection: await kind.ofFile(file.input, { ...options, game: file.game }) };
    const unstored = this.#unstored.get(id);
    if (unstored) return { id, collection: unstored.collection };
    const { entries, catalogue } = await store.readCollection(id).catch((error: unknown) => {
      throw storageProblem(error);
    });
    // Another tab may have deleted it.
    if (!entries) return this.refresh().then(() => this.#loadOwn(kind, options));
    if (catalogue) return { id, collection: new kind({ entries, catalogue }) };
    const collection = await kind.ofEntries(entries, options);
    const heading = this.#stored.find((each) => each.id === id);
    if (heading) await this.#keep(heading, collection);
    return { id, collection };
  }

  /** The visitor's own games, less an unfinished one on the board, which would match its own position. */
  async #loadOwn(kind: typeof Collection, options: IndexOptions): Promise<Shown> {
    const { host, session } = this.#board;
    const { games } = storageKeyOf(host) ? await savedGames.list() : { games: [] };
    const saved = games.filter(
      ({ id, record }) => record.result || id !== session.shown?.revision?.id,
    );
    const stamp = (list: readonly SavedGame[] = []): string =>
      list.map(({ id, revision }) => `${id} ${revision}`).join();
    if (this.shown?.saved && stamp(this.shown.saved) === stamp(saved)) return this.shown;
    const quietly = { ...options, onProgress: this.shown ? undefined : options.onProgress };
    const collection = await kind.ofRecords(
      saved.map(({ record }) => record),
      quietly,
    );
    return { id: OWN_GAMES, collection, saved };
  }

  /** A later call ends this one, which then resolves to nothing. */
  async #make(make: Maker, task: Archive['task'] = 'loading'): Promise<Shown | undefined> {
    const { pool } = this.#board;
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    const onProgress = (progress: IndexProgress | undefined): void => {
      if (signal.aborted) return;
      this.progress = progress;
      this.#changed();
    };
    this.problem = undefined;
    this.task = task;
    onProgress(undefined);
    try {
      const { createWorker } = pool.options();
      const shown = await make((await getModule()).Collection, {
        signal,
        onProgress,
        createWorker,
      });
      if (signal.aborted || !shown) return undefined;
      if (shown.id !== this.chosen) this.filter = {};
      this.chosen = shown.id;
      return (this.shown = shown);
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      if (!signal.aborted) this.task = undefined;
      onProgress(undefined);
    }
  }
}
