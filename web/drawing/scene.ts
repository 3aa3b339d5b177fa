// All that the board view is told. It is plain data: the view knows no rules.
import type { SVGTemplateResult } from 'lit';
import type { GameLook } from '../games/look.js';
import type { Piece, Point } from '../games/points.js';
import type { Layout } from './layout.js';

/** The board without its pieces, and where its points are. */
export type Ground = (
  look: GameLook,
  isFlipped: boolean,
  hasCoordinates: boolean,
) => { readonly layout: Layout; readonly surface: SVGTemplateResult };

/** An author's own pictures, in the place of ours. */
export interface Art {
  readonly ground: Ground | undefined;
  /** Their addresses. */
  readonly pieces: Readonly<Record<'p1' | 'p2' | 'king', string | undefined>>;
}

export interface Geometry {
  readonly art: Art | undefined;
  readonly points: readonly Point[];
  readonly look: GameLook;
  readonly flipped: boolean;
  readonly hasCoordinates: boolean;
}

/** A move as it is drawn. Without `from` it is a ring on `to`. */
interface Stroke {
  readonly from?: string | undefined;
  readonly to: string | undefined;
  readonly taken?: readonly string[];
}

export interface Arrow extends Stroke {
  /** The engine's advice by default. A letter is an author's colour: green, red, yellow or blue. */
  readonly kind?: 'lesser' | 'G' | 'R' | 'Y' | 'B' | undefined;
}

/** What explains a position, on top of it. */
export interface Marks {
  readonly arrows?: readonly Arrow[] | undefined;
  /** What comes of a move to each of these points with perfect play. */
  readonly values?: ReadonlyMap<string, 'win' | 'draw' | 'loss'> | undefined;
}

/** All that the board shows at one moment. */
export interface Scene extends Marks {
  readonly pieces: ReadonlyMap<string, Piece>;
  readonly selected?: string | undefined;
  readonly movable?: ReadonlySet<string>;
  readonly targets?: ReadonlySet<string>;
  readonly removable?: ReadonlySet<string>;
  /** Whether every point can be picked, as in the editor. */
  readonly isFree?: boolean;
  readonly lastMove?: Stroke | undefined;
  readonly rows?: readonly (readonly string[])[] | undefined;
  readonly escapes?: readonly Stroke[];
  readonly hasFallenKing?: boolean;
}

/** The board's text, for screen readers and the keyboard. */
export interface BoardLabels {
  readonly name: string;
  readonly keys: string;
  readonly shortKeys: string;
  describe(point: string): string;
}

export function isPickable(scene: Scene, point: string): boolean {
  const { isFree, selected, movable, targets, removable } = scene;
  return Boolean(
    isFree ||
    selected === point ||
    movable?.has(point) ||
    targets?.has(point) ||
    removable?.has(point),
  );
}
