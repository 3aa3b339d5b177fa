import { lastOf } from '../../support/compat.js';
import { parseMove } from '../../engine/rules/notation.js';
import { splitComment } from '../../records/annotations.js';
import type { Marks, Scene } from '../../drawing/scene.js';
import type { Match } from './match.js';
import type { Selection } from './selection.js';

/** What the board shows of a match. A diagram has no warnings but its author's. */
export function sceneOf(match: Match, selection: Selection, marks: Marks, warns: boolean): Scene {
  const { game, hint, timeline } = match;
  const { preview, from, to, movable, targets, removable } = selection;
  const last = lastOf(game.turns);
  const drawn = splitComment(timeline.node.comment);
  return {
    pieces: preview?.pieces ?? game.pieces,
    selected: to ?? from,
    movable,
    targets,
    removable,
    lastMove: preview ? { from, to } : last && { ...last, taken: last.captures },
    rows: (preview ?? last)?.rows,
    escapes: warns ? game.escapes().map(parseMove) : [],
    values: marks.values,
    arrows: [
      ...drawn.points.map(({ point, colour }) => ({ to: point, kind: colour })),
      ...drawn.arrows.map((arrow) => ({ ...arrow, kind: arrow.colour })),
      ...(marks.arrows ?? []),
      ...(hint ? [parseMove(hint)] : []),
    ],
    hasFallenKing: game.result?.reason === 'king-captured',
  };
}
