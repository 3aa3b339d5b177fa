import type { Turn } from '../../engine/rules/game.js';
import type { GameEnd } from '../../records/record.js';

/** Who chose a move: a visitor, the engine, the page's code, or the rules, for a forced pass. */
export type MoveSource = 'person' | 'computer' | 'script' | 'forced';

export type MatchEvent =
  /** Anything has changed, even only that the opponent thinks. */
  | { readonly type: 'change' }
  /** The record, or the place in it, has changed. */
  | { readonly type: 'edit' }
  /** The board shows another position, and not because a move was played. */
  | { readonly type: 'step' }
  /** What is saved beside the record has changed: a pause, the clock's times, or that a person had help. */
  | { readonly type: 'details' }
  | {
      readonly type: 'beforemove';
      readonly turn: Turn;
      readonly source: MoveSource;
      refuse(): void;
    }
  | { readonly type: 'move'; readonly turn: Turn; readonly source: MoveSource }
  /** A game in play is about to give way to a study of it, and this is the last moment to keep it. */
  | { readonly type: 'fork' }
  | { readonly type: 'end'; readonly result: GameEnd }
  /** A person has picked a point, and the move is not yet whole. */
  | { readonly type: 'pick' }
  | { readonly type: 'hint'; readonly move: string }
  | { readonly type: 'failure'; readonly error: unknown };
