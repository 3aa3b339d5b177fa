// From the attributes that say which game to show, to the game.
import { loadGame } from '../../engine/game.js';
import { BoardloreError } from '../../games/errors.js';
import { resolveGame } from '../../games/resolve.js';
import type { GameSpec } from '../../games/ruleset.js';
import {
  type GameRecord,
  checkRecord,
  checkTree,
  copyRecord,
  recordOf,
  startOf,
} from '../../records/record.js';
import { Timeline } from './timeline.js';

export interface Opening {
  readonly game: GameSpec | undefined;
  readonly position: string | undefined;
  readonly moves: string | readonly string[] | undefined;
  readonly drawRules: boolean;
  readonly src: string | undefined;
}

/** Equal for openings that give the same game; it names their saved game, so it must not change. */
export function openingKey({ game, position, moves, drawRules, src }: Opening): string {
  const { info, ruleset } = game === undefined ? {} : resolveGame(game);
  const words =
    typeof moves === 'string'
      ? moves.trim().split(/\s+/).join(' ')
      : [moves ?? []].flat().join(' ');
  const parts = [
    info?.id ?? JSON.stringify(ruleset),
    position,
    words,
    !drawRules && 'no-draw-rules',
    src,
  ];
  return parts.filter(Boolean).join('|');
}

/** A record from `src` opens at its start, and `moves` at their end. */
export async function open({ game, position, moves, drawRules, src }: Opening): Promise<Timeline> {
  if (src) {
    const { fetchRecord } = await import('../../records/fetch.js');
    return timelineOf(await fetchRecord(src, game));
  }
  if (game === undefined) {
    throw new BoardloreError('unknown-game', 'Name a game, as in game="xonin-shatar".', {
      field: 'game',
    });
  }
  const timeline = await timelineOf(recordOf(await loadGame(game, { position, moves, drawRules })));
  timeline.goToEnd();
  return timeline;
}

/** Checks the record, which stays the caller's own. */
export async function timelineOf(record: GameRecord): Promise<Timeline> {
  const copy = copyRecord(checkRecord(record));
  const start = await startOf(copy);
  await checkTree(start, copy.root);
  return new Timeline(copy, start);
}
