// What is on a board, without a DOM. The element draws it, and forwards what the page and the visitor ask.
import { BoardloreError } from '../../games/errors.js';
import { say } from '../../locales/en/element.js';
import type { Message } from '../../locales/message.js';
import type { GameEnd } from '../../records/record.js';
import type { Engines } from '../play/computer.js';
import { Emitter } from '../play/emitter.js';
import type { MatchEvent } from '../play/match-events.js';
import type { Match } from '../play/match.js';
import type { Choices } from '../store/format.js';
import type { GameStore } from '../store/game-store.js';
import type { Hold, Presence, SessionEvent, SessionState, ShowCause } from './events.js';
import { FedMoves } from './fed-moves.js';
import { Memory } from './memory.js';
import { Notices, type Offer } from './notices.js';
import { OpenGame } from './open-game.js';
import { Preferences } from './preferences.js';
import type { Attributes, Part, Settings } from './settings.js';
import { type Origin, GAME_NAMES, SETUP_NAMES, loadOrigin, stampOf } from './setup.js';
import { Turnstile } from './turnstile.js';

export class Session {
  readonly events = new Emitter<SessionEvent>();
  readonly notices = new Notices(this.events);
  readonly store: GameStore;
  readonly #turnstile = new Turnstile();
  readonly #preferences: Preferences;
  readonly #fedMoves = new FedMoves();
  readonly #holds = new Set<Hold>();
  /** The set-up, and the attributes that it came from. */
  #loaded: { readonly origin: Origin; readonly attributes: Attributes } | undefined;
  #stamps: { readonly game: unknown; readonly setup: unknown } | undefined;
  /** Missing where the board saves nothing. */
  #memory: Memory | undefined;
  #problem: unknown;
  #shown: OpenGame | undefined;
  #stopListening: (() => void) | undefined;
  #stopFollowing: (() => void) | undefined;
  #presence: Presence = 'absent';
  #isFollowing = false;
  /** From the end of a game that was played here, until the visitor looks back over it. */
  #isEndNew = false;

  constructor(store: GameStore, engines: Engines) {
    this.store = store;
    this.#preferences = new Preferences(engines);
  }

