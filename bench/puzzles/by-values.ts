// Puzzles of a solved mill game: each step is the only move that wins, and the last gains a piece.
import type { Game } from '../../web/boardlore-engine.js';
import type { Oracle } from '../../web/engine/exact/oracle.js';
import { type MillPosition, positionOf } from '../../web/engine/exact/position.js';
import { after, withoutRemoval } from '../../web/teaching/threats.js';
import type { Finder } from './finder.js';
import type { Prover } from './prover.js';

/** Past these, a game offers hardly any position in which one move alone wins. */
const MAX_LEAD = 2;
const MAX_QUIET_TURNS = 12;

/** A gain that takes more moves than this is not looked for. */
const MAX_CHAIN = 5;
const DETOURS = 12;

function winnersOf(oracle: Oracle, position: MillPosition): number[] {
  return oracle
    .movesOf(position)
    .filter((move) => oracle.tables.isLost(oracle.after(position, move)));
}

function winningMoves(oracle: Oracle, game: Game): string[] {
  return winnersOf(oracle, positionOf(game)).map((move) => game.notation.word(move));
}

/** A quick filter: the length of the longest run of only-moves that ends in a removal, or 0. */
function chainFrom(oracle: Oracle, position: MillPosition, most = MAX_CHAIN): number {
  const [move, other] = winnersOf(oracle, position);
  if (move === undefined || other !== undefined) return 0;
  if (oracle.removes(move)) return 1;
  const next = oracle.after(position, move);
  const replies = most > 1 ? oracle.movesOf(next) : [];
  const rest = Math.max(
    0,
    ...replies.map((reply) => chainFrom(oracle, oracle.after(next, reply), most - 1)),
  );
  return rest && rest + 1;
}

const removals = (move: string): number => Number(move.includes('x'));

export function finderByValues(prover: Prover, oracle: Oracle): Finder {
  function lineFrom(game: Game, count: number, lead: number): string[] | undefined {
    const [move, other] = winningMoves(oracle, game);
    if (!move || other || (count > 1 && prover.forcing(game, count - 1, lead).length))
      return undefined;
    // No other move may gain a piece as quickly, or the task would have a second answer.
    const forcing = prover.forcing(game, count, lead);
    if (!forcing.includes(move) || new Set(forcing.map(withoutRemoval)).size > 1) return undefined;
    if (count === 1) return removals(move) ? [move] : undefined;

    const next = after(game, move);
    // Whichever reply passes these tests holds out as long as any. One that removes a piece comes first.
    for (const reply of next.legalMoves().sort((a, b) => removals(b) - removals(a))) {
      const rest = lineFrom(after(next, reply), count - 1, lead + removals(move) - removals(reply));
      if (rest) return [move, reply, ...rest];
    }
    return undefined;
  }

  return {
    levels: [6, 7, 8],
    // Of all pairs of turns, those that lead to the longest runs.
    detours(game, random) {
      const position = positionOf(game);
      const pairs = oracle.movesOf(position).flatMap((first) => {
        const next = oracle.after(position, first);
        return oracle.movesOf(next).flatMap((second) => {
          const chain = chainFrom(oracle, oracle.after(next, second));
          return chain ? { moves: [first, second], rank: chain + random() } : [];
        });
      });
      return pairs
        .sort((a, b) => b.rank - a.rank)
        .slice(0, DETOURS)
        .map(({ moves }) => moves.map((move) => game.notation.word(move)));
    },
    isSpent: ({ lost, quietTurns }) =>
      Math.abs(lost.p1 - lost.p2) > MAX_LEAD || quietTurns > MAX_QUIET_TURNS,
    async solve(game, longest, isWanted) {
      const wins = winningMoves(oracle, game);
      for (let count = 1; count <= longest && wins.length === 1; count++) {
        if (prover.forcing(game, count, 0, wins).length)
          return isWanted(count) ? lineFrom(game, count, 0) : undefined;
      }
      return undefined;
    },
  };
}
