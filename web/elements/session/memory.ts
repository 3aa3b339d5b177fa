// What one board remembers: a storage key with one set-up. It only names its game, and so cannot harm one.
import type { Fields } from '../../games/checks.js';
import type { MatchOptions } from '../play/match-state.js';
import { type Choices, HOUSE, fingerprint, grewFrom, readChoices } from '../store/format.js';
import { BOARD_PREFIX, GAME_PREFIX, type GameStore } from '../store/game-store.js';
import { askToPersist } from '../store/persistence.js';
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
export interface Alternative {
  readonly id: string;
  readonly reason: 'previous' | 'sourceChanged' | 'keptBoth' | 'analysedCopy';
}

/** The button that leads to each. */
export const OFFERS = {
  previous: 'bringBack',
  sourceChanged: 'openYours',
  keptBoth: 'openOther',
  analysedCopy: 'openOther',
} as const;

/** How the board should change to be as the store says. */
export interface Recollection {
  /** Only where they differ from those last seen. */
  readonly choices?: Choices | undefined;
  readonly game?: OpenGame | undefined;
  readonly place?: { readonly at: number | undefined; readonly isPaused: boolean } | undefined;
  readonly alternative?: Alternative | undefined;
}

export class Memory {
  readonly #store: GameStore;
  readonly #name: string;
  readonly #origin: Origin;
  readonly #source: string;
  #knownChoices = '';

  /** A read-only board has a memory of its own, so that it never shows a visitor's moves. */
  constructor(store: GameStore, storageKey: string, origin: Origin, isReadonly: boolean) {
    this.#store = store;
    this.#name =
      BOARD_PREFIX + JSON.stringify([storageKey, origin.key, ...(isReadonly ? ['readonly'] : [])]);
    this.#origin = origin;
    this.#source = fingerprint(origin.record);
  }

  /** Whether a change to the item of this name may matter. A board whose game was deleted waits for any to come back. */
  concerns(name: string | null, shown: OpenGame): boolean {
    return (
      name === null ||
      name === this.#name ||
      name.startsWith(GAME_PREFIX + (shown.revision?.id ?? ''))
    );
  }

  /** What the board had when it was last open; no game if it had none and `mayBeEmpty`. */
  async recall(mayBeEmpty: boolean, options: MatchOptions): Promise<Recollection> {
    const item = this.#read();
    const choices = this.#news(item.choices);
    if (item.id && !this.#isOwn(item))
      return { choices, alternative: { id: item.id, reason: 'sourceChanged' } };
    if (!item.id && mayBeEmpty) return { choices };
    const game = await this.#gameOf(item, options);
    const previous = game.match.sheet.isFresh && item.previous;
    return {
      choices,
      game,
      alternative: previous ? { id: previous, reason: 'previous' } : undefined,
    };
  }

  /** What other tabs have done to the board or to `shown`. */
  async follow(shown: OpenGame, options: MatchOptions): Promise<Recollection> {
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
    const game = await this.#gameOf(item, { ...options, isFollowing: true });
    game.isGuest = Boolean(isGuest && game.revision);
    const isOther = own && own.id !== game.revision?.id;
    return { choices, game, alternative: isOther ? { id: own.id, reason: 'previous' } : undefined };
  }

  /** Returns the game that this one has parted from, if it has. */
  save(shown: OpenGame): Alternative | undefined {
    const { revision: before, match } = shown;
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
    if (!before || id === before.id) return undefined;
    return { id: before.id, reason: this.#store.isCurrent(before) ? 'analysedCopy' : 'keptBoth' };
  }

  choose(choices: Choices): void {
    this.#update((item) => ({ choices: { ...Object(item['choices']), ...choices } }));
    this.#news(this.#read().choices);
  }

  /** Leaves the next visitor no trace of this one. */
  forget(): void {
    this.#update(() => ({ choices: {}, previous: undefined }));
    this.#news({});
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

  async #gameOf(item: BoardItem, options: MatchOptions): Promise<OpenGame> {
    const stored = item.id ? this.#store.readGame(item.id) : undefined;
    // Another board has changed the game, and the place that it looked at is its own affair.
    const isForThis = item.revision === (stored?.revision ?? 0);
    const isPaused = (stored || !item.id) && item.paused;
    if (!stored)
      return this.#origin.start({ ...options, isPaused }, isForThis ? item.at : undefined);
    const end = stored.head ?? stored.record.moves.length;
    return OpenGame.of(stored, { ...options, isPaused }, isForThis ? item.at : end);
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
      // It was reported when the board loaded, and holds no game.
    }
    this.#store.write(this.#name, { choices: {}, ...item, ...changes(item) });
  }
}
