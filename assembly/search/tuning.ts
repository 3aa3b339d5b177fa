import { TUNING } from '../core/memory';
import { readWord } from '../core/rules';

/** How boldly a family's search may prune. Zero switches a rule off. */
@unmanaged
@final
export class Tuning {
  /** The least depth at which to try a null move; only for games without zugzwang. */
  nullMoveDepth!: i32;
  /** The margin of reverse futility pruning, for each turn of depth. */
  swing!: i32;
  /** The margin of futility pruning: what a quiet move may gain, for each turn of depth. */
  quietGain!: i32;
  /** How many quiet moves to try near the horizon, in quarters of the square of the depth. */
  lateMoves!: i32;
  /** The same for all other nodes: those on the main line, and those far from the horizon. */
  lateMovesElsewhere!: i32;
  /** How many forcing moves to try past the horizon, and at it one more. */
  forcingMoves!: i32;
  /** What a cutoff adds to a move's history, besides a part that grows with the depth. */
  historyBonus!: i32;
  /** Sixteenths of a turn to reduce by, for each doubling of both the depth and the move count. */
  reduction!: i32;
  rootReduction!: i32;
  /** Sixteenths of a turn by which the main line is reduced less. */
  mainLineTrust!: i32;

  /** Where only the first forcing moves are tried, their order matters enough to be learned. */
  @inline get ordersForcing(): bool {
    return this.forcingMoves != 0;
  }

  read(): void {
    this.nullMoveDepth = readWord();
    this.swing = readWord();
    this.quietGain = readWord();
    this.lateMoves = readWord();
    this.lateMovesElsewhere = readWord();
    this.forcingMoves = readWord();
    this.historyBonus = readWord();
    this.reduction = readWord();
    this.rootReduction = readWord();
    this.mainLineTrust = readWord();
  }
}

export const tuning = changetype<Tuning>(TUNING);
