import type { ReactiveController } from 'lit';
import type { SearchLine } from '../engine/search/options.js';
import type { TablesListener } from '../engine/search/warnings.js';
import { BoardloreError } from '../games/errors.js';
import { say } from '../locales/en/element.js';
import { ENGLISH, type Language } from '../locales/message.js';
import { fireFor } from './events.js';
import type { Renamer, Takeover, WholeBoard } from './extension.js';
import { Extensions } from './extensions.js';
import { type Host, storageKeyOf, watch } from './host.js';
import { tellEvent } from './narration.js';
import { LOW_TIME_MS } from './play/clock.js';
import type { Engines } from './play/computer.js';
import { findHint } from './play/hint.js';
import type { MatchView } from './play/match.js';
import type { EnginePool } from './play/pool.js';
import type { SessionEvent } from './session/events.js';
import type { Notices } from './session/notices.js';
import { Session } from './session/session.js';
import { SETTING_NAMES } from './session/settings.js';
import { SETUP_NAMES } from './session/setup.js';
import { awaitLink, stopAwaitingLink, whenLinkTaken } from './share/links.js';
import { store } from './store/saved-games.js';
import { type Wording, wordingIn } from './wording.js';

/** Ties a session to its element: attributes and the page's state go in, and words, events and redraws come out. */
export class Presenter implements WholeBoard, ReactiveController {
  readonly host: Host;
  pool: EnginePool;
  readonly session: Session;
  readonly notices: Notices;
  readonly extensions: Extensions;
  language = ENGLISH;
  text: Wording;
  hintLine: SearchLine | undefined;
  readonly #poolFor: (tables: string | undefined) => EnginePool;
  readonly #stringsChanged: () => boolean;
  #rename: Renamer | undefined;
  #page: { readonly document: Document; readonly window: Window | null } | undefined;
  #tick: ReturnType<typeof setTimeout> | undefined;
  readonly #wasLow = new Set<string>();
  #hasOfferedEnd = false;

