// Turn-taking between people and an opponent, without a DOM.
import type { Game, Turn } from '../../engine/rules/game.js';
import { BoardloreError } from '../../games/errors.js';
import { type Player, opponent as otherSide } from '../../games/ruleset.js';
import { say } from '../../locales/en/element.js';
import type { GameEnd, MoveNode } from '../../records/record.js';
import type { Clock } from './clock.js';
import { Emitter } from './emitter.js';
import type { MatchEvent, MoveSource } from './match-events.js';
import type { MatchDetails, MatchOptions, MatchSettings } from './match-options.js';
import { PACE, type Pace, sleep } from './pace.js';
import { Timekeeper } from './timekeeper.js';
import type { Timeline } from './timeline.js';

type Finder<T> = (game: Game, signal: AbortSignal) => Promise<T>;

export class Match {
  readonly events = new Emitter<MatchEvent>();
  readonly timeline: Timeline;
  readonly details: MatchDetails;
  thinking: 'move' | 'hint' | undefined;
  hint: string | undefined;
  /** Why the opponent cannot move. People may play both sides meanwhile. */
  failure: unknown;
  /** Whether the opponent's last reply found the person without hope. */
  isHopeless = false;
  readonly #pace: Pace;
  #settings: MatchSettings = { opponent: undefined, isActive: false, isStudy: false };
  #timekeeper: Timekeeper | undefined;
  /** Belongs to the current position. Every change aborts it, so no stale move can land. */
  #work = new AbortController();
  #flagTimer: ReturnType<typeof setTimeout> | undefined;
  #isPaused: boolean;
  /** Set while a visitor looks back over the game, where the opponent must not start a new line. */
  #isLookingBack: boolean;
  #isFollowing: boolean;
  /** The ending that was declared at this board, and the one that Undo has taken back. */
  #declared: GameEnd | undefined;
  #withdrawn: GameEnd | undefined;

  constructor(timeline: Timeline, options: MatchOptions = {}) {
    this.timeline = timeline;
    this.details = options.details ?? {};
    this.#pace = options.pace ?? PACE;
    this.#isPaused = options.isPaused ?? false;
    this.#isLookingBack = timeline.hasAhead;
    this.#isFollowing = options.isFollowing ?? false;
    this.#timekeeper = options.clock && new Timekeeper(options.clock, timeline);
  }

  get game(): Game {
    return this.timeline.game;
  }

  get settings(): MatchSettings {
    return this.#settings;
  }

