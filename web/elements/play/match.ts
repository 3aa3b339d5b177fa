// Turn-taking between people and their opponents, around one sheet.
import type { Game, Turn } from '../../engine/rules/game.js';
import { BoardloreError } from '../../games/errors.js';
import { PLAYERS, type Player, opponent as otherSide } from '../../games/ruleset.js';
import { say } from '../../locales/en/element.js';
import { type GameEnd, lineAfter } from '../../records/record.js';
import { LiveGame } from './live-game.js';
import type { MatchEvent, MoveSource } from './match-events.js';
import { type MatchOptions, type MatchSettings, MatchState, gameOf } from './match-state.js';
import { type FinishedGame, Study } from './notebooks.js';
import { PACE, type Pace, sleep } from './pace.js';
import { Selection } from './selection.js';
import type { Parts } from './sheet.js';
import type { Cursor, Notes } from './timeline.js';

/** What a view may do with a match: all that a visitor can. */
export type MatchView = Omit<
  Match,
  'live' | 'configure' | 'overrule' | 'retime' | 'follow' | 'setTag'
>;

export class Match extends MatchState {
  /** The half-made move. */
  selection = new Selection(this.game, false);
  hint: string | undefined;
  /** Whether the opponent's last reply found the person without hope. */
  isHopeless = false;
  readonly #pace: Pace;
  #flagTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(parts: Parts, options: MatchOptions = {}) {
    super(parts, options);
    this.#pace = options.pace ?? PACE;
  }

  configure(changes: Partial<MatchSettings>): void {
    const before = this.configured;
    const after = (this.configured = { ...before, ...changes });
    if (!after.isActive && before.isActive) this.retract = undefined;
    if (after.purpose !== before.purpose && !this.current.isPlayed) this.#openRecord();
    this.live?.setClock(after.clock);
    const keys = ['opponents', 'isActive', 'purpose'] as const;
    if (keys.some((key) => before[key] !== after[key])) this.retry();
    else this.#keepTime();
  }

  retry(): void {
    this.thought.failure = undefined;
    this.#advance();
  }

  /** Holds the opponent and the clock until `resume`, or until somebody moves. */
  pause(): void {
    this.waits.isPaused = true;
    this.#advance({ type: 'details' });
  }

  resume(): void {
    if (this.current.kind !== 'finished' || this.awaitsResume) this.#goOn({ type: 'details' });
  }

  /** A person's pick of a point, which may complete a move. */
  pick(point: string): void {
    const move = this.selection.pick(point);
    if (move) this.play(move, 'person');
    else this.events.emit({ type: 'pick' }, { type: 'change' });
  }

  /** Lets go of whatever is half chosen, after a drag to `point`. */
  release(point?: string): void {
    this.selection.clear(point);
    this.events.emit({ type: 'pick' }, { type: 'change' });
  }

  /** Returns `undefined` if a listener refused the move, or it came after the flag fell. */
  play(move: string, source: MoveSource): Turn | undefined {
    if (this.#callFlag()) return undefined;
    if (this.isOver) throw new BoardloreError('game-over', say('playedAfterEnd', { move }));
    const turn = this.game.clone().play(move);
    if (!this.#allows(turn, source)) return undefined;
    const isOwn = source === 'person' || source === 'script';
    const { live, timeline } = this;
    const known = timeline.node.children.find((child) => child.move === turn.move);
    if (live && !this.#isAnalysing(live)) {
      const seat = this.configured.opponents[turn.player];
      const isFair = !seat || (seat.kind === 'computer' && !isOwn);
      live.play(move, { players: this.configured.players, isFair });
      if (timeline.record.result) this.current = gameOf(live.parts);
    } else if (known && this.current.kind === 'live') timeline.goTo(known);
    else this.#notebook().play(move, !isOwn && this.hasPerson);
    const { result } = this.game;
    this.retract = undefined;
    const ending = result ? [{ type: 'end', result } as const] : [];
    this.#goOn({ type: 'move', turn, source }, ...ending, { type: 'edit' });
    return turn;
  }

  /** Takes back the last edit; in a game in play, or with none to take back, the last choice of a person. */
  undo(): void {
    const sheet = this.current;
    if (!this.canUndo || this.#callFlag()) return;
    if (this.retract) this.browse(this.retract);
    else if (sheet.kind === 'live') this.#stepOver((cursor) => cursor.back());
    else this.edit(() => sheet.undo(() => this.#pastOpponents((cursor) => cursor.back())));
  }

  redo(): void {
    const { current: sheet, live } = this;
    if (!this.canRedo || this.#callFlag()) return;
    if (sheet.kind !== 'live' && sheet.canRedo) this.edit(() => sheet.redo());
    else if (live && !this.timeline.hasAhead) this.browse(() => live.standHere());
    else this.#stepOver((cursor) => cursor.forward());
  }

  /** Moves about in the record, which changes nothing. */
  browse(action: (cursor: Cursor) => unknown, isFollowing = false): void {
    action(this.timeline);
    this.waits.isFollowing = isFollowing;
    this.#stay(!this.timeline.isAtEnd || this.live?.isAtHead === false);
  }

  /** Changes the lines of a finished game or a study. A game in play gives way to a study of it. */
  edit(change: (sheet: FinishedGame | Study) => unknown): void {
    if (!(this.live && this.hasDistantPlayer)) change(this.#notebook());
    this.#stay(true);
  }

  /** Lets an authority elsewhere set the game right. Nothing else reopens a finished game. */
  overrule(change: (sheet: LiveGame) => MatchEvent[]): void {
    const { parts } = this.current;
    const head =
      this.current.kind === 'live' ? parts.head : lineAfter(this.timeline.record.root).pop();
    const sheet = new LiveGame({ ...parts, head });
    const events = change(sheet);
    this.current = gameOf(sheet.parts);
    this.retract = undefined;
    if (events.length) this.#goOn(...events);
    else this.#advance({ type: 'details' });
  }

  /** Call when a server has given the clock new times, which interrupts nobody. */
  retime(): void {
    this.#keepTime();
    this.events.emit({ type: 'change' }, { type: 'details' });
  }

  /** Goes where another tab has gone. */
  follow(place: number | undefined, isPaused: boolean): void {
    this.waits.isPaused = isPaused;
    this.browse((cursor) => cursor.goToPlace(place), true);
  }

  /** Writes on the position, which interrupts nobody. */
  annotate(notes: Notes, isTyped = false): void {
    (this.live ?? this.#notebook()).annotate(notes, isTyped);
    this.#noted();
  }

  keepReview(review: unknown): void {
    this.noteHelp();
    (this.live ?? this.#notebook()).keepReview(review);
    this.#noted();
  }

  setTag(name: string, value: string | undefined): void {
    this.current.setTag(name, value);
  }

  /** The engine has shown a person something about a game that is still in play. */
  noteHelp(): void {
    const sheet = this.current;
    if (sheet.kind !== 'live' || !sheet.isUnaided || (sheet.isFresh && !this.person)) return;
    sheet.noteHelp();
    this.events.emit({ type: 'details' });
  }

  /** By default the person resigns; between two people, the one to move. */
  resign(player = this.seatedPerson ?? this.game.turn): void {
    if (!this.#callFlag() && this.canResign)
      this.#declare({ winner: otherSide(player), reason: 'resignation' });
  }

  /** `undefined` if no person is to move, or the position changed first. */
  async suggest(
    find: (game: Game, signal: AbortSignal) => Promise<string>,
  ): Promise<string | undefined> {
    if (this.isOver || this.isOpponent(this.game.turn) || this.mustPass || !this.allowsEngine)
      return undefined;
    const signal = this.thought.restart();
    const move = await this.thought.think('hint', () => find(this.game.clone(), signal));
    if (!move || signal.aborted) return undefined;
    this.hint = move;
    this.noteHelp();
    this.events.emit({ type: 'hint', move }, { type: 'change' });
    return move;
  }

  /** Makes a record that was not played here a study, if the board has study tools. A new game stays a game. */
  #openRecord(): void {
    const { kind, parts, isFresh } = this.current;
    const { purpose } = this.configured;
    const isStart = isFresh && !this.timeline.record.result;
    const isStudy = purpose === 'study' || (purpose === 'both' && !isStart);
    if (isStudy !== (kind === 'study')) this.current = isStudy ? new Study(parts) : gameOf(parts);
  }

  /** Where there are study tools, a move at an earlier position is analysis. */
  #isAnalysing(live: LiveGame): boolean {
    const isEarlier = !live.isAtHead && !this.timeline.isAtEnd;
    return isEarlier && this.configured.purpose !== 'play' && !this.hasDistantPlayer;
  }

  /** The sheet that takes an edit. A game in play takes none: it is put away, and a study takes its place. */
  #notebook(): FinishedGame | Study {
    const sheet = this.current;
    if (sheet.kind !== 'live') return sheet;
    sheet.clock?.run(undefined);
    if (sheet.isPlayed) {
      // A hint or analysis in the study could not mark the game any more, so the study counts as help.
      this.noteHelp();
      this.events.emit({ type: 'fork' });
    }
    return (this.current = new Study({ ...sheet.parts, isFresh: false }));
  }

  #declare(result: GameEnd): void {
    const sheet = this.live ?? this.#notebook();
    const { opponents, players } = this.configured;
    // The engine never resigns, so a resignation on its behalf makes the game unrated.
    const isFairTo = (player: Player): boolean =>
      !opponents[player] ||
      (opponents[player].kind === 'computer' &&
        (result.reason === 'time' || result.winner === player));
    if (sheet.kind === 'study') sheet.end(result);
    else if (sheet.kind === 'live') {
      const callOff = sheet.end(result, { players, isFair: PLAYERS.every(isFairTo) });
      const isFinal = result.reason !== 'resignation' || this.hasDistantPlayer;
      this.current = gameOf(sheet.parts);
      this.retract = isFinal ? undefined : () => (callOff(), (this.current = sheet));
    }
    this.waits.isLookingBack = this.isHopeless = false;
    this.#advance({ type: 'step' }, { type: 'end', result }, { type: 'edit' });
  }

  /** Undo and Redo do not stop where a person has nothing to choose. */
  #pastOpponents(step: (cursor: Cursor) => boolean): void {
    const { timeline, game } = this;
    while (step(timeline) && this.hasPerson && (this.isOpponent(game.turn) || this.mustPass));
  }

  #stepOver(step: (cursor: Cursor) => boolean): void {
    const { live } = this;
    const travel = (): void => this.#pastOpponents(step);
    this.browse(live?.isAtHead ? () => live.standHere(travel) : travel);
  }

  #allows(turn: Turn, source: MoveSource): boolean {
    if (source === 'computer' || source === 'forced') return true;
    const { signal } = this.thought;
    let isAllowed = true;
    this.events.emit({ type: 'beforemove', turn, source, refuse: () => (isAllowed = false) });
    // A listener may itself have changed the position.
    return isAllowed && !signal.aborted;
  }

  #callFlag(): boolean {
    const { clock } = this.current;
    const player = clock?.running;
    if (!player || clock.leftFor(player) > 0 || this.current.details.synced) return false;
    this.#declare({ winner: otherSide(player), reason: 'time' });
    return true;
  }

  /** An opponent is charged only while it thinks. */
  #keepTime(): void {
    const { live } = this;
    const { clock } = this.current;
    const { isActive, isSeen = true, opponents } = this.configured;
    clearTimeout(this.#flagTimer);
    if (!clock) return;
    // A server's clock runs whoever looks, and only the server calls its flag.
    if (live?.details.synced) return clock.run(live.timedPlayer);
    const timed = isActive && isSeen && !this.waits.isPaused ? live?.timedPlayer : undefined;
    const { isLookingBack, isFollowing } = this.waits;
    const isIdle = !live?.isAtHead || isLookingBack || isFollowing || this.failure !== undefined;
    const isExcused = timed && (opponents[timed]?.reply ? isIdle : live?.isAtHead && this.mustPass);
    const [before, player] = [clock.running, isExcused ? undefined : timed];
    clock.run(player);
    if (player)
      this.#flagTimer = setTimeout(
        () => this.#callFlag() || this.#keepTime(),
        clock.leftFor(player),
      );
    else if (before) this.events.emit({ type: 'details' });
  }

  #noted(): void {
    this.retract = undefined;
    this.events.emit({ type: 'change' }, { type: 'edit' });
  }

  #stay(isLookingBack: boolean): void {
    this.waits.isLookingBack = isLookingBack;
    this.isHopeless = false;
    this.retract = undefined;
    this.#advance({ type: 'step' }, { type: 'edit' });
  }

  #goOn(...events: MatchEvent[]): void {
    this.waits = { isPaused: false, isLookingBack: false, isFollowing: false };
    this.#advance(...events);
  }

  /** Every change ends here: the work on the old position is dropped, and that on the new one begins. */
  #advance(...events: MatchEvent[]): void {
    const signal = this.thought.restart();
    const { isActive, opponents } = this.configured;
    this.hint = undefined;
    this.selection = this.selection.update(this.game, this.awaitsPerson);
    this.#keepTime();
    if (isActive && !this.timeline.result && !this.waits.isPaused && !this.waits.isLookingBack) {
      if (this.isAutomatic) void this.#moveUnasked(signal);
      else if (this.person && !this.waits.isFollowing)
        opponents[otherSide(this.person)]?.ponder?.(this.game.clone(), signal);
    }
    this.events.emit({ type: 'change' }, ...events);
  }

  async #moveUnasked(signal: AbortSignal): Promise<void> {
    const game = this.game.clone();
    const { clock } = this.current;
    const { otherTabMs, passMs, replyMs } = this.#pace;
    const { mustPass } = this;
    if (this.waits.isFollowing) {
      await sleep(otherTabMs + (clock?.leftFor(game.turn) ?? 0) / 10);
      return void (signal.aborted || this.#goOn());
    }
    if (mustPass) return void (await sleep(passMs), signal.aborted || this.play('pass', 'forced'));
    const time = clock && {
      remainingMs: clock.leftFor(game.turn),
      incrementMs: clock.state.incrementMs,
    };
    const pause = sleep(Math.min(replyMs, (time?.remainingMs ?? Infinity) / 100));
    const opponent = this.configured.opponents[game.turn];
    const reply = await this.thought.think(
      'move',
      async () => (await Promise.all([opponent?.reply?.(game, { signal, clock: time }), pause]))[0],
    );
    if (signal.aborted) return;
    if (!reply) return this.#advance();
    this.isHopeless = reply.isDecided ?? false;
    this.play(reply.move, 'computer');
  }
}
