import { Ending, NOBODY, WIN, WINNER_SHIFT } from '../abi';
import { Kernel, UNSOLVED } from '../core/kernel';
import { ESTIMATES, ESTIMATES_BYTES, arena } from '../core/memory';
import { networkScore } from '../core/network';
import { Random } from '../core/random';
import { Endings, FORBIDDEN } from '../core/endings';

export const INFINITE = WIN + 1;
/** For wins that are not proven: by a repetition assumed one occurrence early, or racing a draw rule. */
const LIKELY_WIN = 25000;
export const LARGEST_EVALUATION = 20000;

let noise = 0;
let salt: u64 = 0;
/** A careless search stops dead at its horizon, and so misses what happens just beyond. */
export let isCareless: bool = false;

export class Score {
  /** Misjudges each position by up to `amount`, and is careless in `lapses` searches out of 100. */
  static useFallibility(amount: i32, lapses: i32, seed: u64): void {
    noise = amount;
    salt = Random.mix(seed);
    isCareless = ((salt % 100) as i32) < lapses;
  }

  /** Clears the evaluation cache, since the next search may have other rules, other noise or another side. */
  static forgetEstimates(): void {
    memory.fill(arena + ESTIMATES, 0, ESTIMATES_BYTES);
  }

  static estimate<K extends Kernel>(position: K): i32 {
    const key = position.key;
    // A cache entry is the key with the score in its low 16 bits, which the slot already implies.
    const slot = arena + ((key as usize) & (ESTIMATES_BYTES - 8));
    if ((load<u64>(slot, ESTIMATES) ^ key) >> 16 == 0) return load<i16>(slot, ESTIMATES);
    let score = position.evaluate() + networkScore(position);
    if (noise) score += ((Random.mix(key ^ salt) as i16 as i32) * noise) >> 15;
    score = max(-LARGEST_EVALUATION, min(LARGEST_EVALUATION, score));
    store<u64>(slot, (key & ~0xffff) | (score & 0xffff), ESTIMATES);
    return score;
  }

  /** Whether an endgame table settles a position, whatever the draw rules do. */
  @inline static isCertain(value: i32, quietTurns: i32, ply: i32): bool {
    return value != UNSOLVED && (!value || Endings.leavesRoom(quietTurns, ply, value - 1));
  }

  /** A draw keeps a trace of the evaluation, so that the engine doesn't give pieces away in it. */
  static ofSolved<K extends Kernel>(position: K, value: i32, ply: i32): i32 {
    if (!value) return position.evaluate() / 128;
    const score =
      (Score.isCertain(value, position.quietTurns, ply) ? WIN - ply : LIKELY_WIN) - (value - 1);
    return value & 1 ? -score : score;
  }

  static ofOutcome(outcome: i32, side: i32, ply: i32): i32 {
    // A forbidden move is as bad as having no move, a turn earlier.
    if (outcome == FORBIDDEN) return WIN - (ply - 1);
    const winner = outcome >> WINNER_SHIFT;
    if (winner == NOBODY) return 0;
    const score = (outcome & 0xff) == Ending.Repetition ? LIKELY_WIN : WIN - ply;
    return winner == side ? score : -score;
  }
}
