import type { Board } from '../extension.js';

/** The boards on which a collection has been opened, which show it whatever their `controls`. */
export const withCollection = new WeakSet<Board>();

export function wantsExplorer(board: Board): boolean {
  const { session } = board;
  const listsGames = session.shows('history') || session.shows('moves');
  return (
    session.shows('explorer') ||
    withCollection.has(board) ||
    (listsGames && session.origin?.collection !== undefined)
  );
}
