import { onDemand } from '../../support/download.js';
import type { GameRecord } from '../../records/record.js';
import { GAME_PREFIX, GameStore } from './game-store.js';
import type { GameList, ImportReport, Library } from './library.js';
import { MigratedItems } from './migrate.js';

/** The one store that all boards of a page share. */
export const store = new GameStore(new MigratedItems(() => localStorage));

globalThis.addEventListener?.('storage', ({ key }) => store.changes.emit(key));
// A page in the back/forward cache hears of no change.
globalThis.addEventListener?.('pageshow', ({ persisted }) => persisted && store.changes.emit(null));

const getModule = onDemand('library', () => import('./library.js'));
let library: Library | undefined;

async function getLibrary(): Promise<Library> {
  const module = await getModule();
  return (library ??= new module.Library(store));
}

/** The games that this site's boards have saved in this browser. A failure is a `storage-failed` error. */
export const savedGames = {
  /** The newest first. `unreadable` counts the items that are damaged or too new, which are left as they are. */
  list: async (): Promise<GameList> => (await getLibrary()).list(),

  /** Resolves to the games' ids. One that is there already is not added twice. */
  add: async (records: readonly GameRecord[]): Promise<string[]> =>
    (await getLibrary()).add(records),

  /** Resolves to the function that brings the game back. */
  remove: async (id: string): Promise<() => void> => (await getLibrary()).remove(id),

  /** Resolves to the text of a file that holds every game whole, and the explorer's collections. */
  backUp: async (): Promise<string> => (await getLibrary()).backUp(),

  /** Adds the games and collections of such a file. Resolves to `undefined` if the text is no backup. */
  restore: async (text: string): Promise<ImportReport | undefined> =>
    (await getLibrary()).restore(text),

  /** Calls `listener` when the list may have changed, in any tab. Returns the function that stops that. */
  watch: (listener: () => void): (() => void) =>
    store.changes.on((name) => (name ?? GAME_PREFIX).startsWith(GAME_PREFIX) && listener()),
};
