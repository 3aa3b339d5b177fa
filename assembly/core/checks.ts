// What the checked build asserts of every position that the search enters. Each shortcut of a kernel
// is compared with plain move generation. A failure traps, and the stack names the check.
import { NO_MOVE, NO_POINT, POSITION_BYTES, Piece, WINNER_SHIFT } from '../abi';
import { Endings } from './endings';
import { Kernel } from './kernel';
import { SIDE_KEY } from './keys';
import { MOVES, MOVES_BYTES, arena } from './memory';
import { List } from './move';

/** For a position whose `outcome` is 0. The lists are made from `list` on. */
export function checkPosition<K extends Kernel>(position: K, list: usize): void {
  const end = position.generate(list);
  assert(end < arena + MOVES + MOVES_BYTES);
  checkAgainstSetUp(position, list, end);
  checkMoveShortcuts(position, list, end);
  checkWins(position, list, end);
  if (position.threatened()) checkDefences(position, list, end);
  position.check(list, end);
}

export function checkLegal<K extends Kernel>(position: K, move: i32, list: usize): void {
  assert(List.has(list, Endings.legalMoves(position, list), move));
}

/** All that `play` keeps up to date is what the pieces alone would give. */
function checkAgainstSetUp<K extends Kernel>(position: K, list: usize, end: usize): void {
  // An evaluation may use the next slot, where the twin will stand.
  const score = position.evaluate();
  const address = changetype<usize>(position) + POSITION_BYTES;
  const twin = changetype<K>(address);
  memory.fill(address, 0, POSITION_BYTES);
  twin.side = position.side;
  twin.key = position.side == Piece.P2 ? SIDE_KEY : 0;
  for (let point = 0; point < NO_POINT; point++) {
    if (position.isPoint(point) && position.pieceAt(point) != Piece.None)
      twin.put(point, position.pieceAt(point));
  }
  for (let side = 0; side < 2; side++) twin.setHand(side, position.hand(side));
  assert(twin.key == position.key);
  assert(twin.evaluate() == score);
  assert(twin.generate(end) - end == end - list);
  assert(memory.compare(list, end, end - list) == 0);
}

function checkMoveShortcuts<K extends Kernel>(position: K, list: usize, end: usize): void {
  for (let at = list; at < end; at += 4) assert(!List.has(list, at, load<i32>(at)));
  assert(position.countMoves(end) == List.count(list, end));
  const drawn = position.randomMove(end);
  assert(end == list ? drawn == NO_MOVE : List.has(list, end, drawn));
  for (let at = end, last = position.generateForcing(end, true); at < last; at += 4)
    assert(List.has(list, end, load<i32>(at)));
}

function winsAtOnce<K extends Kernel>(position: K, move: i32): bool {
  const outcome = position.play(move).outcome;
  return outcome != 0 && outcome >> WINNER_SHIFT == position.side;
}

function checkWins<K extends Kernel>(position: K, list: usize, end: usize): void {
  const claimed = position.winningMove();
  assert(claimed == NO_MOVE || (List.has(list, end, claimed) && winsAtOnce(position, claimed)));
  if (position.turnsToWin(position.side) == 1) return;
  for (let at = list; at < end; at += 4) assert(!winsAtOnce(position, load<i32>(at)));
}

/** Every defence is legal, and unless the game can be won at once, every other move loses at once. */
function checkDefences<K extends Kernel>(position: K, list: usize, end: usize): void {
  if (position.winningMove() != NO_MOVE) return;
  const last = position.generateDefences(end);
  for (let at = end; at < last; at += 4) assert(List.has(list, end, load<i32>(at)));
  for (let at = list; at < end; at += 4) {
    if (List.has(end, last, load<i32>(at))) continue;
    const next = Endings.play(position, load<i32>(at));
    assert(!next.outcome && canWinAtOnce(next, last));
  }
}

function canWinAtOnce<K extends Kernel>(position: K, list: usize): bool {
  for (let at = list, end = position.generate(list); at < end; at += 4)
    if (winsAtOnce(position, load<i32>(at))) return true;
  return false;
}
