// Fills the tables of `mill/endgames.ts` by retrograde analysis, the fewest pieces first. Few games
// get so far, so this is a module of its own, which loads on demand and joins the engine's memory.
import { ENDGAME_PIECES, NOBODY, NO_POINT, POSITION_BYTES, WINNER_SHIFT } from '../abi';
import { Move } from '../core/move';
import { Endings } from '../core/endings';
import { common } from '../core/rules';
import { exactMills } from '../mill/army';
import { Index, PROGRESS, SCRATCH, area } from '../mill/endgame-index';
import { order } from '../mill/endgames';
import { MillPosition } from '../mill/position';
import { rules } from '../mill/rules';

const enum Stage {
  Classify,
  /** Sets the values that follow at once from a capture or from having no move. */
  Seed,
  /** Propagates values backwards to their predecessors, one distance at a time. */
  Spread,
  Finished,
}

const MAX_VALUE = 255;
/** A call to `solveSome` does about this many entries' work: well under a millisecond. */
const EFFORT = 1000;

let stage = Stage.Finished;
let large = 0;
let small = 0;
let cursor = 0;
let value = 0;
let largestValue = 0;
let effort = 0;

/** Starts again for the rules that are configured. `images` holds a word for each point under each symmetry. */
export function reset(address: usize, symmetryCount: i32, images: usize): void {
  Index.use(address);
  Index.reset(popcnt(rules.points) as i32, symmetryCount, images);
  large = small = rules.losesAt + 1;
  beginTable();
}

/** Does one slice of the work, and returns whether more is left. It is safe during a suspended search. */
export function solveSome(): bool {
  for (effort = 0; effort < EFFORT && stage != Stage.Finished;) {
    if (stage == Stage.Classify) classifyNext();
    else if (stage == Stage.Seed) seedNext();
    else spreadNext();
  }
  return stage != Stage.Finished;
}

function beginTable(): void {
  cursor = largestValue = 0;
  if (large + small > ENDGAME_PIECES || !Index.setCount(large + small)) stage = Stage.Finished;
  else if (Index.classCount(large))
    stage = Index.reserveValues(large, small) ? Stage.Seed : Stage.Finished;
  else stage = Index.reserveSets(large) ? Stage.Classify : Stage.Finished;
}

function finishTable(): void {
  store<i32>(area, order(large + small, small), PROGRESS);
  const isLastOfItsCount = large - small < 2;
  const pieces = large + small + i32(isLastOfItsCount);
  small = isLastOfItsCount ? rules.losesAt + 1 : small + 1;
  large = pieces - small;
  beginTable();
}

function classifyNext(): void {
  Index.classify(large, cursor++);
  effort += 2;
  if (cursor == Index.setCount(large)) beginTable();
}

function seedNext(): void {
  const entry = Index.values(large, small) + cursor;
  const own = armyAt(cursor, true);
  const foe = armyAt(cursor, false);
  if (!(own & foe) && Index.entry(own, foe) == entry) record(entry, judge(own, foe, 0));
  effort++;
  if (++cursor < Index.entryCount(large, small) || stage == Stage.Finished) return;
  stage = Stage.Spread;
  cursor = 0;
  value = 1;
}

function spreadNext(): void {
  const values = Index.values(large, small);
  const count = Index.entryCount(large, small);
  const end = min(count, cursor + 256);
  while (cursor < end && load<u8>(values + cursor) != value) cursor++;
  effort++;
  if (cursor < end) {
    takeBackMoves(armyAt(cursor, true), armyAt(cursor, false));
    cursor++;
  } else if (cursor == count) {
    cursor = 0;
    if (++value > largestValue) finishTable();
  }
}

function armyAt(entry: i32, isMover: bool): u64 {
  const isSmall = (entry & 1) == i32(isMover);
  return isSmall ? Index.smallArmy(small, entry) : Index.largeArmy(large, small, entry);
}

/** Stores a value. If a distance overflows its byte, solving ends before this table. */
function record(entry: usize, newValue: i32): void {
  if (newValue > MAX_VALUE) stage = Stage.Finished;
  store<u8>(entry, newValue);
  largestValue = max(largestValue, newValue);
}

function setUp(own: u64, foe: u64): MillPosition {
  const position = changetype<MillPosition>(area + SCRATCH);
  position.own.become(own);
  position.foe.become(foe);
  return position;
}

/** Visits every predecessor: each position that reaches this one by a move without a removal. */
function takeBackMoves(own: u64, foe: u64): void {
  const position = setUp(own, foe);
  const mover = position.foe;
  const empty = position.empty();
  const mills = position.own.removable() ? mover.mills() : 0;
  const capturing = rules.exactlyThree ? exactMills(mills, foe) : mills;
  const anywhere = mover.total <= rules.fliesAt ? empty : rules.flyingPoints;
  const hasPassed = !common.blockedLoses && !mover.steps(position.own) && !mover.flyers();
  if (hasPassed) visit(foe, own);
  for (let rest = foe; rest; rest &= rest - 1) {
    const to = rules.point(ctz(rest) as i32);
    if (to.triples & capturing) continue;
    for (let origins = empty & (to.neighbours | anywhere); origins; origins &= origins - 1) {
      visit(foe ^ to.bit ^ (origins & -origins), own);
    }
  }
}

/** A predecessor of a lost position is won. That of a won one is lost only if all its moves lose. */
function visit(own: u64, foe: u64): void {
  const entry = Index.entry(own, foe);
  const known: i32 = load<u8>(entry);
  effort++;
  if (value & 1) {
    if (!known || known > value + 1) record(entry, value + 1);
  } else if (!known) {
    record(entry, judge(own, foe, value));
  }
}

/** A position's value, as far as the smaller tables and this one's values up to `settled` show it. */
function judge(own: u64, foe: u64, settled: i32): i32 {
  const position = setUp(own, foe);
  const list = area + SCRATCH + POSITION_BYTES;
  const end = Endings.legalMoves(position, list);
  if (end == list) return i32(position.blockedOutcome() >> WINNER_SHIFT != NOBODY);
  let quickestWin = i32.MAX_VALUE;
  let slowestLoss = 0;
  let isLost = true;
  for (let at = list; at < end && (isLost || !settled); at += 4) {
    const reply = valueAfter(own, foe, load<i32>(at), settled);
    if (reply & 1) quickestWin = min(quickestWin, reply);
    isLost = isLost && reply > 0 && !(reply & 1);
    slowestLoss = max(slowestLoss, reply);
  }
  return quickestWin != i32.MAX_VALUE ? quickestWin + 1 : isLost ? slowestLoss + 1 : 0;
}

function valueAfter(own: u64, foe: u64, move: i32, settled: i32): i32 {
  const isCapture = Move.removed(move) != NO_POINT;
  if (!isCapture && !settled) return 0;
  const moved = own ^ rules.point(Move.from(move)).bit ^ rules.point(Move.to(move)).bit;
  const left = foe ^ rules.point(Move.removed(move)).bit;
  if ((popcnt(left) as i32) <= rules.losesAt) return 1;
  effort++;
  const reply: i32 = load<u8>(Index.entry(left, moved));
  return isCapture || reply <= settled ? reply : 0;
}
