// The rules that all families share: passes, blocks, repetition and the lack of progress.
import { Ending, NO_MOVE, PASS, Piece, Repetition } from '../abi';
import { Kernel, drawn, won } from './kernel';
import { SIDE_KEY } from './keys';
import { KEY_HISTORY, arena } from './memory';
import { List } from './move';
import { common } from './rules';

/** What `drawOutcome` says of a position that the last move was not allowed to bring about. */
export const FORBIDDEN = -1;

/** When a search must look for repetitions. `mayRepeat` adds the value to a count, which saves a branch. */
const enum Watch {
  Never = -0x40000000,
  /** While the line has had only quiet moves, so that the game's own positions can recur. */
  WhileQuiet = 0,
  Always = 0x1000,
}

/** How many keys of the game's earlier positions the host has written. */
let played = 0;
let watch = Watch.WhileQuiet;
/** Whether the game so far, with its current position, has offered a player a win in one move. */
let hasMissedWin = false;
/** The side to move in the game's current position. */
export let searchingSide = 0;

export class Endings {
  @inline static setHistoryLength(length: i32): void {
    played = length;
  }

  @inline static play<K extends Kernel>(position: K, move: i32): K {
    if (move != PASS) return position.play(move);
    const next = position.playNull();
    next.afterPass = 1;
    if (position.afterPass) next.outcome = drawn(Ending.TwoPasses);
    return next;
  }

  /** `play` without inlining, which keeps the module small where speed does not matter. */
  static playRarely<K extends Kernel>(position: K, move: i32): K {
    return Endings.play(position, move);
  }

  /** The legal moves of a position whose `outcome` is 0; none if a block ends the game. */
  @inline static legalMoves<K extends Kernel>(position: K, list: usize): usize {
    const end = position.generate(list);
    return end != list || position.blockedOutcome() ? end : List.push(list, PASS);
  }

  /** The same in the game's current position, without those that the repetition rule forbids. */
  static permittedMoves<K extends Kernel>(position: K, list: usize): usize {
    const end = Endings.legalMoves(position, list);
    if (common.repetition != Repetition.P2Forbidden) return end;
    Endings.remember(position.key, 0);
    let kept = list;
    for (let at = list; at < end; at += 4) {
      const move = load<i32>(at);
      if (!repetitionOutcome(Endings.playRarely(position, move), 1)) kept = List.push(kept, move);
    }
    return kept;
  }

  /** Notes the position `ply` turns after the game's current one. */
  @inline static remember(key: u64, ply: i32): void {
    store<u64>(arena + (((played + ply) as usize) << 3), key, KEY_HISTORY);
  }

  /**
   * Whether a position has stood often enough to count, looking back from `turnsAgo`. Once is enough
   * after the game's current position: a line that repeats by choice can repeat again.
   */
  static repeats(key: u64, quietTurns: i32, ply: i32, turnsAgo: i32): bool {
    const now = played + ply;
    const oldest = max(0, now - quietTurns);
    let seen = common.secondCounts;
    for (let index = now - turnsAgo; index >= oldest; index -= 2) {
      if (load<u64>(arena + ((index as usize) << 3), KEY_HISTORY) != key) continue;
      if (seen || index > played) return true;
      seen = true;
    }
    return false;
  }

  /** Notes the game's current position before a search. */
  static rememberRoot<K extends Kernel>(root: K): void {
    searchingSide = root.side;
    hasMissedWin = root.missedWin != 0 || root.winningMove() != NO_MOVE;
    Endings.remember(root.key, 0);
    watch = common.secondCounts ? Watch.WhileQuiet : Watch.Never;
    for (let later = 0; later <= played; later++) {
      const laterKey = load<u64>(arena + (later << 3), KEY_HISTORY);
      for (let earlier = later - 4; earlier >= 0; earlier -= 2) {
        if (load<u64>(arena + (earlier << 3), KEY_HISTORY) == laterKey) watch = Watch.WhileQuiet;
      }
    }
    // Where moves are forbidden, even a line that repeats nothing depends on what came before it.
    if (common.repetition == Repetition.P2Forbidden) watch = Watch.Always;
  }

  /** Whether a position of the game can still recur, and would then count. */
  @inline static mayRepeat(quietTurns: i32, ply: i32): bool {
    return quietTurns + watch >= ply;
  }

  /**
   * A move that ignores a threat repeats a position only if the win was there before, and was missed.
   * Without this test, a game whose first repetition counts would play every move at every threat.
   */
  @inline static mayRepeatUnderThreat(quietTurns: i32, ply: i32): bool {
    return hasMissedWin && Endings.mayRepeat(quietTurns, ply);
  }

  /** Whether no draw rule can cut short a further `turns` turns that repeat nothing among themselves. */
  @inline static leavesRoom(quietTurns: i32, ply: i32, turns: i32): bool {
    return quietTurns + turns <= common.quietLimit && !Endings.mayRepeat(quietTurns, ply);
  }

  /** The outcome under the draw rules, or 0. */
  @inline static drawOutcome<K extends Kernel>(position: K, ply: i32): i32 {
    const quietTurns = position.quietTurns;
    if (quietTurns >= common.shortestCycle) {
      const outcome = repetitionOutcome(position, ply);
      if (outcome) return outcome;
    }
    return quietTurns >= common.quietLimit ? drawn(Ending.NoProgress) : 0;
  }

  /** The outcome of the game's current position under all rules. */
  static outcome<K extends Kernel>(position: K, scratch: usize): i32 {
    if (position.outcome) return position.outcome;
    if (Endings.legalMoves(position, scratch) == scratch) return position.blockedOutcome();
    if (Endings.permittedMoves(position, scratch) == scratch) return won(Piece.P1, Ending.Blocked);
    return Endings.drawOutcome(position, 0);
  }
}

function repetitionOutcome<K extends Kernel>(position: K, ply: i32): i32 {
  const rule = common.repetition;
  const sideToMove = position.side;
  const repeats = Endings.repeats(position.key, position.quietTurns, ply, 4);
  if (rule == Repetition.P2Forbidden) {
    if (sideToMove == Piece.P2 || position.afterPass) return 0;
    // This rule compares boards, whoever was to move.
    const isForbidden =
      repeats || Endings.repeats(position.key ^ SIDE_KEY, position.quietTurns, ply, 3);
    return isForbidden ? FORBIDDEN : 0;
  }
  if (!repeats) return 0;
  if (rule == Repetition.P2Loses) return won(Piece.P1, Ending.Repetition);
  if (rule == Repetition.MoverWins) return won(sideToMove ^ 1, Ending.Repetition);
  if (rule == Repetition.MoverLoses) return won(sideToMove, Ending.Repetition);
  return drawn(Ending.Repetition);
}