  get clock(): Clock | undefined {
    return this.#timekeeper?.clock;
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  get isFollowing(): boolean {
    return this.#isFollowing;
  }

  get isOver(): boolean {
    return (this.#settings.isStudy ? this.game.result : this.timeline.result) !== null;
  }

  get mustPass(): boolean {
    return !this.isOver && this.game.legalMoves()[0] === 'pass';
  }

  /** Whether the board should take a move from a person now. */
  get awaitsPerson(): boolean {
    // A move that a friend has answered stands.
    const isSettled = this.details.friend && this.timeline.node.children[0]?.children.length;
    return (
      this.#settings.isActive && !this.isOver && !this.isOpponent(this.game.turn) && !isSettled
    );
  }

  /** Whether `resume` would bring a move. */
  get awaitsResume(): boolean {
    const { isActive, opponent } = this.#settings;
    const canReply = opponent?.reply !== undefined && this.isOpponent(this.game.turn);
    const isHeld = this.#isPaused || this.#isLookingBack;
    return isActive && isHeld && !this.timeline.result && (canReply || this.mustPass);
  }

  /** The side of the one person who plays an opponent, if that is how the game is played. */
  get person(): Player | undefined {
    const [p1, p2] = [this.isOpponent('p1'), this.isOpponent('p2')];
    return p1 === p2 ? undefined : p1 ? 'p2' : 'p1';
  }

  get canUndo(): boolean {
    if (this.#isResigned) return true;
    const { turns, turn } = this.game;
    const { friend } = this.details;
    if (friend && (turn !== friend || this.timeline.record.result)) return false;
    return this.#hasPerson
      ? turns.some((turn) => !this.isOpponent(turn.player) && turn.to)
      : turns.length > 0;
  }

  /** The engine stays out of a game with a friend until it is over. */
  get allowsEngine(): boolean {
    return !this.details.friend || this.timeline.record.result !== null;
  }

  get canRedo(): boolean {
    return this.timeline.hasAhead || this.#withdrawn !== undefined;
  }

  /** A game that has a result keeps it, and a variation has none to give. */
  get canResign(): boolean {
    const { record, isOnMainLine, canEndHere } = this.timeline;
    return !record.result && isOnMainLine && canEndHere;
  }

  isOpponent(player: Player): boolean {
    return this.failure === undefined && (this.#settings.opponent?.plays(player) ?? false);
  }

  configure(changes: Partial<MatchSettings>): void {
    const before = this.#settings;
    const after = (this.#settings = { ...before, ...changes });
    const keys = ['opponent', 'isActive', 'isStudy'] as const;
    if (keys.some((key) => before[key] !== after[key])) this.retry();
  }

  /** For a game that has not begun. */
  setClock(clock: Clock | undefined): void {
    this.#timekeeper = clock && new Timekeeper(clock, this.timeline);
  }

  retry(): void {
    this.failure = undefined;
    this.#advance();
  }

  /** Holds the opponent and the clock until `resume`, or until somebody moves. */
  pause(): void {
    this.#isPaused = true;
    this.clock?.stop();
    this.#advance();
    this.events.emit({ type: 'pause' });
  }

  resume(): void {
    if (!this.clock?.state.running) this.#timekeeper?.run();
    this.#goOn();
    this.events.emit({ type: 'pause' });
  }

  /** Returns `undefined` if a listener refused the move, or it came after the flag fell. */
  play(move: string, source: MoveSource): Turn | undefined {
    const { timeline } = this;
    if (this.#callFlag()) return undefined;
    if (this.isOver) throw new BoardloreError('game-over', say('playedAfterEnd', { move }));
    if (!this.#allows(this.game.clone().play(move), source)) return undefined;

    const { isStudy } = this.#settings;
    const { details } = this;
    const oldResult = timeline.record.result;
    // Moves that are tried in a study are no part of the game that was being played.
    if (isStudy && !this.person && !oldResult && details.players)
      details.players = this.#timekeeper = undefined;
    const turn = timeline.play(move);
    if (!isStudy || this.clock?.state.running) timeline.promote();
    const isReplayed = oldResult && (isStudy || timeline.record.result === oldResult);
    if (timeline.isOnMainLine && !isReplayed) {
      this.#timekeeper?.charge(turn.player);
      if (!isStudy || this.person) this.#notePlayers();
    }
    const { result } = this.game;
    this.#withdrawn = undefined;
    this.#goOn();
    this.events.emit({ type: 'move', turn, source });
    if (result) this.events.emit({ type: 'end', result });
    this.events.emit({ type: 'edit' });
    return turn;
  }

  /** Goes back to the last choice that a person made, or takes back a resignation. */
  undo(): void {
    if (!this.canUndo) return;
    this.browse((timeline) => {
      const { result } = timeline;
      if (result && this.#isResigned) {
        timeline.withdraw();
        this.#withdrawn = timeline.hasAhead ? undefined : result;
      } else {
        while (timeline.back() && this.#isPassedOver);
      }
      this.#rewindClock();
    });
  }

  redo(): void {
    if (!this.timeline.hasAhead) return this.#withdrawn && this.declare(this.#withdrawn);
    this.browse((timeline) => {
      while (timeline.forward() && this.#isPassedOver);
      this.#rewindClock();
    });
  }

  /** Moves about in the record, or edits it. */
  browse(action: (timeline: Timeline) => unknown, isFollowing = false): void {
    action(this.timeline);
    this.#isLookingBack = this.timeline.hasAhead;
    this.#isFollowing = isFollowing;
    this.isHopeless = false;
    this.#advance();
    this.events.emit({ type: 'step' });
    this.events.emit({ type: 'edit' });
  }

  /** Goes where another tab has gone. */
  follow(node: MoveNode, isPaused: boolean): void {
    this.#isPaused = isPaused;
    this.browse((timeline) => timeline.goTo(node), true);
  }

  /** Changes a comment or the details, which interrupts nobody. */
  annotate(action: (timeline: Timeline) => unknown): void {
    action(this.timeline);
    this.events.emit({ type: 'change' });
    this.events.emit({ type: 'edit' });
  }

  /** The person resigns; between two people, the one to move. */
  resign(): void {
    this.declare({ winner: otherSide(this.person ?? this.game.turn), reason: 'resignation' });
  }

  declare(result: GameEnd): void {
    if (!this.canResign) return;
    this.#declared = result;
    this.#withdrawn = undefined;
    this.browse((timeline) => {
      timeline.declare(result);
      this.clock?.stop();
    });
    this.events.emit({ type: 'end', result });
  }

  /** `undefined` if no person is to move, or the position changed first. */
  async suggest(find: Finder<string>): Promise<string | undefined> {
    if (this.isOver || this.isOpponent(this.game.turn) || this.mustPass || !this.allowsEngine)
      return undefined;
    const move = await this.#think('hint', this.#restartWork(), find);
    if (!move) return undefined;
    this.hint = move;
    this.events.emit({ type: 'hint', move });
    this.events.emit({ type: 'change' });
    return move;
  }

  get #hasPerson(): boolean {
    return !this.isOpponent('p1') || !this.isOpponent('p2');
  }

  /** In a game that is only being looked at, a resignation is history and stays. */
  get #isResigned(): boolean {
    const { result } = this.timeline;
    const isPlayed = !this.#settings.isStudy && !this.#isPaused && !this.details.friend;
    return result?.reason === 'resignation' && (isPlayed || result === this.#declared);
  }

  /** Undo and redo do not stop where a person has nothing to choose. */
  get #isPassedOver(): boolean {
    return this.#hasPerson && (this.isOpponent(this.game.turn) || this.mustPass);
  }

  #allows(turn: Turn, source: MoveSource): boolean {
    if (source === 'computer' || source === 'forced') return true;
    const { signal } = this.#work;
    let isAllowed = true;
    this.events.emit({ type: 'beforemove', turn, source, refuse: () => (isAllowed = false) });
    // A listener may itself have changed the position.
    return isAllowed && !signal.aborted;
  }

  /** A result counts for the lowest level that had a part in it. */
  #notePlayers(): void {
    const { details } = this;
    const now = this.#settings.opponent?.players;
    const before = this.timeline.path.length > 2 ? details.players : undefined;
    details.players = now && { ...now, level: Math.min(now.level, before?.level ?? now.level) };
  }

  #rewindClock(): void {
    if (!this.#isPaused && !this.timeline.record.result && this.timeline.isOnMainLine)
      this.#timekeeper?.rewind();
  }

  /** An opponent's flag falls only on a late move: it is not charged while it cannot think. */
  #callFlag(): boolean {
    const flagged = this.clock?.flagged;
    if (!flagged || (this.isOpponent(flagged) && this.game.turn !== flagged)) return false;
    this.browse(() => this.#timekeeper?.callFlag());
    this.events.emit({ type: 'end', result: { winner: otherSide(flagged), reason: 'time' } });
    return true;
  }

  #watchFlag(): void {
    clearTimeout(this.#flagTimer);
    const { clock } = this;
    const player = clock?.state.running?.player;
    if (!player || !this.#settings.isActive || this.isOpponent(player)) return;
    this.#flagTimer = setTimeout(
      () => this.#callFlag() || this.#watchFlag(),
      clock.leftFor(player),
    );
  }

  #goOn(): void {
    this.#isPaused = this.#isLookingBack = this.#isFollowing = false;
    this.#advance();
  }

  #restartWork(): AbortSignal {
    this.#work.abort();
    this.#work = new AbortController();
    this.thinking = this.hint = undefined;
    return this.#work.signal;
  }

  #advance(): void {
    const signal = this.#restartWork();
    const { isActive, opponent } = this.#settings;
    this.#watchFlag();
    if (isActive && !this.timeline.result && !this.#isPaused && !this.#isLookingBack) {
      if (this.mustPass) void this.#pass(signal);
      else if (this.isOpponent(this.game.turn)) void this.#askOpponent(signal);
      else if (this.person && !this.#isFollowing) opponent?.ponder?.(this.game.clone(), signal);
    }
    this.events.emit({ type: 'change' });
  }

  async #pass(signal: AbortSignal): Promise<void> {
    await sleep(this.#pace.passMs + (this.#isFollowing ? this.#pace.otherTabMs : 0));
    if (signal.aborted) return;
    this.#timekeeper?.excuse();
    this.play('pass', 'forced');
  }

  async #askOpponent(signal: AbortSignal): Promise<void> {
    const { opponent } = this.#settings;
    const ask = opponent?.reply?.bind(opponent);
    if (!ask) return;
    const reply = await this.#think('move', signal, async (game) => {
      if (this.#isFollowing)
        await sleep(this.#pace.otherTabMs + (this.clock?.leftFor(game.turn) ?? 0) / 10);
      if (signal.aborted) return undefined;
      const clock = this.#timekeeper?.excuse();
      const paceMs = Math.min(this.#pace.replyMs, (clock?.remainingMs ?? Infinity) / 100);
      return (await Promise.all([ask(game, { signal, clock }), sleep(paceMs)]))[0];
    });
    if (!reply || signal.aborted) return;
    this.isHopeless = reply.isDecided ?? false;
    this.play(reply.move, 'computer');
  }

  async #think<T>(
    purpose: 'move' | 'hint',
    signal: AbortSignal,
    find: Finder<T>,
  ): Promise<T | undefined> {
    this.thinking = purpose;
    this.events.emit({ type: 'change' });
    try {
      const found = await find(this.game.clone(), signal);
      if (signal.aborted) return undefined;
      this.thinking = undefined;
      return found;
    } catch (error) {
      if (signal.aborted) return undefined;
      this.thinking = undefined;
      this.failure = error;
      this.events.emit({ type: 'change' });
      this.events.emit({ type: 'failure', error });
      return undefined;
    }
  }
}
