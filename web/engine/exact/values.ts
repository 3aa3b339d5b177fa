// What exact values are.
import type { Game } from '../rules/game.js';

/**
 * For the player to move, with perfect play. Draw rules count only where they are proved to come
 * before the next removal; otherwise this is the value without them.
 */
export type Value = 'win' | 'draw' | 'loss';

export interface ExactValues {
  readonly value: Value;
  /** Where a draw rule cuts a win short, the value that the position has without it. */
  readonly unlimited?: Value;
  /** Where all moves lose, the one to which the smallest share of the `replies` is `right`. */
  readonly trap?: { readonly move: string; readonly right: number; readonly replies: number };
  /** For each legal move, its value for the player who makes it. */
  readonly moves: Readonly<Record<string, Value>>;
}

export interface ValuedMove {
  /** The kernel's number. */
  readonly move: number;
  /** For the player who makes it. */
  readonly value: Value;
  /** Its value without the draw rules, where that differs. */
  readonly unlimited?: Value;
  /** The limit on quiet turns is near, and it is not known whether it comes before this result. */
  readonly isUndecided?: boolean;
  /** Marks the best trap of a lost position. */
  readonly trap?: { readonly right: number; readonly replies: number };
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

/** @internal */
export function exactValuesOf({ notation }: Game, moves: readonly ValuedMove[]): ExactValues {
  const value = bestOf(moves);
  const unlimited = bestOf(moves.map((each) => ({ ...each, value: each.unlimited ?? each.value })));
  const byWord = Object.fromEntries(moves.map((each) => [notation.word(each.move), each.value]));
  const [trap] = moves.flatMap(({ move, trap }) =>
    trap ? { move: notation.word(move), ...trap } : [],
  );
  return { value, ...(unlimited !== value && { unlimited }), ...(trap && { trap }), moves: byWord };
}

/** Exact values take endless play for a draw, so they mislead where a repetition loses. */
export function drawsRepeats({ ruleset, drawRules }: Game): boolean {
  return !drawRules || ruleset.repetition === 'draw' || ruleset.repetition === 'ignored';
}

/** @internal The global scope gets this event when tables are solved or deleted on this device. */
export const TABLES_CHANGED = 'boardlore-tables';
