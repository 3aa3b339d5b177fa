import { MAX_PLY, NO_MOVE, WIN } from '../abi';
import { checkPosition } from '../core/checks';
import { Kernel, UNSOLVED } from '../core/kernel';
import { MAX_MOVES_BYTES, MOVES, MOVES_BYTES, arena } from '../core/memory';
import { List } from '../core/move';
import { Endings } from '../core/endings';
import { common } from '../core/rules';
import { Control } from './control';
import { Ranking, generateDefences, updateHistory } from './movepick';
import { Score, isCareless } from './score';
import { tuning } from './tuning';

/** How far past the horizon threats are still made; captures and defences go on. */
const THREAT_PLIES = 2;
const CAPTURE_PLIES = 10;

export class Limits {
  @inline static outOfRoom(ply: i32, list: usize): bool {
    return ply >= MAX_PLY || list > arena + MOVES + MOVES_BYTES - 2 * MAX_MOVES_BYTES;
  }

  /** A threat does not count if any reply would draw the game for lack of progress. */
  @inline static isThreatened<K extends Kernel>(position: K): bool {
    return position.threatened() && position.quietTurns + 1 < common.quietLimit;
  }
}

/** Plays out the forcing moves, so that no position is judged in the middle of an exchange. */
export function quiesce<K extends Kernel>(
  position: K,
  alpha: i32,
  beta: i32,
  ply: i32,
  beyond: i32,
  list: usize,
): i32 {
  Control.countNode();
  if (position.outcome) return Score.ofOutcome(position.outcome, position.side, ply);
  if (position.quietTurns >= common.quietLimit) return 0;
  if (Endings.mayRepeat(position.quietTurns, ply)) {
    const outcome = Endings.drawOutcome(position, ply);
    if (outcome) return Score.ofOutcome(outcome, position.side, ply);
    Endings.remember(position.key, ply);
  }
  const value = position.solved();
  if (value != UNSOLVED) return Score.ofSolved(position, value, ply);
  if (isCareless || Limits.outOfRoom(ply, list) || Control.overdue())
    return Score.estimate(position);
  if (!ASC_NO_ASSERT) checkPosition(position, list);
  if (position.winningMove() != NO_MOVE) return WIN - ply - 1;

  let best = ply + 2 - WIN;
  let end = list;
  let budget = i32.MAX_VALUE;
  if (Limits.isThreatened(position)) {
    end = generateDefences(position, ply, list);
  } else {
    best = Score.estimate(position);
    if (best >= beta || beyond >= CAPTURE_PLIES) return best;
    end = position.generateForcing(list, beyond < THREAT_PLIES);
    if (tuning.forcingMoves) budget = tuning.forcingMoves + i32(!beyond);
  }
  if (end == list) return best;

  Ranking.indexForcing(position.side, list, end);
  for (let left = min(budget, List.count(list, end)); left; left--) {
    const move = Ranking.pick(list, end);
    const score = -quiesce(position.play(move), -beta, -max(alpha, best), ply + 1, beyond + 1, end);
    best = max(best, score);
    if (best < beta) continue;
    if (tuning.ordersForcing) updateHistory(position.side, move, 0, list, end);
    break;
  }
  return best;
}
