// What can be asked of a match. `match.ts` adds what changes it.
import type { Game } from '../../engine/rules/game.js';
import type { Player } from '../../games/ruleset.js';
import type { Clock, TimeControl } from './clock.js';
import { Emitter } from './emitter.js';
import { LiveGame } from './live-game.js';
import type { MatchEvent } from './match-events.js';
import { FinishedGame, type Study } from './notebooks.js';
import type { Opponents, Players } from './opponent.js';
import type { Pace } from './pace.js';
import type { Parts } from './sheet.js';
import { Thought } from './thought.js';
import type { Cursor } from './timeline.js';

type AnySheet = LiveGame | FinishedGame | Study;

/** A sheet for looking at. Only its match writes on it. */
export type SheetView = Pick<
  AnySheet,
  'kind' | 'details' | 'clock' | 'head' | 'playedMoves' | 'isFresh' | 'isPlayed'
>;

export function gameOf(parts: Parts): LiveGame | FinishedGame {
  return parts.timeline.record.result ? new FinishedGame(parts) : new LiveGame(parts);
}

export interface MatchSettings {
  /** What the board is for: `play` has no study tools, and `study` has neither an opponent nor a clock. */
  readonly purpose: 'play' | 'both' | 'study';
  readonly opponents: Opponents;
  /** What a game in play should say of who played it. */
  readonly players?: Players | undefined;
  readonly clock?: TimeControl | undefined;
  /** While it is false nothing happens by itself. */
  readonly isActive: boolean;
  /** A clock runs only while its board can be seen. */
  readonly isSeen?: boolean;
}

export interface MatchOptions {
  /** A game that was only opened must not be played on unasked. */
  readonly isPaused?: boolean | undefined;
  /** Another tab made the last change, and its opponent will answer it. */
  readonly isFollowing?: boolean | undefined;
  readonly pace?: Pace | undefined;
}

export abstract class MatchState {
  readonly events = new Emitter<MatchEvent>();
  readonly timeline: Cursor;
  protected readonly thought = new Thought(this.events);
  protected current: AnySheet;
  protected configured: MatchSettings = { purpose: 'play', opponents: {}, isActive: false };
  /** Why the opponent holds back. `isLookingBack` is set while a visitor looks back or edits. */
  protected waits: { isPaused: boolean; isLookingBack: boolean; isFollowing: boolean };
  /** Calls off a resignation, as long as nothing else has happened since. */
  protected retract: (() => void) | undefined;

  constructor(parts: Parts, { isPaused = false, isFollowing = false }: MatchOptions) {
    this.timeline = parts.timeline;
    this.current = gameOf(parts);
    this.waits = { isPaused, isFollowing, isLookingBack: !this.timeline.isAtEnd };
  }

  get sheet(): SheetView {
    return this.current;
  }

  /** The game in play, unless this board is for study and so only looks at it. */
  get live(): LiveGame | undefined {
    const isPlayedHere = this.configured.purpose !== 'study' || this.hasDistantPlayer;
    return this.current.kind === 'live' && isPlayedHere ? this.current : undefined;
  }

  /** Whether a move or an edit would go into a study. */
  get isStudying(): boolean {
    return this.current.kind !== 'finished' && !this.live;
  }

  /** The clock to show. */
  get clock(): Clock | undefined {
    return this.isStudying ? undefined : this.current.clock;
  }

  get game(): Game {
    return this.timeline.game;
  }

  get settings(): MatchSettings {
    return this.configured;
  }

  get thinking(): 'move' | 'hint' | undefined {
    return this.thought.purpose;
  }

  /** Why the opponent cannot move. People may play its side meanwhile. */
  get failure(): unknown {
    return this.thought.failure;
  }

  get isPaused(): boolean {
    return this.waits.isPaused;
  }

  get isFollowing(): boolean {
    return this.waits.isFollowing;
  }

  /** With study tools at hand, a variation may go on where the game was given up. */
  get isOver(): boolean {
    return (this.hasTools && this.timeline.path.length ? this.game : this.timeline).result !== null;
  }

