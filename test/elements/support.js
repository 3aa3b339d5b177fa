// Tabs of one browser, without a browser.
import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { parseRecord } from '../../web/boardlore-engine.ts';
import { PACE } from '../../web/elements/play/pace.ts';
import { openRecord } from '../../web/elements/session/intents.ts';
import { Session } from '../../web/elements/session/session.ts';
import { GameStore } from '../../web/elements/store/game-store.ts';
import { Library } from '../../web/elements/store/library.ts';
import { MigratedItems } from '../../web/elements/store/migrate.ts';

// Not `vi.stubGlobal`: the quick tests load this file once, and another of them removes all stubs.
globalThis.indexedDB = {
  open() {
    throw new DOMException('These tabs have no database.', 'SecurityError');
  },
};

/** Plays at once, and the same move in the same position. */
const engines = {
  async search(game, { level = 0 }) {
    const moves = game.legalMoves();
    const move = moves[Number((game.hash + BigInt(level)) % BigInt(moves.length))];
    return { move, score: 0, winIn: null };
  },
};

/** Returns the function that ends it. */
export function useFakeTime() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] });
  return () => vi.useRealTimers();
}

/** As in Chromium, each tab sees its own writes at once and the others' later, and the last write wins. */
export class Browser {
  items;
  room = Infinity;
  #views = [];
  #writes = [];

  constructor(items = {}) {
    this.items = { ...items };
  }

  /** A page's own view of the storage. */
  openStore() {
    const view = { ...this.items };
    const write = (name, text) => {
      if (text === null) delete view[name];
      else view[name] = text;
      this.#writes.push([name, text]);
    };
    const methods = {
      getItem: (name) => view[name] ?? null,
      removeItem: (name) => write(name, null),
      setItem: (name, text) => {
        if (this.room < Infinity && JSON.stringify({ ...view, [name]: text }).length > this.room)
          throw new DOMException('Full', 'QuotaExceededError');
        write(name, text);
      },
    };
    const store = new GameStore(new MigratedItems(() => view));
    this.#views.push({ view: Object.setPrototypeOf(view, methods), store });
    return store;
  }

  async openTab(attributes) {
    const store = this.openStore();
    const session = new Session(store, engines);
    const tab = { session, store, attributes, library: new Library(store), errors: [] };
    session.events.on(({ type, choices, error }) => {
      if (type === 'choice') tab.attributes = { ...tab.attributes, ...choices };
      if (type === 'failure') tab.errors.push(error);
    });
    tab.set = (changes) => {
      session.configure((tab.attributes = { ...tab.attributes, ...changes }));
      return this.settle(session.settled());
    };
    tab.close = () => {
      session.setPresence('absent');
      this.#views = this.#views.filter((each) => each.store !== store);
    };
    session.setPresence('seen');
    await tab.set({});
    return tab;
  }

  /** Lets every tab hear of every write, and act on it. No time passes. Resolves as `job` does. */
  async settle(job) {
    let isDone = false;
    const outcome = Promise.resolve(job).finally(() => (isDone = true));
    outcome.catch(() => undefined);
    do {
      const writes = this.#writes.splice(0);
      for (const { view, store } of [{ view: this.items }, ...this.#views]) {
        const before = { ...view };
        for (const [name, text] of writes)
          if (text === null) delete view[name];
          else view[name] = text;
        for (const name of new Set(writes.map(([each]) => each)))
          if (view[name] !== before[name]) store?.changes.emit(name);
      }
      await vi.advanceTimersByTimeAsync(0);
    } while (!isDone || this.#writes.length);
    return outcome;
  }

  async wait(ms) {
    for (let left = ms; left > 0; left -= Math.max(PACE.replyMs, ms / 4)) {
      await vi.advanceTimersByTimeAsync(Math.min(left, Math.max(PACE.replyMs, ms / 4)));
      await this.settle();
    }
  }
}

export const fixture = (name) => readFileSync(`test/fixtures/${name}.json`, 'utf8');
export const XONIN = { game: 'xonin-shatar', storageKey: 'k' };
export const STUDY = { ...XONIN, storageKey: 'study', computer: 'none', controls: 'all' };

export async function open(attributes, browser = new Browser()) {
  const tab = await browser.openTab(attributes);
  const { session, library } = tab;
  const play = async (moves) => {
    for (const move of moves.split(' ')) {
      session.match.play(move === '?' ? session.match.game.legalMoves()[0] : move, 'person');
      await browser.wait(300);
    }
  };
  const list = async () => (await browser.settle(library.list())).games;
  const paste = async (text) =>
    browser.settle(
      openRecord(session, await browser.settle(parseRecord(`[Game "xonin-shatar"]\n${text}`))),
    );
  return Object.assign(tab, { browser, play, list, paste });
}
