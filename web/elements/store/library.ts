// The store as a list. It loads on demand; `saved-games.ts` is its public face.
import { MAX_LEVEL } from '../../engine/search/levels.js';
import { PLAYERS } from '../../games/ruleset.js';
import type { GameRecord } from '../../records/record.js';
import { COMPUTER_SIDES } from '../play/opponents/opponent.js';
import { timelineOf } from '../play/timeline.js';
import { gameNameOf } from '../share/correspondence.js';
import { type GameContent, fingerprint } from './format.js';
import { GAME_PREFIX, type StoredGame, newId, store } from './game-store.js';
import { adoptListItems } from './list-item-1.js';
import { storageProblem } from './problems.js';
import { grewFrom } from './save-1.js';
import type { SavedGame } from './saved-games.js';

/** By item name, so that a list costs a parse only for what has changed. */
const parsed = new Map<string, StoredGame>();
/** Version 1 items that a full storage has no room to convert. */
let unconverted: readonly StoredGame[] = [];

async function attempt<T>(action: () => T | Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    throw storageProblem(error);
  }
}

function readAll(): { games: StoredGame[]; unreadable: number } {
  let unreadable = 0;
  const games = store.names(GAME_PREFIX).flatMap((name) => {
    try {
      const known = parsed.get(name);
      const game =
        known && store.isCurrent(known) ? known : store.readGame(name.slice(GAME_PREFIX.length));
      if (game) parsed.set(name, game);
      return game ?? [];
    } catch {
      unreadable++;
      return [];
    }
  });
  return { games, unreadable };
}

export function list(): Promise<{ games: SavedGame[]; unreadable: number }> {
  return attempt(async () => {
    const old = await adoptListItems(store);
    unconverted = old.unconverted;
    const { games, unreadable } = readAll();
    return {
      games: [...games, ...unconverted]
        .filter(hasContent)
        .sort((a, b) => b.savedAt - a.savedAt)
        .map(summaryOf),
      unreadable: unreadable + old.unreadable,
    };
  });
}

/** A game of the last list that is still in its version 1 item. */
export function findUnconverted(id: string): StoredGame | undefined {
  return unconverted.find((game) => game.id === id);
}

export async function add(records: readonly GameRecord[]): Promise<string[]> {
  for (const record of records) await timelineOf(record);
  return attempt(() => {
    const savedAt = Date.now() - records.length;
    const known = new Map(readAll().games.map(({ id, record }) => [fingerprint(record), id]));
    return records.map((record, index) => {
      const content = contentOf(record);
      const print = fingerprint(content.record);
      const id = known.get(print) ?? keep(content, savedAt + index);
      known.set(print, id);
      return id;
    });
  });
}

export function remove(id: string): Promise<() => void> {
  return attempt(() => {
    if (!findUnconverted(id)) return store.remove(id);
    const text = store.text(id);
    store.setText(id, null);
    return () => store.setText(id, text);
  });
}

/** The tags `Computer` and `Level`, or `Friend`, say who played. Other values are another program's. */
function contentOf(record: GameRecord): GameContent {
  const { Computer, Level, Friend, ...tags } = record.tags;
  const computer = COMPUTER_SIDES.find((side) => side === Computer);
  const level = Number(Level);
  const isLevel = Number.isInteger(level) && level >= 1 && level <= MAX_LEVEL;
  const players = computer && isLevel ? { computer, level } : undefined;
  const friend = PLAYERS.find((player) => player === Friend);
  const bare = (players ?? friend) ? { ...record, tags } : record;
  return { record: bare, at: record.moves.length, details: { players, friend } };
}

/** A game with a friend is found by the name in its links, so its latest copy gets that id. */
function keep(content: GameContent, savedAt: number): string {
  const name = (content.details.friend && gameNameOf(content.record)) ?? newId();
  const earlier = parsed.get(GAME_PREFIX + name);
  const base = earlier && grewFrom(content.record, earlier.record) ? earlier : undefined;
  const isFree = base ? store.isCurrent(base) : !store.has(name);
  return store.put(isFree ? name : newId(), content, base, savedAt).id;
}

/** A new game that nobody has moved in is not worth a line. */
function hasContent({ record: { root, position }, details }: StoredGame): boolean {
  return Boolean(root.children.length || root.comment || position || details.friend === 'p1');
}

function summaryOf({ id, revision, savedAt, record, details }: StoredGame): SavedGame {
  const { computer, level } = details.players ?? {};
  return { id, revision, savedAt, record, computer, level, friend: details.friend };
}
