// What an engine does without, and plays on.
import { BoardloreError, messageOf } from '../../games/errors.js';
import type { Ruleset } from '../../games/ruleset.js';
import type { Game } from '../rules/game.js';

export type TablesListener = (error: BoardloreError, ruleset: Ruleset) => void;

export type Warn = (game: Pick<Game, 'ruleset'>, lacking: string, error: unknown) => undefined;

/** A problem with tables goes to `onTablesError` if there is one, and all else to the console. */
export function warner(onTablesError: TablesListener | undefined): Warn {
  let last = '';
  return ({ ruleset }, lacking, error) => {
    const own = error instanceof BoardloreError ? error : undefined;
    if (own?.code === 'engine-disposed') return;
    if (own?.code === 'tables-failed') {
      // Each move would say the same.
      if (own.message === last) return;
      last = own.message;
      if (onTablesError) return void onTablesError(own, ruleset);
    }
    console.warn(`Boardlore plays ${ruleset.name} without its ${lacking}: ${messageOf(error)}`);
  };
}
