import { type Game, isGame } from '../engine/game.js';
import { checkOption } from '../games/checks.js';
import { writeOtg } from './otg-write.js';
import { writePgn } from './pgn-write.js';
import { type GameRecord, checkRecord, recordOf } from './record.js';

export interface FormatOptions {
  /** Our own PGN-style text by default; `otg` is OpenTafl's, for tafl games. */
  readonly format?: 'boardlore' | 'otg' | undefined;
}

export function formatRecord(source: GameRecord | Game, options: FormatOptions = {}): string {
  checkOption.fields('options', options, ['format']);
  const format = checkOption.choice('format', options.format ?? 'boardlore', ['boardlore', 'otg']);
  const record = isGame(source) ? recordOf(source) : checkRecord(source);
  return format === 'otg' ? writeOtg(record) : writePgn(record);
}
