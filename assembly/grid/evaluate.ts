import { GridMill, Movement } from '../abi';
import { searchingSide } from '../core/endings';
import { common } from '../core/rules';
import { FIRST_FILE, Square } from '../core/squares';
import { GridPosition } from './position';
import { rowGaps } from './rows';
import { rules } from './rules';

/** In the order of `web/engine/rules/families/weights.ts`. */
const enum Term {
  Tempo,
  Marker,
  RowGap,
  CentreDistance,
  NearestToCentre,
  Pursuit,
  Pressure,
}

/** An enemy marker that takes more steps than this to sandwich adds nothing to the score. */
const REACH = 7;

export function evaluate(position: GridPosition): i32 {
  const side = position.side;
  return (common.weight(Term.Tempo) + standing(position, side) - standing(position, side ^ 1)) / 16;
}

function standing(position: GridPosition, side: i32): i32 {
  let score = common.weight(Term.Marker) * position.count(side);
  if (
    rules.movement == Movement.Step &&
    !rules.centreCounts &&
    !rules.rowWins &&
    !position.hand(side)
  ) {
    // Only the searching side gets this bonus: for both sides it would cancel, and neither would
    // attack.
    return side == searchingSide ? score + hunt(position, side) : score;
  }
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
  return rules.centreCounts ? score + common.weight(Term.NearestToCentre) * nearest : score;
}

/** How near `side` is to its easiest sandwich, and to all the others. */
function hunt(position: GridPosition, side: i32): i32 {
  const last = rules.size - 1;
  let easiest = 4 * rules.size;
  let pressure = 0;
  for (let rank = 0; rank <= last; rank++) {
    for (let prey = position.line(side ^ 1, rank); prey; prey &= prey - 1) {
      const file = ctz(prey);
      let steps = 4 * rules.size;
      if (file > 0 && file < last) steps = pincer(position, side, 0, rank, file);
      if (rank > 0 && rank < last)
        steps = min(steps, pincer(position, side, FIRST_FILE, file, rank));
      easiest = min(easiest, steps);
      pressure += max(0, REACH - steps);
    }
  }
  return (
    common.weight(Term.Pursuit) * (easiest - rules.size) + common.weight(Term.Pressure) * pressure
  );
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
  // A neighbour of the target's own colour must move away first, which counts as three steps.
  const shelters = (position.line(side ^ 1, firstLine + line) >> (index - 1)) & 5;
  return before + after + 3 * popcnt(shelters);
}
