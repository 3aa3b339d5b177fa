// Turn-taking between people and their opponents, around one sheet.
import type { Game, Turn } from '../../engine/rules/game.js';
import { BoardloreError } from '../../games/errors.js';
import { PLAYERS, opponent as otherSide } from '../../games/ruleset.js';
import { say } from '../../locales/en/element.js';
import { type GameEnd, lineAfter } from '../../records/record.js';
import { LiveGame } from './live-game.js';
import type { MatchEvent, MoveSource } from './match-events.js';
import { type MatchOptions, type MatchSettings, MatchState } from './match-state.js';
import { type FinishedGame, Study } from './notebooks.js';
import { PACE, type Pace, sleep } from './pace.js';
import { Selection } from './selection.js';
import type { Parts } from './sheet.js';
import { sheetFor } from './sheets.js';
import type { Cursor, Notes } from './timeline.js';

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
    const sheet = this.current;
    if (!after.isActive && before.isActive) this.retract = undefined;
    this.current = sheetFor(sheet, after.purpose);
    if (this.current.kind === 'live') this.current.setClock(after.clock);
    const keys = ['opponents', 'isActive', 'purpose'] as const;
    if (sheet !== this.current || keys.some((key) => before[key] !== after[key])) this.retry();
    else this.#keepTime();
  }

  retry(): void {
    this.thought.failure = undefined;
    this.#advance();
  }

  /** Holds the opponent and the clock until `resume`, or until somebody moves. */
  pause(): void {
    this.waits.isPaused = true;
    this.#advance({ type: 'pause' });
  }

  resume(): void {
    if (this.current.kind !== 'finished' || this.awaitsResume) this.#goOn({ type: 'pause' });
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
    const wasLive = this.current;
    // Where there are study tools, a move at an earlier position is analysis.
    if (
      wasLive.kind === 'live' &&
      !wasLive.isAtHead &&
      !this.#isAtEnd &&
      this.configured.purpose !== 'play'
    )
      this.#toStudy();
    const sheet = this.current;
    if (sheet.kind !== 'live') sheet.play(move, !isOwn && this.hasPerson);
    else {
      const seat = this.configured.opponents[turn.player];
      const isFair = !seat || (seat.kind === 'computer' && !isOwn);
      sheet.play(move, { players: this.configured.players, isFair });
    }
    const { result } = this.game;
    this.current = sheetFor(sheet, this.configured.purpose);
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
    const sheet = this.current;
    if (!this.canRedo || this.#callFlag()) return;
    if (sheet.kind !== 'live' && sheet.canRedo) this.edit(() => sheet.redo());
    else if (sheet.kind === 'live' && !this.timeline.hasAhead) this.browse(() => sheet.standHere());
    else this.#stepOver((cursor) => cursor.forward());
  }

  /** Moves about in the record, which changes nothing. */
  browse(action: (cursor: Cursor) => unknown, isFollowing = false): void {
    action(this.timeline);
    const sheet = this.current;
    this.waits.isFollowing = isFollowing;
    this.#stay(!this.#isAtEnd || (sheet.kind === 'live' && !sheet.isAtHead));
  }

  /** Changes the lines of a finished game or a study. A game in play gives way to a study of it. */
  edit(change: (sheet: FinishedGame | Study) => unknown): void {
    if (this.current.kind === 'live') this.#toStudy();
    if (this.current.kind !== 'live') change(this.current);
    this.#stay(true);
  }

  /** Lets an authority elsewhere set the game right. Nothing else reopens a finished game. */
  overrule(change: (sheet: LiveGame) => MatchEvent[]): void {
    const parts = this.current.handOver();
    const head =
      this.current.kind === 'live' ? parts.head : lineAfter(this.timeline.record.root).pop();
    const sheet = new LiveGame({ ...parts, head });
    const events = change(sheet);
    this.current = sheetFor(sheet, this.configured.purpose);
    this.retract = undefined;
    if (events.length) this.#goOn(...events);
    else this.#advance({ type: 'pause' });
  }

  /** Call when a server has given the clock new times, which interrupts nobody. */
  retime(): void {
    this.#keepTime();
    this.events.emit({ type: 'change' }, { type: 'pause' });
  }

  /** Goes where another tab has gone. */
  follow(place: number | undefined, isPaused: boolean): void {
    this.waits.isPaused = isPaused;
    this.browse((cursor) => cursor.goToPlace(place), true);
  }

  /** Writes on the position, which interrupts nobody. */
  annotate(notes: Notes, isTyped = false): void {
    this.current.annotate(notes, isTyped);
    this.#noted();
  }

  keepReview(review: unknown): void {
    this.noteHelp();
    this.current.keepReview(review);
    this.#noted();
  }

  /** The engine has shown a person something about a game that is still in play. */
  noteHelp(): void {
    const sheet = this.current;
    if (!sheet.isUnaided || (sheet.isFresh && !this.person)) return;
    sheet.noteHelp();
    this.events.emit({ type: 'pause' });
  }

  /** By default the person resigns; between two people, the one to move. */
  resign(player = this.seatedPerson ?? this.game.turn): void {
    if (!this.#callFlag()) this.declare({ winner: otherSide(player), reason: 'resignation' });
  }

  declare(result: GameEnd): void {
    const sheet = this.current;
    if (sheet.kind === 'finished' || !sheet.canEnd) return;
    const retract =
      sheet.kind === 'study'
        ? sheet.end(result)
        : sheet.end(result, {
            players: this.configured.players,
            isFair: PLAYERS.every((player) => {
              const kind = this.configured.opponents[player]?.kind;
              // The engine never resigns.
              return (
                !kind ||
                (kind === 'computer' && (result.reason === 'time' || result.winner === player))
              );
            }),
          });
    const isFinal = !retract || result.reason !== 'resignation' || this.hasDistantPlayer;
    this.current = sheetFor(sheet, this.configured.purpose);
    this.waits.isLookingBack = this.isHopeless = false;
    this.retract = isFinal ? undefined : () => (retract(), (this.current = sheet));
    this.#advance({ type: 'step' }, { type: 'end', result }, { type: 'edit' });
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

  get #isAtEnd(): boolean {
    return !this.timeline.hasAhead && this.timeline.isOnMainLine;
  }

  #toStudy(): void {
    if (!this.hasDistantPlayer) this.current = new Study(this.current.handOver());
  }

  /** Undo and Redo do not stop where a person has nothing to choose. */
  #pastOpponents(step: (cursor: Cursor) => boolean): void {
    const { timeline, game } = this;
    while (step(timeline) && this.hasPerson && (this.isOpponent(game.turn) || this.mustPass));
  }

  #stepOver(step: (cursor: Cursor) => boolean): void {
    const sheet = this.current;
    const travel = (): void => this.#pastOpponents(step);
    this.browse(sheet.kind === 'live' && sheet.isAtHead ? () => sheet.standHere(travel) : travel);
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
    this.declare({ winner: otherSide(player), reason: 'time' });
    return true;
  }

  /** An opponent is charged only while it thinks. */
  #keepTime(): void {
    const sheet = this.current;
    const { clock } = sheet;
    const { isActive, isSeen = true, opponents } = this.configured;
    clearTimeout(this.#flagTimer);
    if (!clock || sheet.kind !== 'live') return;
    // A server's clock runs whoever looks, and only the server calls its flag.
    if (sheet.details.synced) return clock.run(sheet.timedPlayer);
    const timed = isActive && isSeen && !this.waits.isPaused ? sheet.timedPlayer : undefined;
    const isIdle = this.waits.isLookingBack || this.waits.isFollowing || this.failure !== undefined;
    const isExcused = timed && (opponents[timed]?.reply ? isIdle : sheet.isAtHead && this.mustPass);
    const [before, player] = [clock.running, isExcused ? undefined : timed];
    clock.run(player);
    if (player)
      this.#flagTimer = setTimeout(
        () => this.#callFlag() || this.#keepTime(),
        clock.leftFor(player),
      );
    else if (before) this.events.emit({ type: 'pause' });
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
