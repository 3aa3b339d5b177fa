import { GridMill, Movement } from '../abi';
import { searchingSide } from '../core/referee';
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
  FocusDistance,
  NearestToCentre,
  Pursuit,
}

export function evaluate(position: GridPosition): i32 {
  const side = position.side;
  return (common.weight(Term.Tempo) + standing(position, side) - standing(position, side ^ 1)) / 16;
}

function standing(position: GridPosition, side: i32): i32 {
  const hunt = isHunting(position, side) ? easiestSandwich(position, side) : rules.centre();
  const focus = hunt & 0xff;
  let score =
    common.weight(Term.Marker) * position.count(side) + common.weight(Term.Pursuit) * (hunt >> 8);
  const buildsRows = rules.rowWins || (rules.mill != GridMill.None && position.hand(side) > 0);
  let nearest = rules.size;
  for (let rank = 0; rank < rules.size; rank++) {
    if (buildsRows) score += common.weight(Term.RowGap) * popcnt(rowGaps(position, side, rank));
    for (let markers = position.line(side, rank); markers; markers &= markers - 1) {
      const distance = Square.distance(Square.at(ctz(markers), rank), focus);
      score += common.weight(Term.FocusDistance) * distance;
      nearest = min(nearest, distance);
    }
  }
  return rules.centreCounts ? score + common.weight(Term.NearestToCentre) * nearest : score;
}

/** The larger army hunts. Equal ones would both sit in the centre, so there the searching side does. */
function isHunting(position: GridPosition, side: i32): bool {
  if (rules.movement != Movement.Step || rules.centreCounts || position.hand(side)) return false;
  return position.count(side) + i32(side == searchingSide) > position.count(side ^ 1);
}

/** The steps to the nearest sandwich, shifted up by 8 bits, with the square of its prey. */
function easiestSandwich(position: GridPosition, side: i32): i32 {
  const last = rules.size - 1;
  let best = ((4 * rules.size) << 8) | rules.centre();
  for (let rank = 0; rank <= last; rank++) {
    for (let prey = position.line(side ^ 1, rank); prey; prey &= prey - 1) {
      const file = ctz(prey);
      const square = Square.at(file, rank);
      if (file > 0 && file < last)
        best = min(best, (pincer(position, side, 0, rank, file) << 8) | square);
      if (rank > 0 && rank < last)
        best = min(best, (pincer(position, side, FIRST_FILE, file, rank) << 8) | square);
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
  // A marker of the prey's own on either side has to leave first.
  const shelters = (position.line(side ^ 1, firstLine + line) >> (index - 1)) & 5;
  return before + after + rules.size * popcnt(shelters);
}
