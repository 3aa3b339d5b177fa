// Changes to the defender's pieces, which stay within one cube. All sets here are sets of axes.
import { Removal } from '../abi';
import { onAxes } from './classes';
import { Bit, Lanes, Part, cubeBytes, dropUpTo } from './cube';
import {
  AXIS_REACH,
  AXIS_SOURCES,
  AXIS_TRIPLES,
  PARTS,
  Scratch,
  scratch,
  setWord,
  thread,
  word,
} from './memory';
import { millPoints, removable, rules } from './rules';

let attackerPieces: u32 = 0;
let bytes: usize = 0;
let freePoints: u32 = 0;
let tripleCount = 0;
/** Where the attacker, to move, wins: after a plain move, and after the best removal. */
let afterMove: usize = 0;
let afterMill: usize = 0;

const enum Fix {
  Blocked,
  Sheltered,
}

/** Sets up the free points, links and triples that the attacker's `pieces` leave to the defender. */
export function enterCube(pieces: u32): void {
  const axes = rules.axesBeside(pieces);
  attackerPieces = pieces;
  bytes = cubeBytes(popcnt(axes));
  freePoints = (1 << popcnt(rules.points ^ pieces)) - 1;
  tripleCount = 0;
  for (let index = 0; index < rules.tripleCount; index++) {
    if (rules.triple(index) & pieces) continue;
    setWord(thread + AXIS_TRIPLES, 2 * tripleCount, onAxes(axes, rules.triple(index)));
    setWord(thread + AXIS_TRIPLES, 2 * tripleCount++ + 1, onAxes(axes, rules.flanks(index)));
  }
}

/** Sets `to` to where the attacker wins after every placement. */
export function afterEveryPlacement(to: usize, plain: usize, mill: usize): void {
  afterMove = plain;
  afterMill = mill;
  afterEveryArrival(to, true);
}

/** Prepares for the defender's steps, flights and passes between the attacker's `pieces`. */
export function enterMoves(pieces: u32, plain: usize, mill: usize): void {
  enterCube(pieces);
  afterMove = plain;
  afterMill = mill;
  findLinks();
}

/** Where the piece of `set` that stands on `axis` can have come from. */
export function sourcesOf(axis: i32, set: u32): u32 {
  const flies = (popcnt(set) as i32) <= rules.fliesAt;
  return (flies ? freePoints : word(thread + AXIS_SOURCES, axis)) & ~set;
}

/**
 * Sets `to` to where the attacker wins after every move. Sets that are in `known` may come out
 * either way, and without `withFlights` sets that fly may be left out.
 */
export function afterEveryMove(to: usize, known: usize, withFlights: bool): void {
  afterEveryArrival(to, false);
  if (rules.fliesAt > rules.losesAt) {
    if (withFlights) checkFlights(to, known);
    else dropUpTo(to, bytes, rules.fliesAt);
  }
  // A defender with no move fills whole connected regions of free points, so only their unions are
  // tried.
  memory.fill(scratch(Scratch.Visited), 0, bytes);
  fixUnions(Fix.Blocked, to, 0, 0, listRegions());
}

/** Sets `to` to where the attacker wins by some removal, given where it has won in `after`. */
export function afterSomeRemoval(to: usize, after: usize): void {
  if (rules.rowWins) return memory.copy(to, after, bytes);
  const shelters = rules.removal == Removal.Any ? 0 : tripleCount;
  const patched = shelters ? scratch(Scratch.Patched) : after;
  const nothing = scratch(Scratch.Visited);
  memory.fill(to, 0, bytes);
  memory.fill(nothing, 0, bytes);
  if (shelters) memory.copy(patched, after, bytes);
  for (let bit: u32 = 1; bit & freePoints; bit <<= 1) {
    if (shelters) patchShelters(patched, nothing, bit);
    Part.orRemoved(to, patched, bytes, bit);
    if (shelters) patchShelters(patched, after, bit);
  }
  // The sets in which every piece is in a mill follow another rule, and are corrected one by one.
  for (let index = 0; index < shelters; index++) setWord(thread + PARTS, index, triple(index));
  fixUnions(Fix.Sheltered, to, after, 0, shelters);
}

function triple(index: i32): u32 {
  return word(thread + AXIS_TRIPLES, 2 * index);
}

function findLinks(): void {
  const axes = rules.axesBeside(attackerPieces);
  memory.fill(thread + AXIS_SOURCES, 0, 4 * rules.pointCount);
  for (let axis = 0, rest = axes & rules.points; rest; axis++, rest &= rest - 1) {
    let reach = onAxes(axes, rules.reach(ctz(rest)));
    setWord(thread + AXIS_REACH, axis, reach);
    for (; reach; reach &= reach - 1) {
      const sources = word(thread + AXIS_SOURCES, ctz(reach));
      setWord(thread + AXIS_SOURCES, ctz(reach), sources | (1 << axis));
    }
  }
}

