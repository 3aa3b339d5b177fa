import { type MoveParts, parseMove } from '../../engine/notation.js';
import type { Piece } from '../../games/points.js';
import type { Match } from '../play/match.js';
import type { Selection } from '../play/selection.js';

/** All that the board shows at one moment. */
export interface Scene {
  readonly pieces: ReadonlyMap<string, Piece>;
  readonly selected?: string | undefined;
  readonly movable?: ReadonlySet<string>;
  readonly targets?: ReadonlySet<string>;
  readonly removable?: ReadonlySet<string>;
  /** Whether every point can be picked, as in the editor. */
  readonly isFree?: boolean;
  readonly lastMove?: MoveParts | undefined;
  readonly rows?: readonly (readonly string[])[] | undefined;
  readonly escapes?: readonly MoveParts[];
  /** Suggested moves, the best first. */
  readonly arrows?: readonly MoveParts[];
  readonly hasFallenKing?: boolean;
}

export function sceneOf(
  { game, hint }: Match,
  selection: Selection,
  arrows: readonly string[],
): Scene {
  const { preview, from, to, movable, targets, removable } = selection;
  const last = game.turns.at(-1);
  return {
    pieces: preview?.pieces ?? game.pieces,
    selected: to ?? from,
    movable,
    targets,
    removable,
    lastMove: preview ? { from, to, taken: [] } : last && { ...last, taken: last.captures },
    rows: (preview ?? last)?.rows,
    escapes: game.escapes().map(parseMove),
    arrows: (hint ? [hint] : arrows).map(parseMove),
    hasFallenKing: game.result?.reason === 'king-captured',
  };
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
