// Turn-taking between people and the computer, without a DOM.
import type { Game, Turn } from '../../engine/game.js';
import type { SearchOptions, SearchResult } from '../../engine/search-options.js';
import { BoardloreError } from '../../games/errors.js';
import { type Player, opponent } from '../../games/ruleset.js';
import type { GameEnd } from '../../records/record.js';
import type { Timeline } from './timeline.js';

export const COMPUTER_SIDES = ['p1', 'p2', 'both', 'none'] as const;
export type ComputerSide = (typeof COMPUTER_SIDES)[number];

export type Search = (game: Game, options: SearchOptions) => Promise<SearchResult>;

/** Who chose a move: a visitor, the engine, the page's code, or the rules, for a forced pass. */
export type MoveSource = 'person' | 'computer' | 'script' | 'forced';

export interface MatchSettings {
  readonly computer: ComputerSide;
  readonly level: number;
  readonly seed: number | undefined;
  /** While it is false nothing happens by itself. */
  readonly isActive: boolean;
  /** In a study a new move is a variation, and play may go on after a resignation. */
  readonly isStudy: boolean;
}

export interface MatchListener {
  /** Anything has changed, even only that the computer thinks. */
  changed(): void;
  /** The record, or the place in it, has changed. */
  edited(): void;
  /** Whether a person or a script may play this. */
  allows(turn: Turn, source: MoveSource): boolean;
  moved(turn: Turn, source: MoveSource): void;
  ended(result: GameEnd): void;
  browsed(): void;
  hinted(move: string): void;
  failed(error: unknown): void;
}

/** Long enough to see one's own move land, and to read that a player must pass. */
const PACE = { replyMs: 300, passMs: 1000 };
const HINT_NODES = 500_000;

