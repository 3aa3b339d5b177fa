// Principal-variation search, written once for every kernel. Pruning may hide a win, but never
// invents one: no shortcut returns a proven score, and no move is skipped while all seem to lose.
import { NO_MOVE, PASS, PROVEN_WIN, WIN } from '../abi';
import { checkLegal, checkPosition } from '../core/checks';
import { Kernel } from '../core/kernel';
import { Endings, FORBIDDEN } from '../core/endings';
import { common } from '../core/rules';
import { Control, rootDepth, stopped } from './control';
import { Frame } from './frame';
import { Stage, beginPicking, nextMove, rewardCutoff } from './movepick';
import { Limits, quiesce } from './quiescence';
import { INFINITE, LARGEST_EVALUATION, Score } from './score';
import { Bound, Entry, Table } from './table';
import { tuning } from './tuning';

/** Up to this depth, a position's static score is trusted to prune. */
const SHALLOW = 4;
const UNDECIDED = INFINITE + 1;

export class Search {
  /** The score of `child` for the player who just moved into it. */
  @inline static reply<K extends Kernel>(
    child: K,
    alpha: i32,
    beta: i32,
    depth: i32,
    ply: i32,
    list: usize,
  ): i32 {
    // Most nodes need no move tried, and are spared the cost of a function that can be suspended.
    const score =
      depth <= 0
        ? horizon(child, -beta, -alpha, ply, list)
        : enter(child, -beta, -alpha, depth, ply, list);
    return -(score == UNDECIDED ? tryMoves(child, -beta, -alpha, ply, list) : score);
  }
}

function horizon<K extends Kernel>(position: K, alpha: i32, beta: i32, ply: i32, list: usize): i32 {
  Frame.at(ply).lineLength = 0;
  const outcome = position.outcome ? 0 : Endings.drawOutcome(position, ply);
  if (!outcome) return quiesce(position, alpha, beta, ply, 0, list);
  Control.countNode();
  // A line ends before a forbidden move.
  if (outcome == FORBIDDEN) Frame.at(ply).lineLength = -1;
  return Score.ofOutcome(outcome, position.side, ply);
}

/** A node's score, or `UNDECIDED` with its frame made ready for `tryMoves`. */
function enter<K extends Kernel>(
  position: K,
  alpha: i32,
  beta: i32,
  depth: i32,
  ply: i32,
  list: usize,
): i32 {
  // Step 1. Games that are over, solved, or won in one move.
  if (
    position.outcome ||
    Endings.drawOutcome(position, ply) ||
    Limits.outOfRoom(ply, list) ||
    Score.isCertain(position.solved(), position.quietTurns, ply)
  ) {
    return horizon(position, alpha, beta, ply, list);
  }
  const frame = Frame.at(ply);
  const onMainLine = beta - alpha > 1;
  frame.lineLength = 0;
  Control.countNode();
  if (Control.isOverBudget()) return 0;
  if (!ASC_NO_ASSERT) checkPosition(position, list);
  const winningMove = position.winningMove();
  if (winningMove != NO_MOVE) {
    frame.setOnlyMove(winningMove);
    return WIN - ply - 1;
  }

  // Step 2. Nothing here can beat a shorter win that is already known.
  const soonestWin = WIN - ply - (2 * position.turnsToWin(position.side) - 1);
  const soonestLoss = ply + 2 * position.turnsToWin(position.side ^ 1) - WIN;
  if (soonestWin <= alpha) return soonestWin;
  if (soonestLoss >= beta && !common.blockedLoses) return soonestLoss;

  // Step 3. Answer a threat at no cost in depth. Once a win is known, look at everything, to find the shortest.
  const threatened = Limits.isThreatened(position);
  if (threatened && ply < 2 * rootDepth) depth++;
  const mayPrune = !threatened && alpha < PROVEN_WIN && beta > -PROVEN_WIN;
  // A static score cannot refute a proven loss, so it prunes only in windows of ordinary scores.
  const isJudged = mayPrune && !onMainLine && beta > -LARGEST_EVALUATION;
  let estimate = isJudged ? Score.estimate(position) : -INFINITE;

  // Step 4. Reverse futility pruning, before the table's probe because it is quicker.
  if (tuning.swing && depth <= SHALLOW && estimate - widened(tuning.swing, beta) * depth >= beta)
    return estimate;
  const entry = Table.probe(position.key);
  if (!onMainLine && settles(entry, position.quietTurns, beta, depth, ply))
    return Entry.score(entry, ply);
  Endings.remember(position.key, ply);
  if (isJudged) estimate = refined(estimate, entry, ply);
  // Internal iterative reduction: a position with no move in the table is searched less deeply.
  if (depth > 2 && !threatened && Entry.move(entry) == NO_MOVE) depth--;

  const mayPass =
    tuning.nullMoveDepth && depth >= tuning.nullMoveDepth && Frame.at(ply - 1).move != PASS;
  frame.depth = depth;
  frame.threatened = threatened;
  frame.mayPrune = mayPrune;
  frame.triesNullMove = estimate >= beta && mayPass;
  frame.quietBudget =
    isJudged && depth <= SHALLOW
      ? quietMovesWorthTrying(estimate, alpha, depth)
      : lateMoveLimit(
          mayPrune && beta > -LARGEST_EVALUATION ? tuning.lateMovesElsewhere : 0,
          depth,
        );
  beginPicking(frame, list, Entry.move(entry), Frame.at(ply - 1).move);
  return UNDECIDED;
}

