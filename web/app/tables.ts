// The tables in the folder `tables` beside the site's pages.
import type { BoardGame } from 'boardlore';

/** The ids of their games. A page names them, so that no visitor asks for tables that are not there. */
const SOLVED = document
  .querySelector<HTMLMetaElement>('meta[name="boardlore-tables"]')
  ?.content.split(' ');

/** Gives `board` the tables whenever it shows a game that has some. */
export function useTables(board: BoardGame): void {
  board.addEventListener('gamechange', ({ detail }) => {
    if (!detail.isNew) return;
    board.tables = SOLVED?.includes(board.currentGame?.info?.id ?? 'none') ? 'tables' : undefined;
  });
}
