// All games as one file, and back.
import { type BoardGame, type SavedGame, savedGames } from 'boardlore';
import {
  type GameRecord,
  RecordError,
  formatRecords,
  games,
  parseRecords,
  readRecords,
} from 'boardlore/engine';
import { phraseNow } from '../phrase.js';
import { saveFile } from '../save-file.js';

/** A larger file is taken for a collection unread, since reading it here would stall the page. */
const LARGEST_GAME_BYTES = 500_000;

/** Says that an exported game is one of the visitor's own. */
const OWN_TAG = 'OwnGame';

/** `savedGames.add` reads these tags back. */
function withPlayers({
  record,
  computer,
  level,
  friend,
  isRated,
  wasHelped,
}: SavedGame): GameRecord {
  const players = friend
    ? { Friend: friend }
    : computer && { Computer: computer, Level: String(level) };
  const isLeftOut = computer && record.result && !isRated;
  const remarks = {
    ...(isLeftOut && { Unrated: '1' }),
    ...(computer && wasHelped && { Helped: '1' }),
  };
  return { ...record, tags: { ...record.tags, ...players, ...remarks, [OWN_TAG]: '1' } };
}

export async function backUpGames(): Promise<void> {
  saveFile('boardlore-backup.json', await savedGames.backUp());
}

/** For other programs, within the limits of a record file. */
export function exportRecords(saved: readonly SavedGame[]): void {
  // The oldest first, so that an import gives the same order.
  const text = formatRecords([...saved].reverse().map(withPlayers));
  saveFile('boardlore-games.pgn', text);
}

/** Games of a file that are not the visitor's own would swamp them, and so become a collection. */
async function isCollection(
  bytes: ArrayBuffer,
  text: string,
  game: string | undefined,
): Promise<boolean> {
  const count = (tag: string): number =>
    text.match(new RegExp(`^\\[(?:${tag}) "`, 'gm'))?.length ?? 0;
  // Exports of 0.2.0 lack the tag, but mostly say who played.
  const own = count(OWN_TAG) || count('Computer|Friend');
  if (own && 2 * own >= count('Boardlore')) return false;
  if (bytes.byteLength > LARGEST_GAME_BYTES) return true;
  const reader = readRecords(bytes, { game });
  await reader.next();
  return !(await reader.next()).done;
}

/** Resolves to what happened, in words. Records that could be of several games are taken for the board's. */
export async function importGames(
  file: File,
  known: readonly SavedGame[],
  board: BoardGame,
): Promise<string> {
  const bytes = await file.arrayBuffer();
  const text = new TextDecoder().decode(bytes);
  const report = await savedGames.restore(text);
  if (report)
    return tell(
      report.added,
      report.known,
      report.collections && phraseNow('collectionsAdded', { count: report.collections }),
      report.unreadable && phraseNow('notRead', { count: report.unreadable }),
    );
  const read = async (game?: string): Promise<string> => {
    if (!(await isCollection(bytes, text, game)))
      return addRecords(await parseRecords(bytes, { game }), known);
    board.scrollIntoView();
    await board.openCollection(bytes, { name: file.name, game });
    return '';
  };
  return read().catch(async (error: unknown) => {
    if (!(error instanceof RecordError && error.candidates)) throw error;
    const { candidates } = error;
    const shown = board.currentGame?.info;
    const names = games.flatMap(({ id, name }) => (candidates.includes(id) ? name : []));
    if (!shown || !candidates.includes(shown.id))
      throw new Error(phraseNow('whichGame', { games: { items: names, type: 'disjunction' } }));
    return `${await read(shown.id)} ${phraseNow('readAs', { game: shown.name })}`;
  });
}

async function addRecords(
  parsed: readonly (GameRecord | RecordError)[],
  known: readonly SavedGame[],
): Promise<string> {
  const failures = parsed.filter((each) => each instanceof RecordError);
  const records = parsed.filter((each): each is GameRecord => !(each instanceof RecordError));
  for (const { tags } of records) delete tags[OWN_TAG];
  const ids = new Set(await savedGames.add(records));
  for (const { id } of known) ids.delete(id);
  const [note] = records.flatMap(({ notes = [] }) => notes);
  return tell(
    ids.size,
    records.length - ids.size,
    failures[0] && phraseNow('notRead', { count: failures.length }),
    failures[0] && phraseNow('firstFault', { error: failures[0].explanation }),
    note?.message,
  );
}

function tell(added: number, known: number, ...remarks: unknown[]): string {
  return [
    phraseNow('added', { count: added }),
    known && phraseNow('alreadyHere', { count: known }),
    ...remarks,
  ]
    .filter(Boolean)
    .join(' ');
}
