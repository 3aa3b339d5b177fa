import { NO_POINT, PASS } from '../../assembly/abi.js';
import type { Game } from '../../web/boardlore-engine.js';
import { WEIGHTS } from '../../web/engine/rules/families/weights.js';
import {
  KEYS,
  type Kernel,
  STACK_PLIES,
  lowestBit,
  moves,
  popcount,
  pushRanked,
} from './kernel.js';

// A side has a 9-bit word for each rank (0–8) and each file (9–17); the defenders' follow the attackers'.
const FILES = 9;
const LINES = 18;
const THRONE = 0x44;
const EDGES = 0x101;
const STEPS = Int32Array.of(1, 16, -1, -16);
const WALLS = Int32Array.from({ length: LINES }, (_, line) => (line % 9 === 4 ? 16 : 0));
const W = Int32Array.from(WEIGHTS.taflEdge);
const QUIET_MOVE = NO_POINT << 16;

/** What is seen from an index of a line with these blockers, the first blocker each way included. */
const SIGHT = Uint16Array.from({ length: 9 << 9 }, (_, entry) => {
  let seen = 0;
  for (const step of [1, -1]) {
    for (let at = (entry >> 9) + step; at >= 0 && at < 9; at += step) {
      seen |= 1 << at;
      if ((entry >> at) & 1) break;
    }
  }
  return seen;
});

const isOnBoard = (square: number): boolean => square >= 0 && square < 0x90 && (square & 15) < 9;

export class Sahmatloudi implements Kernel {
  side = 0;
  quiet = 0;
  keyLow = 0;
  keyHigh = 0;
  isLost = false;
  #king = 0;
  #ply = 0;
  readonly #lines = new Int32Array(2 * LINES);
  readonly #counts = new Int32Array(2);
  /** For each ply, the directions of its captures and the quiet turns before it. */
  readonly #stack = new Int32Array(STACK_PLIES);

  setUp({ pieces, notation, turn }: Game): void {
    this.#lines.fill(0);
    this.#counts.fill(0);
    this.side = turn === 'p1' ? 0 : 1;
    this.quiet = this.keyLow = this.keyHigh = this.#ply = 0;
    this.isLost = false;
    for (const [name, { player, king }] of pieces) {
      this.#toggle(king ? 2 : Number(player === 'p2'), notation.code(name));
      if (king) this.#king = notation.code(name);
      else this.#counts[Number(player === 'p2')]!++;
    }
  }

