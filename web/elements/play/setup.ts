// From the attributes that say which game to show, to its record.
import { onDemand } from '../../support/download.js';
import { loadGame } from '../../engine/rules/game.js';
import { BoardloreError } from '../../games/errors.js';
import { asFirstReleased } from '../../games/otn.js';
import { resolveGame } from '../../games/resolve.js';
import type { GameSpec } from '../../games/ruleset.js';
import { say } from '../../locales/en/element.js';
import { type GameRecord, recordOf } from '../../records/record.js';
import { type Timeline, timelineOf } from './timeline.js';

export interface Setup {
  readonly game: GameSpec | undefined;
  readonly position: string | undefined;
  readonly moves: string | readonly string[] | undefined;
  readonly drawRules: boolean;
  readonly src: string | undefined;
  /** Which of the file's games, from 1. */
  readonly srcGame: number | undefined;
  /** The turn to open at. */
  readonly at: number | undefined;
  readonly teaches?: 'lesson' | 'puzzle' | undefined;
}

const getFetcher = onDemand('records', () => import('../../records/fetch.js'));
export const getLearn = onDemand('learn', () => import('../learn/learn.js'));

/** Equal for set-ups that give the same game. Saved boards are named by it, so it must not change. */
export function setupKey(setup: Setup): string {
  const { game, position, moves, drawRules, src, srcGame = 1, teaches } = setup;
  const { info, ruleset } = game === undefined ? {} : resolveGame(asFirstReleased(game));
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
    src && srcGame > 1 && srcGame,
    teaches,
  ];
  return parts.filter(Boolean).join('|');
}

export async function loadSetup(setup: Setup): Promise<GameRecord> {
  const { game, position, moves, drawRules, src, srcGame } = setup;
  if (src && setup.teaches) return (await getLearn()).gameBehind(setup.teaches, src, setup);
  if (src) return (await getFetcher()).fetchRecord(src, { game, index: srcGame });
  if (game === undefined)
    throw new BoardloreError('unknown-game', say('noGame'), { field: 'game' });
  return recordOf(await loadGame(game, { position, moves, drawRules }));
}

/** A record from `src` opens at its start, and `moves` at their end, unless `at` names a turn. */
export async function startOfSetup({ src, at }: Setup, record: GameRecord): Promise<Timeline> {
  const timeline = await timelineOf(record);
  const count = record.moves.length;
  if (at !== undefined && at > count)
    throw new BoardloreError('invalid-option', say('noSuchTurn', { at, count }), { field: 'at' });
  timeline.goToTurn(at ?? (src ? 0 : count));
  return timeline;
}
