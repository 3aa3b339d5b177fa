import type { Turn } from '../engine/rules/game.js';
import { messageOf } from '../games/errors.js';
import type { GameEnd } from '../records/record.js';
import type { MoveSource } from './play/match-events.js';
import type { SessionEvent } from './session/events.js';

export interface MoveDetail extends Turn {
  readonly source: MoveSource;
}

export interface ChangeDetail {
  /** Whether another game has taken the place of the one before. */
  readonly isNew: boolean;
}

export interface SolvedDetail {
  readonly kind: 'lesson' | 'puzzle';
  /** Which of the lesson's steps, or of the set's puzzles, from 1. */
  readonly number: number;
  readonly count: number;
  readonly wrongTries: number;
  readonly hints: number;
}

export interface BoardGameEventMap extends HTMLElementEventMap {
  beforemove: CustomEvent<MoveDetail>;
  move: CustomEvent<MoveDetail>;
  gameover: CustomEvent<GameEnd>;
  gamechange: CustomEvent<ChangeDetail>;
  solved: CustomEvent<SolvedDetail>;
}

export function fire<Type extends 'beforemove' | 'move' | 'gameover' | 'gamechange' | 'solved'>(
  target: EventTarget,
  type: Type,
  detail: BoardGameEventMap[Type]['detail'],
): boolean {
  const cancelable = type === 'beforemove';
  return target.dispatchEvent(
    new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable }),
  );
}

/** Tells the page of what happens at a board. */
export function fireFor(target: EventTarget, event: SessionEvent): void {
  if (event.type === 'beforemove' || event.type === 'move') {
    const isAllowed = fire(target, event.type, { ...event.turn, source: event.source });
    if (!isAllowed && event.type === 'beforemove') event.refuse();
  } else if (event.type === 'end') fire(target, 'gameover', event.result);
  else if (event.type === 'edit') fire(target, 'gamechange', { isNew: false });
  else if (event.type === 'show') fire(target, 'gamechange', { isNew: event.cause !== 'updated' });
  else if (event.type === 'failure') fireError(target, event.error);
}

/** Like an image's, this event does not bubble: at the window it would pass for a script error. */
function fireError(target: EventTarget, error: unknown): void {
  target.dispatchEvent(new ErrorEvent('error', { error, message: messageOf(error) }));
}
