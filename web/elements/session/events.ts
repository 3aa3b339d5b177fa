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
  /** The attributes have given a set-up, which is now the session's `origin`. */
  | { readonly type: 'load' }
  | { readonly type: 'show'; readonly cause: ShowCause }
  /** The visitor has chosen these values for attributes. */
  | { readonly type: 'choice'; readonly choices: Choices }
  /** The visitor has left a kiosk, and is to be forgotten. */
  | { readonly type: 'forget' }
  | { readonly type: 'lowtime' };

export type SessionState =
  'loading' | 'failed' | 'lesson' | 'editing' | 'playing' | 'waiting' | 'finished' | 'studying';

/** Whether a board is in a page, and whether that page is in sight. */
export type Presence = 'absent' | 'hidden' | 'seen';

/** What may take the board from its game for a while. */
export type Hold = 'lesson' | 'retry' | 'editor' | 'link';
