import type { ReactiveController } from 'lit';
import type { SearchLine } from '../../engine/search/options.js';
import { say } from '../../locales/en/element.js';
import type { GameEnd } from '../../records/record.js';
import { tellEvent, tellSelection } from '../narration.js';
import { Clock } from '../play/clock.js';
import { Emitter } from '../play/emitter.js';
import { findHint } from '../play/hint.js';
import type { BoardEvent, ShowCause } from '../play/match-events.js';
import type { Match } from '../play/match.js';
import { ComputerOpponent } from '../play/opponents/computer.js';
import { friendOn } from '../play/opponents/friend.js';
import type { ComputerSide, Opponent } from '../play/opponents/opponent.js';
import type { EnginePool } from '../play/pool.js';
import { Selection } from '../play/selection.js';
import { hasWork } from '../store/saved-match.js';
import type { Host } from './host.js';
import type { Notices } from './notices.js';
import type { SettingsController } from './settings-controller.js';

/** The match on the board, with the half-made move. Its events are all that other controllers hear of play. */
export class MatchController implements ReactiveController {
  readonly events = new Emitter<BoardEvent>();
  match: Match | undefined;
  selection: Selection | undefined;
  /** The search behind the last hint, from which its reason is drawn. */
  hintLine: SearchLine | undefined;
  readonly #host: Host;
  readonly #settings: SettingsController;
  readonly #notices: Notices;
  readonly #pool: EnginePool;
  /** Reasons for which nothing may happen, such as a load or the editor. */
  readonly #holds = new Set<string>();
  #stopListening: (() => void) | undefined;
  #opponent: { readonly key: string; readonly value: Opponent } | undefined;
  #selectionKey = '';
  #isSideTentative = false;
  #hasOfferedEnd = false;
  /** Set when a game that was played here ends, until the visitor looks back over it. */
  #isEndNew = false;

  constructor(host: Host, settings: SettingsController, notices: Notices, pool: EnginePool) {
    this.#host = host;
    this.#settings = settings;
    this.#notices = notices;
    this.#pool = pool;
    host.addController(this);
  }

