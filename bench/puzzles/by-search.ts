// Puzzles that win the game: the engine finds them, and the prover confirms every step.
import type { Engine, Game } from '../../web/boardlore-engine.js';
import { pick } from '../random.js';
import type { Finder } from './finder.js';
import type { Prover } from './prover.js';

const DETOURS = 2;
const GLANCE = { nodes: 4000, seed: 1 };
const LOOK = { nodes: 80_000, seed: 1, lines: 2 };
const DEFENCES = { nodes: 20_000, seed: 1, lines: 4 };

export function finderBySearch(engine: Engine, prover: Prover): Finder {
  /** The solution from `game`, if it has one. A slower second win rules the puzzle out. */
  async function lineFrom(
    game: Game,
    count: number,
    isFirst: boolean,
  ): Promise<string[] | undefined> {
    if (count === 1) {
      const wins = prover.forcing(game, 1);
      if (wins.length !== 1) return undefined;
      if (!isFirst) return wins;
    }
    const [best, second] = (await engine.search(game, LOOK)).lines;
    if (best?.winIn !== 2 * count - 1 || !second || (second.winIn ?? 0) > 0) return undefined;
    if (count === 1) return [best.move];

    const after = game.clone();
    after.play(best.move);
    for (const reply of await longestDefences(after, count - 1)) {
      after.play(reply);
      const rest = await lineFrom(after, count - 1, false);
      if (rest)
        return prover.forcing(game, count).join() === best.move &&
          !prover.forcing(game, count - 1).length
          ? [best.move, reply, ...rest]
          : undefined;
      after.undo();
    }
    return undefined;
  }

  /** The replies that hold out longest. Before the last move all lose alike, so parries come first. */
  async function longestDefences(game: Game, count: number): Promise<string[]> {
    if (count > 1) {
      const { lines } = await engine.search(game, DEFENCES);
      return lines.filter(({ winIn }) => winIn === -2 * count).map(({ move }) => move);
    }
    const tries = game.legalMoves().map((move) => {
      const after = game.clone();
      const { captures } = after.play(move);
      return { move, worth: captures.length - 10 * prover.forcing(after, 1).length };
    });
    return tries
      .sort((a, b) => b.worth - a.worth)
      .slice(0, 1)
      .map(({ move }) => move);
  }

  return {
    levels: [5, 6, 7],
    detours: (game, random) =>
      Array.from({ length: DETOURS }, () => [pick(random, game.legalMoves())]),
    async solve(game, longest, isWanted) {
      const count = (((await engine.search(game, GLANCE)).winIn ?? -1) + 1) / 2;
      return count > 0 && count <= longest && isWanted(count)
        ? lineFrom(game, count, true)
        : undefined;
    },
  };
}
