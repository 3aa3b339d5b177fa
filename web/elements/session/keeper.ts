import { BoardloreError } from '../../games/errors.js';
import { say } from '../../locales/en/element.js';
import type { MatchOptions } from '../play/match-state.js';
import type { Choices } from '../store/format.js';
import type { GameStore, StoredGame } from '../store/game-store.js';
import { migrate } from '../store/migrate.js';
import { storageProblem } from '../store/problems.js';
import { type Alternative, Memory, type Recollection } from './memory.js';
import { type Notices, retryOffer } from './notices.js';
import type { OpenGame } from './open-game.js';
import type { Origin } from './setup.js';

/** Stands between a board and its memory, and tells the visitor when storage fails. Play goes on regardless. */
export class Keeper {
  readonly #store: GameStore;
  readonly #notices: Notices;
  /** Missing where the board saves nothing. */
  #memory: Memory | undefined;
  /** After a write has failed. The board must not follow the store then. */
  #isStoreBehind = false;
  #readings = 0;

  constructor(store: GameStore, notices: Notices) {
    this.#store = store;
    this.#notices = notices;
  }

  /** Reads what a board remembers. `adopt` makes that memory this keeper's. */
  async recall(
    storageKey: string | undefined,
    origin: Origin,
    isReadonly: boolean,
    mayBeEmpty: boolean,
    options: MatchOptions,
  ): Promise<Recollection & { adopt(): void }> {
    const memory = storageKey ? new Memory(this.#store, storageKey, origin, isReadonly) : undefined;
    let recalled: Recollection | undefined;
    let damage: unknown;
    try {
      const damaged = memory ? await migrate(this.#store) : [];
      recalled = await memory?.recall(mayBeEmpty, options);
      damage = damaged.find((name) => name.endsWith(`:${storageKey}`));
    } catch (error) {
      damage = error;
    }
    const adopt = (): void => {
      this.#memory = memory;
      this.#isStoreBehind = false;
      this.#notices.clear('storage');
      if (damage) this.#notices.fail('storage', storageProblem(damage));
      // Once there is a newer game, an old save that cannot be read is news only to the page.
      if (recalled?.game?.revision) this.#notices.dismiss('storage');
    };
    return { ...recalled, adopt };
  }

  /** `undefined` if there is none, or the board saves nothing, or storage fails. */
  find(id: string): StoredGame | undefined {
    try {
      return this.#memory && this.#store.readGame(id);
    } catch {
      return undefined;
    }
  }

  /** As `find`, for any board, but it says why there is none. */
  read(id: string): StoredGame {
    let stored: StoredGame | undefined;
    try {
      stored = this.#store.readGame(id);
    } catch (error) {
      throw storageProblem(error);
    }
    if (!stored) throw new BoardloreError('storage-failed', say('noSavedGame'));
    return stored;
  }

  /** `again` is offered if it fails. */
  save(shown: OpenGame, again: () => void): Alternative | undefined {
    try {
      const alternative = this.#memory?.save(shown);
      if (this.#isStoreBehind) this.#notices.clear('storage');
      this.#isStoreBehind = false;
      return alternative;
    } catch (error) {
      this.#isStoreBehind = true;
      const run = (): void => {
        this.#notices.clear('storage');
        again();
      };
      this.#notices.fail('storage', storageProblem(error), retryOffer(error, run));
      return undefined;
    }
  }

  /** Without choices, forgets them and the game before. */
  remember(choices: Choices | undefined): void {
    try {
      if (choices) this.#memory?.choose(choices);
      else this.#memory?.forget();
    } catch (error) {
      this.#notices.fail('storage', storageProblem(error));
    }
  }

  /** What has changed with the item of this name; `null` for any. */
  async follow(
    name: string | null,
    shown: OpenGame,
    options: MatchOptions,
  ): Promise<Recollection | undefined> {
    const memory = this.#memory;
    if (!memory?.concerns(name, shown) || this.#isStoreBehind || shown.isUnsaved) return undefined;
    const reading = ++this.#readings;
    const { revision } = shown;
    try {
      const news = await memory.follow(shown, options);
      const isOvertaken = reading !== this.#readings || shown.revision !== revision;
      return memory !== this.#memory || (news.game && isOvertaken)
        ? { choices: news.choices }
        : news;
    } catch (error) {
      this.#notices.fail('storage', storageProblem(error));
      return undefined;
    }
  }
}
