// The reason for a hint, which loads when the first hint is asked for.
import { type Reason, reasonFor } from '../../teaching/reasons.js';
import type { Board, Extension, Hints } from '../extension.js';
import { arrowsOf } from './arrows.js';

export function create(board: Board & Hints): Extension {
  const { session, notices } = board;
  let reason: Reason | undefined;
  const explain = (): void => {
    const { match } = session;
    reason = match?.hint ? board.hintLine && reasonFor(match.game, board.hintLine) : undefined;
    if (!reason) return notices.dismiss('hint');
    // A notice takes no room, so the buttons stay on a phone's first screen.
    notices.show('hint', { message: reason.message });
    notices.speak(board.text.say(reason.message));
  };
  session.events.on(
    ({ type }) => (type === 'hint' || (reason && !session.match?.hint)) && explain(),
  );
  explain();
  return {
    get marks() {
      return reason && { arrows: arrowsOf(reason.marks, 'Y') };
    },
  };
}