  constructor(host: Host, poolFor: (tables: string | undefined) => EnginePool) {
    this.host = host;
    this.#poolFor = poolFor;
    this.pool = poolFor(undefined);
    const engines: Engines = {
      search: (game, options) => this.pool.search(game, options),
      ponder: (game, signal) => this.pool.ponder(game, signal),
    };
    this.session = new Session(store, engines);
    this.notices = this.session.notices;
    this.text = this.#wording();
    this.#stringsChanged = watch(host, ['strings', 'history', 'pieceNames']);
    this.session.events.on((event) => this.#hear(event));
    this.extensions = new Extensions(this);
    host.addController(this);
  }

  get takeover(): Takeover | undefined {
    const { diagram: pieces } = this.session;
    if (!pieces) return this.extensions.all.find(({ takeover }) => takeover)?.takeover;
    const scene = { pieces, arrows: this.extensions.marks.arrows };
    return { scene, status: '', hands: { p1: 0, p2: 0 }, pick: () => undefined };
  }

  /** The match that the visitor sees, which in a lesson or a puzzle is not the session's own. */
  get match(): MatchView | undefined {
    return this.takeover?.match ?? this.session.match;
  }

  speakIn(language: Language): void {
    this.language = language;
    this.text = this.#wording();
    this.host.requestUpdate();
  }

  renameWith(rename: Renamer): void {
    this.#rename = rename;
    this.text = this.#wording();
  }

  async hint(): Promise<string | undefined> {
    const { takeover, session } = this;
    if (takeover) return takeover.hint?.();
    return session.match?.suggest(
      async (game, signal) =>
        (this.hintLine = await findHint(this.pool, game, session.settings.seed, signal)).move,
    );
  }

  async settled(): Promise<void> {
    const { host, session, extensions } = this;
    do
      await Promise.all([
        host.updateComplete,
        session.settled(),
        extensions.loading,
        whenLinkTaken(),
      ]);
    while (host.isUpdatePending || extensions.loading);
  }

  /** Comes first in each update. */
  takeAttributes(): void {
    const { host } = this;
    if (this.#stringsChanged()) {
      this.notices.clear('strings');
      this.text = this.#wording();
    }
    this.#takeTables();
    const values = [...SETUP_NAMES, ...SETTING_NAMES].map((name) => [name, host[name]]);
    this.session.configure({ ...Object.fromEntries(values), storageKey: storageKeyOf(host) });
  }

  hostConnected(): void {
    const document = this.host.ownerDocument;
    this.#page = { document, window: document.defaultView };
    this.#listen('addEventListener');
    this.pool.join(this);
    awaitLink(this);
    this.#notePresence();
  }

  hostDisconnected(): void {
    this.#listen('removeEventListener');
    this.session.setPresence('absent');
    stopAwaitingLink(this);
    this.pool.leave(this);
  }

  /** Redraws a running clock, and warns a person whose time runs low. */
  hostUpdated(): void {
    clearTimeout(this.#tick);
    const { match } = this.session;
    const clock = match?.sheet.clock;
    const player = clock?.running;
    if (!match || !player || !this.host.isConnected) return;
    const left = clock.leftFor(player);
    const step = left <= LOW_TIME_MS ? 100 : 1000;
    if (left) this.#tick = setTimeout(() => this.host.requestUpdate(), left % step || step);
    if (left > LOW_TIME_MS) this.#wasLow.delete(player);
    else if (!this.#wasLow.has(player) && !match.isOpponent(player)) {
      this.#wasLow.add(player);
      this.notices.speak(this.text.of('lowTime'));
      this.session.events.emit({ type: 'lowtime' });
    }
  }

  readonly onTablesError: TablesListener = (error, { name }) => {
    if (name !== this.match?.game.ruleset.name) return;
    const message = say('withoutTables', { problem: error.explanation });
    this.notices.fail('tables', new BoardloreError(error.code, message));
  };

  #takeTables(): void {
    const pool = this.#poolFor(String(this.host.tables ?? '').trim() || undefined);
    if (pool === this.pool) return;
    this.notices.clear('tables');
    this.pool.leave(this);
    this.pool = pool;
    if (this.host.isConnected) pool.join(this);
    this.session.events.emit({ type: 'change' });
  }

  #listen(method: 'addEventListener' | 'removeEventListener'): void {
    const { document, window } = this.#page ?? {};
    document?.[method]('visibilitychange', this.#notePresence);
    for (const type of ['pagehide', 'pageshow']) window?.[method](type, this.#notePresence);
    window?.[method]('online', this.session.retry);
  }

  readonly #notePresence = (event?: Event): void => {
    const isHidden = this.#page?.document.hidden || event?.type === 'pagehide';
    this.session.setPresence(isHidden ? 'hidden' : 'seen');
  };

  #hear(event: SessionEvent): void {
    const { match } = this.session;
    if (event.type === 'change') this.host.requestUpdate();
    else if (event.type === 'choice') Object.assign(this.host, event.choices);
    else if (match && !this.takeover) {
      if (event.type === 'show' && event.cause !== 'updated') this.#hasOfferedEnd = false;
      // What a board shows first is no news.
      if (event.type !== 'show' || this.host.renderRoot.querySelector('.game'))
        this.notices.speak(tellEvent(this.text, match, event));
      this.#offerEnd(match);
    }
    fireFor(this.host, event);
  }

  /** Once a game is enough. */
  #offerEnd(match: MatchView): void {
    if (!match.isHopeless || !match.canResign) return this.notices.dismiss('hopeless');
    if (this.#hasOfferedEnd || !match.person || !this.session.shows('actions')) return;
    this.#hasOfferedEnd = true;
    const offer = { label: say('endIt'), run: () => match.resign() };
    this.notices.show('hopeless', { message: say('hopeless'), offer });
    this.notices.speak(this.text.of('hopeless'));
  }

  #wording(): Wording {
    const { strings, history, pieceNames } = this.host;
    const report = (error: unknown): void => this.notices.fail('strings', error);
    const text = wordingIn(this.language, strings ?? {}, report);
    if (history) text.history = () => String(history);
    return (pieceNames && this.#rename?.(text, pieceNames, report)) || text;
  }
}
