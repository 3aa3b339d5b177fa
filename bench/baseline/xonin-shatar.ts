import { NO_POINT, PASS } from '../../assembly/abi.js';
import type { Game, MillRuleset } from '../../web/boardlore-engine.js';
import { WEIGHTS } from '../../web/engine/rules/families/weights.js';
import { linksOf, triplesOf } from '../../web/games/mill-shape.js';
import {
  KEYS,
  type Kernel,
  STACK_PLIES,
  lowestBit,
  moves,
  popcount,
  pushRanked,
} from './kernel.js';

// An army is these words. The mover's comes first in each slot of the stack, then the foe's, then `STATE`.
const PIECES = 0;
/** The number of pieces in each triple, as two bit planes. */
const ONES = 1;
const TWOS = 2;
const HAND = 3;
const TOTAL = 4;
const ARMY = 5;
const STATE = 2 * ARMY;
const SLOT = STATE + 3;
const ALL_POINTS = 0xffffff;
const W = Int32Array.from(WEIGHTS.mill);

// Indexed by a move's byte; the entries of `NO_POINT` stay empty.
const BITS = Int32Array.from({ length: 256 }, (_, point) => (point < 24 ? 1 << point : 0));
const NEIGHBOURS = new Int32Array(256);
const TRIPLES = new Int32Array(256);
const TRIPLE_POINTS = new Int32Array(32);

export class XoninShatar implements Kernel {
  side = 0;
  quiet = 0;
  keyLow = 0;
  keyHigh = 0;
  isLost = false;
  #own = 0;
  readonly #stack = new Int32Array(STACK_PLIES * SLOT);

  setUp({ ruleset, pieces, hands, notation, turn }: Game): void {
    const { board } = ruleset as MillRuleset;
    const set = (names: readonly string[]): number =>
      names.reduce((bits, name) => bits | BITS[notation.code(name)]!, 0);
    for (const ends of linksOf(board))
      for (const end of ends) NEIGHBOURS[notation.code(end)]! |= set(ends) ^ set([end]);
    triplesOf(board).forEach(({ points }, triple) => {
      TRIPLE_POINTS[triple] = set(points);
      for (const point of points) TRIPLES[notation.code(point)]! |= 1 << triple;
    });
    const stack = this.#stack.fill(0, 0, SLOT);
    this.side = turn === 'p1' ? 0 : 1;
    this.quiet = this.keyLow = this.keyHigh = this.#own = 0;
    this.isLost = false;
    for (const player of ['p1', 'p2'] as const) {
      const army = player === turn ? 0 : ARMY;
      const names = [...pieces.keys()].filter((name) => pieces.get(name)?.player === player);
      stack[army + HAND] = hands[player];
      stack[army + TOTAL] = hands[player] + names.length;
      for (const name of names) this.#assign(army, army, NO_POINT, notation.code(name));
    }
  }

