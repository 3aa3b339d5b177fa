// Principal-variation search. `assembly/search/search.ts` explains each step.
import { MAX_PLY, NO_MOVE, PASS, PROVEN_WIN, WIN } from '../../../assembly/abi.js';
import { MAX_QUIET_TURNS } from '../../games/result.js';
import { isDrawn, mayRepeat, play, remember } from './endings.js';
import { At, type Kernel, stack } from './kernel.js';
import { Frame, Stage, frames, nextMove, rewardCutoff } from './movepick.js';
import {
  INFINITE,
  LARGEST_EVALUATION,
  control,
  estimateOf,
  isThreatened,
  quiesce,
} from './quiescence.js';
import { Bound, Entry, depthOf, probe, shifted, store, table } from './table.js';
import { Tuning, tuning } from './tuning.js';

const SHALLOW = 4;
const UNLIMITED = 0xffff;

/** The score of `child` for the player who just moved into it. */
export function reply(
  kernel: Kernel,
  child: number,
  alpha: number,
  beta: number,
  depth: number,
  ply: number,
  list: number,
): number {
  const hasEnded = stack[child + At.Outcome] !== 0;
  if (!hasEnded && isDrawn(child, ply)) {
    control.nodes++;
    return 0;
  }
  if (depth <= 0 || hasEnded || ply >= MAX_PLY)
    return 0 - quiesce(kernel, child, 0 - beta, 0 - alpha, ply, 0, list);
  return 0 - search(kernel, child, 0 - beta, 0 - alpha, depth, ply, list);
}

function search(
  kernel: Kernel,
  position: number,
  alpha: number,
  beta: number,
  depth: number,
  ply: number,
  list: number,
): number {
  control.nodes++;
  if (kernel.hasWinningMove(position)) return WIN - ply - 1;
  const side = stack[position + At.Side]!;
  const quietTurns = stack[position + At.QuietTurns]!;
  const onMainLine = beta - alpha > 1;

  const soonestWin = WIN - ply - (2 * kernel.turnsToWin(position, side) - 1);
  const soonestLoss = ply + 2 * kernel.turnsToWin(position, side ^ 1) - WIN;
  if (soonestWin <= alpha) return soonestWin;
  if (soonestLoss >= beta) return soonestLoss;

  const threatened = isThreatened(kernel, position);
  if (threatened && ply < 2 * control.rootDepth) depth++;
  const mayPrune = !threatened && alpha < PROVEN_WIN && beta > -PROVEN_WIN;
  const isJudged = mayPrune && !onMainLine && beta > -LARGEST_EVALUATION;
  let estimate = isJudged ? estimateOf(kernel, position) : -INFINITE;
  if (depth <= SHALLOW && estimate - widened(tuning[Tuning.Swing]!, beta) * depth >= beta)
    return estimate;

  const entry = probe(position);
  const data = table[entry + Entry.Data]!;
  const tableMove = table[entry + Entry.Move]!;
  const known = shifted(data >> 16, 0 - ply);
  if (!onMainLine && settles(data, known, quietTurns, beta, depth, ply)) return known;
  remember(position, ply);
  const isRefined = data & (known > estimate ? Bound.Lower : Bound.Upper);
  if (isJudged && isRefined && Math.abs(known) <= LARGEST_EVALUATION) estimate = known;
  if (depth > 2 && !threatened && tableMove === NO_MOVE) depth--;

  const frame = ply * Frame.Next;
  const nullMoveDepth = tuning[Tuning.NullMoveDepth]!;
  if (
    estimate >= beta &&
    nullMoveDepth &&
    depth >= nullMoveDepth &&
    frames[frame - Frame.Next + Frame.Move] !== PASS
  ) {
    kernel.playNull(position);
    stack[position + At.Next + At.QuietTurns] = 0;
    frames[frame + Frame.Move] = PASS;
    const score = reply(
      kernel,
      position + At.Next,
      beta - 1,
      beta,
      depth - 3 - (depth >> 2),
      ply + 1,
      list,
    );
    if (score >= beta) return score < PROVEN_WIN ? score : beta;
  }

  const quietBudget =
    isJudged && depth <= SHALLOW
      ? quietMovesWorthTrying(estimate, alpha, depth)
      : lateMoveLimit(
          mayPrune && beta > -LARGEST_EVALUATION ? tuning[Tuning.LateMovesElsewhere]! : 0,
          depth,
        );
  frames[frame + Frame.QuietCount] = 0;
  frames[frame + Frame.Stage] = Stage.TableMove;
  frames[frame + Frame.TableMove] = tableMove;
  frames[frame + Frame.List] = frames[frame + Frame.End] = list;
  let best = -INFINITE;
  let bestMove = NO_MOVE;
  for (let tried = 0, move = tableMove; ; tried++, move = NO_MOVE) {
    const isDecided = onMainLine ? Math.abs(best) > LARGEST_EVALUATION : best < -PROVEN_WIN;
    const wantsQuiet = frames[frame + Frame.QuietCount]! < quietBudget || isDecided;
    if (move === NO_MOVE) move = nextMove(kernel, position, ply, threatened, wantsQuiet);
    if (move === NO_MOVE) break;
    frames[frame + Frame.Move] = move;
    const child = play(kernel, position, move);
    const isLate =
      mayPrune && frames[frame + Frame.Stage] === Stage.Quiet && tried > 1 && depth > 2;
    let reduction = isLate
      ? reductionFor(frames[frame + Frame.Priority]!, depth, tried, onMainLine)
      : 0;
    let ceiling = tried ? alpha + 1 : beta;
    let score = 0;
    while (true) {
      score = reply(
        kernel,
        child,
        alpha,
        ceiling,
        depth - 1 - reduction,
        ply + 1,
        frames[frame + Frame.End]!,
      );
      if (score <= alpha || (!reduction && (ceiling === beta || score >= beta))) break;
      if (reduction) reduction = 0;
      else ceiling = beta;
    }
    best = Math.max(best, score);
    if (score <= alpha) continue;
    alpha = score;
    bestMove = move;
    if (score >= beta) break;
  }
  if (best === -INFINITE) return ply + 2 - WIN;

  if (best >= beta) rewardCutoff(frame, side, bestMove, depth);
  const bound = best >= beta ? Bound.Lower : bestMove === NO_MOVE ? Bound.Upper : Bound.Exact;
  if (quietTurns + depth < MAX_QUIET_TURNS)
    store(position, bestMove, shifted(best, ply), bound, depth);
  return best;
}