  get state(): SessionState {
    const { match } = this;
    if (this.#problem !== undefined) return 'failed';
    if (!match || this.#holds.has('link')) return 'loading';
    if (this.#holds.has('lesson') || this.#holds.has('retry')) return 'lesson';
    if (this.#holds.has('editor')) return 'editing';
    if (!match.live) return match.isStudying ? 'studying' : 'finished';
    return match.isOpponent(match.game.turn) ? 'waiting' : 'playing';
  }

  get shown(): OpenGame | undefined {
    return this.#shown;
  }

  get match(): Match | undefined {
    return this.#shown?.match;
  }

  get origin(): Origin | undefined {
    return this.#loaded?.origin;
  }

  get diagram(): Origin['diagram'] {
    return this.origin?.diagram && !this.#shown?.hasWork ? this.origin.diagram : undefined;
  }

  get presence(): Presence {
    return this.#presence;
  }

  /** The match on the board, if the engine may be asked about it. */
  get analysable(): Match | undefined {
    const isOnShow = this.#presence !== 'absent' && !this.#holds.size && !this.diagram;
    return isOnShow && this.match?.allowsEngine ? this.match : undefined;
  }

  get settings(): Settings {
    return this.#preferences.settings;
  }

  get switches(): Readonly<Preferences['switches']> {
    return this.#preferences.switches;
  }

  /** A finished game keeps the review that was asked for at its end, whatever parts its board has. */
  get isReviewing(): boolean {
    const { kind, details } = this.match?.sheet ?? {};
    return (
      kind === 'finished' && details?.review !== undefined && this.settings.parts.has('actions')
    );
  }

  /** The result that deserves a card over the board. */
  get ending(): GameEnd | undefined {
    const timeline = this.state === 'finished' ? this.match?.timeline : undefined;
    const hasCard = this.shows('actions') && !this.#preferences.attributes.readonly;
    return (this.#isEndNew && hasCard && timeline?.isAtEnd && timeline.result) || undefined;
  }

  shows(part: Part): boolean {
    return (
      this.settings.parts.has(part) || (this.isReviewing && (part === 'moves' || part === 'review'))
    );
  }

  /** Takes the page's attributes as they are now. */
  configure(given: Attributes): void {
    const before = this.#stamps;
    const game = stampOf(given, GAME_NAMES);
    const { moves, isRestart } = this.#fedMoves.read(
      given.moves,
      game === before?.game && this.state !== 'failed' ? this.match : undefined,
    );
    const attributes = { ...given, moves };
    const { computer } = this.settings;
    const wasActive = this.match?.settings.isActive;
    const hasChanged = this.#preferences.configure(attributes);
    this.#stamps = { game, setup: stampOf(attributes, SETUP_NAMES) };
    if (this.#stamps.setup !== before?.setup) this.#load();
    if (isRestart) void this.inTurn(() => this.#restart());
    if (hasChanged) this.#apply();
    if (wasActive && computer !== this.settings.computer && this.match?.settings.isActive)
      this.match.resume();
  }

  /** Nothing happens on a board that is in no page, and no clock runs on one that is out of sight. */
  setPresence(presence: Presence): void {
    this.#presence = presence;
    if (presence === 'absent') this.#stopFollowing = void this.#stopFollowing?.();
    else if (!this.#stopFollowing) {
      this.#stopFollowing = this.store.changes.on((name) => void this.#follow(name));
      void this.#follow(null);
    }
    this.#apply();
  }

  hold(reason: Hold, isHeld: boolean): void {
    if (isHeld === this.#holds.has(reason)) return;
    this.#holds[isHeld ? 'add' : 'delete'](reason);
    this.#apply();
  }

  choose(choices: Choices): void {
    if (choices.level) this.match?.live?.setLevel(choices.level);
    this.#takeChoices(choices);
    this.#memory?.remember(choices);
    if (choices.level) this.#save();
  }

  dismissEnding(): void {
    this.#isEndNew = false;
    this.events.emit({ type: 'change' });
  }

  settled(): Promise<void> {
    return this.#turnstile.settled();
  }

  /** Runs `job` after the calls before it, and after the attributes have taken effect. */
  inTurn<T>(job: () => T | Promise<T>): Promise<T> {
    return this.#turnstile.inTurn(job);
  }

  /** As `inTurn`, but it rejects if the attributes give no game. */
  withMatch<T>(job: (match: Match) => T | Promise<T>): Promise<T> {
    return this.inTurn(() => {
      if (!this.match || this.#problem !== undefined) throw this.#problem;
      return job(this.match);
    });
  }

  /** Shows why the attributes give no game or lesson. `undefined` clears that. */
  fail(error: unknown, way?: Offer | (() => void)): void {
    this.#problem = error;
    if (error === undefined) this.notices.clear('setup');
    else this.notices.fail('setup', error, way);
    this.#apply();
  }

  /** A download that failed is worth another try. */
  readonly retry = (): void => {
    if (this.#problem === undefined || !this.#preferences.attributes.src) return;
    this.fail(undefined);
    this.#load();
  };

  /** The stored game of this id, on a board that saves. */
  async find(id: string, isPaused: boolean): Promise<OpenGame | undefined> {
    const stored = this.#memory?.find(id);
    return stored && OpenGame.of(stored, { isPaused });
  }

  /** The game before stays in the store. If it held any work, `message` is shown with the way back to it. */
  replace(
    next: OpenGame,
    cause: 'new' | 'opened' | 'restored',
    message?: Message,
    choices?: Choices,
  ): void {
    const before = this.#shown;
    const { computer, level } = this.settings;
    const way = this.notices.shown.get('discard');
    const isUntouched = before?.match.isUntouched;
    this.fail(undefined);
    this.#show(next, cause, choices);
    if (choices) this.#memory?.remember(choices);
    if (!message || !before) return;
    const run = (): void => {
      const isAsBefore = computer === this.settings.computer && level === this.settings.level;
      this.replace(
        before,
        'restored',
        say('broughtBack'),
        isAsBefore ? undefined : { computer, level },
      );
    };
    if (before.hasWork && !(way && isUntouched) && !before.isSameAs(next))
      this.notices.show('discard', { message, offer: { label: say('bringBack'), run } });
    else if (way && cause !== 'restored') this.notices.show('discard', way);
  }

  /** For the next visitor, all is as the attributes say. The last one's game is not offered. */
  forgetVisitor(next: OpenGame): void {
    this.#takeChoices(this.#preferences.authored);
    this.#preferences.switches = {};
    this.#show(next, 'new');
    this.#memory?.remember(undefined);
    this.notices.dismissAll();
    this.events.emit({ type: 'forget' });
  }

  async #restart(): Promise<void> {
    const game = this.#shown?.hasWork && (await this.origin?.start());
    if (game) this.replace(game, 'new');
  }

  #takeChoices(choices: Choices | undefined): void {
    if (!choices) return;
    this.events.emit({ type: 'choice', choices: this.#preferences.choose(choices) });
    this.#apply();
  }

  /** Brings the match in line with the attributes, the holds and the page. */
  #apply(): void {
    const { problem, attributes } = this.#preferences;
    if (problem === undefined) this.notices.clear('settings');
    else this.notices.fail('settings', problem);
    // The computer must not solve a puzzle that is still on its way.
    const isHeld =
      this.#turnstile.isLoading || this.#holds.size > 0 || attributes.readonly || attributes.puzzle;
    this.#shown?.name({ p1: attributes.nameP1, p2: attributes.nameP2 });
    this.match?.configure({
      ...this.#preferences.matchSettings(this.match.sheet.details.friend),
      isActive: this.#presence !== 'absent' && !isHeld && (problem ?? this.#problem) === undefined,
      isSeen: this.#presence === 'seen',
    });
    this.events.emit({ type: 'change' });
  }

  #load(): void {
    const fail = (error: unknown) => (): void => {
      const isDownload =
        this.#preferences.attributes.src && error instanceof BoardloreError && error.field !== 'at';
      this.fail(error, isDownload ? this.retry : undefined);
    };
    this.#turnstile.load(this.#prepare(this.#preferences.attributes).catch(fail));
    this.#apply();
  }

  async #prepare(attributes: Attributes): Promise<() => void> {
    const { storageKey, at, readonly = false } = attributes;
    const origin = await loadOrigin(attributes, this.origin);
    const before = this.origin?.key === origin.key ? this.#loaded?.attributes : undefined;
    const isUnlocked = before?.readonly && !readonly && storageKey && !this.#shown?.hasWork;
    // The game in progress stays if its set-up does, as after a mistake is corrected.
    if (before && before.storageKey === storageKey && !isUnlocked)
      return () => {
        this.#loaded = { origin, attributes: { ...attributes, readonly: before.readonly } };
        this.fail(undefined);
        if (before.at !== at)
          this.match?.browse((cursor) => cursor.goToTurn(origin.opening.moves.length));
        this.events.emit({ type: 'load' });
      };
    // A game that belongs to another storage key is not carried over.
    const carried = before && !(storageKey && before.storageKey) ? this.#shown : undefined;
    const memory = storageKey ? new Memory(this, storageKey, origin, readonly) : undefined;
    const recalled = (await memory?.recall(Boolean(carried))) ?? {};
    const game = recalled.game ?? carried ?? (await origin.start());
    return () => {
      this.#loaded = { origin, attributes };
      this.#problem = undefined;
      this.#memory = memory;
      this.notices.clear('storage');
      this.#show(game, game === carried ? 'updated' : 'setup', recalled.choices);
      this.fail(undefined);
      if (game === carried) this.#save();
      memory?.tell(recalled);
      this.events.emit({ type: 'load' });
    };
  }

  async #follow(name: string | null): Promise<void> {
    const [shown, memory] = [this.#shown, this.#memory];
    const news = shown && (await memory?.follow(name, shown));
    if (!news || shown !== this.#shown || memory !== this.#memory)
      return this.#takeChoices(news?.choices);
    const { game, place, choices, alternative } = news;
    // What came from the store is not written back.
    this.#isFollowing = true;
    if (place) shown?.match.follow(place.at, place.isPaused);
    if (game) this.#show(game, alternative ? 'followed' : 'updated', choices);
    else this.#takeChoices(choices);
    this.#isFollowing = false;
    memory?.tell(news);
  }

  #show(next: OpenGame, cause: ShowCause, choices?: Choices): void {
    const before = this.match;
    // Its clock stops, and it is saved once more.
    before?.configure({ isActive: false });
    this.#stopListening?.();
    this.#shown = next;
    const { match } = next;
    const { players, friend, review } = match.sheet.details;
    this.#isEndNew = !match.isPaused && !review && Boolean(players ?? friend);
    this.#stopListening = match.events.on((event) => this.#hear(event));
    if (cause !== 'updated') for (const topic of ['discard', 'fork']) this.notices.dismiss(topic);
    this.#takeChoices(choices);
    this.#apply();
    if (cause !== 'setup') this.#save();
    this.events.emit({ type: 'show', cause });
    // A game that comes back may have gone on elsewhere.
    if (cause === 'restored') void this.#follow(null);
  }

  /** A change is saved before anybody else hears of it. */
  #hear(event: MatchEvent): void {
    const { type } = event;
    if (type === 'end' || type === 'step') this.#isEndNew = type === 'end';
    if (type === 'beforemove' && event.source === 'person') this.notices.dismiss('discard');
    if (type === 'fork') this.#putAway();
    if (type === 'move' || type === 'edit' || type === 'details') this.#save();
    this.events.emit(event);
  }

  /** The game in play stays as it is, and the study that takes its place is saved as another. */
  #putAway(): void {
    this.#save();
    const reopen = this.#shown?.fork();
    const run = (): unknown =>
      reopen &&
      this.inTurn(async () => this.replace(await reopen(), 'restored', say('broughtBack')));
    const offer = { label: say('bringBack'), run };
    this.notices.show('fork', { message: say('analysedCopy'), offer });
  }

  readonly #save = (): void => {
    if (this.#shown && !this.#isFollowing) this.#memory?.save(this.#shown, this.#save);
  };

  /** With `resume`, a game goes on against the computer that it was played against. */
  openSaved(id: string, resume: boolean): Promise<void> {
    return this.inTurn(async () => {
      const stored = this.store.requireGame(id);
      const { players, lastLevel, friend } = stored.details;
      const choices =
        resume && players ? { ...players, level: lastLevel ?? players.level } : undefined;
      const game = await OpenGame.of(stored, { isPaused: !choices && !friend });
      this.replace(game, 'opened', undefined, choices);
    });
  }
}
