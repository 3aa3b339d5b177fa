// What can be asked of a match. `match.ts` adds what changes it.
import type { Game } from '../../engine/rules/game.js';
import type { Player } from '../../games/ruleset.js';
import type { TimeControl } from './clock.js';
import { Emitter } from './emitter.js';
import type { MatchEvent } from './match-events.js';
import type { Opponents, Players } from './opponent.js';
import type { Pace } from './pace.js';
import type { Parts } from './sheet.js';
import { type AnySheet, type Purpose, sheetOf } from './sheets.js';
import { Thought } from './thought.js';
import type { Cursor } from './timeline.js';

export interface MatchSettings {
  readonly purpose: Purpose;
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
    const { hasAhead, isOnMainLine } = (this.timeline = parts.timeline);
    this.current = sheetOf(parts);
    this.waits = { isPaused, isFollowing, isLookingBack: hasAhead || !isOnMainLine };
  }

  get sheet(): AnySheet {
    return this.current;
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
    const sheet = this.current;
    const isFree = !this.isOpponent(this.game.turn);
    // Once a game with a friend is over, people may try moves for both sides.
    const isAllowed = !this.hasDistantPlayer
      ? isFree
      : sheet.kind === 'live'
        ? isFree && sheet.isAtHead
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
    const { current: sheet, timeline } = this;
    const isPlayed =
      sheet.kind === 'finished' && Boolean(sheet.details.players ?? sheet.details.friend);
    return isPlayed && (timeline.hasAhead || !timeline.isOnMainLine);
  }

  get canUndo(): boolean {
    const sheet = this.current;
    const { turns, turn } = this.game;
    if (this.retract || (sheet.kind !== 'live' && sheet.canUndo)) return true;
    if (sheet.kind === 'live' && this.hasDistantPlayer)
      if (!sheet.isAtHead || turn !== sheet.details.friend) return false;
    return turns.some(({ player, to }) => !this.hasPerson || (to && !this.isOpponent(player)));
  }

  get canRedo(): boolean {
    const { current: sheet, timeline } = this;
    if (sheet.kind !== 'live') return timeline.hasAhead || sheet.canRedo;
    return timeline.hasAhead || (!sheet.isAtHead && timeline.isOnMainLine);
  }

  /** The engine stays out of a game with somebody elsewhere until it is over. */
  get allowsEngine(): boolean {
    return this.current.kind !== 'live' || !this.hasDistantPlayer;
  }

  get canResign(): boolean {
    return this.current.kind !== 'finished' && this.current.canEnd;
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
