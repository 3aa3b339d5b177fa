import { GridMill, Movement, NO_POINT, RANK_STEP } from '../abi';
import { List, Move } from '../core/move';
import { LineMoves, Square } from '../core/squares';
import { GridPosition } from './position';
import { removableOnRank, rowAxes, rowGaps } from './rows';
import { rules } from './rules';

export function generate(position: GridPosition, list: usize): usize {
  const side = position.side;
  if (position.hand(side)) return generatePlacements(position, list);
  if (rules.movement == Movement.None) return list;
  for (let rank = 0; rank < rules.size; rank++) {
    for (let markers = position.line(side, rank); markers; markers &= markers - 1) {
      const from = Square.at(ctz(markers), rank);
      if (rules.movement == Movement.Knight) list = pushLeaps(position, list, from);
      else if (position.flies(side)) list = pushFlights(position, list, from);
      else list = pushSteps(position, list, from);
    }
  }
  return list;
}

function generatePlacements(position: GridPosition, list: usize): usize {
  const side = position.side;
  for (let rank = 0; rank < rules.size; rank++) {
    let plain = ~position.occupied(rank) & rules.fullLine();
    let gaps = rules.mill == GridMill.None ? 0 : rowGaps(position, side, rank);
    for (; gaps; gaps &= gaps - 1) {
      const to = Square.at(ctz(gaps), rank);
      if (!rowAxes(position, side, to)) continue;
      const end = pushRemovals(position, list, Move.of(NO_POINT, to));
      if (end != list) plain ^= 1 << ctz(gaps);
      list = end;
    }
    list = LineMoves.push(list, plain, Move.of(NO_POINT, Square.at(0, rank)), 8);
  }
  return list;
}

function pushRemovals(position: GridPosition, list: usize, move: i32): usize {
  for (let rank = 0; rank < rules.size; rank++) {
    const removable = removableOnRank(position, position.side ^ 1, rank);
    list = LineMoves.push(list, removable, Move.removing(move, Square.at(0, rank)), 16);
  }
  return list;
}

function pushFlights(position: GridPosition, list: usize, from: i32): usize {
  for (let rank = 0; rank < rules.size; rank++) {
    const empty = ~position.occupied(rank) & rules.fullLine();
    list = LineMoves.push(list, empty, Move.of(from, Square.at(0, rank)), 8);
  }
  return list;
}

function pushSteps(position: GridPosition, list: usize, from: i32): usize {
  for (let direction = 0; direction < 4; direction++) {
    const to = from + Square.step(direction);
    if (rules.has(to) && position.isEmpty(to)) list = List.push(list, Move.of(from, to));
  }
  return list;
}

function pushLeaps(position: GridPosition, list: usize, from: i32): usize {
  for (let leap = 0; leap < 8; leap++) {
    const across = (leap & 1 ? 2 : 1) * (leap & 2 ? -1 : 1);
    const to = from + across + (leap & 1 ? 1 : 2) * (leap & 4 ? -RANK_STEP : RANK_STEP);
    if (rules.has(to) && !position.holds(position.side, to))
      list = List.push(list, Move.of(from, to));
  }
  return list;
}
