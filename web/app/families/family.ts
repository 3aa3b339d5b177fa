// What the site says about a family of games, and how it draws and edits one.
import type { GameInfo, Player, Point, Ruleset } from 'boardlore/engine';
import type { Field } from './fields.js';

/** A variant's form as it stands, whether or not its rules are sound. */
export interface Typed {
  text(key: string): string;
  points(key: string): string[];
  readonly size: number;
}

export interface Family<R extends Ruleset> {
  /** The heading of its games, and the words below that. */
  readonly title: string;
  readonly about: string;
  /** Its name in the gallery's filter. */
  readonly kind: string;
  /** Whether its games are there to be compared, so that the gallery leads to the Lab. */
  readonly isForLab?: boolean;
  /** For a card of the gallery, where the game's origin would not tell it from the others. */
  caption?(info: GameInfo): string;
  readonly sides: Readonly<Record<Player, string>>;
  /** Whose pieces are the dark ones. */
  readonly dark: Player;
  points(ruleset: R): Point[];
  /** The board's lines, or the number of squares along its side. */
  surface(ruleset: R): { lines: readonly (readonly string[])[] } | { size: number };
  specialPoints(ruleset: R): readonly string[];
  camps?(ruleset: R): readonly string[];
  isFlight?(ruleset: R, from: Point, to: Point): boolean;
  readonly fields: readonly Field[];
  /** Labels, by what `Draft.paint` takes. */
  readonly brushes: Readonly<Record<string, string>>;
  /** Enough of a variant of `base` to draw. */
  sketch(base: R, typed: Typed): R;
}

export const IN_TURN = { p1: 'the first player', p2: 'the second player' };

export function squaresOf({ size }: { readonly size: number }): Point[] {
  return Array.from({ length: size ** 2 }, (_, index) => {
    const [x, y] = [index % size, Math.floor(index / size)];
    return { name: `${String.fromCharCode(97 + x)}${y + 1}`, x, y };
  });
}
