// How long to think about one move.

/** The mover's clock when a search is asked for. */
export interface SearchClock {
  readonly remainingMs: number;
  /** Added after each move. */
  readonly incrementMs?: number | undefined;
  /** The moves until the clock is next filled up, this one included. */
  readonly movesToGo?: number | undefined;
}

/** Kept in reserve for the delay in sending the move, as is a twentieth of the remaining time. */
const RESERVE_MS = 30;
const EXPECTED_MOVES = 25;
/** A depth takes about as long as all before it, so none is begun after this part of a move's share. */
const SOFT_SHARE = 0.55;
const HARD_SHARES = 4;
/** A score that falls by this much from one depth to the next is worth twice the time. */
const ALARMING_FALL = 80;

/** The hard limit ends a search wherever it is. The soft one is looked at after each depth. */
export class TimeBudget {
  readonly hardMs: number;
  readonly #softMs: number = Infinity;
  #move = 0;
  #score = -Infinity;
  #unrest = 0;

  constructor(timeMs: number, clock: SearchClock | undefined, moveCount: number) {
    this.hardMs = timeMs;
    if (!clock) return;
    const { remainingMs, incrementMs = 0, movesToGo = EXPECTED_MOVES } = clock;
    const usable = 0.95 * Math.max(0, remainingMs - RESERVE_MS);
    const share = usable / Math.min(movesToGo, EXPECTED_MOVES) + 0.8 * incrementMs;
    this.hardMs = Math.min(timeMs, HARD_SHARES * share, movesToGo > 1 ? usable / 2 : usable);
    this.#softMs = moveCount > 1 ? SOFT_SHARE * Math.min(share, this.hardMs) : 0;
  }

  /** Whether to stop after a depth. A best move that changes, or a falling score, earns more time. */
  isEnough(elapsedMs: number, move: number, score: number): boolean {
    const fall = Math.min(1, Math.max(0, this.#score - score) / ALARMING_FALL);
    this.#unrest = this.#unrest / 2 + Number(move !== this.#move) / 2;
    this.#move = move;
    this.#score = score;
    return elapsedMs >= this.#softMs * (0.8 + this.#unrest + fall);
  }
}
