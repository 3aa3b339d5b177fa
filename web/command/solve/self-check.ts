// Checks the tables against the ordinary kernel: a position is worth what its best move is worth.
import { NOBODY, Piece, WINNER_SHIFT } from '../../../assembly/abi.js';
import type { Oracle } from '../../engine/exact/oracle.js';
import { type Value, bestOf } from '../../engine/exact/values.js';
import { type MillPosition, startOf } from '../../engine/exact/position.js';
import { pick, seededRandom } from '../../support/random.js';

const MAX_TURNS = 120;

/** Returns the first of `count` positions, from seeded games, whose value is not that of its moves. */
export function findContradiction(
  oracle: Oracle,
  count: number,
  seed: number,
): MillPosition | undefined {
  const random = seededRandom(seed);
  for (let checked = 0; checked < count;) {
    // Random moves soon decide a game, so some games have few of them.
    const carelessness = random() ** 2;
    let position = startOf(oracle.tables.shape.pieces);
    for (let turn = 0; turn < MAX_TURNS && checked++ < count; turn++) {
      const moves = oracle.valuesOfMoves(position);
      const best = moves.length ? bestOf(moves) : verdictOf(oracle.outcomeOf(position));
      if (oracle.valueOf(position) !== best) return position;
      if (!moves.length) break;
      const choices = random() < carelessness ? moves : moves.filter(({ value }) => value === best);
      position = oracle.after(position, pick(random, choices).move);
    }
  }
  return undefined;
}

function verdictOf(outcome: number): Value {
  const winner = outcome >> WINNER_SHIFT;
  return winner === NOBODY ? 'draw' : winner === Piece.P1 ? 'win' : 'loss';
}
