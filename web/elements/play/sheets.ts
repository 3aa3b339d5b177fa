import { LiveGame } from './live-game.js';
import { FinishedGame, Study } from './notebooks.js';
import type { Parts } from './sheet.js';

export type AnySheet = LiveGame | FinishedGame | Study;

/** What a board is for: `play` has no study tools, and `study` has neither an opponent nor a clock. */
export type Purpose = 'play' | 'both' | 'study';

const KINDS = { live: LiveGame, finished: FinishedGame, study: Study };

/** The same sheet, or another of the kind that suits it on such a board. */
export function sheetFor(sheet: AnySheet, purpose: Purpose): AnySheet {
  const kind = kindOf(sheet, purpose);
  return kind === sheet.kind ? sheet : new KINDS[kind](sheet.handOver());
}

export function sheetOf(parts: Parts): AnySheet {
  return parts.timeline.record.result ? new FinishedGame(parts) : new LiveGame(parts);
}

function kindOf({ details, timeline, isFresh }: AnySheet, purpose: Purpose): AnySheet['kind'] {
  const isDistant = Boolean(details.friend ?? details.synced);
  const isPlayed = details.players !== undefined || isDistant;
  if (timeline.record.result) return isPlayed || purpose === 'play' ? 'finished' : 'study';
  if (isDistant || purpose === 'play') return 'live';
  return purpose === 'both' && (isPlayed || isFresh) ? 'live' : 'study';
}
