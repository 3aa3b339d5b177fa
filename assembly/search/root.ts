// Iterative deepening over the moves of the game's current position.
import { LINE_WORDS, MAX_PLY, NO_MOVE, PROVEN_WIN, WIN } from '../abi';
import { Kernel } from '../core/kernel';
import { LINES, MOVES, SORT_KEY_OFFSET, arena } from '../core/memory';
import { List } from '../core/move';
import { Policy, rankMoves } from '../core/policy';
import { Random } from '../core/random';
import { Endings } from '../core/endings';
import { Control, report, stopped } from './control';
import { Frame } from './frame';
import { Ranking } from './movepick';
import { INFINITE, Score } from './score';
import { Search } from './search';
import { tuning } from './tuning';

const ASPIRATION_DEPTH = 4;
const ASPIRATION_MARGIN = 30;
/** Noise on the root moves' sort keys, so that the seed orders those with close scores. */
const ORDER_JITTER = 64;

/**
 * Searches ever deeper, leaving the best `lineCount` lines in `LINES`. The host has put the moves
 * to consider, at least that many, at the start of the move buffer.
 */
export function deepen<K extends Kernel>(
  root: K,
  moveCount: i32,
  maxDepth: i32,
  lineCount: i32,
): void {
  const end = arena + MOVES + (moveCount << 2);
  shuffle(arena + MOVES, end);
  if (root.hasAnchor() && moveCount > 1) sort(root, arena + MOVES, end);
  Endings.rememberRoot(root);
  for (let ply = 0; ply <= MAX_PLY; ply++)
    Frame.at(ply).killer = Frame.at(ply).olderKiller = NO_MOVE;

  for (let depth = 1; depth <= maxDepth; depth++) {
    Control.beginIteration(depth);
    let settled = true;
    for (let line = 0; line < lineCount; line++) {
      const score = aspire(root, depth, line, end);
      if (stopped) return;
      settled = settled && abs(score) > PROVEN_WIN && WIN - abs(score) < depth;
    }
    report(depth, lineCount);
    // A deeper search cannot find a shorter win.
    if (settled) return;
  }
}

/** Aspiration: searches a narrow window around the last score, and widens it until the score is inside. */
function aspire<K extends Kernel>(root: K, depth: i32, line: i32, end: usize): i32 {
  let score = depth < ASPIRATION_DEPTH ? 0 : load<i32>(lineAddress(line));
  let margin = depth < ASPIRATION_DEPTH ? INFINITE : ASPIRATION_MARGIN;
  let alpha = max(-INFINITE, score - margin);
  // Finding some win is quicker than finding the shortest, so beta stays below wins until one is found.
  let top = depth < ASPIRATION_DEPTH || score >= PROVEN_WIN ? INFINITE : PROVEN_WIN;
  let beta = min(top, score + margin);
  while (true) {
    score = searchRoot(root, alpha, beta, depth, line, end);
    if (stopped || (score > alpha && score < beta)) return score;
    margin = min(INFINITE, 3 * margin);
    if (score >= top) top = INFINITE;
    if (score <= alpha) alpha = max(-INFINITE, score - margin);
    else beta = min(top, score + margin);
  }
}

/** Finds the best root move for this line, leaving out those of earlier lines, and puts it next in the list. */
function searchRoot<K extends Kernel>(
  root: K,
  alpha: i32,
  beta: i32,
  depth: i32,
  line: i32,
  end: usize,
): i32 {
  const first = arena + MOVES + (line << 2);
  const frame = Frame.at(0);
  const floor = alpha;
  let best = -INFINITE;
  for (let at = first; at < end && best < beta; at += 4) {
    const move = load<i32>(at);
    frame.move = move;
    const child = Endings.playRarely(root, move);
    const isCalm = root.hasAnchor() && child.quietTurns > 0 && !child.threatened();
    let reduction =
      isCalm && abs(alpha) < PROVEN_WIN ? reductionFor(depth, List.count(first, at)) : 0;
    let ceiling = at == first ? beta : alpha + 1;
    let score = 0;
    while (true) {
      score = Search.reply(child, alpha, ceiling, depth - 1 - reduction, 1, end);
      if (stopped || score <= alpha || (!reduction && ceiling == beta)) break;
      if (reduction) reduction = 0;
      else ceiling = beta;
    }
    if (stopped) break;
    best = max(best, score);
    if (score <= alpha) continue;
    alpha = score;
    frame.extendLine(move);
    if (score > -PROVEN_WIN) publish(frame, line, score);
    memory.copy(first + 4, first, at - first);
    store<i32>(first, move);
  }
  // A loss is proven only once every move has been tried.
  if (!stopped && best > floor && best < min(beta, -PROVEN_WIN + 1)) publish(frame, line, best);
  return best;
}

function reductionFor(depth: i32, tried: i32): i32 {
  if (depth < 3 || tried < 3) return 0;
  return min(depth - 2, (tuning.rootReduction * (31 - clz(depth)) * (31 - clz(tried))) >> 4);
}

function lineAddress(line: i32): usize {
  return arena + LINES + line * LINE_WORDS * 4;
}

function publish(frame: Frame, line: i32, score: i32): void {
  store<i32>(lineAddress(line), score);
  store<i32>(lineAddress(line), frame.lineLength, 4);
  memory.copy(lineAddress(line) + 8, frame.line, frame.lineLength << 2);
}

/** The seed decides between equally good moves through their order. */
function shuffle(list: usize, end: usize): void {
  for (let last = end - 4; last > list; last -= 4) {
    const other = list + (Random.below(List.count(list, last) + 1) << 2);
    const move = load<i32>(other);
    store<i32>(other, load<i32>(last));
    store<i32>(last, move);
  }
}

/** Puts the likeliest moves first, since the later ones are searched less deeply. */
function sort<K extends Kernel>(root: K, list: usize, end: usize): void {
  const isRanked = Policy.applies(root);
  if (isRanked) rankMoves(root, list, end);
  for (let at = list; at < end; at += 4) {
    const rank = isRanked ? load<i32>(at, SORT_KEY_OFFSET) >> 8 : 0;
    const score = -Score.estimate(Endings.playRarely(root, load<i32>(at)));
    store<i32>(at, score + rank + Random.below(ORDER_JITTER), SORT_KEY_OFFSET);
  }
  Ranking.index(list, end);
  for (let at = list; at < end; at += 4) store<i32>(at + end - list, Ranking.pick(list, end));
  memory.copy(list, end, end - list);
}
