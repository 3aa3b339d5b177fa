import { Ending, NOBODY, WIN, WINNER_SHIFT } from '../abi';
import { Kernel } from '../core/kernel';
import { Random } from '../core/random';

export const INFINITE = WIN + 1;
/** A win by repetition is assumed one occurrence early, so it is never announced as proven. */
const LIKELY_WIN = 25000;
const LARGEST_EVALUATION = 20000;

let noise = 0;
let salt: u64 = 0;

export class Score {
  /** Misjudges each position by up to `amount`, always alike within one search. */
  static useNoise(amount: i32, seed: u32): void {
    noise = amount;
    salt = Random.mix(seed);
  }

  @inline static estimate<K extends Kernel>(position: K): i32 {
    let score = position.evaluate();
    if (noise) score += ((Random.mix(position.key ^ salt) as i16 as i32) * noise) >> 15;
    return max(-LARGEST_EVALUATION, min(LARGEST_EVALUATION, score));
  }

  @inline static ofOutcome(outcome: i32, side: i32, ply: i32): i32 {
    const winner = outcome >> WINNER_SHIFT;
    if (winner == NOBODY) return 0;
    const score = (outcome & 0xff) == Ending.Repetition ? LIKELY_WIN : WIN - ply;
    return winner == side ? score : -score;
  }
}
