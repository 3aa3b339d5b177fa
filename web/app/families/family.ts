// What the site says about a family of games, and how it edits one.
import type { GameInfo, Player, Point, Ruleset } from 'boardlore/engine';
import type { Field } from './fields.js';

/** A variant's form as it stands, whether or not its rules are sound. */
interface Typed {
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
  isFlight?(ruleset: R, from: Point, to: Point): boolean;
  readonly fields: readonly Field[];
  /** Labels, by what `Draft.paint` takes. */
  readonly brushes: Readonly<Record<string, string>>;
  /** Enough of a variant of `base` to draw. */
  sketch(base: R, typed: Typed): R;
}

export const IN_TURN = { p1: 'the first player', p2: 'the second player' };
