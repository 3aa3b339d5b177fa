// Changes to the attacker's pieces, each of which leads to another cube.
import { Classes, onAxes } from './classes';
import { Part, cubeBytes } from './cube';
import { TRIPLES } from './memory';
import { millPoints, removable, rules } from './rules';
import { andView, orView } from './view';

/** Layers that say where the attacker wins after a plain move, and after a mill. */
let afterMove: usize = 0;
let afterMill: usize = 0;

export function useSuccessors(plain: usize, mill: usize): void {
  afterMove = plain;
  afterMill = mill;
}

/** Adds to `to` the defender's sets against which some placement wins. */
export function addPlacements(to: usize, pieces: u32): void {
  addArrivals(to, pieces, pieces, rules.points ^ pieces, 1);
}

/**
 * Adds to `to` the defender's sets against which some step, flight or pass wins. It skips the
 * classes that are unchanged `since` that time, and returns whether any had changed.
 */
export function addMoves(to: usize, pieces: u32, since: u32): bool {
  const flies = (popcnt(pieces) as i32) <= rules.fliesAt;
  let allTargets: u32 = 0;
  let hasLooked = false;
  for (let rest = pieces; rest; rest &= rest - 1) {
    const targets = (flies ? rules.points : rules.reach(ctz(rest))) & ~pieces;
    allTargets |= targets;
    if (addArrivals(to, pieces, pieces ^ (rest & -rest), targets, since)) hasLooked = true;
  }
  if (rules.blockedLoses || Classes.of(pieces).changedAt < since) return hasLooked;
  const axes = rules.axesBeside(pieces);
  const bytes = cubeBytes(popcnt(axes));
  Part.or(to, afterMove + Classes.indexOf(pieces) * bytes, bytes, onAxes(axes, allTargets));
  return true;
}

export function removableOf(pieces: u32): u32 {
  return removable(TRIPLES, rules.tripleCount, pieces);
}

/** Sets `to` to where the attacker still wins after any removal, by the layer `below`. */
export function afterEveryRemoval(to: usize, pieces: u32, below: usize): void {
  memory.fill(to, rules.rowWins ? 0 : 255, cubeBytes(popcnt(rules.axesBeside(pieces))));
  for (let rest = removableOf(pieces); rest; rest &= rest - 1)
    andView(to, below, pieces, pieces ^ (rest & -rest));
}

function addArrivals(to: usize, pieces: u32, staying: u32, targets: u32, since: u32): bool {
  const mills = targets ? millPoints(TRIPLES, rules.tripleCount, staying) : 0;
  let hasLooked = false;
  for (; targets; targets &= targets - 1) {
    const target = targets & -targets;
    const after = staying | target;
    if (Classes.of(after).changedAt < since) continue;
    orView(to, target & mills ? afterMill : afterMove, pieces, after);
    hasLooked = true;
  }
  return hasLooked;
}
