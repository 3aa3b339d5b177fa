// Iterative deepening from the stack's first position.
import { PROVEN_WIN, WIN } from '../../../assembly/abi.js';
import { play } from './endings.js';
import { At, type Kernel, moves, sortKeys, stack } from './kernel.js';
import { Frame, frames, indexMoves, pick } from './movepick.js';
import { network, rankMoves } from './network.js';
import { INFINITE, control, estimateOf } from './quiescence.js';
import type { Random } from './random.js';
import { reply } from './search.js';
import { Tuning, tuning } from './tuning.js';

/** The score of the best of the first `count` moves. */
export function deepen(kernel: Kernel, count: number, maxDepth: number, random: Random): number {
  for (let last = count - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [moves[other], moves[last]] = [moves[last]!, moves[other]!];
  }
  if (kernel.hasAnchor && count > 1) sort(kernel, count, random);
  let score = 0;
  for (let depth = 1; depth <= maxDepth; depth++) {
    control.rootDepth = depth;
    score = aspire(kernel, count, depth, score);
    if (Math.abs(score) > PROVEN_WIN && WIN - Math.abs(score) < depth) break;
  }
  return score;
}

function aspire(kernel: Kernel, count: number, depth: number, lastScore: number): number {
  let score = depth < 4 ? 0 : lastScore;
  let margin = depth < 4 ? INFINITE : 30;
  let alpha = Math.max(-INFINITE, score - margin);
  let top = depth < 4 || score >= PROVEN_WIN ? INFINITE : PROVEN_WIN;
  let beta = Math.min(top, score + margin);
  while (true) {
    score = searchRoot(kernel, count, alpha, beta, depth);
    if (score > alpha && score < beta) return score;
    margin = Math.min(INFINITE, 3 * margin);
    if (score >= top) top = INFINITE;
    if (score <= alpha) alpha = Math.max(-INFINITE, score - margin);
    else beta = Math.min(top, score + margin);
  }
}

function searchRoot(
  kernel: Kernel,
  count: number,
  alpha: number,
  beta: number,
  depth: number,
): number {
  let best = -INFINITE;
  for (let at = 0; at < count && best < beta; at++) {
    const move = (frames[Frame.Move] = moves[at]!);
    const child = play(kernel, 0, move);
    const isCalm =
      kernel.hasAnchor && stack[child + At.QuietTurns]! > 0 && !kernel.threatened(child);
    let reduction = isCalm && Math.abs(alpha) < PROVEN_WIN ? reductionFor(depth, at) : 0;
    let ceiling = at === 0 ? beta : alpha + 1;
    let score = 0;
    while (true) {
      score = reply(kernel, child, alpha, ceiling, depth - 1 - reduction, 1, count);
      if (score <= alpha || (!reduction && ceiling === beta)) break;
      if (reduction) reduction = 0;
      else ceiling = beta;
    }
    best = Math.max(best, score);
    if (score <= alpha) continue;
    alpha = score;
    moves.copyWithin(1, 0, at);
    moves[0] = move;
  }
  return best;
}

function reductionFor(depth: number, tried: number): number {
  if (depth < 3 || tried < 3) return 0;
  const doublings = (31 - Math.clz32(depth)) * (31 - Math.clz32(tried));
  return Math.min(depth - 2, (tuning[Tuning.RootReduction]! * doublings) >> 4);
}

function sort(kernel: Kernel, count: number, random: Random): void {
  if (network.hasPolicy) rankMoves(kernel, 0, 0, count);
  for (let at = 0; at < count; at++) {
    const rank = network.hasPolicy ? sortKeys[at]! >> 8 : 0;
    sortKeys[at] = rank - estimateOf(kernel, play(kernel, 0, moves[at]!)) + random.below(64);
  }
  indexMoves(0, count);
  for (let at = 0; at < count; at++) moves[count + at] = pick(0, count);
  moves.copyWithin(0, count, 2 * count);
}
