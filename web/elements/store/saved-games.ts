import { onDemand } from '../../support/download.js';
import type { Player } from '../../games/ruleset.js';
import type { GameRecord } from '../../records/record.js';
import type { ComputerSide } from '../play/opponents/opponent.js';
import { BOARD_PREFIX, store } from './game-store.js';

export interface SavedGame {
  readonly id: string;
  /** Rises with every change. */
  readonly revision: number;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly record: GameRecord;
  /** Who played it; neither is set for a game that was only opened or analysed. */
  readonly computer: ComputerSide | undefined;
  readonly level: number | undefined;
  /** The side of a friend who plays by link. */
  readonly friend: Player | undefined;
}

export const getLibrary = onDemand('library', () => import('./library.js'));

/** The games that this site's boards have saved in this browser. A failure is a `storage-failed` error. */
export const savedGames = {
  /** The newest first. `unreadable` counts the items that are damaged or too new, which are left as they are. */
  list: async (): Promise<{ games: SavedGame[]; unreadable: number }> =>
    (await getLibrary()).list(),

  /** Resolves to the games' ids. One that is there already is not added twice. */
  add: async (records: readonly GameRecord[]): Promise<string[]> =>
    (await getLibrary()).add(records),

  /** Resolves to the function that brings the game back. */
  remove: async (id: string): Promise<() => void> => (await getLibrary()).remove(id),

  /** Calls `listener` when the list may have changed, in any tab. Returns the function that stops that. */
  watch: (listener: () => void): (() => void) =>
    store.changes.on((name) => name?.startsWith(BOARD_PREFIX) || listener()),
};
