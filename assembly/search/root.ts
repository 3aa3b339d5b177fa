// Iterative deepening over the moves of the game's current position.
import { LINE_WORDS, MAX_PLY, NO_MOVE, PROVEN_WIN, WIN } from '../abi';
import { Kernel } from '../core/kernel';
import { LINES, MOVES, arena } from '../core/memory';
import { List } from '../core/move';
import { Random } from '../core/random';
import { Referee } from '../core/referee';
import { Control, report, stopped } from './control';
import { Frame } from './frame';
import { INFINITE } from './score';
import { search } from './search';

/** Searches ever deeper, leaving the best `lineCount` lines in `LINES`. The game must not be over. */
export function deepen<K extends Kernel>(root: K, maxDepth: i32, lineCount: i32): void {
  const list = arena + MOVES;
  const end = Referee.legalMoves(root, list);
  lineCount = min(lineCount, List.count(list, end));
  shuffle(list, end);
  Referee.remember(root.key, 0);
  for (let ply = 0; ply <= MAX_PLY; ply++)
    Frame.at(ply).killer = Frame.at(ply).olderKiller = NO_MOVE;

  for (let depth = 1; depth <= maxDepth; depth++) {
    let settled = true;
    for (let line = 0; line < lineCount; line++) {
      const score = searchRoot(root, depth, line, end);
      if (stopped) return;
      settled = settled && abs(score) > PROVEN_WIN && WIN - abs(score) <= depth;
    }
    report(depth, lineCount);
    Control.allowStop();
    // A deeper search cannot find a shorter win.
    if (settled) return;
  }
}

/** Finds the best of the moves that head no earlier line, and moves it to the front of them. */
function searchRoot<K extends Kernel>(root: K, depth: i32, line: i32, end: usize): i32 {
  const first = arena + MOVES + (line << 2);
  const frame = Frame.at(0);
  let alpha = -INFINITE;
  for (let at = first; at < end; at += 4) {
    const move = load<i32>(at);
    const child = Referee.play(root, move);
    let score = INFINITE;
    if (at != first) score = -search(child, -alpha - 1, -alpha, depth - 1, 1, end);
    if (score > alpha) score = -search(child, -INFINITE, -alpha, depth - 1, 1, end);
    if (stopped) break;
    if (score <= alpha) continue;
    alpha = score;
    frame.extendLine(move);
    publish(frame, line, score);
    memory.copy(first + 4, first, at - first);
    store<i32>(first, move);
  }
  return alpha;
}

function publish(frame: Frame, line: i32, score: i32): void {
  const target = arena + LINES + line * LINE_WORDS * 4;
  store<i32>(target, score);
  store<i32>(target, frame.lineLength, 4);
  memory.copy(target + 8, frame.line, frame.lineLength << 2);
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
