// A score sheet: a record with the rules for changing it. It is a game in play, a finished game or a study.
import type { Player } from '../../games/ruleset.js';
import type { MoveNode } from '../../records/record.js';
import type { Clock } from './clock.js';
import type { Players } from './opponent.js';
import type { Cursor, Timeline } from './timeline.js';

/** What is saved with a game beside its record. */
export interface Details {
  /** The level is the lowest that had a part in the game. */
  readonly players?: Players | undefined;
  /** The level at which the game goes on. */
  readonly lastLevel?: number | undefined;
  /** The side of a friend who plays by link. */
  readonly friend?: Player | undefined;
  /** A server has the last word on its moves, clocks and result. */
  readonly synced?: true | undefined;
  /** When it ended, in milliseconds since 1970. */
  readonly endedAt?: number | undefined;
  /** It was not played from the usual start by the same two players. */
  readonly unrated?: true | undefined;
  /** The person took a hint, analysis or a move back. */
  readonly helped?: true | undefined;
  /** In the second game of a match, the person's score from the first. */
  readonly firstScore?: number | undefined;
  /** The engine's verdicts, as `study/review.ts` writes and checks them; `{}` while they are awaited. */
  readonly review?: unknown;
}

/** All that a sheet is opened from. */
export interface Parts {
  readonly timeline: Timeline;
  readonly details?: Details | undefined;
  readonly clock?: Clock | undefined;
  /** The timeline's place by default. */
  readonly head?: MoveNode | undefined;
  /** Whether nobody has played or written on it yet. By default, whether the record is empty. */
  readonly isFresh?: boolean | undefined;
}

export abstract class Sheet {
  protected readonly tree: Timeline;
  protected state: { details: Details; clock: Clock | undefined; head: MoveNode; isFresh: boolean };

  constructor({ timeline, details = {}, clock, head = timeline.node, isFresh }: Parts) {
    const { root, result } = timeline.record;
    isFresh ??= !root.children.length && !root.comment && !result && !timeline.deleted.length;
    this.tree = timeline;
    this.state = { details, clock, head, isFresh };
  }

  get timeline(): Cursor {
    return this.tree;
  }

  get parts(): Parts {
    return { timeline: this.tree, ...this.state };
  }

  get details(): Details {
    return this.state.details;
  }

  get clock(): Clock | undefined {
    return this.state.clock;
  }

  /** Where a game in play stands, whatever is on show; else the place of the last change. */
  get head(): MoveNode {
    return this.state.head;
  }

  /** The main line, less what Undo has taken back. */
  get playedMoves(): string[] {
    return this.tree.record.moves;
  }

  get isFresh(): boolean {
    return this.state.isFresh;
  }

  /** Whether it is somebody's game, as opposed to a set-up or a record from elsewhere. */
  get isPlayed(): boolean {
    const { players, friend, synced } = this.details;
    return Boolean(players ?? friend ?? synced);
  }

  keepReview(review: unknown): void {
    this.note({ review });
  }

  /** Without a value, removes it. */
  setTag(name: string, value: string | undefined): void {
    if (value) this.tree.record.tags[name] = value;
    else delete this.tree.record.tags[name];
  }

  protected note(details: Details): void {
    this.state.details = { ...this.details, ...details };
  }
}
