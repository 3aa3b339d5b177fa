// Scores at the horizon.
import { MAX_PLY, NOBODY, WIN, WINNER_SHIFT } from '../../../assembly/abi.js';
import { MAX_QUIET_TURNS } from '../../games/result.js';
import { isDrawn, mayRepeat, remember } from './endings.js';
import { At, type Kernel, stack } from './kernel.js';
import { generateDefences, indexForcing, pick, updateHistory } from './movepick.js';
import { networkScore } from './network.js';
import { Tuning, tuning } from './tuning.js';

export const INFINITE = WIN + 1;
export const LARGEST_EVALUATION = 20000;

export const control = { nodes: 0, rootDepth: 0 };
/** The evaluation cache. An entry is the key, with the score in its low 16 bits. */
export const estimates = new Int32Array(1 << 16);

export function estimateOf(kernel: Kernel, position: number): number {
  const low = stack[position + At.KeyLow]!;
  const high = stack[position + At.KeyHigh]!;
  const slot = (low & 0x3fff8) >> 2;
  if (estimates[slot + 1] === high && (estimates[slot]! ^ low) >> 16 === 0)
    return (estimates[slot]! << 16) >> 16;
  const sum = kernel.evaluate(position) + networkScore(kernel, position);
  const score = Math.max(-LARGEST_EVALUATION, Math.min(LARGEST_EVALUATION, sum));
  estimates[slot] = (low & ~0xffff) | (score & 0xffff);
  estimates[slot + 1] = high;
  return score;
}

export function isThreatened(kernel: Kernel, position: number): boolean {
  return kernel.threatened(position) && stack[position + At.QuietTurns]! + 1 < MAX_QUIET_TURNS;
}

export function quiesce(
  kernel: Kernel,
  position: number,
  alpha: number,
  beta: number,
  ply: number,
  beyond: number,
  list: number,
): number {
  control.nodes++;
  const outcome = stack[position + At.Outcome]!;
  // In these games a move that ends the game never loses it.
  if (outcome) return outcome >> WINNER_SHIFT === NOBODY ? 0 : ply - WIN;
  const quietTurns = stack[position + At.QuietTurns]!;
  if (quietTurns >= MAX_QUIET_TURNS) return 0;
  if (mayRepeat(quietTurns, ply)) {
    if (isDrawn(position, ply)) return 0;
    remember(position, ply);
  }
  if (ply >= MAX_PLY) return estimateOf(kernel, position);
  if (kernel.hasWinningMove(position)) return WIN - ply - 1;

  let best = ply + 2 - WIN;
  let end = list;
  let budget = 0xffff;
  const forcingMoves = tuning[Tuning.ForcingMoves]!;
  if (isThreatened(kernel, position)) {
    end = generateDefences(kernel, position, ply, list);
  } else {
    best = estimateOf(kernel, position);
    if (best >= beta || beyond >= 10) return best;
    end = kernel.generateForcing(position, list, beyond < 2);
    if (forcingMoves) budget = forcingMoves + Number(!beyond);
  }
  if (end === list) return best;

  const side = stack[position + At.Side]!;
  indexForcing(side, list, end);
  for (let left = Math.min(budget, end - list); left; left--) {
    const move = pick(list, end);
    kernel.play(position, move);
    const floor = Math.max(alpha, best);
    const reply = quiesce(
      kernel,
      position + At.Next,
      0 - beta,
      0 - floor,
      ply + 1,
      beyond + 1,
      end,
    );
    best = Math.max(best, 0 - reply);
    if (best < beta) continue;
    if (forcingMoves) updateHistory(side, move, 0, list, end);
    break;
  }
  return best;
}
