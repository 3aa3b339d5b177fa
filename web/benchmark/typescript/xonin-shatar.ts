// The mill kernel, for these rules alone: 24 points and 20 triples fit a word each, 40 links two.
import { NO_MOVE, NO_POINT } from '../../../assembly/abi.js';
import { lowestBit, nthBit, popcount, withoutLowest } from './bits.js';
import { won } from './endings.js';
import {
  At,
  HAND_KEYS,
  type Kernel,
  follow,
  isListed,
  keys,
  moves,
  planes,
  pushRanked,
  stack,
  toggleKey,
  weights,
} from './kernel.js';
import { quicklyBelow } from './random.js';

/** The words of one side, as in `assembly/mill/army.ts`. */
const enum Army {
  Pieces,
  Links,
  MoreLinks,
  Ones,
  Twos,
  Hand,
  Total,
  /** Where the mover's army starts in a position, at `At.Own`, and where the other does. */
  Own = 6,
  Foe = 13,
}

const ALL_POINTS = 0xffffff;
const NO_REMOVAL = NO_POINT << 16;
const TERMS = 11;

// Indexed by a move's byte; the entries of `NO_POINT` stay empty.
const bitOf = Int32Array.from({ length: 256 }, (_, point) => (point < 24 ? 1 << point : 0));
const linksAt = new Int32Array(256);
const moreLinksAt = new Int32Array(256);
const triplesAt = new Int32Array(256);
const neighboursOf = new Int32Array(256);
const linkEnds = new Int32Array(64);
const triplePoints = new Int32Array(32);

/** The points of each link and each triple, in the order in which the WASM kernel gets them. */
export interface MillShape {
  readonly links: readonly (readonly number[])[];
  readonly triples: readonly (readonly number[])[];
}

export function xoninShatar({ links, triples }: MillShape): Kernel {
  links.forEach((ends, link) => {
    for (const end of ends) linkEnds[link]! |= 1 << end;
    for (const end of ends) {
      (link < 32 ? linksAt : moreLinksAt)[end]! |= 1 << link;
      neighboursOf[end]! |= linkEnds[link]! ^ (1 << end);
    }
  });
  triples.forEach((points, triple) => {
    for (const point of points) {
      triplePoints[triple]! |= 1 << point;
      triplesAt[point]! |= 1 << triple;
    }
  });
  return {
    put(position, point, side) {
      const army = armyOf(position, side);
      assign(army, army, NO_POINT, point);
      stack[army + Army.Total]!++;
    },
    setHand(position, side, count) {
      stack[armyOf(position, side) + Army.Hand] = count;
      stack[armyOf(position, side) + Army.Total]! += count;
    },
    generate,
    countMoves,
    randomMove,
    play,
    playNull(position) {
      assign(position + At.Next + Army.Foe, position + Army.Own, NO_POINT, NO_POINT);
      assign(position + At.Next + Army.Own, position + Army.Foe, NO_POINT, NO_POINT);
      follow(position, 0, 0);
    },
    turnsToWin: (position, side) => stack[armyOf(position, side ^ 1) + Army.Total]!,
    hasWinningMove: () => false,
    threatened: () => false,
    generateDefences: (_, list) => list,
    generateForcing,
    evaluate,
    inputs: Int32Array.from({ length: 128 }, (_, bit) => [0, 64, 128, 160][bit >> 5]! + (bit & 31)),
    hasAnchor: false,
    writePlanes(position) {
      planes[0] = stack[position + Army.Own + Army.Pieces]!;
      planes[1] = stack[position + Army.Foe + Army.Pieces]!;
      planes[2] = counts(position + Army.Own);
      planes[3] = counts(position + Army.Foe);
      return 0;
    },
    bucket(position) {
      const hand = stack[position + Army.Own + Army.Hand]!;
      const pieces =
        stack[position + Army.Own + Army.Total]! + stack[position + Army.Foe + Army.Total]!;
      return hand ? 3 + hand : Math.min(3, Math.max(0, pieces - 5) >> 2);
    },
  };
}

function armyOf(position: number, side: number): number {
  return position + (side === stack[position + At.Side] ? Army.Own : Army.Foe);
}

function counts(army: number): number {
  return (1 << stack[army + Army.Hand]!) | (0x10000 << stack[army + Army.Total]!);
}

function assign(army: number, source: number, left: number, entered: number): void {
  const lost = triplesAt[left]!;
  const gained = triplesAt[entered]!;
  const ones = stack[source + Army.Ones]! ^ lost;
  stack[army + Army.Twos] = stack[source + Army.Twos]! ^ (ones & (lost ^ gained));
  stack[army + Army.Ones] = ones ^ gained;
  stack[army + Army.Pieces] = stack[source + Army.Pieces]! ^ bitOf[left]! ^ bitOf[entered]!;
  stack[army + Army.Links] = stack[source + Army.Links]! ^ linksAt[left]! ^ linksAt[entered]!;
  stack[army + Army.MoreLinks] =
    stack[source + Army.MoreLinks]! ^ moreLinksAt[left]! ^ moreLinksAt[entered]!;
  stack[army + Army.Hand] = stack[source + Army.Hand]!;
  stack[army + Army.Total] = stack[source + Army.Total]!;
}

