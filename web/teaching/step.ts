// A lesson's step, a puzzle and another try at a mistake are all a record that the learner plays.
import type { Game } from '../engine/rules/game.js';
import { opponent } from '../games/ruleset.js';
import type { Message } from '../locales/message.js';
import { splitComment } from '../records/annotations.js';
import { MOVE_NAGS } from '../records/glyphs.js';
import { type MoveNode, lineAfter } from '../records/record.js';
import type { Searcher } from './judge.js';
import { after, withoutRemoval } from './threats.js';

/** A variation whose comment starts with this is a right answer too. */
export const ALSO_RIGHT = '!';

const BAD_MARKS: readonly number[] = [MOVE_NAGS.inaccuracy, MOVE_NAGS.mistake, MOVE_NAGS.blunder];

/** Whether a variation is marked as right, by `!` or `!!`, or by a comment whose text starts with `!`. */
export function isAlsoRight({ comment, nags = [] }: MoveNode): boolean {
  const isPraised = nags.includes(MOVE_NAGS.good) || nags.includes(MOVE_NAGS.brilliant);
  return isPraised || splitComment(comment).text.startsWith(ALSO_RIGHT);
}

/**
 * `game` is the position after `node`. A move that wins is right, unless it has a comment or a bad
 * mark.
 */
export function isRightAnswer(parent: MoveNode, node: MoveNode, game: Game): boolean {
  if (node === parent.children[0] || isAlsoRight(node)) return true;
  const hasWon = game.result?.winner === opponent(game.turn);
  return (
    hasWon && !splitComment(node.comment).text && !node.nags?.some((nag) => BAD_MARKS.includes(nag))
  );
}

/** The child of `parent` that `move` stands for, if the step's record has one. */
export function nodeFor(
  { isRemovalFree }: Step,
  parent: MoveNode,
  move: string,
): MoveNode | undefined {
  const { children } = parent;
  const exact = children.find((child) => child.move === move);
  if (exact || !isRemovalFree) return exact;
  const alike = children.filter((child) => withoutRemoval(child.move) === withoutRemoval(move));
  // If the author has both a right and a wrong removal for this move, no other removal stands for
  // either.
  const isRight = (child: MoveNode): boolean => child === children[0] || isAlsoRight(child);
  return alike.every(isRight) || !alike.some(isRight) ? alike[0] : undefined;
}

/** Whether the line of `node` can be played after `move`, which removes another piece, and ends the same. */
export function keepsLine(before: Game, move: string, node: MoveNode): boolean {
  const line = [node, ...lineAfter(node)];
  const game = after(before, move);
  for (const each of line.slice(0, -1)) {
    const next = moveAfter(each, game);
    if (!next) return false;
    game.play(next);
  }
  const meant = after(before, ...line.map((each) => each.move));
  return game.result?.winner === meant.result?.winner;
}

/** The record's move after `node`, as it can be played in `game`, where another piece may have been removed. */
export function moveAfter(node: MoveNode, game: Game): string | undefined {
  const [next] = node.children;
  if (!next) return undefined;
  const legal = game.legalMoves();
  return legal.includes(next.move)
    ? next.move
    : legal.find((move) => withoutRemoval(move) === withoutRemoval(next.move));
}

export interface Judgement {
  readonly isRight: boolean;
  readonly words: readonly Message[];
  /** `d2` is a point, and `e2-c2` an arrow. */
  readonly marks?: readonly string[];
  /** Turns to step through, of which the try is the first. */
  readonly line?: readonly string[];
}

/** Answers a move that the record lacks. `expected` is the one that it has there. */
export type Judge = (
  engine: Searcher,
  game: Game,
  move: string,
  expected: MoveNode,
) => Promise<Judgement>;

/**
 * The learner moves first. A comment where the learner is to move is a prompt, and one after the
 * learner's move is the answer to it. The main line is right, and variations are wrong tries.
 */
export interface Step {
  readonly start: Game;
  readonly root: MoveNode;
  readonly title?: Message | string | undefined;
  /** The first hint, which gives no move away. */
  readonly idea?: Message | undefined;
  /** The comments as messages, which can be shown in any language. */
  readonly words?: ReadonlyMap<MoveNode, readonly Message[]>;
  /** Whether a mill may remove another piece than the record's does. */
  readonly isRemovalFree?: boolean;
  readonly judge?: Judge;
}
