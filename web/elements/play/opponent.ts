import type { Game } from '../../engine/rules/game.js';
import type { SearchOptions, SearchResult } from '../../engine/search/options.js';
import type { Player } from '../../games/ruleset.js';

export const COMPUTER_SIDES = ['p1', 'p2', 'both', 'none'] as const;
export type ComputerSide = (typeof COMPUTER_SIDES)[number];

export type Search = (game: Game, options: SearchOptions) => Promise<SearchResult>;

/** Who played a game: the computer's sides, and its level. */
export interface Players {
  readonly computer: ComputerSide;
  readonly level: number;
}

export interface ReplyRequest {
  /** Aborts when the position changes. */
  readonly signal: AbortSignal;
  readonly clock?: { readonly remainingMs: number; readonly incrementMs: number } | undefined;
}

export interface Reply {
  readonly move: string;
  /** Whether the person has no hope left, though the end is some way off. */
  readonly isDecided?: boolean;
}

/** Whoever plays a side that the people at this board do not. */
export interface Opponent {
  /** `own` is the page's bot. A `friend` moves by link, and a `remote` player through the page's code. */
  readonly kind: 'computer' | 'own' | 'script' | 'friend' | 'remote';
  /** Missing where the moves arrive some other way. */
  reply?(game: Game, request: ReplyRequest): Promise<Reply>;
  /** May use the person's time, until the signal aborts. */
  ponder?(game: Game, signal: AbortSignal): void;
}

export type Opponents = Readonly<Partial<Record<Player, Opponent | undefined>>>;

/** The tag that names a game with a friend in both players' stores. */
export const GAME_TAG = 'Correspondence';
