// The move to suggest: the search's choice, unless exact values know better.
import type { Game } from '../../engine/rules/game.js';
import { within } from '../../support/queue.js';
import type { SearchLine } from '../../engine/search/options.js';
import type { EnginePool } from './pool.js';

const NODES = 500_000;
/** How much longer than its search a hint waits for exact values. */
const PATIENCE_MS = 3000;

export async function findHint(
  pool: EnginePool,
  game: Game,
  seed: number | undefined,
  signal: AbortSignal,
): Promise<SearchLine> {
  const found = await pool.search(game, { nodes: NODES, seed, signal });
  if (game.ruleset.family !== 'mill') return found;
  const exact = await within(pool.solve(game, { signal }), PATIENCE_MS, signal).catch(() => null);
  const move = [found.move, ...game.legalMoves()].find(
    (each) => exact?.moves[each] === exact?.value,
  );
  if (!exact || !move || move === found.move) return found;
  return { ...found, move, pv: [move], winIn: null, value: exact.value };
}
