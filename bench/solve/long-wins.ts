// Won positions at all distances from the end, to see how far the search can prove a win.
import { keepers } from '../../web/engine/exact/values.js';
import { positionOf } from '../../web/engine/exact/position.js';
import { pick } from '../random.js';
import { openQuickSearch } from './quick-search.js';
import type { Source, TestPosition } from './samples.js';

const LONGEST_WIN_MOVES = 30;
const MAX_TURNS = 160;
const RANDOM_TURNS = 6;
const NODES = 4000;

/**
 * One position a game, from 1 to 30 of the winner's moves before its end. The tables certify the
 * win but hold no distances, so the best defence may last longer than the game did.
 */
export async function longWins(source: Source, count: number): Promise<TestPosition[]> {
  const { game, oracle, random } = source;
  const search = await openQuickSearch(game, oracle);
  const wins: TestPosition[] = [];
  while (wins.length < count) {
    const played: number[] = [];
    let position = positionOf(game);
    let wonFrom = Infinity;
    for (let moves; played.length < MAX_TURNS && (moves = oracle.movesOf(position)).length;) {
      const isOpening = played.length < RANDOM_TURNS;
      if (!isOpening && oracle.valueOf(position) === 'win') {
        wonFrom = Math.min(wonFrom, played.length);
        moves = keepers(oracle.valuesOfMoves(position)).map(({ move }) => move);
      }
      const seed = played.length;
      const move = isOpening
        ? pick(random, moves)
        : (await search(position, moves, { nodes: NODES, seed })).move;
      played.push(move);
      position = oracle.after(position, move);
    }
    const start = played.length - 1 - 2 * (wins.length % LONGEST_WIN_MOVES);
    if (played.length === MAX_TURNS || start < wonFrom) continue;
    const words = played.slice(0, start).map((move) => game.notation.word(move));
    wins.push({ moves: words.join(' '), value: 'win' });
  }
  return wins;
}
