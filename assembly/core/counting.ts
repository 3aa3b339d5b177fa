// Perft and random playouts: the yardsticks of move generation.
import { NO_MOVE, PASS, POSITION_BYTES, WINNER_SHIFT } from '../abi';
import { Kernel } from './kernel';
import { copy16 } from './lanes';
import { networkScore } from './network';
import { Endings } from './endings';

/** The number of turn sequences of length `depth`, counting the last turn without playing it. */
export function perftCounting<K extends Kernel>(position: K, depth: i32, list: usize): u64 {
  if (position.outcome) return 0;
  if (depth == 1) {
    const count = position.countMoves(list);
    return count || position.blockedOutcome() ? count : 1;
  }
  const end = Endings.legalMoves(position, list);
  let total: u64 = 0;
  for (let at = list; at < end; at += 4) {
    total += perftCounting(Endings.play(position, load<i32>(at)), depth - 1, end);
  }
  return total;
}

/** The same number, playing every turn. */
export function perftPlaying<K extends Kernel>(position: K, depth: i32, list: usize): u64 {
  if (position.outcome) return 0;
  const end = Endings.legalMoves(position, list);
  let total: u64 = 0;
  for (let at = list; at < end; at += 4) {
    const next = Endings.play(position, load<i32>(at));
    total += depth == 1 ? 1 : perftPlaying(next, depth - 1, end);
  }
  return total;
}

/** The sum of the network's scores over the positions that perft counts. */
export function sumNetworkScores<K extends Kernel>(position: K, depth: i32, list: usize): i64 {
  if (depth == 0) return networkScore(position);
  if (position.outcome) return 0;
  const end = Endings.legalMoves(position, list);
  let total: i64 = 0;
  for (let at = list; at < end; at += 4)
    total += sumNetworkScores(Endings.playRarely(position, load<i32>(at)), depth - 1, end);
  return total;
}

/** The stack is shorter than a game, so play goes back to its first slot after this many turns. */
const STRETCH = 32;

/**
 * Plays random games without the draw rules and returns their turns. `tally` counts in four words
 * the wins of each side, the draws, and the games cut off at `maxTurns`.
 */
export function playouts<K extends Kernel>(start: K, games: i32, maxTurns: i32, tally: usize): u64 {
  const scratch = tally + 16;
  const firstSlot = changetype<usize>(start) + POSITION_BYTES;
  memory.fill(tally, 0, scratch - tally);
  let total: u64 = 0;
  for (; games > 0; games--) {
    let position = start;
    let outcome = 0;
    let turns = 0;
    for (; !(outcome = position.outcome) && turns < maxTurns; turns++) {
      if (!(turns & (STRETCH - 1))) position = moveTo(position, firstSlot);
      const move = position.randomMove(scratch);
      if (move == NO_MOVE && (outcome = position.blockedOutcome())) break;
      position = Endings.play(position, move ? move : PASS);
    }
    const slot = tally + ((outcome ? outcome >> WINNER_SHIFT : 3) << 2);
    store<i32>(slot, load<i32>(slot) + 1);
    total += turns;
  }
  return total;
}

/** Copies a position to another slot of the stack. */
export function moveTo<K extends Kernel>(position: K, slot: usize): K {
  const source = changetype<usize>(position);
  for (let at: usize = 0; at < (POSITION_BYTES as usize); at += 16) copy16(slot + at, source + at);
  return changetype<K>(slot);
}
