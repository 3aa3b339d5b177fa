import type { SearchLine } from '../../engine/search-options.js';
import type { Player } from '../../games/ruleset.js';

/** The scale on which the evaluations were fitted to the results of self-play. */
const SCORE_SCALE = 200;

/** How `p1` stands, from 0 (lost) to 1 (won), given a line for the player to move. */
export function firstPlayerChance({ score }: Pick<SearchLine, 'score'>, turn: Player): number {
  return 1 / (1 + Math.exp((turn === 'p1' ? -score : score) / SCORE_SCALE));
}

export function finalChance(winner: Player | null): number {
  return winner ? Number(winner === 'p1') : 0.5;
}
