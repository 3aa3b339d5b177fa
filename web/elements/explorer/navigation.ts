// What a click in the explorer puts on the board. Looking around saves nothing among the visitor's games.
import { type GameRecord, recordOf } from '../../records/record.js';
import { after } from '../../teaching/threats.js';
import type { Board } from '../extension.js';
import type { MatchView } from '../play/match.js';
import { openRecord } from '../session/intents.js';
import type { OpenGame } from '../session/open-game.js';
import type { Switching } from '../session/view.js';
import type { Shown } from './archive.js';

/** By their places in a collection, the games that were opened. Each keeps what the visitor adds to it. */
const opened = new WeakMap<Shown['collection'], Map<number, OpenGame>>();

/** The way back is offered only to a game that the visitor has worked on. */
function lookAt(
  { session }: Board<Switching>,
  record: GameRecord,
  at = Infinity,
): Promise<OpenGame> {
  return openRecord(session, record, { at, isTransient: true, isQuiet: !session.shown?.hasWork });
}

export async function playMove(
  board: Board<Switching>,
  match: MatchView,
  move: string,
): Promise<void> {
  const known = match.timeline.node.children.find((child) => child.move === move);
  if (board.session.shown?.hasWork && match.awaitsPerson) match.play(move, 'person');
  else if (known) match.browse((cursor) => cursor.goTo(known));
  else await lookAt(board, recordOf(after(match.game, move)));
}

/** `at` is the turn to show. Resolves to what the reader doubted in that game. */
export async function openGame(
  board: Board<Switching>,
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
  const games = opened.get(collection) ?? new Map<number, OpenGame>();
  opened.set(collection, games);
  const known = games.get(index);
  if (known?.hasWork) {
    if (known !== board.session.shown) board.session.replace(known, 'restored');
    known.match.browse((cursor) => cursor.goToTurn(at));
  } else games.set(index, await lookAt(board, record, at));
  return record.notes;
}