  get mustPass(): boolean {
    return !this.isOver && this.game.legalMoves()[0] === 'pass';
  }

  /** Whether the board should take a move from a person now. */
  get awaitsPerson(): boolean {
    const { live } = this;
    const isFree = !this.isOpponent(this.game.turn);
    // Once a game with a friend is over, people may try moves for both sides.
    const isAllowed = !this.hasDistantPlayer
      ? isFree
      : live
        ? isFree && live.isAtHead
        : this.hasTools;
    return this.configured.isActive && !this.isOver && isAllowed;
  }

  /** Whether `resume` would bring a move. A finished game is not played on. */
  get awaitsResume(): boolean {
    const isHeld = this.waits.isPaused || this.waits.isLookingBack;
    const isFact = this.current.kind === 'finished' && this.timeline.isOnMainLine;
    return this.configured.isActive && isHeld && !isFact && this.isAutomatic;
  }

  /** The side of the one person who plays an opponent, if that is how the game is played. */
  get person(): Player | undefined {
    const [p1, p2] = [this.isOpponent('p1'), this.isOpponent('p2')];
    return p1 === p2 ? undefined : p1 ? 'p2' : 'p1';
  }

  /** As `person`, even while the opponent has failed and people may move for it. */
  get seatedPerson(): Player | undefined {
    const { p1, p2 } = this.configured.opponents;
    return !p1 === !p2 ? undefined : p1 ? 'p2' : 'p1';
  }

  get hasPerson(): boolean {
    return !this.isOpponent('p1') || !this.isOpponent('p2');
  }

  /** Whether somebody elsewhere has a part in the game, whose moves stand. */
  get hasDistantPlayer(): boolean {
    const isDistant = Object.values(this.configured.opponents).some((each) => each && !each.reply);
    return isDistant || this.current.details.synced === true;
  }

  /** Whether the board shows a game that was played to its end, but at some other place. */
  get isAwayFromEnd(): boolean {
    return this.current.kind === 'finished' && this.current.isPlayed && !this.timeline.isAtEnd;
  }

  /** Whether nobody has moved in a game in play, but at most the computer, to open it. */
  get isUntouched(): boolean {
    return this.current.kind === 'live' && this.timeline.record.moves.length < 2 && !this.canUndo;
  }

  get canUndo(): boolean {
    const { current: sheet, live } = this;
    const { turns, turn } = this.game;
    if (this.retract || (sheet.kind !== 'live' && sheet.canUndo)) return true;
    if (live && this.hasDistantPlayer && !(live.isAtHead && turn === live.details.friend))
      return false;
    return turns.some(({ player, to }) => !this.hasPerson || (to && !this.isOpponent(player)));
  }

  get canRedo(): boolean {
    const { current: sheet, live, timeline } = this;
    if (timeline.hasAhead) return true;
    return sheet.kind === 'live'
      ? live?.isAtHead === false && timeline.isOnMainLine
      : sheet.canRedo;
  }

  /** The engine stays out of a game with somebody elsewhere until it is over. */
  get allowsEngine(): boolean {
    return !(this.live && this.hasDistantPlayer);
  }

  get canResign(): boolean {
    return this.live?.canEnd ?? (this.timeline.isAtEnd && !this.timeline.result);
  }

  isOpponent(player: Player): boolean {
    const opponent = this.configured.opponents[player];
    return opponent !== undefined && !(opponent.reply && this.failure !== undefined);
  }

  protected get hasTools(): boolean {
    return this.configured.purpose !== 'play' || this.current.details.review !== undefined;
  }

  /** Whether the next move needs nobody at this board or elsewhere. */
  protected get isAutomatic(): boolean {
    const { turn } = this.game;
    const opponent = this.configured.opponents[turn];
    if (this.timeline.result || opponent?.kind === 'remote') return false;
    return this.mustPass || (opponent?.reply !== undefined && this.isOpponent(turn));
  }
}
