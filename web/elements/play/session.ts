// Which match an element shows: loading it, replacing it, and keeping it in storage.
import { type Game, loadGame } from '../../engine/game.js';
import { rulesSignature } from '../../games/resolve.js';
import { recordOf } from '../../records/record.js';
import { type Opening, open, openingKey, timelineOf } from './opening.js';
import { type Choices, Saves } from './saves.js';
import type { Timeline } from './timeline.js';

export interface SessionListener {
  /** `choices` are those that the visitor made before a reload. */
  opened(timeline: Timeline, choices: Choices): void;
  /** Loading has ended, with the reason if the opening is wrong. */
  settled(error: unknown): void;
  storageFailed(error: unknown): void;
}

export class Session {
  /** Settles when the latest request has, and never rejects. */
  loading: Promise<void> | undefined;
  readonly #listener: SessionListener;
  #opening: Opening | undefined;
  #key: string | undefined;
  #storageKey: string | undefined;
  #saves: Saves | undefined;
  #timeline: Timeline | undefined;
  #choices: Choices = {};

  constructor(listener: SessionListener) {
    this.#listener = listener;
  }

  /** The game in progress stays if the opening is the same, as after a mistake is corrected. */
  request(opening: Opening, storageKey: string | undefined): void {
    this.#load(async (isCurrent) => {
      const key = openingKey(opening);
      const kept = key === this.#key ? this.#timeline : undefined;
      if (kept && storageKey === this.#storageKey) return;
      // A game that belongs to another storage key is not carried over.
      const fresh = kept && !(storageKey && this.#storageKey) ? kept : await open(opening);
      const saves = storageKey
        ? new Saves(
            storageKey,
            key,
            () => localStorage,
            (error) => this.#listener.storageFailed(error),
          )
        : undefined;
      const saved = await saves?.load();
      if (!isCurrent()) return;
      this.#opening = opening;
      this.#key = key;
      this.#storageKey = storageKey;
      this.#saves = saves;
      this.#choices = saved?.choices ?? {};
      this.#show(saved?.timeline ?? fresh, this.#choices);
    });
  }

  /** Starts again from the opening, or anew in `shown` where a record of another game has been opened. */
  reset(shown?: Game): void {
    const opening = this.#opening;
    if (!opening) return;
    this.#load(async (isCurrent) => {
      let timeline = await open(opening);
      if (shown && rulesSignature(shown.ruleset) !== rulesSignature(timeline.game.ruleset)) {
        timeline = await timelineOf(
          recordOf(await loadGame(shown.ruleset, { drawRules: opening.drawRules })),
        );
      }
      if (isCurrent()) this.replace(timeline);
    });
  }

  replace(timeline: Timeline): void {
    this.#show(timeline, {});
    this.save();
  }

  save(choices: Choices = {}): void {
    Object.assign(this.#choices, choices);
    if (this.#timeline) this.#saves?.save({ timeline: this.#timeline, choices: this.#choices });
  }

  #show(timeline: Timeline, choices: Choices): void {
    this.#timeline = timeline;
    this.#listener.opened(timeline, choices);
  }

  #load(work: (isCurrent: () => boolean) => Promise<void>): void {
    const isCurrent = (): boolean => this.loading === loading;
    const finish = (error?: unknown): void => {
      if (!isCurrent()) return;
      this.loading = undefined;
      this.#listener.settled(error);
    };
    const loading: Promise<void> = work(isCurrent).then(() => finish(), finish);
    this.loading = loading;
  }
}
