import { type Game, isGame } from '../engine/rules/game.js';
import { checkOption } from '../games/checks.js';
import { say } from '../locales/en/records.js';
import { LIMITS, RecordError, checkSize } from './errors.js';
import { writeOtg } from './otg-write.js';
import { writePgn } from './pgn-write.js';
import { type GameRecord, checkRecord, recordOf, walk } from './record.js';

export { canWriteOtg } from './otg-rules.js';

export interface FormatOptions {
  /** Our own PGN-style text by default; `otg` is OpenTafl's, for tafl games. */
  readonly format?: 'boardlore' | 'otg' | undefined;
}

export function formatRecord(source: GameRecord | Game, options: FormatOptions = {}): string {
  checkOption.fields('options', options, ['format']);
  const format = checkOption.choice('format', options.format ?? 'boardlore', ['boardlore', 'otg']);
  const record = isGame(source) ? recordOf(source) : checkRecord(source);
  for (const { depth } of walk(record.root))
    if (depth > LIMITS.turns) throw new RecordError(say('tooLong'));
  return withinSize(format === 'otg' ? writeOtg(record) : writePgn(record));
}

/** Several games as one file in our format. `parseRecords` reads them back. */
export function formatRecords(sources: readonly (GameRecord | Game)[]): string {
  const list = checkOption.list('records', sources, (_, source) => source as GameRecord | Game);
  if (list.length > LIMITS.games) throw new RecordError(say('tooManyGames'));
  return withinSize(list.map((source) => formatRecord(source)).join('\n'));
}

function withinSize(text: string): string {
  checkSize(new TextEncoder().encode(text).length);
  return text;
}
