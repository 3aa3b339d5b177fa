// The one store of games. Each is an item of its own, so a write costs the same however many there are.
import type { Fields } from '../../games/checks.js';
import { BoardloreError } from '../../games/errors.js';
import { say } from '../../locales/en/element.js';
import type { GameRecord } from '../../records/record.js';
import { Emitter } from '../play/emitter.js';
import {
  type GameContent,
  check,
  fieldsOf,
  fingerprint,
  flattenContent,
  grewFrom,
  readContent,
} from './format.js';
import { storageProblem } from './problems.js';

export const GAME_PREFIX = 'boardlore-game:';
export const BOARD_PREFIX = 'boardlore-board:';
/** Starts the name of a spare copy of a revision; see `put`. */
const SPARE_PREFIX = 'boardlore-spare:';
/** In the id of a game that is another version of the game whose id stands before it. */
export const FORK = '~';
/** By then, every tab has heard of a write. */
const SETTLED_MS = 60_000;
const VERSION = 2;
const TRAIL_LENGTH = 8;

/** A game's identity, and the revision of it that its holder has seen. */
export interface Revision {
  readonly id: string;
  readonly revision: number;
  /** A random mark for each of the last revisions, this one first. */
  readonly trail: readonly unknown[];
  /** The item as it was read or written. Two tabs may give one number to different revisions. */
  readonly text: string;
}

export interface StoredGame extends GameContent, Revision {
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 10);
}

/** The id of a record that was opened, so that opening it again adds no second copy. */
export function recordId(record: GameRecord): string {
  return `record-${fingerprint(record)}`;
}

export function itemOf(fields: object): string {
  return JSON.stringify({ version: VERSION, ...fields });
}

export function parseItem(name: string, text: string, version = VERSION): Fields {
  const fields = fieldsOf(name, JSON.parse(text));
  return fields['version'] === version ? fields : check.fail(name, say('otherVersion'));
}

export function parseGame(id: string, text: string): StoredGame {
  const fields = parseItem(id, text);
  const revision = check.integer('revision', fields['revision'], 1, 2 ** 53);
  const trail = [fields['trail'] ?? []].flat();
  return { ...readContent(fields), id, revision, trail, text, savedAt: Number(fields['savedAt']) };
}

export function revisionAfter(
  base: Revision | undefined,
  id: string,
  content: GameContent,
  savedAt: number,
): Revision {
  const revision = 1 + (base?.revision ?? 0);
  const trail = [newId().slice(-4), ...(base?.trail ?? [])].slice(0, TRAIL_LENGTH);
  return {
    id,
    revision,
    trail,
    text: itemOf({ revision, trail, savedAt, ...flattenContent(content) }),
  };
}

/** The id that a revision gets if another has taken its place. */
function forkOf({ id, trail }: Revision): string {
  return id + FORK + String(trail[0]);
}

export type RecordParser = (text: string) => Promise<GameRecord>;

/** Texts by name, all in today's form. Every method throws where storage is blocked or full. */
export interface Items {
  /** Call before the others. Resolves to the names of the older items that cannot be read. */
  open(parseRecord?: RecordParser): Promise<string[]>;
  names(): string[];
  get(name: string): string | null;
  /** `null` removes it. */
  set(name: string, text: string | null): void;
}

/** Every method throws where storage is blocked, full or damaged. */
export class GameStore {
  /** The name of each item that this page or another tab has written; `null` when all were cleared. */
  readonly changes = new Emitter<string | null>();
  readonly #items: Items;

  constructor(items: Items) {
    this.#items = items;
  }

  /** As `Items.open`. It also brings back what one tab has overwritten of another's. */
  async open(parseRecord?: RecordParser): Promise<string[]> {
    const damaged = await this.#items.open(parseRecord);
    this.#recover(this.names(SPARE_PREFIX));
    return damaged;
  }

  names(prefix: string): string[] {
    return this.#items.names().filter((name) => name.startsWith(prefix));
  }

  text(name: string): string | null {
    return this.#items.get(name);
  }

