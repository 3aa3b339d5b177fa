// What exact values are.
import type { Game } from '../rules/game.js';

/** For the player to move, with perfect play and no draw rules. */
export type Value = 'win' | 'draw' | 'loss';

export interface ExactValues {
  readonly value: Value;
  /** For each legal move, its value for the player who makes it. */
  readonly moves: Readonly<Record<string, Value>>;
}

/** @internal */
export interface ValuedMove {
  /** The kernel's number. */
  readonly move: number;
  /** For the player who makes it. */
  readonly value: Value;
  /** Marks the moves of the best value that a source would play: the shortest wins, or traps. */
  readonly isPreferred?: boolean;
}

export const OPPOSITE = { win: 'loss', draw: 'draw', loss: 'win' } as const;

/** @internal */
export function bestOf(moves: readonly ValuedMove[]): Value {
  const has = (wanted: Value): boolean => moves.some(({ value }) => value === wanted);
  return has('win') ? 'win' : has('draw') ? 'draw' : 'loss';
}

/** @internal The moves that keep the position's value. */
export function keepers(moves: readonly ValuedMove[]): ValuedMove[] {
  const best = bestOf(moves);
  return moves.filter(({ value }) => value === best);
}

/** Exact values take endless play for a draw, so they mislead where a repetition loses. */
export function drawsRepeats({ ruleset, drawRules }: Game): boolean {
  return !drawRules || ruleset.repetition === 'draw' || ruleset.repetition === 'ignored';
}
