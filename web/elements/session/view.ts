import type { MatchView } from '../play/match.js';
import type { OpenGame } from './open-game.js';
import type { Session } from './session.js';

type Reading =
  | 'events'
  | 'state'
  | 'presence'
  | 'origin'
  | 'settings'
  | 'switches'
  | 'isReviewing'
  | 'ending'
  | 'shows'
  | 'settled';

/** What any view or extension may read of a session. */
interface SessionView extends Pick<Session, Reading> {
  readonly match: MatchView | undefined;
  readonly analysable: MatchView | undefined;
  readonly shown: Readonly<Pick<OpenGame, 'hasWork' | 'revision'>> | undefined;
}

export type Command = keyof Session;

/** What it takes to put another game on the board. */
export type Switching =
  'shown' | 'notices' | 'inTurn' | 'withMatch' | 'retry' | 'find' | 'replace' | 'openSaved';

/** A view, with the commands that its holder has asked for. */
export type SessionWith<Commands extends Command> = Pick<Session, Commands> & SessionView;
