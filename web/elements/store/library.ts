// The store as a list. It loads on demand; `saved-games.ts` is its public face.
import { MAX_LEVEL } from '../../engine/search/levels.js';
import { BoardloreError } from '../../games/errors.js';
import { PLAYERS, type Player } from '../../games/ruleset.js';
import { say } from '../../locales/en/element.js';
import { parseRecord } from '../../records/parse.js';
import type { GameRecord } from '../../records/record.js';
import {
  backUpCollections,
  readWholeCollection,
  restoreCollections,
} from '../explorer/collection-backup.js';
import { COMPUTER_SIDES, type ComputerSide } from '../play/opponent.js';
import { timelineOf } from '../play/timeline.js';
import { gameNameOf } from '../share/correspondence.js';
import { type GameContent, check, fieldsOf, fingerprint, grewFrom, startKey } from './format.js';
import {
  FORK,
  GAME_PREFIX,
  type GameStore,
  type StoredGame,
  newId,
  parseGame,
} from './game-store.js';
import { askToPersist, isPersistent } from './persistence.js';
import { storageProblem } from './problems.js';

const BACKUP_VERSION = 1;

export interface SavedGame {
  readonly id: string;
  /** Rises with every change. */
  readonly revision: number;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** When it ended, where that is known. */
  readonly endedAt: number | undefined;
  readonly record: GameRecord;
  /** Who played it, and the lowest level that had a part in it. Neither is set for a game that was only opened or analysed. */
  readonly computer: ComputerSide | undefined;
  readonly level: number | undefined;
  /** The side of a friend who plays by link. */
  readonly friend: Player | undefined;
  /** Whether one person played the engine to the end, from the usual start and on one side. */
  readonly isRated: boolean;
  /** Whether the person took a hint, analysis or a move back. */
  readonly wasHelped: boolean;
}

export interface GameList {
  readonly games: SavedGame[];
  readonly unreadable: number;
  /** Whether the browser has promised to keep the games. */
  readonly isPersistent: boolean;
}

export interface ImportReport {
  readonly added: number;
  /** Those that were here already. Where the file has a later state of one, that takes its place. */
  readonly known: number;
  readonly unreadable: number;
  /** How many of the explorer's collections were added. */
  readonly collections: number;
}

export class Library {
  readonly #store: GameStore;
  /** By item name, so that a list costs a parse only for what has changed. */
  readonly #parsed = new Map<string, StoredGame>();

  constructor(games: GameStore) {
    this.#store = games;
  }

  async list(): Promise<GameList> {
    const { games, unreadable } = await this.#readAll();
    // Of the versions of one game, the oldest that has ended counts.
    const counted = new Map<string, string>();
    for (const { id } of games
      .filter(({ record }) => record.result)
      .sort(byAge)
      .reverse())
      counted.set(familyOf(id), id);
    return {
      games: games
        .filter(hasContent)
        .map((game) => summaryOf(game, counted.get(familyOf(game.id)) === game.id)),
      unreadable,
      isPersistent: await isPersistent(),
    };
  }

