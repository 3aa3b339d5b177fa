// A lesson's step, a puzzle and another try at a mistake are all a record that the learner plays.
import type { Game } from '../engine/rules/game.js';
import type { Message } from '../locales/message.js';
import { splitComment } from '../records/annotations.js';
import type { MoveNode } from '../records/record.js';
import type { Searcher } from './judge.js';

/** A variation whose comment starts with this is a right answer too. */
export const ALSO_RIGHT = '!';

/** Some programs write a comment's arrows and rings before its words. */
export function isAlsoRight({ comment }: MoveNode): boolean {
  return splitComment(comment).text.startsWith(ALSO_RIGHT);
}

export interface Judgement {
  readonly isRight: boolean;
  readonly words: readonly Message[];
  /** `d2` is a point, and `e2-c2` an arrow. */
  readonly marks?: readonly string[];
}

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
  /** Answers a move that the record lacks. `expected` is the one that it has there. */
  judge?(engine: Searcher, game: Game, move: string, expected: MoveNode): Promise<Judgement>;
}