  /** Whether a change of clock must wait for the next game. */
  get keepsOldClock(): boolean {
    const [own, wanted] = [this.match?.clock?.state, this.#settings.current.clock];
    return own?.initialMs !== wanted?.initialMs || own?.incrementMs !== wanted?.incrementMs;
  }

  /** The result that deserves a card over the board. */
  get ending(): GameEnd | undefined {
    const { match } = this;
    const isPlayed = match && !this.#host.readonly && (match.person || !match.settings.isStudy);
    const isShown = isPlayed && this.#isEndNew && this.#settings.shows('actions');
    return (isShown && match.timeline.result) || undefined;
  }

  dismissEnding(): void {
    this.#isEndNew = false;
    this.#host.requestUpdate();
  }

  /** The match starts at the next update, by when the settings that came with it are read. */
  show(match: Match, cause: ShowCause): void {
    const before = this.match;
    this.#stopListening?.();
    before?.configure({ isActive: false });
    this.match = match;
    this.#stopListening = match.events.on((event) => this.#hear(match, event));
    if (cause !== 'updated') {
      this.#hasOfferedEnd = false;
      this.#settings.addParts([]);
    }
    this.#isEndNew = !match.isPaused && Boolean(match.details.players ?? match.details.friend);
    this.#selectionKey = '';
    this.#hear(match, { type: 'change' });
    if (before) this.#hear(match, { type: 'show', cause });
    else this.events.emit({ type: 'show', cause });
  }

  /** A game that leaves the board loses no time. */
  putAside(): void {
    if (this.match?.clock?.state.running) this.match.pause();
  }

  hold(reason: string, isHeld: boolean): void {
    if (isHeld === this.#holds.has(reason)) return;
    if (isHeld) this.#holds.add(reason);
    else this.#holds.delete(reason);
    if (isHeld) this.match?.configure({ isActive: false });
    this.#host.requestUpdate();
  }

  pick(point: string): void {
    const { match, selection } = this;
    if (!match || !selection) return;
    const move = selection.pick(point);
    if (move) match.play(move, 'person');
    else this.#notices.speak(tellSelection(this.#settings.text, selection));
    this.#host.requestUpdate();
  }

  /** Lets go of whatever is half chosen. */
  release(): void {
    this.selection?.clear();
    this.#host.requestUpdate();
  }

  /** Arrow keys pass through every side in the list, so a side chosen by them starts no move. */
  chooseSide(computer: ComputerSide, isTentative: boolean): void {
    this.#isSideTentative = isTentative;
    if (isTentative) this.match?.pause();
    else this.match?.resume();
    this.#settings.choose({ computer });
  }

  async hint(): Promise<string | undefined> {
    const { seed } = this.#settings.current;
    return this.match?.suggest(
      async (game, signal) => (this.hintLine = await findHint(this.#pool, game, seed, signal)).move,
    );
  }

  hostConnected(): void {
    this.#pool.join(this);
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.match?.configure({ isActive: false });
    this.#pool.leave(this);
  }

  hostUpdate(): void {
    const { match } = this;
    if (!match) return;
    const before = match.settings;
    const opponent = this.#host.readonly ? undefined : this.#opponentFor(match);
    // The computer must not solve a puzzle that is still on its way.
    const canPlay = !this.#holds.size && !this.#host.puzzle && !this.#notices.shown.has('settings');
    this.#setClock(match);
    match.configure({
      opponent,
      isActive: this.#host.isConnected && canPlay && !this.#host.readonly,
      isStudy: this.#settings.shows('moves') && !match.details.friend,
    });
    const isSwitched =
      before.isActive && before.opponent?.players?.computer !== opponent?.players?.computer;
    if (isSwitched && opponent && !this.#isSideTentative && !match.isFollowing) match.resume();
    this.#isSideTentative = false;
  }

  #opponentFor({ details: { friend } }: Match): Opponent {
    const { computer, level, seed } = this.#settings.current;
    const key = friend ?? `${computer} ${level} ${seed}`;
    if (this.#opponent?.key !== key) {
      const value = friend
        ? friendOn(friend)
        : new ComputerOpponent(this.#pool, { computer, level }, seed);
      this.#opponent = { key, value };
    }
    return this.#opponent.value;
  }

  /** A game that has begun keeps the clock that it began with. */
  #setClock(match: Match): void {
    const { record, edits } = match.timeline;
    const isUntouched =
      !hasWork(match) || (!record.root.children.length && !record.result && !edits);
    const hasItsClock = !this.keepsOldClock && !this.#host.readonly;
    if (!isUntouched || hasItsClock || match.details.friend) return;
    const control = this.#host.readonly ? undefined : this.#settings.current.clock;
    match.setClock(control && new Clock(control));
  }

  #hear(match: Match, event: BoardEvent): void {
    if (event.type === 'change') {
      const key = `${match.game.hash} ${match.awaitsPerson}`;
      if (key !== this.#selectionKey)
        this.selection = new Selection(match.game, match.awaitsPerson);
      this.#selectionKey = key;
      this.#offerEnd(match);
      this.#host.requestUpdate();
    }
    if (event.type === 'end' || event.type === 'step') this.#isEndNew = event.type === 'end';
    this.#notices.speak(tellEvent(this.#settings.text, match, event));
    this.events.emit(event);
  }

  /** Once a game is enough. */
  #offerEnd(match: Match): void {
    if (!match.isHopeless || !match.canResign) return this.#notices.dismiss('hopeless');
    if (this.#hasOfferedEnd || !match.person || !this.#settings.shows('actions')) return;
    this.#hasOfferedEnd = true;
    const offer = { label: say('endIt'), run: () => match.resign() };
    this.#notices.show('hopeless', { message: say('hopeless'), offer });
    this.#notices.speak(this.#settings.text.of('hopeless'));
  }
}
