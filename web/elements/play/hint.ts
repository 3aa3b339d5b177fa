// The move to suggest: the search's choice, unless exact values know better.
import type { Game } from '../../engine/rules/game.js';
import { within } from '../../support/queue.js';
import type { SearchLine } from '../../engine/search/options.js';
import type { EnginePool } from './pool.js';

const NODES = 500_000;
/** How much longer than its search a hint waits for exact values. */
const PATIENCE_MS = 3000;
const FINISH_MS = 600;

export async function findHint(
  pool: EnginePool,
  game: Game,
  seed: number | undefined,
  signal: AbortSignal,
): Promise<SearchLine> {
  const found = await pool.search(game, { nodes: NODES, seed, signal });
  if (game.ruleset.family !== 'mill') return found;
  const exact = await within(pool.solve(game, { signal }), PATIENCE_MS, signal).catch(() => null);
  if (!exact) return found;
  const { value, moves } = exact;
  // Any number of moves may keep a win, and only a timed search knows which of them gets on with it.
  const isAdrift = value === 'win' && game.quietTurns > 0 && !found.winIn;
  const line = isAdrift ? await pool.search(game, { timeMs: FINISH_MS, signal }) : found;
  if (moves[line.move] === value) return { ...line, value };
  const move = game.legalMoves().find((each) => moves[each] === value) ?? line.move;
  return { ...line, move, pv: [move], winIn: null, value };
}
