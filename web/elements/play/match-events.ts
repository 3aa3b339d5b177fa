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
  /** The match was paused or resumed. */
  | { readonly type: 'pause' }
  | {
      readonly type: 'beforemove';
      readonly turn: Turn;
      readonly source: MoveSource;
      refuse(): void;
    }
  | { readonly type: 'move'; readonly turn: Turn; readonly source: MoveSource }
  | { readonly type: 'end'; readonly result: GameEnd }
  | { readonly type: 'hint'; readonly move: string }
  | { readonly type: 'failure'; readonly error: unknown };

/** Why another match has come onto a board. The last two come from the store. */
export type ShowCause =
  | 'setup'
  | 'new'
  | 'opened'
  | 'restored'
  /** Another tab has put another game on this board. */
  | 'followed'
  /** Another tab has changed this same game. */
  | 'updated';

export type BoardEvent =
  MatchEvent | { readonly type: 'lowtime' } | { readonly type: 'show'; readonly cause: ShowCause };
