import { NO_MOVE, NO_POINT } from '../abi';
import { List, Move } from '../core/move';
import { Random } from '../core/random';
import { LineMoves } from '../core/squares';
import { MillPosition } from './position';
import { rules } from './rules';

/** Appends the placements, steps and flights, without their removals. */
function generateBare(position: MillPosition, list: usize): usize {
  const own = position.own;
  const empty = position.empty();
  if (own.hand) {
    list = pushTargets(list, NO_POINT, empty);
    if (own.mustPlace()) return list;
  }
  let steps = own.steps(position.foe);
  for (let flyers = own.flyers(); flyers; flyers &= flyers - 1) {
    const from = ctz(flyers) as i32;
    steps &= ~rules.point(from).links;
    list = pushTargets(list, from, empty);
  }
  for (; steps; steps &= steps - 1) list = List.push(list, Moves.stepAlong(ctz(steps), empty));
  return list;
}

function pushTargets(list: usize, from: i32, targets: u64): usize {
  // Loops over the whole board, twelve points at a time: a fixed count predicts well.
  for (
    let base = Move.of(from, 0), points = rules.points;
    points;
    points >>= 12, targets >>= 12, base += 12 << 8
  )
    list = LineMoves.push(list, (targets as i32) & 0xfff, base, 8);
  return list;
}

class Moves {
  @inline static stepAlong(link: u64, empty: u64): i32 {
    const ends = rules.linkEnds(link);
    return Move.of(ctz(ends & ~empty) as i32, ctz(ends & empty) as i32);
  }

  @inline static closesMill(position: MillPosition, pairs: u64, move: i32): bool {
    return (
      position.own.closedBy(pairs, rules.point(Move.from(move)), rules.point(Move.to(move))) != 0
    );
  }
}

export function generate(position: MillPosition, list: usize): usize {
  const bareEnd = generateBare(position, list);
  const pairs = position.own.openPairs(position.foe);
  if (!pairs) return bareEnd;
  const removable = position.foe.removable();
  if (!removable) return bareEnd;

  // A mill's first removal overwrites the move in the list, and its other removals are appended.
  let end = bareEnd;
  for (let at = list; at < bareEnd; at += 4) {
    const move = load<i32>(at);
    if (!Moves.closesMill(position, pairs, move)) continue;
    store<i32>(at, Move.removing(move, ctz(removable) as i32));
    for (let rest = removable & (removable - 1); rest; rest &= rest - 1) {
      end = List.push(end, Move.removing(move, ctz(rest) as i32));
    }
  }
  return end;
}

export function countMoves(position: MillPosition, scratch: usize): i32 {
  const own = position.own;
  if (!own.mustPlace() || rules.exactlyThree)
    return List.count(scratch, generate(position, scratch));
  const empty = position.empty();
  let gaps: u64 = 0;
  for (let pairs = own.openPairs(position.foe); pairs; pairs &= pairs - 1) {
    gaps |= rules.triplePoints(ctz(pairs)) & empty;
  }
  const removals = gaps ? max(1, popcnt(position.foe.removable()) as i32) : 1;
  return (popcnt(empty) as i32) + (popcnt(gaps) as i32) * (removals - 1);
}

export function randomMove(position: MillPosition, scratch: usize): i32 {
  const own = position.own;
  const empty = position.empty();
  const steps = own.steps(position.foe);
  let move = NO_MOVE;
  if (!empty) return move;
  if (own.mustPlace()) move = Move.of(NO_POINT, Random.bitOf(empty));
  else if (own.flyers() | own.hand) move = Random.itemOf(scratch, generateBare(position, scratch));
  else if (steps) move = Moves.stepAlong(Random.bitOf(steps), empty);
  else return move;

  if (!Moves.closesMill(position, own.openPairs(position.foe), move)) return move;
  const removable = position.foe.removable();
  return removable ? Move.removing(move, Random.bitOf(removable)) : move;
}