function emptyPoints(position: number): number {
  return (
    ALL_POINTS ^
    stack[position + Army.Own + Army.Pieces]! ^
    stack[position + Army.Foe + Army.Pieces]!
  );
}

function millsOf(army: number): number {
  return stack[army + Army.Ones]! & stack[army + Army.Twos]!;
}

function openPairs(army: number, foe: number): number {
  return stack[army + Army.Twos]! & ~(stack[army + Army.Ones]! | stack[foe + Army.Ones]!);
}

function lonePieces(army: number, foe: number): number {
  return (
    stack[army + Army.Ones]! &
    ~(stack[army + Army.Twos]! | stack[foe + Army.Ones]! | stack[foe + Army.Twos]!)
  );
}

function stepsOf(army: number, foe: number): number {
  return stack[army + Army.Links]! & ~stack[foe + Army.Links]!;
}

function moreStepsOf(army: number, foe: number): number {
  return stepsOf(army + 1, foe + 1);
}

function removableOf(army: number): number {
  let loose = stack[army + Army.Pieces]!;
  for (let mills = millsOf(army); mills; mills = withoutLowest(mills))
    loose &= ~triplePoints[lowestBit(mills)]!;
  return loose;
}

function stepAlong(link: number, empty: number): number {
  const ends = linkEnds[link]!;
  return lowestBit(ends & ~empty) | (lowestBit(ends & empty) << 8) | NO_REMOVAL;
}

function closesMill(pairs: number, move: number): boolean {
  return (pairs & triplesAt[(move >> 8) & 0xff]! & ~triplesAt[move & 0xff]!) !== 0;
}

function generate(position: number, list: number): number {
  const own = position + Army.Own;
  const foe = position + Army.Foe;
  const empty = emptyPoints(position);
  let end = list;
  if (stack[own + Army.Hand]) {
    for (let to = empty; to; to = withoutLowest(to))
      moves[end++] = NO_POINT | (lowestBit(to) << 8) | NO_REMOVAL;
  } else {
    for (let steps = stepsOf(own, foe); steps; steps = withoutLowest(steps))
      moves[end++] = stepAlong(lowestBit(steps), empty);
    for (let steps = moreStepsOf(own, foe); steps; steps = withoutLowest(steps))
      moves[end++] = stepAlong(32 + lowestBit(steps), empty);
  }
  const pairs = openPairs(own, foe);
  const removable = pairs && removableOf(foe);
  if (!removable) return end;
  for (let at = list, bareEnd = end; at < bareEnd; at++) {
    const path = moves[at]! & 0xffff;
    if (!closesMill(pairs, path)) continue;
    moves[at] = path | (lowestBit(removable) << 16);
    for (let rest = withoutLowest(removable); rest; rest = withoutLowest(rest))
      moves[end++] = path | (lowestBit(rest) << 16);
  }
  return end;
}

function countMoves(position: number, scratch: number): number {
  if (!stack[position + Army.Own + Army.Hand]) return generate(position, scratch) - scratch;
  const empty = emptyPoints(position);
  let gaps = 0;
  for (
    let pairs = openPairs(position + Army.Own, position + Army.Foe);
    pairs;
    pairs = withoutLowest(pairs)
  )
    gaps |= triplePoints[lowestBit(pairs)]! & empty;
  if (!gaps) return popcount(empty);
  return (
    popcount(empty) + popcount(gaps) * Math.max(0, popcount(removableOf(position + Army.Foe)) - 1)
  );
}

function randomBit(bits: number): number {
  return nthBit(bits, quicklyBelow(popcount(bits)));
}

function randomMove(position: number): number {
  const own = position + Army.Own;
  const foe = position + Army.Foe;
  const empty = emptyPoints(position);
  const isPlacing = stack[own + Army.Hand]! > 0;
  const choices = isPlacing ? empty : stepsOf(own, foe);
  const more = isPlacing ? 0 : moreStepsOf(own, foe);
  if (!(choices | more)) return NO_MOVE;
  const count = popcount(choices);
  const below = quicklyBelow(count + popcount(more));
  const chosen = below < count ? nthBit(choices, below) : 32 + nthBit(more, below - count);
  const move = isPlacing ? NO_POINT | (chosen << 8) | NO_REMOVAL : stepAlong(chosen, empty);
  const removable = closesMill(openPairs(own, foe), move) ? removableOf(foe) : 0;
  return removable ? (move & 0xffff) | (randomBit(removable) << 16) : move;
}

