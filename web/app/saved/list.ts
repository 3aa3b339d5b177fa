import { type SavedGame, savedGames } from 'boardlore';
import { messageOf } from '../english.js';

/** Moves come in bursts, and the list is not worth a stutter. */
const SETTLE_MS = 250;

/** The visitor's games, kept up to date with every tab. */
export class GameList {
  games: readonly SavedGame[] = [];
  unreadable = 0;
  isPersistent = true;
  /** Why the list could not be read, or the last action failed. */
  problem = '';
  readonly #onChange: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    savedGames.watch(() => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => void this.refresh(), SETTLE_MS);
    });
    void this.refresh();
  }

  async refresh(): Promise<void> {
    // The board tells of storage that is blocked, and an empty list is then the truth.
    Object.assign(this, await savedGames.list().catch(() => ({})));
    this.#onChange();
  }

  async attempt(action: () => unknown): Promise<void> {
    this.problem = '';
    try {
      await action();
    } catch (error) {
      this.problem = messageOf(error);
    }
    await this.refresh();
  }
}
