// What exact values are. All that finds them is in `solve/`, and is fetched on demand.
import type { Game } from '../rules/game.js';

/** For the player to move, with perfect play and no draw rules. */
export type Value = 'win' | 'draw' | 'loss';

export interface ExactValues {
  readonly value: Value;
  /** For each legal move, its value for the player who makes it. */
  readonly moves: Readonly<Record<string, Value>>;
}

/** Exact values take endless play for a draw, so they mislead where a repetition loses. */
export function drawsRepeats({ ruleset, drawRules }: Game): boolean {
  return !drawRules || ruleset.repetition === 'draw' || ruleset.repetition === 'ignored';
}
