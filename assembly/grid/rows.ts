// Rows of markers: those that make a mill, those that protect, and those that win.
import { GridMill, RANK_STEP } from '../abi';
import { List } from '../core/move';
import { FIRST_FILE, Square } from '../core/squares';
import { GridPosition } from './position';
import { rules } from './rules';

/** The step along axis 0 to 3; the last two are the diagonals. */
function axisStep(axis: i32): i32 {
  return axis == 0 ? 1 : axis == 1 ? RANK_STEP : RANK_STEP + 5 - 2 * axis;
}

/** How many markers of `side` follow `square` in one direction. */
function run(position: GridPosition, side: i32, square: i32, step: i32): i32 {
  let length = 0;
  while (position.has(side, (square += step))) length++;
  return length;
}

/** One bit for each axis on which a marker of `side` on `square` is in a row that counts. */
export function rowAxes(position: GridPosition, side: i32, square: i32): i32 {
  if (rules.mill == GridMill.None && !rules.rowWins) return 0;
  const axes = rules.rowWins || rules.diagonalMills ? 4 : 2;
  let found = 0;
  for (let axis = 0; axis < axes; axis++) {
    const step = axisStep(axis);
    const length = 1 + run(position, side, square, step) + run(position, side, square, -step);
    if (rules.mill == GridMill.ExactlyThree ? length == 3 : length >= 3) found |= 1 << axis;
  }
  return found;
}

/** Each row through `square`, as overlapping threes. */
export function listRows(position: GridPosition, list: usize, side: i32, square: i32): usize {
  for (let axes = rowAxes(position, side, square); axes; axes &= axes - 1) {
    const step = axisStep(ctz(axes));
    let first = square - step * run(position, side, square, -step);
    for (; position.has(side, first + 2 * step); first += step) {
      list = List.push(List.push(List.push(list, first), first + step), first + 2 * step);
    }
  }
  return list;
}

/** The squares of a rank with which `side` would have three or more in a row, diagonals included. */
export function rowGaps(position: GridPosition, side: i32, rank: i32): i32 {
  const here = position.line(side, rank);
  const up = position.rankOrNone(side, rank + 1);
  const down = position.rankOrNone(side, rank - 1);
  const farUp = position.rankOrNone(side, rank + 2);
  const farDown = position.rankOrNone(side, rank - 2);
  let gaps =
    completing(here << 2, here << 1, here >> 1, here >> 2) | completing(farDown, down, up, farUp);
  if (rules.rowWins || rules.diagonalMills) {
    gaps |= completing(farDown << 2, down << 1, up >> 1, farUp >> 2);
    gaps |= completing(farDown >> 2, down >> 1, up << 1, farUp << 2);
  }
  return gaps & ~position.occupied(rank) & rules.fullLine();
}

function completing(farBefore: i32, before: i32, after: i32, farAfter: i32): i32 {
  return (farBefore & before) | (before & after) | (after & farAfter);
}

/** The markers of `side` on a rank that a mill may remove. */
export function removableOnRank(position: GridPosition, side: i32, rank: i32): i32 {
  let markers = position.line(side, rank);
  if (!rules.rowsProtect) return markers;
  markers &= ~inRows(markers);
  for (let rest = markers; rest; rest &= rest - 1) {
    const file = ctz(rest);
    if ((inRows(position.line(side, FIRST_FILE + file)) >> rank) & 1) markers ^= 1 << file;
  }
  return markers;
}

function inRows(line: i32): i32 {
  const middles = line & (line << 1) & (line >> 1);
  return middles | (middles << 1) | (middles >> 1);
}

/** Whether the marker that `side` just played to `square` wins by its row. */
export function winsByRow(position: GridPosition, side: i32, square: i32): bool {
  if (rules.centreCounts && !position.holds(side, rules.centre())) return false;
  return rowAxes(position, side, square) != 0;
}

/** The number of enemy markers that a marker of `side` on `square` sandwiches. */
export function countSandwiched(position: GridPosition, side: i32, square: i32): i32 {
  let count = 0;
  for (let direction = 0; direction < 4; direction++) {
    count += i32(position.sandwiches(side, square, Square.step(direction)));
  }
  return count;
}