function settles(
  data: number,
  score: number,
  quietTurns: number,
  beta: number,
  depth: number,
  ply: number,
): boolean {
  if (!(data & (score >= beta ? Bound.Lower : Bound.Upper))) return false;
  if (score >= beta ? score > PROVEN_WIN : score < -PROVEN_WIN)
    return (
      quietTurns + WIN - Math.abs(score) - ply <= MAX_QUIET_TURNS && !mayRepeat(quietTurns, ply)
    );
  return depthOf(data) >= depth && quietTurns + depth < MAX_QUIET_TURNS;
}

function widened(margin: number, score: number): number {
  return margin + (Math.max(0, Math.abs(score) - 300) >> 2);
}

function quietMovesWorthTrying(estimate: number, alpha: number, depth: number): number {
  if (estimate + widened(tuning[Tuning.QuietGain]!, alpha) * (depth + 1) <= alpha) return 2;
  return lateMoveLimit(tuning[Tuning.LateMoves]!, depth);
}

function lateMoveLimit(quarters: number, depth: number): number {
  return quarters ? 3 + ((quarters * depth * depth) >> 2) : UNLIMITED;
}

function reductionFor(priority: number, depth: number, tried: number, onMainLine: boolean): number {
  const sixteenths =
    tuning[Tuning.Reduction]! * (31 - Math.clz32(depth)) * (31 - Math.clz32(tried));
  const trust = Math.min(priority >> 10, 8) + (onMainLine ? tuning[Tuning.MainLineTrust]! : 0);
  return Math.max(0, Math.min(depth - 2, (sixteenths + 8 - trust) >> 4));
}
