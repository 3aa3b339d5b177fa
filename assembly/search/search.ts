// Principal-variation search, written once for every kernel.
import { NO_MOVE, PROVEN_WIN, WIN } from '../abi';
import { Kernel } from '../core/kernel';
import { Referee } from '../core/referee';
import { common } from '../core/rules';
import { Control, stopped } from './control';
import { Frame } from './frame';
import { Stage, beginPicking, nextMove, rewardQuiet } from './movepick';
import { Limits, quiesce } from './quiescence';
import { INFINITE, Score } from './score';
import { Bound, Entry, Table } from './table';

export function search<K extends Kernel>(
  position: K,
  alpha: i32,
  beta: i32,
  depth: i32,
  ply: i32,
  list: usize,
): i32 {
  const frame = Frame.at(ply);
  const onMainLine = beta - alpha > 1;
  frame.lineLength = 0;

  // Step 1. Games that are over, or that one move wins.
  const outcome = position.outcome ? position.outcome : Referee.drawOutcome(position, ply);
  if (!outcome && (depth <= 0 || Limits.outOfRoom(ply, list))) {
    return quiesce(position, alpha, beta, ply, 0, list);
  }
  Control.countNode();
  if (outcome) return Score.ofOutcome(outcome, position.side, ply);
  if (Control.shouldStop()) return 0;
  const winningMove = position.winningMove();
  if (winningMove != NO_MOVE) {
    frame.setOnlyMove(winningMove);
    return WIN - ply - 1;
  }

  // Step 2. Nothing here can beat a shorter win that is already known.
  alpha = max(alpha, ply - WIN);
  beta = min(beta, WIN - ply - 1);
  if (alpha >= beta) return alpha;

  // Step 3. The table may know the answer, or at least a good first move.
  const entry = Table.probe(position.key);
  if (!onMainLine && settles(entry, position.quiet, beta, depth, ply))
    return Entry.score(entry, ply);

  // Step 4. Try the moves: the first with the whole window, the others only to see if they are better.
  const threatened = Limits.isThreatened(position);
  Referee.remember(position.key, ply);
  beginPicking(frame, list, Entry.move(entry));
  let best = -INFINITE;
  let bestMove = NO_MOVE;
  let move = frame.tableMove != NO_MOVE ? frame.tableMove : nextMove(frame, position, threatened);
  for (; move != NO_MOVE; move = nextMove(frame, position, threatened)) {
    const child = Referee.play(position, move);
    const isFirst = best == -INFINITE;
    let score = 0;
    if (!isFirst) score = -search(child, -alpha - 1, -alpha, depth - 1, ply + 1, frame.end);
    if (isFirst || (score > alpha && score < beta)) {
      score = -search(child, -beta, -alpha, depth - 1, ply + 1, frame.end);
    }
    if (stopped) return 0;

    best = max(best, score);
    if (score <= alpha) continue;
    alpha = score;
    bestMove = move;
    if (onMainLine) frame.extendLine(move);
    if (score >= beta) break;
  }

  // Step 5. No defence, or no move at all.
  if (best == -INFINITE) {
    return threatened
      ? ply + 2 - WIN
      : Score.ofOutcome(position.blockedOutcome(), position.side, ply);
  }

  // Step 6. Learn from the result.
  if (best >= beta && frame.stage != Stage.Forcing)
    rewardQuiet(frame, position.side, bestMove, depth);
  const bound = best >= beta ? Bound.Lower : bestMove == NO_MOVE ? Bound.Upper : Bound.Exact;
  if (position.quiet + depth < common.quietLimit) {
    Table.store(position.key, bestMove, best, bound, depth, ply);
  }
  return best;
}

/** Whether an entry decides a null-window search. Keys leave out the count of quiet turns. */
function settles(entry: u64, quiet: i32, beta: i32, depth: i32, ply: i32): bool {
  if (Entry.depth(entry) < depth) return false;
  const score = Entry.score(entry, ply);
  const horizon = abs(score) > PROVEN_WIN ? WIN - abs(score) - ply : depth;
  if (quiet + horizon >= common.quietLimit) return false;
  return (Entry.bound(entry) & (score >= beta ? Bound.Lower : Bound.Upper)) != 0;
}