  async add(records: readonly GameRecord[]): Promise<string[]> {
    const contents = [];
    for (const record of records) contents.push(contentOf((await timelineOf(record)).record));
    const known = new Map<string, string[]>();
    const remember = (content: GameContent, id: string): string => {
      known.set(identityOf(content), [...(known.get(identityOf(content)) ?? []), id]);
      return id;
    };
    for (const game of (await this.#readAll()).games) remember(game, game.id);
    const savedAt = Date.now() - records.length;
    return importEach(contents, (content, index) => {
      // A game with a friend is found by the name in its links.
      const name = content.details.friend && gameNameOf(content.record);
      const ids = [...(name ? [name] : []), ...(known.get(identityOf(content)) ?? [])];
      const id = ids.find((each) => this.#isKnown(each, content));
      // Another version of a game that is here must not count a second time.
      const [first] = ids.filter((each) => this.#store.has(each));
      const free = first ? first + FORK + newId() : name || newId();
      return id ?? remember(content, this.#store.put(free, content, undefined, savedAt + index).id);
    });
  }

  async remove(id: string): Promise<() => void> {
    try {
      const text = this.#store.text(GAME_PREFIX + id);
      this.#store.setText(GAME_PREFIX + id, null);
      return () => this.#store.setText(GAME_PREFIX + id, text);
    } catch (error) {
      refuse(error);
    }
  }

  /** The items go in as they are, so no limit of the record format applies. */
  async backUp(): Promise<string> {
    const { games } = await this.#readAll();
    const entries = games.filter(hasContent).map(({ id, text }) => `${JSON.stringify(id)}:${text}`);
    const collections = JSON.stringify(await backUpCollections().catch(refuse));
    return `{"boardlore":"backup","version":${BACKUP_VERSION},"games":{\n${entries.join(',\n')}\n},"collections":${collections}}\n`;
  }

  async restore(text: string): Promise<ImportReport | undefined> {
    if (!text.trimStart().startsWith('{') || !/"boardlore"\s*:\s*"backup"/.test(text))
      return undefined;
    const { items, collections: listed } = readBackup(text);
    const whole = listed.flatMap((collection) => readWholeCollection(collection) ?? []);
    const games: StoredGame[] = [];
    for (const [id, item] of items) {
      try {
        const game = parseGame(id, JSON.stringify(item));
        await timelineOf(game.record);
        games.push(game);
      } catch {
        // It is counted below.
      }
    }
    const added = importEach(games, (game) => {
      const ids = [game.id, game.id + FORK + fingerprint(game.record)];
      if (ids.some((id) => this.#isKnown(id, game))) return false;
      const free = ids.find((id) => !this.#store.has(id)) ?? game.id + FORK + newId();
      this.#store.setText(GAME_PREFIX + free, game.text);
      return true;
    }).filter(Boolean).length;
    const collections = await restoreCollections(whole).catch(refuse);
    if (collections) this.#store.changes.emit(null);
    return {
      added,
      known: games.length - added,
      unreadable: items.length - games.length + listed.length - whole.length,
      collections,
    };
  }

  async #readAll(): Promise<{ games: StoredGame[]; unreadable: number }> {
    try {
      const damaged = await this.#store.open(parseRecord);
      const ids = this.#store.names(GAME_PREFIX).map((name) => name.slice(GAME_PREFIX.length));
      const games = ids.flatMap((id) => this.#read(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
      return { games, unreadable: damaged.length + ids.length - games.length };
    } catch (error) {
      refuse(error);
    }
  }

  #read(id: string): StoredGame | undefined {
    const known = this.#parsed.get(id);
    if (known && this.#store.isCurrent(known)) return known;
    try {
      const game = this.#store.readGame(id);
      if (game) this.#parsed.set(id, game);
      return game;
    } catch {
      return undefined;
    }
  }

  /** Whether the game under `id` is this one at another time. If it is the earlier, this one takes its place. */
  #isKnown(id: string, other: GameContent & Partial<StoredGame>): boolean {
    const own = this.#read(id);
    if (!own) return false;
    const { trail = [], revision, text } = other;
    const isOlder = (revision ?? 0) <= own.revision && leadsTo(other, own);
    if (own.trail.includes(trail[0] ?? '') || isOlder) return true;
    const isNewer =
      (revision ?? Infinity) > own.revision && leadsTo(own, other) && !own.deleted?.length;
    if (!trail.includes(own.trail[0] ?? '') && !isNewer) return false;
    if (text) this.#store.setText(GAME_PREFIX + id, text);
    else
      this.#store.put(
        id,
        { ...own, record: other.record, at: other.at, head: undefined },
        own,
        own.savedAt,
      );
    return true;
  }
}

/** Storage may fill on the way, and the error then says how far it got. */
function importEach<Item, Outcome>(
  items: readonly Item[],
  keep: (item: Item, index: number) => Outcome,
): Outcome[] {
  askToPersist();
  return items.map((item, index) => {
    try {
      return keep(item, index);
    } catch (cause) {
      if (!/quota/i.test((cause as Error).name)) throw storageProblem(cause);
      const message = say('importStopped', { done: index, count: items.length });
      throw new BoardloreError('storage-failed', message, { cause });
    }
  });
}

function refuse(error: unknown): never {
  throw storageProblem(error);
}

function readBackup(text: string): { items: [string, unknown][]; collections: unknown[] } {
  try {
    const { version, games, collections = [] } = fieldsOf('backup', JSON.parse(text));
    check.integer('version', version, BACKUP_VERSION, BACKUP_VERSION);
    return {
      items: Object.entries(fieldsOf('games', games)),
      collections: check.list('collections', collections, (_, collection) => collection),
    };
  } catch (cause) {
    throw new BoardloreError('invalid-record', say('badBackup'), { cause });
  }
}

/** Equal for copies of one game. Of games that nobody played here, even a comment makes another. */
function identityOf({ record, details: { players, friend } }: GameContent): string {
  if (!players && !friend) return fingerprint(record);
  return JSON.stringify([startKey(record), record.moves, record.result, players, friend]);
}

/** Whether `later` has all that the first has, and keeps its result. */
function leadsTo({ record }: GameContent, { record: later }: GameContent): boolean {
  const end = ({ moves, result }: GameRecord): string => JSON.stringify([moves, result]);
  const hasTags = Object.entries(record.tags).every(([name, value]) => later.tags[name] === value);
  return grewFrom(later, record) && hasTags && (!record.result || end(record) === end(later));
}

/** The tags `Computer`, `Level`, `Unrated` and `Helped`, or `Friend`, say who played. Other values are another program's. */
function contentOf(record: GameRecord): GameContent {
  const { Computer, Level, Friend, Unrated, Helped, ...tags } = record.tags;
  const computer = COMPUTER_SIDES.find((side) => side === Computer);
  const level = Number(Level);
  const isLevel = Number.isInteger(level) && level >= 1 && level <= MAX_LEVEL;
  const players = computer && isLevel ? { computer, level } : undefined;
  const friend = PLAYERS.find((player) => player === Friend);
  const details = {
    players,
    friend,
    unrated: Unrated === '1' || undefined,
    helped: Helped === '1' || undefined,
  };
  const at = record.moves.length;
  return (players ?? friend)
    ? { record: { ...record, tags }, at, details }
    : { record, at, details: {} };
}

const familyOf = (id: string): string => id.split(FORK)[0] ?? id;

function byAge(a: StoredGame, b: StoredGame): number {
  return a.id.length - b.id.length || (a.id < b.id ? -1 : 1);
}

/** A new game that nobody has moved in is not worth a line. */
function hasContent({ record: { root, position }, details, deleted }: StoredGame): boolean {
  return Boolean(
    root.children.length || root.comment || position || deleted?.length || details.friend === 'p1',
  );
}

function summaryOf(
  { id, revision, savedAt, record, details }: StoredGame,
  isFirst: boolean,
): SavedGame {
  const { players, friend, unrated, helped = false } = details;
  const { computer, level } = players ?? {};
  const isPlain = !unrated && !record.position && isFirst;
  const isRated = record.result !== null && (computer === 'p1' || computer === 'p2') && isPlain;
  return {
    id,
    revision,
    savedAt,
    endedAt: details.endedAt,
    record,
    computer,
    level,
    friend,
    isRated,
    wasHelped: helped,
  };
}