function afterEveryArrival(to: usize, isPlacing: bool): void {
  const hasMills = tripleCount > 0 && afterMill != afterMove;
  const patched = hasMills ? scratch(Scratch.Patched) : afterMove;
  memory.fill(to, 255, bytes);
  if (hasMills) memory.copy(patched, afterMove, bytes);
  for (let bit: u32 = 1; bit & freePoints; bit <<= 1) {
    if (hasMills) patchMills(patched, afterMill, bit);
    if (isPlacing) Part.andMoved(to, patched, bytes, 0, bit);
    else {
      for (let rest = word(thread + AXIS_SOURCES, ctz(bit)); rest; rest &= rest - 1)
        Part.andMoved(to, patched, bytes, rest & -rest, bit);
    }
    if (hasMills) patchMills(patched, afterMove, bit);
  }
}

/** Copies the sets in which the piece on `bit` has closed a mill. */
function patchMills(to: usize, from: usize, bit: u32): void {
  for (let index = 0; index < tripleCount; index++) {
    if (triple(index) & bit)
      Part.copy(to, from, bytes, triple(index), word(thread + AXIS_TRIPLES, 2 * index + 1));
  }
}

/** Copies the sets that would be left if a piece on `bit` were taken out of a mill. */
function patchShelters(to: usize, from: usize, bit: u32): void {
  for (let index = 0; index < tripleCount; index++) {
    if (triple(index) & bit) Part.copy(to, from, bytes, triple(index) ^ bit, bit);
  }
}

/** Few sets are small enough to fly, so they are looked at one by one. */
function checkFlights(to: usize, known: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    const news = v128.andnot(v128.load(to + at), v128.load(known + at));
    const flying = v128.and(news, Lanes.upTo(rules.fliesAt, at));
    if (!v128.any_true(flying)) continue;
    checkEach(to, (at as u32) << 3, i64x2.extract_lane(flying, 0));
    checkEach(to, ((at + 8) as u32) << 3, i64x2.extract_lane(flying, 1));
  }
}

function checkEach(to: usize, first: u32, sets: u64): void {
  for (; sets; sets &= sets - 1) {
    const set = first + (ctz(sets) as u32);
    Bit.put(to, set, everyMoveLoses(set));
  }
}

export function everyMoveLoses(set: u32): bool {
  const empty = freePoints & ~set;
  const flies = (popcnt(set) as i32) <= rules.fliesAt;
  let canMove = false;
  for (let rest = set & freePoints; rest; rest &= rest - 1) {
    let targets = flies ? empty : empty & word(thread + AXIS_REACH, ctz(rest));
    const staying = set ^ (rest & -rest);
    const mills = targets ? millPoints(thread + AXIS_TRIPLES, tripleCount, staying) : 0;
    for (; targets; targets &= targets - 1) {
      const target = targets & -targets;
      if (!Bit.has(target & mills ? afterMill : afterMove, staying | target)) return false;
      canMove = true;
    }
  }
  if (canMove) return true;
  if (!empty && rules.fullBoardDraws) return false;
  return rules.blockedLoses || Bit.has(afterMove, set);
}

function someRemovalWins(after: usize, set: u32): bool {
  let victims = removable(thread + AXIS_TRIPLES, tripleCount, set);
  if (!victims) return Bit.has(after, set);
  for (; victims; victims &= victims - 1) {
    if (Bit.has(after, set ^ (victims & -victims))) return true;
  }
  return false;
}

/** Lists the connected regions of the free points as `PARTS`, and returns their number. */
function listRegions(): i32 {
  const axes = rules.axesBeside(attackerPieces);
  let count = 0;
  for (let rest = axes & rules.points; rest; count++) {
    let region: u32 = 0;
    for (let border = rest & -rest; border; border &= ~region) {
      region |= border & -border;
      border |= rules.neighbours(ctz(border)) & rest;
    }
    setWord(thread + PARTS, count, onAxes(axes, region));
    rest ^= region;
  }
  return count;
}

/** Works out, one by one, `set` and all that can be made by adding some of `PARTS` to it. */
function fixUnions(fix: Fix, to: usize, after: usize, set: u32, partCount: i32): void {
  const visited = scratch(Scratch.Visited);
  Bit.put(visited, set, true);
  Bit.put(to, set, fix == Fix.Blocked ? everyMoveLoses(set) : someRemovalWins(after, set));
  for (let index = 0; index < partCount; index++) {
    const union = set | word(thread + PARTS, index);
    if (!Bit.has(visited, union)) fixUnions(fix, to, after, union, partCount);
  }
}
