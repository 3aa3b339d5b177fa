import type { MatchEvent } from '../play/match-events.js';
import type { Choices } from '../store/format.js';

/** Why another game has come onto a board. */
export type ShowCause =
  | 'setup'
  | 'new'
  | 'opened'
  | 'restored'
  /** Another tab has put another game on this board. */
  | 'followed'
  /** Another tab has changed this same game. */
  | 'updated';

export type SessionEvent =
  | MatchEvent
  | { readonly type: 'show'; readonly cause: ShowCause }
  /** The visitor has chosen these values for attributes. */
  | { readonly type: 'choice'; readonly choices: Choices }
  /** The visitor has left a kiosk, and is to be forgotten. */
  | { readonly type: 'forget' }
  | { readonly type: 'lowtime' };