  setText(name: string, text: string | null): void {
    if (text === this.text(name)) return;
    this.#items.set(name, text);
    // Deferred, so that listeners find a game and its board's item both written.
    queueMicrotask(() => this.changes.emit(name));
  }

  read(name: string, version = VERSION): Fields | undefined {
    const text = this.text(name);
    return text === null ? undefined : parseItem(name, text, version);
  }

  write(name: string, fields: object): void {
    this.setText(name, itemOf(fields));
  }

  readGame(id: string): StoredGame | undefined {
    const text = this.text(GAME_PREFIX + id);
    return text === null ? undefined : parseGame(id, text);
  }

  /** As `readGame`, but its errors are for the visitor, and there is one for a game that is missing. */
  requireGame(id: string): StoredGame {
    try {
      const stored = this.readGame(id);
      if (stored) return stored;
    } catch (error) {
      throw storageProblem(error);
    }
    throw new BoardloreError('storage-failed', say('noSavedGame'));
  }

  has(id: string): boolean {
    return this.text(GAME_PREFIX + id) !== null;
  }

  isCurrent({ id, text }: Revision): boolean {
    return this.text(GAME_PREFIX + id) === text;
  }

  /**
   * Writes the revision after `base`. Of two tabs that write one item at the same moment the browser
   * keeps one, so each revision is also written under a name of its own, until the next replaces it.
   */
  put(id: string, content: GameContent, base?: Revision, savedAt = Date.now()): Revision {
    const next = revisionAfter(base, id, content, savedAt);
    try {
      if (base) this.#items.set(SPARE_PREFIX + forkOf(next), next.text);
      this.setText(GAME_PREFIX + id, next.text);
    } catch {
      // Storage that is nearly full may yet have room for one copy.
      this.#items.set(SPARE_PREFIX + forkOf(next), null);
      this.setText(GAME_PREFIX + id, next.text);
    }
    if (base) this.#items.set(SPARE_PREFIX + forkOf(base), null);
    return next;
  }

  /** Writes the next revision. If another tab has changed the game, this one becomes a version of its own. */
  update(base: Revision, content: GameContent): Revision {
    if (this.isCurrent(base) || !this.has(base.id)) return this.put(base.id, content, base);
    const latest = this.holding(base.id, content.record);
    if (latest) return this.put(base.id, content, latest);
    const isFree = [null, base.text].includes(this.text(GAME_PREFIX + forkOf(base)));
    return this.put(isFree ? forkOf(base) : base.id + FORK + newId(), content, base);
  }

  /** The game with this id, if it is this very record. Two tabs write the same when a flag falls in both. */
  holding(id: string, record: GameRecord): StoredGame | undefined {
    try {
      const stored = this.readGame(id);
      return stored && fingerprint(stored.record) === fingerprint(record) ? stored : undefined;
    } catch {
      return undefined;
    }
  }

  /** Makes a game of each revision that was overwritten, and clears away the spare copies that are done with. */
  #recover(names: readonly string[]): void {
    for (const name of names) {
      try {
        const id = name.slice(SPARE_PREFIX.length, name.lastIndexOf(FORK));
        const text = this.text(name);
        const [spare, game] = text === null ? [] : [parseGame(id, text), this.readGame(id)];
        if (!spare) continue;
        const isLatest = game && spare.trail.includes(game.trail[0]);
        if (isLatest && Math.abs(Date.now() - spare.savedAt) < SETTLED_MS) continue;
        const isKept =
          !game ||
          game.trail.includes(spare.trail[0]) ||
          (!spare.record.result && grewFrom(game.record, spare.record)) ||
          this.holding(id, spare.record);
        if (!isKept && !this.has(forkOf(spare))) this.setText(GAME_PREFIX + forkOf(spare), text);
        this.#items.set(name, null);
      } catch {
        // What is damaged, or has no room, is left as it is.
      }
    }
  }

  /** Where a revision is now, if another tab's write has displaced it. */
  findDisplaced(own: Revision): Revision | undefined {
    if (this.isCurrent(own)) return undefined;
    this.#recover([SPARE_PREFIX + forkOf(own)]);
    const moved = { ...own, id: forkOf(own) };
    return this.isCurrent(moved) ? moved : undefined;
  }
}
