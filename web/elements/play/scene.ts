import { lastOf } from '../../support/compat.js';
import type { Game } from '../../engine/rules/game.js';
import { parseMove } from '../../engine/rules/notation.js';
import { splitComment } from '../../records/annotations.js';
import type { Arrow, Marks, Scene } from '../../drawing/scene.js';
import type { MatchView } from './match.js';

/** A position with its last move. A diagram has no warnings but its author's. */
export function sceneOfGame(game: Game, warns: boolean): Scene {
  const last = lastOf(game.turns);
  return {
    pieces: game.pieces,
    lastMove: last && { ...last, taken: last.captures },
    rows: last?.rows,
    escapes: warns ? game.escapes().map(parseMove) : [],
    hasFallenKing: game.result?.reason === 'king-captured',
  };
}

/** The rings and arrows that a comment holds. */
export function arrowsIn(comment: string): Arrow[] {
  const { points, arrows } = splitComment(comment);
  return [
    ...points.map(({ point, colour }) => ({ to: point, kind: colour })),
    ...arrows.map((arrow) => ({ ...arrow, kind: arrow.colour })),
  ];
}

export function sceneOf(match: MatchView, marks: Marks, warns: boolean): Scene {
  const { game, hint, timeline, selection } = match;
  const { preview, from, to, movable, targets, removable } = selection;
  return {
    ...sceneOfGame(game, warns),
    ...(preview && { ...preview, lastMove: { from, to } }),
    selected: to ?? from,
    movable,
    targets,
    removable,
    values: marks.values,
    arrows: [
      ...arrowsIn(timeline.node.comment),
      ...(marks.arrows ?? []),
      ...(hint ? [parseMove(hint)] : []),
    ],
  };
}
