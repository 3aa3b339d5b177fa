// Brings the items of earlier releases into today's form. Nothing else reads them.
import { asFirstReleased } from '../../games/otn.js';
import type { GameRecord } from '../../records/record.js';
import { timelineOf } from '../play/timeline.js';
import {
  type GameContent,
  HOUSE,
  check,
  fieldsOf,
  fingerprint,
  gameKey,
  readChoices,
  readContent,
} from './format.js';
import {
  ADOPTED,
  BOARD_PREFIX,
  GAME_PREFIX,
  type GameStore,
  itemOf,
  revisionAfter,
} from './game-store.js';

/** Past a save that it could not read, version 1 went on to the next number. */
const SAVE_1 = /^boardlore(?:-(\d))?:([^]*)$/;
const LIST_ITEM_1 = 'boardlore-shelf:';

/**
 * Resolves to the names of the items that cannot be read. The site's old list needs `parseRecord`,
 * and is left alone without it.
 */
export async function migrate(
  store: GameStore,
  parseRecord?: (text: string) => Promise<GameRecord>,
): Promise<string[]> {
  const names = store.names('boardlore');
  const slotOf = (name: string): number => Number(SAVE_1.exec(name)?.[1] ?? 0);
  const adopted = new Set<string>();
  const damaged: string[] = [];
  const attempt = async (name: string, step: () => unknown): Promise<void> => {
    try {
      await step();
    } catch {
      damaged.push(name);
    }
  };
  for (const name of names.filter((each) => each.startsWith(BOARD_PREFIX) && each.includes('","{')))
    await attempt(name, () => renameBoard(store, name));
  for (const name of names
    .filter((each) => SAVE_1.test(each))
    .sort((a, b) => slotOf(a) - slotOf(b)))
    await attempt(name, async () => {
      for (const [setup, saved] of Object.entries(
        fieldsOf('games', store.read(name, 1)?.['games']),
      ))
        await attempt(name, async () => {
          const board = BOARD_PREFIX + JSON.stringify([SAVE_1.exec(name)?.[2], todaysKey(setup)]);
          if (!adopted.has(board)) await adoptSave(store, board, saved);
          adopted.add(board);
        });
    });
  for (const name of names.filter((each) => parseRecord && each.startsWith(LIST_ITEM_1)))
    await attempt(name, async () => {
      const item = store.read(name, 1);
      const record = item && (await parseRecord?.(check.text('text', item['text'])));
      const content = record && { record, at: record.moves.length, details: {} };
      if (content && adoptGame(store, content, Number(item['savedAt']) || 0, name))
        store.setText(name, null);
    });
  store.recover();
  return damaged;
}

/** A house game's set-up began with its whole ruleset as JSON, which any new field would change. */
function todaysKey(setup: string): string {
  for (const { index } of setup.startsWith('{') ? setup.matchAll(/\}(?=\||$)/g) : []) {
    try {
      return gameKey(JSON.parse(setup.slice(0, index + 1))) + setup.slice(index + 1);
    } catch {
      // The brace was part of the game's name.
    }
  }
  return setup;
}

function renameBoard(store: GameStore, name: string): void {
  const [key, setup = '', ...rest] = JSON.parse(name.slice(BOARD_PREFIX.length)) as string[];
  const renamed = BOARD_PREFIX + JSON.stringify([key, todaysKey(setup), ...rest]);
  const text = store.text(name);
  if (renamed === name || text === null) return;
  if (!store.read(renamed)?.['id'] && !place(store, renamed, text)) return;
  store.setText(name, null);
}

/** The save is left in place, and its board notes that it has been taken over. */
async function adoptSave(store: GameStore, board: string, saved: unknown): Promise<void> {
  const fields = fieldsOf('game', saved);
  const { game } = fields;
  const content = readContent({
    ...fields,
    game: typeof game === 'string' ? asFirstReleased(game) : game,
  });
  const id = ADOPTED + fingerprint(content.record);
  const item = store.read(board) ?? {};
  const { adopted } = item;
  // A house game's id has changed since the release that first took such saves over.
  const hadOldId = id.includes(HOUSE) && typeof adopted === 'string' && !adopted.includes(HOUSE);
  const isWaiting = [board, GAME_PREFIX + id].some((name) => store.standIns.has(name));
  if (hadOldId || (adopted === id && !isWaiting)) return;
  await timelineOf(content.record);
  const isKept = adoptGame(store, content, Date.now());
  // A game that has been played here since stays on the board.
  const isBehind = item['id'] && item['id'] !== id;
  const shown = isBehind
    ? { previous: id }
    : { id, at: content.at, revision: 1, source: undefined, choices: readChoices(saved) };
  if (isKept) place(store, board, itemOf({ ...item, ...shown, adopted: id }));
  else store.standIns.set(board, { text: itemOf({ ...item, ...shown }) });
}

/** A board's save and a list item of the same game get the same id, so the two become one. */
function adoptGame(
  store: GameStore,
  content: GameContent,
  savedAt: number,
  source?: string,
): boolean {
  const id = ADOPTED + fingerprint(content.record);
  const name = GAME_PREFIX + id;
  const waiting = store.standIns.get(name)?.text;
  if (store.has(id) && !waiting) return true;
  return place(store, name, waiting ?? revisionAfter(undefined, id, content, savedAt).text, source);
}

/** Where storage is full, the item stands in from memory. Returns whether it was written. */
function place(store: GameStore, name: string, text: string, source?: string): boolean {
  try {
    store.standIns.delete(name);
    store.setText(name, text);
    return true;
  } catch {
    store.standIns.set(name, { text, source });
    return false;
  }
}
