import type { Game } from 'boardlore/engine';
import { plural } from '../english.js';
import { sideName } from '../families/index.js';
import { labEngine } from './runner.js';

const SEARCH_NODES = 10_000_000;

/** A game's value in a sentence: exact for a small mill game, else a forced win if a search finds one. */
export async function tellValue(game: Game, signal: AbortSignal): Promise<string> {
  if ('movesWhilePlacing' in game.ruleset && game.ruleset.movesWhilePlacing)
    return 'The solver cannot take a game in which a player may move instead of placing.';
  const engine = await labEngine();
  const side = (isMover: boolean): string =>
    sideName(game.ruleset, (game.turn === 'p1') === isMover ? 'p1' : 'p2');
  const solved = await engine.solve(game, { signal });
  if (solved) {
    const value = solved.value === 'draw' ? 'a draw' : `a win for ${side(solved.value === 'win')}`;
    return `Solved: with perfect play and no draw rules, it is ${value}.`;
  }
  const { winIn, depth } = await engine.search(game, { nodes: SEARCH_NODES, seed: 1, signal });
  return winIn === null
    ? `It is too large to solve here. A search about ${depth} turns deep found no forced win.`
    : `Solved: it is a forced win for ${side(winIn > 0)} within ${plural(Math.abs(winIn), 'turn')}.`;
}
