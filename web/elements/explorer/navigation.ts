// What a click in the explorer puts on the board. Looking around saves nothing among the visitor's games.
import { type GameRecord, recordOf } from '../../records/record.js';
import { after } from '../../teaching/threats.js';
import type { Board } from '../extension.js';
import type { Match } from '../play/match.js';
import { openRecord } from '../session/intents.js';
import type { Shown } from './archive.js';

/** The way back is offered only to a game that the visitor has worked on. */
async function lookAt({ session }: Board, record: GameRecord, at = Infinity): Promise<void> {
  await openRecord(session, record, { at, isTransient: true, isQuiet: !session.shown?.hasWork });
}

export async function playMove(board: Board, match: Match, move: string): Promise<void> {
  const known = match.timeline.node.children.find((child) => child.move === move);
  if (board.session.shown?.hasWork && match.awaitsPerson) match.play(move, 'person');
  else if (known) match.browse((cursor) => cursor.goTo(known));
  else await lookAt(board, recordOf(after(match.game, move)));
}

/** `at` is the turn to show. Resolves to what the reader doubted in that game. */
export async function openGame(
  board: Board,
  { collection, saved }: Shown,
  index: number,
  at = Infinity,
): Promise<GameRecord['notes']> {
  const id = saved?.[index]?.id;
  if (id) {
    await board.session.openSaved(id, false);
    return void board.session.match?.browse((cursor) => cursor.goToTurn(at));
  }
  const record = await collection.recordAt(index);
  await lookAt(board, record, at);
  return record.notes;
}
