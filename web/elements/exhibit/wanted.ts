// When a board needs `exhibit.ts`. Only this file of the folder is in the first download.
import type { Board } from '../extension.js';

/** A read-only record that a visitor may step through, as opposed to a diagram. */
export function isReplay({ host, session }: Board): boolean {
  const hasSteps = session.shows('actions') || host.src || host.autoplay || host.autoplay === '';
  return Boolean(host.readonly && session.match?.timeline.record.root.children.length && hasSteps);
}

export function isExhibit(board: Board): boolean {
  const { marks, theme, fill, idleReset, imageBoard, imageP1, imageP2, imageKing } = board.host;
  const hasPictures = imageBoard || imageP1 || imageP2 || imageKing;
  return (
    Boolean(hasPictures || board.host.pieceNames || marks || theme || fill || idleReset) ||
    isReplay(board)
  );
}
