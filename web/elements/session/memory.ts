// What one board remembers: a storage key with one set-up. It holds its game's id, and never the game.
import type { Fields } from '../../games/checks.js';
import { say } from '../../locales/en/element.js';
import { type Choices, HOUSE, fingerprint, grewFrom, readChoices } from '../store/format.js';
import { BOARD_PREFIX, GAME_PREFIX, type GameStore, type StoredGame } from '../store/game-store.js';
import { askToPersist } from '../store/persistence.js';
import { storageProblem } from '../store/problems.js';
import type { Notices } from './notices.js';
import { OpenGame } from './open-game.js';
import type { Origin } from './setup.js';

const TURNS_WORTH_KEEPING = 10;

interface BoardItem {
  /** None while the board shows its set-up unchanged. */
  readonly id?: string | undefined;
  /** The node on show, which counts only for this revision of the game. */
  readonly at?: number | undefined;
  readonly revision?: number | undefined;
  readonly paused?: boolean | undefined;
  /** The game that this one replaced. */
  readonly previous?: string | undefined;
  /** The fingerprint of the set-up's record, which changes when an author corrects a file. */
  readonly source?: string | undefined;
  readonly choices: Choices;
}

/** A stored game that the visitor may want instead of the one on the board, and why. */
interface Alternative {
  readonly id: string;
  readonly reason: 'previous' | 'sourceChanged' | 'keptBoth';
}

/** The button that leads to each. */
const OFFERS = {
  previous: 'bringBack',
  sourceChanged: 'openYours',
  keptBoth: 'openOther',
} as const;

/** How the board should change to be as the store says. */
export interface Recollection {
  /** Only where they differ from those last seen. */
  readonly choices?: Choices | undefined;
  readonly game?: OpenGame | undefined;
  readonly place?: { readonly at: number | undefined; readonly isPaused: boolean } | undefined;
  readonly alternative?: Alternative | undefined;
  /** Why something that the board had saved cannot be read. */
  readonly damage?: unknown;
}

/** The session whose memory it is. */
interface Owner {
  readonly store: GameStore;
  readonly notices: Notices;
  openSaved(id: string, resume: boolean): Promise<void>;
}

/** Where storage fails it tells the visitor, and play goes on. */
export class Memory {
  readonly #owner: Owner;
  readonly #store: GameStore;
  readonly #storageKey: string;
  readonly #name: string;
  readonly #origin: Origin;
  readonly #source: string;
  #knownChoices = '';
  /** After a write has failed. The board must not follow the store then. */
  #isStoreBehind = false;
  #readings = 0;

  /** A read-only board has a memory of its own, so that it never shows a visitor's moves. */
  constructor(owner: Owner, storageKey: string, origin: Origin, isReadonly: boolean) {
    this.#owner = owner;
    this.#store = owner.store;
    this.#storageKey = storageKey;
    this.#name =
      BOARD_PREFIX + JSON.stringify([storageKey, origin.key, ...(isReadonly ? ['readonly'] : [])]);
    this.#origin = origin;
    this.#source = fingerprint(origin.record);
  }

