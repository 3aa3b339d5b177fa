// All games as one file, and back.
import { type SavedGame, savedGames } from 'boardlore';
import {
  type GameInfo,
  type GameRecord,
  RecordError,
  formatRecords,
  games,
  parseRecords,
} from 'boardlore/engine';
import { plural } from '../english.js';
import { saveFile } from '../save-file.js';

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
  return { ...record, tags: { ...record.tags, ...players, ...remarks } };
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

/** Resolves to what happened, in words. Records that could be of several games are taken for `shown`. */
export async function importGames(
  file: File,
  known: readonly SavedGame[],
  shown: GameInfo | undefined,
): Promise<string> {
  const bytes = await file.arrayBuffer();
  const report = await savedGames.restore(new TextDecoder().decode(bytes));
  if (report)
    return tell(
      report.added,
      report.known,
      report.unreadable && `${plural(report.unreadable, 'game')} could not be read.`,
    );
  let assumed: GameInfo | undefined;
  const parsed = await parseRecords(bytes).catch((error: unknown) => {
    if (!(error instanceof RecordError && error.candidates)) throw error;
    const { candidates } = error;
    const names = games.flatMap(({ id, name }) => (candidates.includes(id) ? name : []));
    if (!shown || !candidates.includes(shown.id))
      throw new Error(
        `The file could be ${names.join(' or ')}. Choose its game under the board, and import it again.`,
      );
    assumed = shown;
    return parseRecords(bytes, { game: shown.id });
  });
  const failures = parsed.filter((each) => each instanceof RecordError);
  const records = parsed.filter((each): each is GameRecord => !(each instanceof RecordError));
  const ids = new Set(await savedGames.add(records));
  for (const { id } of known) ids.delete(id);
  const [note] = records.flatMap(({ notes = [] }) => notes);
  return tell(
    ids.size,
    records.length - ids.size,
    failures[0] &&
      `${plural(failures.length, 'game')} could not be read. The first: ${failures[0].message}`,
    assumed && `The file names no game, and was read as ${assumed.name}, which is on the board.`,
    note?.message,
  );
}

function tell(added: number, known: number, ...remarks: unknown[]): string {
  return [`${plural(added, 'game')} added.`, known && `${known} already here.`, ...remarks]
    .filter(Boolean)
    .join(' ');
}