function play(position: number, move: number): void {
  const side = stack[position + At.Side]!;
  const from = move & 0xff;
  const to = (move >> 8) & 0xff;
  const removed = move >> 16;
  const next = position + At.Next;
  assign(next + Army.Foe, position + Army.Own, from, to);
  assign(next + Army.Own, position + Army.Foe, removed, NO_POINT);
  follow(position, keys[2 * ((side << 8) | to)]!, keys[2 * ((side << 8) | to) + 1]!);
  if (from === NO_POINT) {
    const hand = HAND_KEYS + (side << 7) + stack[next + Army.Foe + Army.Hand]!--;
    toggleKey(next, hand);
    toggleKey(next, hand - 1);
    stack[next + At.QuietTurns] = 0;
  } else toggleKey(next, (side << 8) | from);
  if (removed !== NO_POINT) {
    toggleKey(next, ((side ^ 1) << 8) | removed);
    stack[next + At.QuietTurns] = 0;
    if (--stack[next + Army.Own + Army.Total]! === 0) stack[next + At.Outcome] = won(side);
  }
}

function generateForcing(position: number, list: number): number {
  const own = position + Army.Own;
  const pieces = stack[own + Army.Pieces]!;
  const isPlacing = stack[own + Army.Hand]! > 0;
  const start = list;
  let victim = NO_POINT;
  for (let pairs = openPairs(own, position + Army.Foe); pairs; pairs = withoutLowest(pairs)) {
    const points = triplePoints[lowestBit(pairs)]!;
    const to = lowestBit(points & ~pieces);
    for (
      let sources = isPlacing ? 1 : pieces & neighboursOf[to]! & ~points;
      sources;
      sources = withoutLowest(sources)
    ) {
      const from = isPlacing ? NO_POINT : lowestBit(sources);
      if (victim === NO_POINT) victim = likeliestVictim(own, position + Army.Foe);
      if (victim === NO_POINT) return list;
      const move = from | (to << 8) | (victim << 16);
      if (!isListed(start, list, move))
        list = pushRanked(list, move, millsOf(own) & triplesAt[from]! ? 120 : 100);
    }
  }
  return list;
}

function likeliestVictim(own: number, foe: number): number {
  const threats = openPairs(foe, own);
  const spoiled = stack[own + Army.Twos]! & stack[foe + Army.Ones]!;
  const empty = ~(stack[own + Army.Pieces]! | stack[foe + Army.Pieces]!);
  let best = -1;
  for (let rest = removableOf(foe); rest; rest = withoutLowest(rest)) {
    const point = lowestBit(rest);
    const triples = triplesAt[point]!;
    const worth =
      8 * popcount(triples & threats) +
      3 * popcount(triples & spoiled) +
      popcount(neighboursOf[point]! & empty);
    best = Math.max(best, (worth << 8) | point);
  }
  return best & NO_POINT;
}

function difference(own: number, foe: number): number {
  return popcount(own) - popcount(foe);
}

function evaluate(position: number): number {
  const own = position + Army.Own;
  const foe = position + Army.Foe;
  const phase = stack[own + Army.Hand] ? 0 : TERMS;
  const lead = stack[own + Army.Total]! - stack[foe + Army.Total]!;
  const pieces = stack[own + Army.Total]! + stack[foe + Army.Total]!;
  const ownSteps = popcount(stepsOf(own, foe)) + popcount(moreStepsOf(own, foe));
  const foeSteps = popcount(stepsOf(foe, own)) + popcount(moreStepsOf(foe, own));
  const faced = readyGaps(foe, own);
  const score =
    weights[phase]! +
    Math.imul(weights[phase + 1]!, lead) +
    ((Math.imul(weights[phase + 2]!, 8 * lead) / pieces) | 0) +
    Math.imul(weights[phase + 3]!, ownSteps - foeSteps) +
    Math.imul(weights[phase + 4]!, Math.max(0, 3 - ownSteps) - Math.max(0, 3 - foeSteps)) +
    Math.imul(weights[phase + 5]!, difference(millsOf(own), millsOf(foe))) +
    Math.imul(weights[phase + 6]!, difference(openPairs(own, foe), openPairs(foe, own))) +
    Math.imul(weights[phase + 7]!, difference(lonePieces(own, foe), lonePieces(foe, own))) +
    (readyGaps(own, foe) ? weights[phase + 8]! : 0) +
    (faced ? weights[phase + 9]! : 0) +
    (withoutLowest(faced) ? weights[phase + 10]! : 0);
  return (score / 16) | 0;
}

/** The points on which `army` can close a mill with its next move. */
function readyGaps(army: number, foe: number): number {
  const pieces = stack[army + Army.Pieces]!;
  let gaps = 0;
  for (let pairs = openPairs(army, foe); pairs; pairs = withoutLowest(pairs)) {
    const points = triplePoints[lowestBit(pairs)]!;
    const gap = points & ~pieces;
    if (stack[army + Army.Hand] || neighboursOf[lowestBit(gap)]! & pieces & ~points) gaps |= gap;
  }
  return gaps;
}
