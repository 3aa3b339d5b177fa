import type { Game } from '../../engine/rules/game.js';
import type { GameRecord } from '../../records/record.js';
import type { MatchOptions } from '../play/match-options.js';
import { Match } from '../play/match.js';
import { type Setup, startOfSetup } from '../play/setup.js';
import { nodesOf } from '../store/format.js';
import { markSaved } from '../store/saved-match.js';

/** What the attributes give, to which a board returns when it has no saved game. */
export interface LoadedSetup {
  readonly record: GameRecord;
  readonly isFromFile: boolean;
  /** The position that the board opens at. */
  readonly opening: Game;
  /** `at` is the node to show, in place of the set-up's own. */
  start(options?: MatchOptions, at?: number): Promise<Match>;
}

export async function loadedSetupOf(setup: Setup, record: GameRecord): Promise<LoadedSetup> {
  return {
    record,
    isFromFile: setup.src !== undefined,
    opening: (await startOfSetup(setup, record)).game,
    async start(options, at = -1) {
      const timeline = await startOfSetup(setup, record);
      timeline.goTo(nodesOf(timeline.record.root)[at] ?? timeline.node);
      // Somebody else's game is not for the computer to go on with.
      const isPaused = options?.isPaused || (setup.src !== undefined && record.moves.length > 0);
      return markSaved(new Match(timeline, { ...options, isPaused }));
    },
  };
}
