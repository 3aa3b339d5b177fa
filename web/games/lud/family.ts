// What each family gives to a Ludii description, and the parts that several of them share.
import type { Player, Ruleset } from '../ruleset.js';
import { type Part, define, list } from './text.js';

/** A condition, and the result that it brings, such as `Mover Win`. `false` where the game lacks that rule. */
export type Ending = readonly [condition: string, result: string] | false;

export interface Description {
  readonly defines: readonly Part[];
  readonly equipment: readonly Part[];
  readonly start: readonly Part[];
  /** The moves that begin a turn. */
  readonly moves: string;
  /** Whether the move just made earns a removal, which is a second move of the same turn. */
  readonly earnsRemoval?: Part;
  /** The enemy pieces that such a removal may take. */
  readonly removable?: Part;
  /** How a move ends the game, most urgent first. */
  readonly endings: readonly Ending[];
  readonly graphics: readonly Part[];
  /** Ludii's `P1` always moves first, so it is not always our `p1`. */
  readonly roles: Readonly<Record<Player, string>>;
}

/** Those that `index.ts`, `turn.ts` and `draws.ts` describe for every family. */
type CommonField = 'family' | 'name' | 'blocked' | 'repetition' | 'repetitionAt';

/**
 * Takes what is left of a ruleset once a family has taken the fields that it describes. A field that
 * nobody describes fails the type check here, so that no rule can be dropped.
 */
export function nothingBut<Rest>(
  _common: Rest & Record<Exclude<keyof Rest, CommonField>, never>,
): void {}

export const IN_TURN = { p1: 'P1', p2: 'P2' } as const;

export function squares(names: readonly string[]): string {
  return list(names.map((name) => `"${name.toUpperCase()}"`));
}

export function regionOf(names: readonly string[]): string {
  return `(sites ${squares(names)})`;
}

export const PIECES_OF = define(
  'PiecesOf',
  'The sites of the board that a player holds.',
  '(sites Occupied by:#1 container:"Board")',
);

export const HAS_HAND = '(is Occupied Cell (handSite Mover))';

export const PLACING = '(move (from Cell (handSite Mover)) (to (sites Empty)))';

export function flying(from: string): string {
  return `(move (from ${from}) (to (sites Empty)))`;
}

export function tooFewPieces({ losesAt }: Extract<Ruleset, { losesAt: unknown }>): Ending {
  return losesAt !== null && [`(<= (count Pieces Next) ${losesAt})`, 'Mover Win'];
}
