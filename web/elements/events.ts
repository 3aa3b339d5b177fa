import type { Turn } from '../engine/game.js';
import type { GameEnd } from '../records/record.js';
import type { MoveSource } from './play/match.js';

export interface MoveDetail extends Turn {
  readonly source: MoveSource;
}

export interface ChangeDetail {
  /** Whether another game has taken the place of the one before. */
  readonly isNew: boolean;
}

export interface BoardGameEventMap extends HTMLElementEventMap {
  beforemove: CustomEvent<MoveDetail>;
  move: CustomEvent<MoveDetail>;
  gameover: CustomEvent<GameEnd>;
  gamechange: CustomEvent<ChangeDetail>;
}
