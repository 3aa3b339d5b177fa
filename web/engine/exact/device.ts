import { checkOption } from '../../games/checks.js';
import { say } from '../../locales/en/errors.js';
import { onDemand } from '../../support/download.js';
import { type Game, isGame } from '../rules/game.js';
import { needsTables } from '../search/profiles.js';
import type { DeviceTables } from './device-solver.js';
import { drawsRepeats } from './values.js';

const loadSolver = onDemand('solver', () => import('./device-solver.js'));

/**
 * A game's tables on this device, in a browser: to solve, to ask about or to delete. Once they are
 * solved, every engine of the site uses them. `null` for a game that needs none or cannot have any.
 */
export async function deviceTables(game: Game): Promise<DeviceTables | null> {
  if (!isGame(game)) return checkOption.expected('game', say('aGame'), game);
  const { ruleset } = game;
  if (ruleset.family !== 'mill' || !needsTables(game) || !drawsRepeats(game)) return null;
  return new (await loadSolver()).DeviceTables(ruleset);
}