  generate(at: number): number {
    for (let rank = 0; rank < 9; rank++) {
      for (let pieces = this.#lines[this.side * LINES + rank]!; pieces; pieces &= pieces - 1) {
        const file = lowestBit(pieces);
        const from = (rank << 4) | file | QUIET_MOVE;
        for (let to = this.#reach(rank, file); to; to &= to - 1)
          moves[at++] = from | (((rank << 4) | lowestBit(to)) << 8);
        for (let to = this.#reach(FILES + file, rank); to; to &= to - 1)
          moves[at++] = from | (((lowestBit(to) << 4) | file) << 8);
      }
    }
    return at;
  }

  play(move: number): void {
    const { side } = this;
    const from = move & 0xff;
    const to = (move >> 8) & 0xff;
    let captures = 0;
    if (move !== PASS) {
      const piece = from === this.#king ? 2 : side;
      this.#toggle(piece, from);
      this.#toggle(piece, to);
      if (piece === 2) this.#king = to;
      captures = this.#sandwiches(side, to);
      for (let rest = captures; rest; rest &= rest - 1) {
        this.#toggle(side ^ 1, to + STEPS[lowestBit(rest)]!);
        this.#counts[side ^ 1]!--;
      }
      this.isLost =
        piece === 2
          ? (((1 << (to & 15)) | (1 << (to >> 4))) & EDGES) !== 0
          : side === 0 && this.#takesKing(to);
    }
    this.#stack[this.#ply++] = captures | (this.quiet << 4);
    this.quiet = captures ? 0 : this.quiet + 1;
    this.side ^= 1;
  }

  undo(move: number): void {
    const side = (this.side ^= 1);
    const saved = this.#stack[--this.#ply]!;
    this.quiet = saved >> 4;
    this.isLost = false;
    if (move === PASS) return;
    const to = (move >> 8) & 0xff;
    const piece = to === this.#king ? 2 : side;
    this.#toggle(piece, to);
    this.#toggle(piece, move & 0xff);
    if (piece === 2) this.#king = move & 0xff;
    for (let rest = saved & 15; rest; rest &= rest - 1) {
      this.#toggle(side ^ 1, to + STEPS[lowestBit(rest)]!);
      this.#counts[side ^ 1]!++;
    }
  }

  hasWinningMove(): boolean {
    if (this.side === 1) return this.#exits(this.#king) > 0;
    for (let way = 0; way < 4; way++) {
      const to = this.#king + STEPS[way]!;
      if (to === THRONE || this.#holds(0, to) || this.#holds(1, to) || !this.#takesKing(to))
        continue;
      if (this.#arrivals(to >> 4, to & 15) || this.#arrivals(FILES + (to & 15), to >> 4))
        return true;
    }
    return false;
  }

  isThreatened(): boolean {
    return this.side === 0 && this.#exits(this.#king) > 0;
  }

  generateDefences(at: number): number {
    const king = this.#king;
    if (this.#exits(king) > 1) return at;
    const alongRank = this.#reach(king >> 4, king & 15) & EDGES;
    const exit = alongRank || this.#reach(FILES + (king & 15), king >> 4) & EDGES;
    const step = (alongRank ? 1 : 16) * (exit === 1 ? -1 : 1);
    for (let to = king + step, rank = 0; isOnBoard(to); to += step)
      at = this.#pushArrivals(at, to, rank--);
    return at;
  }

  generateForcing(at: number, threats: boolean): number {
    const { side } = this;
    const king = this.#king;
    for (let line = 0; line < LINES; line++) {
      for (
        let targets = this.#flanks(side, line) & ~(this.#occupied(line) | WALLS[line]!) & 511;
        targets;
        targets &= targets - 1
      ) {
        const index = lowestBit(targets);
        at = this.#pushArrivals(
          at,
          line < FILES ? (line << 4) | index : (index << 4) | (line - FILES),
          100,
        );
      }
    }
    if (side === 0) return at;
    for (
      let reach =
        this.#reach(king >> 4, king & 15) | (this.#reach(FILES + (king & 15), king >> 4) << 16);
      reach;
      reach &= reach - 1
    ) {
      const index = lowestBit(reach);
      const to = index < 16 ? (king & 0xf0) | index : ((index - 16) << 4) | (king & 15);
      const gain = (threats ? 80 * this.#exits(to) : 0) + (this.#sandwiches(1, to) ? 100 : 0);
      if (gain) at = pushRanked(at, king | (to << 8) | QUIET_MOVE, gain);
    }
    return at;
  }

  evaluate(): number {
    const lines = this.#lines;
    const rank = this.#king >> 4;
    const file = this.#king & 15;
    const alongRank = this.#reach(rank, file);
    const alongFile = this.#reach(FILES + file, rank);
    const kingMoves = popcount(alongRank | (alongFile << 9));
    let score =
      W[0]! + W[2]! * this.#counts[0]! + W[3]! * this.#counts[1]! + (W[6]! - W[5]!) * kingMoves;
    let unwatched = 0;
    for (let line = 0; line < LINES; line++) {
      if (!lines[line]) unwatched |= 1 << line;
      const open = ~(this.#occupied(line) | WALLS[line]!) & 511;
      score +=
        W[4]! * countSlides(lines[line]!, open) + W[5]! * countSlides(lines[LINES + line]!, open);
    }
    const onRank = lines[rank]!;
    const onFile = lines[FILES + file]!;
    const openRays =
      Number(!(onRank >> file)) +
      Number(!(onRank & ((1 << file) - 1))) +
      Number(!(onFile >> rank)) +
      Number(!(onFile & ((1 << rank) - 1)));
    score +=
      W[7]! * Math.min(rank, file, 8 - rank, 8 - file) +
      W[8]! * this.#neighbours(0) +
      W[9]! * this.#neighbours(1) +
      W[10]! * popcount(unwatched) +
      W[11]! * popcount(unwatched & (alongFile | (alongRank << FILES))) +
      W[12]! * openRays;
    return (((this.side ? score : -score) + W[1]!) / 16) | 0;
  }

  #toggle(piece: number, square: number): void {
    const board = piece ? LINES : 0;
    this.#lines[board + (square >> 4)]! ^= 1 << (square & 15);
    this.#lines[board + FILES + (square & 15)]! ^= 1 << (square >> 4);
    this.keyLow ^= KEYS[(piece << 9) + 2 * square]!;
    this.keyHigh ^= KEYS[(piece << 9) + 2 * square + 1]!;
  }

  #holds(side: number, square: number): boolean {
    return ((this.#lines[side * LINES + (square >> 4)]! >> (square & 15)) & 1) !== 0;
  }

  #occupied(line: number): number {
    return this.#lines[line]! | this.#lines[LINES + line]!;
  }

  #reach(line: number, index: number): number {
    const blockers = this.#occupied(line) | WALLS[line]!;
    return SIGHT[(index << 9) | blockers]! & ~blockers;
  }

  #exits(square: number): number {
    return popcount(
      (this.#reach(square >> 4, square & 15) & EDGES) |
        ((this.#reach(FILES + (square & 15), square >> 4) & EDGES) << 1),
    );
  }

  #neighbours(side: number): number {
    const rank = this.#king >> 4;
    const file = this.#king & 15;
    const onFile = (this.#lines[side * LINES + FILES + file]! << 1) >> rank;
    return popcount((((this.#lines[side * LINES + rank]! << 1) >> file) & 5) | ((onFile & 5) << 1));
  }

  /** The squares of a line from which `side` would capture along it. */
  #flanks(side: number, line: number): number {
    const victims = this.#victims(side, line);
    const anvils = this.#lines[side * LINES + line]! | WALLS[line]!;
    return ((victims & (anvils >> 1)) >> 1) | ((victims & (anvils << 1)) << 1);
  }

  #victims(side: number, line: number): number {
    const king = this.#king;
    const kingBit =
      line === king >> 4 ? 1 << (king & 15) : line === FILES + (king & 15) ? 1 << (king >> 4) : 0;
    return this.#lines[(side ^ 1) * LINES + line]! & ~kingBit;
  }

  /** One bit for each of `STEPS` in which a piece on `square` captures. */
  #sandwiches(side: number, square: number): number {
    return (
      this.#pinches(side, square >> 4, square & 15) |
      (this.#pinches(side, FILES + (square & 15), square >> 4) << 1)
    );
  }

  #pinches(side: number, line: number, index: number): number {
    const victims = this.#victims(side, line);
    const anvils = this.#lines[side * LINES + line]! | WALLS[line]!;
    return (
      (((victims & (anvils >> 1)) >> (index + 1)) & 1) |
      (((((victims & (anvils << 1)) << 1) >> index) & 1) << 2)
    );
  }

  /** Whether an attacker on `square` completes the king's capture. */
  #takesKing(square: number): boolean {
    const king = this.#king;
    const gap = Math.abs(square - king);
    if (gap !== 1 && gap !== 16) return false;
    const fromThrone = Math.abs(king - THRONE);
    if (fromThrone > 1 && fromThrone !== 16) return this.#holds(0, 2 * king - square);
    return this.#neighbours(0) + Number(!this.#holds(0, square)) === (fromThrone ? 3 : 4);
  }

  #arrivals(line: number, index: number): number {
    const seen = SIGHT[(index << 9) | this.#occupied(line) | WALLS[line]!]!;
    return seen & this.#lines[this.side * LINES + line]!;
  }

  #pushArrivals(at: number, to: number, rank: number): number {
    for (
      let sources =
        this.#arrivals(to >> 4, to & 15) | (this.#arrivals(FILES + (to & 15), to >> 4) << 16);
      sources;
      sources &= sources - 1
    ) {
      const index = lowestBit(sources);
      const from = index < 16 ? (to & 0xf0) | index : ((index - 16) << 4) | (to & 15);
      if (from !== this.#king) at = pushRanked(at, from | (to << 8) | QUIET_MOVE, rank);
    }
    return at;
  }
}

function countSlides(pieces: number, open: number): number {
  const up = ((open + (pieces << 1)) ^ open) & open;
  let down = pieces | (open & (pieces >> 1));
  let run = open & (open >> 1);
  down |= run & (down >> 2);
  run &= run >> 2;
  down |= run & (down >> 4);
  return popcount(up | (((down >> 1) & open) << 9));
}
