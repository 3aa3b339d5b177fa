import { addChild, recordOf } from '../../web/records/record.ts';
import { pick } from './games.js';

/** All that a record says, in a form that `toEqual` can compare. */
export const contentOf = ({ game, drawRules, position, tags, result, root }) => ({
  game,
  drawRules,
  position,
  tags,
  result,
  root,
});

/** A record with variations, and comments from `text`. */
export function randomRecord(start, random, text) {
  const record = recordOf(start);
  const grow = (node, game, turns) => {
    if (random() < 0.3) node.comment = text();
    if (game.result || !turns) return;
    const moves = new Set(
      Array.from({ length: random() < 0.15 ? 3 : 1 }, () => pick(random, game.legalMoves())),
    );
    for (const move of moves) {
      const isMain = !node.children.length;
      game.play(move);
      const nags = random() < 0.2 ? pick(random, [[1], [4], [6, 16], [14, 2], [1, 2], [140]]) : [];
      grow(addChild(node, move, '', nags), game, isMain ? turns - 1 : turns >> 2);
      game.undo();
    }
  };
  grow(record.root, start.clone(), 16);
  const end = start.clone();
  for (const move of record.moves) end.play(move);
  record.result =
    end.result ??
    pick(random, [
      null,
      { winner: 'p1', reason: 'resignation' },
      { winner: 'p2', reason: 'time' },
      { winner: null, reason: 'agreement' },
    ]);
  return record;
}