  generate(at: number): number {
    const own = this.#own;
    const empty = this.#empty();
    const pairs = this.#openPairs(own, own + ARMY);
    const removable = pairs && this.#removable();
    if (this.#stack[own + HAND]) return pushTargets(at, NO_POINT, empty, pairs, removable);
    for (let pieces = this.#stack[own + PIECES]!; pieces; pieces &= pieces - 1) {
      const from = lowestBit(pieces);
      at = pushTargets(at, from, NEIGHBOURS[from]! & empty, pairs & ~TRIPLES[from]!, removable);
    }
    return at;
  }

  play(move: number): void {
    const stack = this.#stack;
    const own = this.#own;
    const next = (this.#own += SLOT);
    const from = move & 0xff;
    const to = (move >> 8) & 0xff;
    const removed = move >> 16;
    stack[own + STATE] = this.quiet++;
    stack[own + STATE + 1] = this.keyLow;
    stack[own + STATE + 2] = this.keyHigh;
    this.#assign(next + ARMY, own, from, to);
    this.#assign(next, own + ARMY, removed, NO_POINT);
    if (move !== PASS) {
      this.#hash(this.side, to);
      if (from === NO_POINT) this.#hash(2 + this.side, stack[next + ARMY + HAND]!--);
      else this.#hash(this.side, from);
      if (removed !== NO_POINT) this.#hash(this.side ^ 1, removed);
      if (removed !== NO_POINT) this.isLost = --stack[next + TOTAL]! === 0;
      if (removed !== NO_POINT || from === NO_POINT) this.quiet = 0;
    }
    this.side ^= 1;
  }

  undo(): void {
    const own = (this.#own -= SLOT);
    this.quiet = this.#stack[own + STATE]!;
    this.keyLow = this.#stack[own + STATE + 1]!;
    this.keyHigh = this.#stack[own + STATE + 2]!;
    this.isLost = false;
    this.side ^= 1;
  }

  hasWinningMove(): boolean {
    return false;
  }

  isThreatened(): boolean {
    return false;
  }

  generateDefences(at: number): number {
    return at;
  }

  generateForcing(at: number): number {
    const stack = this.#stack;
    const own = this.#own;
    let victim = -1;
    for (let pairs = this.#openPairs(own, own + ARMY); pairs; pairs &= pairs - 1) {
      const points = TRIPLE_POINTS[lowestBit(pairs)]!;
      const to = lowestBit(points & ~stack[own + PIECES]!);
      const isPlacing = stack[own + HAND]! > 0;
      for (
        let sources = isPlacing ? 1 : NEIGHBOURS[to]! & stack[own + PIECES]! & ~points;
        sources;
        sources &= sources - 1
      ) {
        if (victim < 0) victim = this.#likeliestVictim();
        if (victim === NO_POINT) return at;
        at = pushRanked(
          at,
          (isPlacing ? NO_POINT : lowestBit(sources)) | (to << 8) | (victim << 16),
          100,
        );
      }
    }
    return at;
  }

  evaluate(): number {
    const stack = this.#stack;
    const own = this.#own;
    const foe = own + ARMY;
    const phase = stack[own + HAND] ? 0 : W.length >> 1;
    const lead = stack[own + TOTAL]! - stack[foe + TOTAL]!;
    const ownSteps = this.#steps(own);
    const foeSteps = this.#steps(foe);
    const faced = this.#readyMills(foe, own);
    const score =
      W[phase]! +
      W[phase + 1]! * lead +
      (((W[phase + 2]! * lead * 8) / (stack[own + TOTAL]! + stack[foe + TOTAL]!)) | 0) +
      W[phase + 3]! * (ownSteps - foeSteps) +
      W[phase + 4]! * (Math.max(0, 3 - ownSteps) - Math.max(0, 3 - foeSteps)) +
      W[phase + 5]! * (popcount(this.#mills(own)) - popcount(this.#mills(foe))) +
      W[phase + 6]! * (popcount(this.#openPairs(own, foe)) - popcount(this.#openPairs(foe, own))) +
      W[phase + 7]! *
        (popcount(this.#lonePieces(own, foe)) - popcount(this.#lonePieces(foe, own))) +
      W[phase + 8]! * Number(this.#readyMills(own, foe) > 0) +
      W[phase + 9]! * Number(faced > 0) +
      W[phase + 10]! * Number(faced > 1);
    return (score / 16) | 0;
  }

  #assign(army: number, source: number, left: number, entered: number): void {
    const stack = this.#stack;
    const ones = stack[source + ONES]! ^ TRIPLES[left]!;
    stack[army + TWOS] =
      stack[source + TWOS]! ^ (ones & TRIPLES[left]!) ^ (ones & TRIPLES[entered]!);
    stack[army + ONES] = ones ^ TRIPLES[entered]!;
    stack[army + PIECES] = stack[source + PIECES]! ^ BITS[left]! ^ BITS[entered]!;
    stack[army + HAND] = stack[source + HAND]!;
    stack[army + TOTAL] = stack[source + TOTAL]!;
  }

  #hash(kind: number, index: number): void {
    this.keyLow ^= KEYS[(kind << 9) + 2 * index]!;
    this.keyHigh ^= KEYS[(kind << 9) + 2 * index + 1]!;
  }

  #empty(): number {
    return ALL_POINTS ^ this.#stack[this.#own + PIECES]! ^ this.#stack[this.#own + ARMY + PIECES]!;
  }

  #mills(army: number): number {
    return this.#stack[army + ONES]! & this.#stack[army + TWOS]!;
  }

  #openPairs(army: number, foe: number): number {
    return this.#stack[army + TWOS]! & ~(this.#stack[army + ONES]! | this.#stack[foe + ONES]!);
  }

  #lonePieces(army: number, foe: number): number {
    const stack = this.#stack;
    return stack[army + ONES]! & ~(stack[army + TWOS]! | stack[foe + ONES]! | stack[foe + TWOS]!);
  }

  #steps(army: number): number {
    const empty = this.#empty();
    let steps = 0;
    for (let pieces = this.#stack[army + PIECES]!; pieces; pieces &= pieces - 1)
      steps += popcount(NEIGHBOURS[lowestBit(pieces)]! & empty);
    return steps;
  }

  #readyMills(army: number, foe: number): number {
    const pieces = this.#stack[army + PIECES]!;
    let gaps = 0;
    for (let pairs = this.#openPairs(army, foe); pairs; pairs &= pairs - 1) {
      const points = TRIPLE_POINTS[lowestBit(pairs)]!;
      const gap = points & ~pieces;
      if (this.#stack[army + HAND] || NEIGHBOURS[lowestBit(gap)]! & pieces & ~points) gaps |= gap;
    }
    return popcount(gaps);
  }

  #removable(): number {
    let loose = this.#stack[this.#own + ARMY + PIECES]!;
    for (let mills = this.#mills(this.#own + ARMY); mills; mills &= mills - 1)
      loose &= ~TRIPLE_POINTS[lowestBit(mills)]!;
    return loose;
  }

  #likeliestVictim(): number {
    const own = this.#own;
    const threats = this.#openPairs(own + ARMY, own);
    const spoiled = this.#stack[own + TWOS]! & this.#stack[own + ARMY + ONES]!;
    const empty = this.#empty();
    let best = -1;
    for (let rest = this.#removable(); rest; rest &= rest - 1) {
      const point = lowestBit(rest);
      const worth =
        8 * popcount(TRIPLES[point]! & threats) +
        3 * popcount(TRIPLES[point]! & spoiled) +
        popcount(NEIGHBOURS[point]! & empty);
      best = Math.max(best, (worth << 8) | point);
    }
    return best & NO_POINT;
  }
}

function pushTargets(
  at: number,
  from: number,
  targets: number,
  pairs: number,
  removable: number,
): number {
  for (; targets; targets &= targets - 1) {
    const to = lowestBit(targets);
    const path = from | (to << 8);
    if (!(pairs & TRIPLES[to]!) || !removable) moves[at++] = path | (NO_POINT << 16);
    else
      for (let rest = removable; rest; rest &= rest - 1)
        moves[at++] = path | (lowestBit(rest) << 16);
  }
  return at;
}
