// What crosses between a survey and its workers.
import type { Player } from '../../games/ruleset.js';
import type { SearchSettings } from '../search/searcher.js';
import type { EncodedPosition } from '../wasm/instance.js';

/** All that decides a survey's games. Game n depends on this and on n alone. */
export interface Plan {
  readonly start: EncodedPosition;
  /** The kernel's numbers for the board's points. */
  readonly points: readonly number[];
  /** Whether a move can remove a piece of the player's choice. */
  readonly hasRemovals: boolean;
  /** How the players search; `undefined` for random play. */
  readonly search: { readonly deep: SearchSettings; readonly shallow: SearchSettings } | undefined;
  readonly openingTurns: number;
  readonly maxTurns: number;
  readonly seed: number;
}

export type Outcome = Player | 'draw' | 'unfinished';

/** What one game showed. */
export interface Sample {
  readonly outcome: Outcome;
  readonly turns: number;
  readonly branching: number;
  readonly boardCoverage: number;
  readonly leadChanges: number;
  /** What the deeper thinker scored in a further game against a shallower one. */
  readonly skill?: number;
}

/** A draw or an unfinished game is half a point. */
export function scoreOf(player: Player, outcome: Outcome): number {
  return outcome === 'p1' || outcome === 'p2' ? Number(outcome === player) : 0.5;
}