  /** What the board had when it was last open; no game if it had none and `mayBeEmpty`. */
  async recall(mayBeEmpty: boolean): Promise<Recollection> {
    try {
      const damage = (await this.#store.open()).find((name) =>
        name.endsWith(`:${this.#storageKey}`),
      );
      const item = this.#read();
      const found = { choices: this.#news(item.choices), damage };
      if (item.id && !this.#isOwn(item))
        return { ...found, alternative: { id: item.id, reason: 'sourceChanged' } };
      if (!item.id && mayBeEmpty) return found;
      const game = await this.#gameOf(item);
      const { isFresh, isPlayed } = game.match.sheet;
      const id = (isFresh || (!isPlayed && this.#isInPlay(item.previous))) && item.previous;
      return { ...found, game, alternative: id ? { id, reason: 'previous' } : undefined };
    } catch (damage) {
      return { damage };
    }
  }

  /** `undefined` if there is none, or storage fails. */
  find(id: string): StoredGame | undefined {
    try {
      return this.#store.readGame(id);
    } catch {
      return undefined;
    }
  }

  /** What has changed with the item of this name; `null` for any. */
  async follow(name: string | null, shown: OpenGame): Promise<Recollection> {
    const { revision } = shown;
    // A board whose game was deleted waits for any to come back.
    const isOurs =
      name === null || name === this.#name || name.startsWith(GAME_PREFIX + (revision?.id ?? ''));
    if (!isOurs || this.#isStoreBehind || shown.isUnsaved) return {};
    const reading = ++this.#readings;
    try {
      const news = await this.#compare(shown);
      const isOvertaken = reading !== this.#readings || shown.revision !== revision;
      return news.game && isOvertaken ? { choices: news.choices } : news;
    } catch (error) {
      this.#owner.notices.fail('storage', storageProblem(error));
      return {};
    }
  }

  /** Tells the visitor what a recollection has found beside the game. */
  tell({ alternative, damage, game }: Recollection): void {
    const { notices } = this.#owner;
    if (damage) notices.fail('storage', storageProblem(damage));
    // If a newer game has opened, a damaged old save fires `error` but shows no notice.
    if (damage && game?.revision) notices.dismiss('storage');
    if (!alternative || !this.find(alternative.id)) return;
    const { id, reason } = alternative;
    const run = (): unknown =>
      this.#owner.openSaved(id, true).catch((error: unknown) => notices.show('storage', { error }));
    notices.show('discard', { message: say(reason), offer: { label: say(OFFERS[reason]), run } });
  }

  /** `again` is offered if it fails. */
  save(shown: OpenGame, again: () => void): void {
    const before = shown.revision;
    try {
      this.#write(shown);
    } catch (error) {
      this.#isStoreBehind = true;
      return this.#owner.notices.fail('storage', storageProblem(error), again);
    }
    if (this.#isStoreBehind) this.#owner.notices.clear('storage');
    this.#isStoreBehind = false;
    if (before && before.id !== shown.revision?.id)
      this.tell({ alternative: { id: before.id, reason: 'keptBoth' } });
  }

  /** Without choices, leaves the next visitor no trace of this one. */
  remember(choices: Choices | undefined): void {
    try {
      this.#update((item) =>
        choices
          ? { choices: { ...Object(item['choices']), ...choices } }
          : { choices: {}, previous: undefined },
      );
      this.#news(this.#read().choices);
    } catch (error) {
      this.#owner.notices.fail('storage', storageProblem(error));
    }
  }

  /** What other tabs have done to the board or to `shown`. */
  async #compare(shown: OpenGame): Promise<Recollection> {
    const store = this.#store;
    const { revision: own, match } = shown;
    const displaced = own && store.findDisplaced(own);
    if (displaced) {
      shown.revision = displaced;
      return { alternative: { id: own.id, reason: 'keptBoth' } };
    }
    const remembered = this.#read();
    const isGuest = shown.isGuest && own && store.has(own.id);
    const item: BoardItem = isGuest
      ? { id: own.id, paused: match.isPaused, choices: {} }
      : remembered;
    if (!isGuest && item.id && !this.#isOwn(item)) return {};
    const choices = this.#news(remembered.choices);
    if (own ? own.id === item.id && store.isCurrent(own) : !(item.id && store.readGame(item.id))) {
      const isForThis = item.revision === (own?.revision ?? 0);
      const { at = match.timeline.place, paused: isPaused = match.isPaused } = isForThis
        ? item
        : {};
      const isSame = at === match.timeline.place && isPaused === match.isPaused && !choices;
      return isSame ? {} : { choices, place: { at, isPaused } };
    }
    const game = await this.#gameOf(item, true);
    game.isGuest = Boolean(isGuest && game.revision);
    const isOther = own && own.id !== game.revision?.id;
    return { choices, game, alternative: isOther ? { id: own.id, reason: 'previous' } : undefined };
  }

  #write(shown: OpenGame): void {
    const { match } = shown;
    shown.save(this.#store);
    const { id, revision = 0 } = shown.revision ?? {};
    const { place: at, record, path, node } = match.timeline;
    if (id && (record.result || path.length >= TURNS_WORTH_KEEPING || /^[^[]/.test(node.comment)))
      askToPersist();
    if (!shown.isGuest)
      this.#update((item) => {
        const previous = item['id'] && item['id'] !== id ? item['id'] : item['previous'];
        return { id, revision, at, paused: match.isPaused, source: this.#source, previous };
      });
  }

  #isInPlay(id: string | undefined): boolean {
    const { record, details } = (id && this.find(id)) || {};
    return record?.result === null && Boolean(details?.players ?? details?.friend);
  }

  #news(choices: Choices): Choices | undefined {
    const known = this.#knownChoices;
    this.#knownChoices = JSON.stringify(choices);
    return known === this.#knownChoices ? undefined : choices;
  }

  /** Whether the item's game began from this set-up. Without a fingerprint to go by, it must hold all of the file. */
  #isOwn({ id = '', source }: BoardItem): boolean {
    if (source?.startsWith(HOUSE) === this.#source.startsWith(HOUSE))
      return source === this.#source;
    const stored = this.#origin.isFromFile && this.#store.readGame(id);
    return !stored || grewFrom(stored.record, this.#origin.record);
  }

  async #gameOf(item: BoardItem, isFollowing = false): Promise<OpenGame> {
    const stored = item.id ? this.#store.readGame(item.id) : undefined;
    // The remembered place holds only for the revision at which it was saved.
    const isForThis = item.revision === (stored?.revision ?? 0);
    const isPaused = (stored || !item.id) && item.paused;
    const options = { isPaused, isFollowing };
    if (!stored) return this.#origin.start(options, isForThis ? item.at : undefined);
    const end = stored.head ?? stored.record.moves.length;
    return OpenGame.of(stored, options, isForThis ? item.at : end);
  }

  #read(): BoardItem {
    const fields = this.#store.read(this.#name) ?? {};
    const [id, previous, source] = ['id', 'previous', 'source'].map((name) =>
      typeof fields[name] === 'string' ? fields[name] : undefined,
    );
    const [at, revision] = ['at', 'revision'].map((name) =>
      typeof fields[name] === 'number' ? fields[name] : undefined,
    );
    const choices = readChoices(fields['choices']);
    return { id, at, revision, paused: fields['paused'] === true, previous, source, choices };
  }

  /** Changes only what is given, so that a tab that is behind undoes nothing. */
  #update(changes: (item: Fields) => Fields): void {
    let item: Fields = {};
    try {
      item = (this.#read() && this.#store.read(this.#name)) ?? {};
    } catch {
      // A damaged item is replaced. It holds no game, and was reported when the board loaded.
    }
    this.#store.write(this.#name, { choices: {}, ...item, ...changes(item) });
  }
}
