// A score sheet: a record with the rules for changing it. It is a game in play, a finished game or a study.
import type { Player } from '../../games/ruleset.js';
import type { MoveNode } from '../../records/record.js';
import type { Clock } from './clock.js';
import type { Players } from './opponent.js';
import type { Cursor, Notes, Timeline } from './timeline.js';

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

/** All that a sheet holds, as it passes from one kind to another. */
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

  /** For the sheet that takes this one's place. */
  handOver(): Parts {
    this.clock?.run(undefined);
    return { timeline: this.tree, ...this.state };
  }

  /** Whether it is a game against the computer that is still in play, and that has had no help so far. */
  get isUnaided(): boolean {
    const { players, helped } = this.details;
    const isOpen = this.isFresh || players?.computer === 'p1' || players?.computer === 'p2';
    return isOpen && !helped && !this.tree.record.result;
  }

  noteHelp(): void {
    this.note({ helped: true });
  }

  keepReview(review: unknown): void {
    this.note({ review });
  }

  abstract annotate(notes: Notes): void;

  protected note(details: Details): void {
    this.state.details = { ...this.details, ...details };
  }
}
