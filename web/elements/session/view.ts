import type { Session } from './session.js';

/** What views and extensions may ask of a session. */
export type SessionView = Pick<
  Session,
  | 'events'
  | 'notices'
  | 'state'
  | 'match'
  | 'origin'
  | 'settings'
  | 'switches'
  | 'isReviewing'
  | 'ending'
  | 'shows'
  | 'hold'
  | 'choose'
  | 'dismissEnding'
  | 'fail'
  | 'settled'
  | 'forgetVisitor'
  | Switching
>;
/** What it takes to put another game on the board. */
type Switching =
  'shown' | 'surroundings' | 'inTurn' | 'withMatch' | 'retry' | 'find' | 'replace' | 'openSaved';
