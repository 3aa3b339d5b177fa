// The browser's storage, with the items of earlier releases in today's form. Nothing else knows of those.
import type { Fields } from '../../games/checks.js';
import { asFirstReleased } from '../../games/otn.js';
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
  BOARD_PREFIX,
  GAME_PREFIX,
  type Items,
  type RecordParser,
  itemOf,
  parseItem,
  revisionAfter,
} from './game-store.js';

/** Past a save that it could not read, version 1 went on to the next number. */
const SAVE_1 = /^boardlore(?:-(\d))?:([^]*)$/;
const LIST_ITEM_1 = 'boardlore-shelf:';
/** Starts the id of a game that came from version 1. Its save could bring it back, so deleting it leaves a mark. */
const ADOPTED = 'v1-';
const DELETED = itemOf({ deleted: true });

interface Item {
  readonly name: string;
  readonly text: string;
}

export class MigratedItems implements Items {
  readonly #storage: () => Storage;
  /** What storage has no room for. A game that came from the `listed` item is there as long as that is. */
  readonly #standIns = new Map<
    string,
    { readonly text: string; readonly listed?: Item | undefined }
  >();

  /** `storage` is a function because even reaching for `localStorage` throws where it is blocked. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  names(): string[] {
    const names = new Set([...Object.keys(this.#storage()), ...this.#standIns.keys()]);
    return [...names].filter((name) => !name.includes(ADOPTED) || this.get(name) !== null);
  }

  get(name: string): string | null {
    const text = this.#storage().getItem(name);
    if (text !== null) return text === DELETED ? null : text;
    const standIn = this.#standIns.get(name);
    return standIn && (!standIn.listed || this.get(standIn.listed.name)) ? standIn.text : null;
  }

  set(name: string, text: string | null): void {
    const { listed, text: own } = this.#standIns.get(name) ?? {};
    const isListedOnly = listed && this.#storage().getItem(name) === null;
    if (isListedOnly && (text === null || text === own))
      return this.set(listed.name, text && listed.text);
    if (text === null && !name.startsWith(GAME_PREFIX + ADOPTED)) this.#storage().removeItem(name);
    else this.#storage().setItem(name, text ?? DELETED);
    this.#standIns.delete(name);
  }

  /** The site's old list needs `parseRecord`, and is left alone without it. */
  async open(parseRecord?: RecordParser): Promise<string[]> {
    const names = this.names();
    const slotOf = (name: string): number => Number(SAVE_1.exec(name)?.[1] ?? 0);
    const saves = names.filter((name) => SAVE_1.test(name)).sort((a, b) => slotOf(a) - slotOf(b));
    const adopted = new Set<string>();
    const damaged: string[] = [];
    const attempt = async (name: string, step: () => unknown): Promise<void> => {
      try {
        await step();
      } catch {
        damaged.push(name);
      }
    };
    for (const name of names)
      if (name.startsWith(BOARD_PREFIX) && name.includes('","{'))
        await attempt(name, () => this.#renameBoard(name));
      else if (parseRecord && name.startsWith(LIST_ITEM_1))
        await attempt(name, () => this.#adoptListed(name, parseRecord));
    for (const name of saves)
      await attempt(name, async () => {
        const games = fieldsOf('games', this.#read(name, 1)['games']);
        for (const [setup, saved] of Object.entries(games))
          await attempt(name, async () => {
            const board = BOARD_PREFIX + JSON.stringify([SAVE_1.exec(name)?.[2], todaysKey(setup)]);
            if (!adopted.has(board)) await this.#adoptSave(board, fieldsOf('game', saved));
            adopted.add(board);
          });
      });
    return damaged;
  }

  #read(name: string, version?: number): Fields {
    const text = this.get(name);
    return text === null ? {} : parseItem(name, text, version);
  }

  #renameBoard(name: string): void {
    const [key, setup = '', ...rest] = JSON.parse(name.slice(BOARD_PREFIX.length)) as string[];
    const renamed = BOARD_PREFIX + JSON.stringify([key, todaysKey(setup), ...rest]);
    const text = this.get(name);
    if (renamed === name || text === null) return;
    if (this.#read(renamed)['id'] || this.#place(renamed, text)) this.set(name, null);
  }

  async #adoptListed(name: string, parseRecord: RecordParser): Promise<void> {
    const text = this.get(name);
    // Another tab has just moved it.
    if (text === null) return;
    const item = parseItem(name, text, 1);
    const record = await parseRecord(check.text('text', item['text']));
    const content = { record, at: record.moves.length, details: {} };
    if (this.#adoptGame(content, Number(item['savedAt']) || 0, { name, text }))
      this.set(name, null);
  }

  /** The save is left in place, and its board notes that it has been taken over. */
  async #adoptSave(board: string, saved: Fields): Promise<void> {
    const { game } = saved;
    const content = readContent({
      ...saved,
      game: typeof game === 'string' ? asFirstReleased(game) : game,
    });
    const id = ADOPTED + fingerprint(content.record);
    const item = this.#read(board);
    const { adopted } = item;
    // A house game's id has changed since the release that first took such saves over.
    const hadOldId = id.includes(HOUSE) && typeof adopted === 'string' && !adopted.includes(HOUSE);
    const isWaiting = [board, GAME_PREFIX + id].some((name) => this.#standIns.has(name));
    if (hadOldId || (adopted === id && !isWaiting)) return;
    await timelineOf(content.record);
    const isKept = this.#adoptGame(content, Date.now());
    // A game that has been played here since stays on the board.
    const isBehind = item['id'] && item['id'] !== id;
    const shown = isBehind
      ? { previous: id }
      : { id, at: content.at, revision: 1, source: undefined, choices: readChoices(saved) };
    if (isKept) this.#place(board, itemOf({ ...item, ...shown, adopted: id }));
    else this.#standIns.set(board, { text: itemOf({ ...item, ...shown }) });
  }

  /** A board's save and a list item of the same game get the same id, so the two become one. */
  #adoptGame(content: GameContent, savedAt: number, listed?: Item): boolean {
    const id = ADOPTED + fingerprint(content.record);
    const name = GAME_PREFIX + id;
    if (this.#storage().getItem(name) !== null) return true;
    const { text } = this.#standIns.get(name) ?? revisionAfter(undefined, id, content, savedAt);
    return this.#place(name, text, listed);
  }

  /** Where storage is full, the item stands in from memory. Returns whether it was written. */
  #place(name: string, text: string, listed?: Item): boolean {
    try {
      this.#standIns.delete(name);
      this.set(name, text);
      return true;
    } catch {
      this.#standIns.set(name, { text, listed });
      return false;
    }
  }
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
