// A stand-in for someone who has just done the lesson, to see that level 1 can be beaten. It looks
// at its own move and the reply, and has no plan.
import type { Game } from '../../boardlore-engine.js';
import { type Random, seededRandom } from '../../support/random.js';

/** In pieces. */
const WIN = 100;

export function learnerMove(game: Game, seed: number): string {
  const board = game.clone();
  let best = { move: '', value: -Infinity };
  for (const move of shuffled(board.legalMoves(), seededRandom(seed))) {
    const gain = playForGain(board, move);
    const value = gain > best.value ? gain - bestGain(board) : gain;
    board.undo();
    if (value > best.value) best = { move, value };
  }
  return best.move;
}

function playForGain(game: Game, move: string): number {
  const { player, captures } = game.play(move);
  return game.result?.winner === player ? WIN : captures.length;
}

function bestGain(game: Game): number {
  let best = 0;
  for (const move of game.legalMoves()) {
    best = Math.max(best, playForGain(game, move));
    game.undo();
  }
  return best;
}

function shuffled(moves: readonly string[], random: Random): string[] {
  return moves
    .map((move) => ({ move, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ move }) => move);
}
