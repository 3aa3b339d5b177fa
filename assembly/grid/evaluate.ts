import { GridMill, Movement } from '../abi';
import { common } from '../core/rules';
import { FIRST_FILE, Square } from '../core/squares';
import { GridPosition } from './position';
import { rowGaps } from './rows';
import { rules } from './rules';

/** In the order of `web/engine/weights.ts`. */
const enum Term {
  Tempo,
  Marker,
  RowGap,
  CentreDistance,
  NearestToCentre,
  Pursuit,
}

export function evaluate(position: GridPosition): i32 {
  const side = position.side;
  return (common.weight(Term.Tempo) + standing(position, side) - standing(position, side ^ 1)) / 16;
}

function standing(position: GridPosition, side: i32): i32 {
  let score = common.weight(Term.Marker) * position.count(side);
  const buildsRows = rules.rowWins || (rules.mill != GridMill.None && position.hand(side) > 0);
  let nearest = rules.size;
  for (let rank = 0; rank < rules.size; rank++) {
    if (buildsRows) score += common.weight(Term.RowGap) * popcnt(rowGaps(position, side, rank));
    for (let markers = position.line(side, rank); markers; markers &= markers - 1) {
      const distance = Square.distance(Square.at(ctz(markers), rank), rules.centre());
      score += common.weight(Term.CentreDistance) * distance;
      nearest = min(nearest, distance);
    }
  }
  if (rules.centreCounts) return score + common.weight(Term.NearestToCentre) * nearest;
  const hunts = rules.movement == Movement.Step && position.count(side) > position.count(side ^ 1);
  return hunts ? score + common.weight(Term.Pursuit) * pursuit(position, side) : score;
}

/** How far `side` is from its easiest sandwich, so that a lead is pressed home on the wide board. */
function pursuit(position: GridPosition, side: i32): i32 {
  const last = rules.size - 1;
  let best = 4 * rules.size;
  for (let rank = 0; rank <= last; rank++) {
    for (let prey = position.line(side ^ 1, rank); prey; prey &= prey - 1) {
      const file = ctz(prey);
      if (file > 0 && file < last) best = min(best, pincer(position, side, 0, rank, file));
      if (rank > 0 && rank < last) best = min(best, pincer(position, side, FIRST_FILE, file, rank));
    }
  }
  return best;
}

/** The steps needed to stand on both sides of a square, along ranks or along files. */
function pincer(position: GridPosition, side: i32, firstLine: i32, line: i32, index: i32): i32 {
  let before = 2 * rules.size;
  let after = before;
  for (let other = 0; other < rules.size; other++) {
    const markers = position.line(side, firstLine + other);
    const across = abs(other - line);
    const lower = markers & ((1 << index) - 1);
    const higher = markers >> (index + 1);
    if (lower) before = min(before, across + index - 32 + clz(lower));
    if (higher) after = min(after, across + ctz(higher));
  }
  return before + after;
}