function tryMoves<K extends Kernel>(
  position: K,
  alpha: i32,
  beta: i32,
  ply: i32,
  list: usize,
): i32 {
  if (Control.shouldStop()) return 0;
  const frame = Frame.at(ply);
  const depth = frame.depth;
  const onMainLine = beta - alpha > 1;

  // Step 5. Null-move pruning: cut off if a short search still reaches beta after a pass.
  if (frame.triesNullMove) {
    const passed = position.playNull();
    passed.quietTurns = 0;
    frame.move = PASS;
    const score = Search.reply(passed, beta - 1, beta, depth - 3 - (depth >> 2), ply + 1, list);
    if (stopped) return 0;
    if (score >= beta) return score < PROVEN_WIN ? score : beta;
  }

  // Step 6. Try the moves: the first with the whole window, the others only to see if they are better.
  let best = -INFINITE;
  let bestMove = NO_MOVE;
  let move = frame.tableMove;
  for (let tried = 0; ; tried++, move = NO_MOVE) {
    // A loss needs every move tried. On the main line so does a win, to find the shortest.
    const isDecided = onMainLine ? abs(best) > LARGEST_EVALUATION : best < -PROVEN_WIN;
    const wantsQuiet = frame.quietCount < frame.quietBudget || isDecided;
    if (move == NO_MOVE) move = nextMove(frame, position, ply, frame.threatened, wantsQuiet);
    if (move == NO_MOVE) break;
    if (!ASC_NO_ASSERT) checkLegal(position, move, frame.end);
    frame.move = move;
    const child = Endings.play(position, move);
    const isLate = frame.mayPrune && frame.stage == Stage.Quiet && tried > 1 && depth > 2;
    let reduction = isLate ? reductionFor(frame.priority, depth, tried, onMainLine) : 0;
    let ceiling = tried ? alpha + 1 : beta;
    let score = 0;
    // A move that beats alpha is searched again at full depth, then with the whole window.
    while (true) {
      score = Search.reply(child, alpha, ceiling, depth - 1 - reduction, ply + 1, frame.end);
      if (stopped) return 0;
      if (score <= alpha || (!reduction && (ceiling == beta || score >= beta))) break;
      if (reduction) reduction = 0;
      else ceiling = beta;
    }

    best = max(best, score);
    // The first move stands in for a best one, so that a score outside the window has a line too.
    if (onMainLine && (score > alpha || !tried)) frame.extendLine(move);
    if (score <= alpha) continue;
    alpha = score;
    bestMove = move;
    if (score >= beta) break;
  }

  // Step 7. No defence, or no move at all.
  if (best == -INFINITE) {
    return frame.threatened
      ? ply + 2 - WIN
      : Score.ofOutcome(position.blockedOutcome(), position.side, ply);
  }

  // Step 8. Update the move ordering and the table.
  if (best >= beta) rewardCutoff(frame, position.side, bestMove, depth);
  const bound = best >= beta ? Bound.Lower : bestMove == NO_MOVE ? Bound.Upper : Bound.Exact;
  if (position.quietTurns + depth < common.quietLimit) {
    Table.store(position.key, bestMove, best, bound, depth, ply);
  }
  return best;
}

/** Whether an entry decides a null-window search. Keys leave out the quiet turns and the history. */
function settles(entry: u64, quietTurns: i32, beta: i32, depth: i32, ply: i32): bool {
  if (!entry) return false;
  const score = Entry.score(entry, ply);
  if (!(Entry.bound(entry) & (score >= beta ? Bound.Lower : Bound.Upper))) return false;
  // A proof holds at any depth, but a failure to find a shorter one does not.
  const isProof = score >= beta ? score > PROVEN_WIN : score < -PROVEN_WIN;
  if (isProof) return Endings.leavesRoom(quietTurns, ply, WIN - abs(score) - ply);
  return Entry.depth(entry) >= depth && quietTurns + depth < common.quietLimit;
}

/** The table's score in place of the static one, where its bound shows that it is the better estimate. */
function refined(estimate: i32, entry: u64, ply: i32): i32 {
  const score = Entry.score(entry, ply);
  const bound = score > estimate ? Bound.Lower : Bound.Upper;
  return Entry.bound(entry) & bound && abs(score) <= LARGEST_EVALUATION ? score : estimate;
}

/** Pruning margins grow in a game that is nearly decided, where one quiet move can swing the score. */
function widened(margin: i32, score: i32): i32 {
  return margin + (max(0, abs(score) - 300) >> 2);
}

function quietMovesWorthTrying(estimate: i32, alpha: i32, depth: i32): i32 {
  const gain = widened(tuning.quietGain, alpha) * (depth + 1);
  if (tuning.quietGain && estimate + gain <= alpha) return 2;
  return lateMoveLimit(tuning.lateMoves, depth);
}

function lateMoveLimit(quarters: i32, depth: i32): i32 {
  return quarters ? 3 + ((quarters * depth * depth) >> 2) : i32.MAX_VALUE;
}

function reductionFor(priority: i32, depth: i32, tried: i32, onMainLine: bool): i32 {
  const sixteenths = tuning.reduction * (31 - clz(depth)) * (31 - clz(tried));
  const trust = min(priority >> 10, 8) + (onMainLine ? tuning.mainLineTrust : 0);
  return max(0, min(depth - 2, (sixteenths + 8 - trust) >> 4));
}
