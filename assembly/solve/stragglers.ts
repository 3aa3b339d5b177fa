// The last wins of a moving layer are few and come in long chains. Following each one backwards
// spares dozens of passes over whole cubes.
import { removableOf } from './attacker';
import { Classes, offAxes, onAxes } from './classes';
import { Bit, cubeBytes } from './cube';
import { enterMoves, everyMoveLoses, sourcesOf } from './defender';
import { mostDefenders } from './layer';
import { LOSSES, MAX_LOSSES, TRIPLES, setWord, thread, word } from './memory';
import { millPoints, rules } from './rules';

let attack: usize = 0;
let defence: usize = 0;
/** The sets of `defence` that have not been followed yet. */
let pending: usize = 0;
let below: usize = 0;
/** The class that the defender's moves are set up for. */
let entered: u32 = 0;

export function useStragglers(attacks: usize, defences: usize, news: usize, lower: usize): void {
  attack = attacks;
  defence = defences;
  pending = news;
  below = lower;
}

/** Follows the pending sets of the class of `pieces`, whose cube starts `at`, and counts them. */
export function followPending(pieces: u32, at: usize, bytes: usize): i32 {
  const axes = rules.axesBeside(pieces);
  let followed = 0;
  let count = 0;
  entered = 0;
  for (let offset: usize = 0; offset < bytes; offset += 8) {
    if (!load<u64>(pending + at + offset)) continue;
    for (let sets = atomic.xchg<u64>(pending + at + offset, 0); sets; sets &= sets - 1)
      setWord(thread + LOSSES, count++, offAxes(axes, ((offset as u32) << 3) + (ctz(sets) as u32)));
    if (count <= MAX_LOSSES - 64) continue;
    takeBackMoves(pieces, count);
    followed += count;
    count = 0;
  }
  if (count) takeBackMoves(pieces, count);
  return followed + count;
}

/** Marks as won each predecessor of the first `count` positions in `LOSSES`. */
function takeBackMoves(pieces: u32, count: i32): void {
  const flies = (popcnt(pieces) as i32) <= rules.fliesAt;
  let allTargets: u32 = 0;
  for (let rest = pieces; rest; rest &= rest - 1) {
    const target = rest & -rest;
    const staying = pieces ^ target;
    const isMill = (millPoints(TRIPLES, rules.tripleCount, staying) & target) != 0;
    allTargets |= (flies ? rules.points : rules.reach(ctz(rest))) & ~pieces;
    for (let sources = rules.points ^ pieces; sources; sources &= sources - 1) {
      if (flies || rules.reach(ctz(sources)) & target)
        takeBack(staying | (sources & -sources), pieces, isMill, count);
    }
  }
  for (let index = 0; index < count && !rules.blockedLoses; index++) {
    const defender = word(thread + LOSSES, index);
    if (!(allTargets & ~defender)) addWin(pieces, defender);
  }
}

function takeBack(before: u32, after: u32, isMill: bool, count: i32): void {
  const shown = Classes.of(before).pieces;
  for (let symmetry = 0; symmetry < rules.symmetryCount; symmetry++) {
    // Several symmetries may map the attacker's pieces to their class, and each gives a bit to set.
    if (Classes.image(symmetry, before) != shown) continue;
    const used = Classes.image(symmetry, before | after);
    for (let index = 0; index < count; index++) {
      const defender = Classes.image(symmetry, word(thread + LOSSES, index));
      if (defender & used) continue;
      if (!isMill || !removableOf(defender)) addWin(shown, defender);
      if (!isMill || (popcnt(defender) as i32) >= mostDefenders()) continue;
      for (let rest = rules.points & ~(used | defender); rest; rest &= rest - 1) {
        const victim = rest & -rest;
        if (removableOf(defender | victim) & victim) addWin(shown, defender | victim);
      }
    }
  }
}

/** Notes a win for the attacker to move, and tries each position from which the defender gets there. */
function addWin(pieces: u32, defender: u32): void {
  const axes = rules.axesBeside(pieces);
  const at = Classes.indexOf(pieces) * cubeBytes(popcnt(axes));
  const set = onAxes(axes, defender);
  if (!Bit.claim(attack + at, set)) return;
  if (entered != pieces)
    enterMoves(pieces, attack + at, (removableOf(pieces) ? below : attack) + at);
  entered = pieces;
  if (!rules.blockedLoses) tryLoss(pieces, at, set);
  for (let rest = set; rest; rest &= rest - 1) {
    for (let sources = sourcesOf(ctz(rest), set); sources; sources &= sources - 1)
      tryLoss(pieces, at, set ^ (rest & -rest) ^ (sources & -sources));
  }
}

function tryLoss(pieces: u32, at: usize, set: u32): void {
  if (Bit.has(defence + at, set) || !everyMoveLoses(set) || !Bit.claim(defence + at, set)) return;
  Bit.claim(pending + at, set);
  Classes.of(pieces).swapChangedAt(1);
}
