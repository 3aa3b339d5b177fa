// The moves of the quiescence search: captures, mills and wins.
import { Movement, NO_POINT } from '../abi';
import { List, Move } from '../core/move';
import { Square } from '../core/squares';
import { generate } from './movegen';
import { GridPosition } from './position';
import { countSandwiched, removableOnRank, rowAxes, rowGaps } from './rows';
import { rules } from './rules';

export function generateForcing(position: GridPosition, list: usize): usize {
  const side = position.side;
  if (position.hand(side)) return generateRows(position, list);
  if (rules.movement == Movement.Step && position.flies(side)) return list;
  const end = generate(position, list);
  let kept = list;
  for (let at = list; at < end; at += 4) {
    const move = load<i32>(at);
    const gain = gainOf(position, Move.to(move));
    if (gain) kept = List.pushRanked(kept, move, gain);
  }
  return kept;
}

function gainOf(position: GridPosition, to: i32): i32 {
  const side = position.side;
  if (rules.centreCounts && to == rules.centre()) return 300;
  if (rules.movement == Movement.Knight) return position.holds(side ^ 1, to) ? 100 : 0;
  return 100 * countSandwiched(position, side, to);
}

/** The placements that complete a row, each with only its likeliest removal. */
function generateRows(position: GridPosition, list: usize): usize {
  const side = position.side;
  for (let rank = 0; rank < rules.size; rank++) {
    for (let gaps = rowGaps(position, side, rank); gaps; gaps &= gaps - 1) {
      const to = Square.at(ctz(gaps), rank);
      if (!rowAxes(position, side, to)) continue;
      const victim = rules.rowWins ? NO_POINT : likeliestVictim(position);
      list = List.pushRanked(list, Move.removing(Move.of(NO_POINT, to), victim), 100);
    }
  }
  return list;
}

/** The removable marker with the most friends beside it. */
function likeliestVictim(position: GridPosition): i32 {
  const foe = position.side ^ 1;
  let best = -1;
  for (let rank = 0; rank < rules.size; rank++) {
    for (let rest = removableOnRank(position, foe, rank); rest; rest &= rest - 1) {
      const square = Square.at(ctz(rest), rank);
      let friends = 0;
      for (let direction = 0; direction < 4; direction++) {
        friends += i32(position.has(foe, square + Square.step(direction)));
      }
      best = max(best, (friends << 8) | square);
    }
  }
  return best & NO_POINT;
}