export class Match {
  readonly timeline: Timeline;
  thinking: 'move' | 'hint' | undefined;
  hint: string | undefined;
  /** Why the computer cannot move. People may play both sides meanwhile. */
  failure: unknown;
  readonly #search: Search;
  readonly #listener: MatchListener;
  readonly #pace: typeof PACE;
  #settings: MatchSettings = {
    computer: 'none',
    level: 1,
    seed: undefined,
    isActive: false,
    isStudy: false,
  };
  /** Belongs to the current position. Every change aborts it, so no stale move can land. */
  #work = new AbortController();
  /** Set while a visitor looks back over the game, where the computer must not start a new line. */
  #isBrowsing: boolean;

  constructor(timeline: Timeline, search: Search, listener: MatchListener, pace = PACE) {
    this.timeline = timeline;
    this.#search = search;
    this.#listener = listener;
    this.#pace = pace;
    this.#isBrowsing = timeline.hasAhead;
  }

  get game(): Game {
    return this.timeline.game;
  }

  get settings(): MatchSettings {
    return this.#settings;
  }

  get isOver(): boolean {
    return (this.#settings.isStudy ? this.game.result : this.timeline.result) !== null;
  }

  get mustPass(): boolean {
    return !this.isOver && this.game.legalMoves()[0] === 'pass';
  }

  /** Whether the board should take a move from a person now. */
  get awaitsPerson(): boolean {
    return this.#settings.isActive && !this.isOver && !this.isComputer(this.game.turn);
  }

  get canUndo(): boolean {
    if (this.#isResigned) return true;
    const { turns } = this.game;
    return this.#hasPerson
      ? turns.some((turn) => !this.isComputer(turn.player) && turn.to)
      : turns.length > 0;
  }

  get canResign(): boolean {
    return !this.timeline.result && this.timeline.canEndHere;
  }

  isComputer(player: Player): boolean {
    const { computer } = this.#settings;
    return this.failure === undefined && (computer === player || computer === 'both');
  }

  configure(changes: Partial<MatchSettings>): void {
    const before = this.#settings;
    this.#settings = { ...before, ...changes };
    if (JSON.stringify(before) === JSON.stringify(this.#settings)) return;
    if (before.isActive && before.computer !== this.#settings.computer) this.#isBrowsing = false;
    this.retry();
  }

  retry(): void {
    this.failure = undefined;
    this.#advance();
  }

  /** Returns `undefined` if the listener vetoed the move. */
  play(move: string, source: MoveSource): Turn | undefined {
    const { timeline } = this;
    if (this.isOver)
      throw new BoardloreError('game-over', `${move} cannot be played: the game is over.`);
    const { signal } = this.#work;
    const preview = this.game.clone().play(move);
    const canVeto = source === 'person' || source === 'script';
    // The listener may itself have changed the position.
    if (canVeto && (!this.#listener.allows(preview, source) || signal.aborted)) return undefined;

    const turn = timeline.play(move);
    if (!this.#settings.isStudy) timeline.promote();
    const { result } = this.game;
    this.#isBrowsing = false;
    this.#advance();
    this.#listener.moved(turn, source);
    if (result) this.#listener.ended(result);
    this.#listener.edited();
    return turn;
  }

  /** Goes back to the last choice that a person made, or takes back a resignation. */
  undo(): void {
    if (!this.canUndo) return;
    this.browse((timeline) => {
      if (this.#isResigned) timeline.record.result = null;
      else while (timeline.back() && this.#isPassedOver);
    });
  }

  redo(): void {
    if (!this.timeline.hasAhead) return;
    this.browse((timeline) => {
      while (timeline.forward() && this.#isPassedOver);
    });
  }

  /** Moves about in the record, or edits it. */
  browse(action: (timeline: Timeline) => unknown): void {
    action(this.timeline);
    this.#isBrowsing = this.timeline.hasAhead;
    this.#advance();
    this.#listener.browsed();
    this.#listener.edited();
  }

  comment(text: string): void {
    this.timeline.node.comment = text;
    this.#listener.changed();
    this.#listener.edited();
  }

  /** The person resigns; between two people, the one to move. */
  resign(): void {
    if (!this.canResign) return;
    const { turn } = this.game;
    const winner = this.isComputer(turn) && this.#hasPerson ? turn : opponent(turn);
    this.browse((timeline) => timeline.resignTo(winner));
    this.#listener.ended({ winner, reason: 'resignation' });
  }

  /** `undefined` if no person is to move, or the position changed first. */
  async suggest(): Promise<string | undefined> {
    if (this.isOver || this.isComputer(this.game.turn) || this.mustPass) return undefined;
    const signal = this.#restartWork();
    const move = await this.#think('hint', { nodes: HINT_NODES }, signal);
    if (signal.aborted) return undefined;
    this.hint = move;
    if (move) this.#listener.hinted(move);
    this.#listener.changed();
    return move;
  }

  get #hasPerson(): boolean {
    return !this.isComputer('p1') || !this.isComputer('p2');
  }

  get #isResigned(): boolean {
    return !this.#settings.isStudy && this.timeline.result?.reason === 'resignation';
  }

  /** Undo and redo do not stop where a person has nothing to choose. */
  get #isPassedOver(): boolean {
    return this.#hasPerson && (this.isComputer(this.game.turn) || this.mustPass);
  }

  #restartWork(): AbortSignal {
    this.#work.abort();
    this.#work = new AbortController();
    this.thinking = this.hint = undefined;
    return this.#work.signal;
  }

  #advance(): void {
    const signal = this.#restartWork();
    if (this.#settings.isActive && !this.timeline.result && !this.#isBrowsing) {
      if (this.mustPass) void this.#pass(signal);
      else if (this.isComputer(this.game.turn)) void this.#reply(signal);
    }
    this.#listener.changed();
  }

  async #pass(signal: AbortSignal): Promise<void> {
    await sleep(this.#pace.passMs);
    if (!signal.aborted) this.play('pass', 'forced');
  }

  async #reply(signal: AbortSignal): Promise<void> {
    const move = await this.#think('move', { level: this.#settings.level }, signal);
    if (move && !signal.aborted) this.play(move, 'computer');
  }

  async #think(
    purpose: 'move' | 'hint',
    budget: SearchOptions,
    signal: AbortSignal,
  ): Promise<string | undefined> {
    this.thinking = purpose;
    this.#listener.changed();
    try {
      const game = this.game.clone();
      // A forced move needs no thought, however high the level.
      const depth = game.legalMoves().length === 1 ? 1 : undefined;
      const search = this.#search(game, { ...budget, depth, seed: this.#settings.seed, signal });
      const [{ move }] = await Promise.all([
        search,
        sleep(purpose === 'move' ? this.#pace.replyMs : 0),
      ]);
      if (!signal.aborted) this.thinking = undefined;
      return move;
    } catch (error) {
      if (signal.aborted) return undefined;
      this.thinking = undefined;
      this.failure = error;
      this.#listener.changed();
      this.#listener.failed(error);
      return undefined;
    }
  }
}

function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
