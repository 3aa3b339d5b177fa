// What a reader makes of a record before the rules have seen it.
import type { Player, Ruleset } from '../games/ruleset.js';
import { LIMITS, RecordError } from './errors.js';
import type { GameEnd } from './record.js';

export interface DraftNode {
  /** As it was written. */
  readonly text: string;
  /** As a turn word. Without one, `text` says why reading stopped here. */
  word: string | undefined;
  readonly line: number;
  readonly turn: number;
  comment: string;
  readonly children: DraftNode[];
}

export interface Draft {
  game?: string | Ruleset | undefined;
  drawRules?: boolean;
  position?: string | undefined;
  readonly tags: Map<string, string>;
  readonly root: DraftNode;
  /** `null` for a draw. */
  winner?: Player | null | undefined;
  /** The last player to move wins by this, where no winner is named. */
  reason?: GameEnd['reason'] | undefined;
  /** Why this game of a file cannot be read at all. */
  refusal?: RecordError;
}

export function createDraft(line: number): Draft {
  return {
    tags: new Map(),
    root: { text: '', word: '', line, turn: 0, comment: '', children: [] },
  };
}

export function addDraftNode(
  parent: DraftNode,
  text: string,
  word: string | undefined,
  line: number,
): DraftNode {
  if (parent.turn >= LIMITS.turns && word)
    throw new RecordError('The game is longer than the limit of 10,000 turns.', { line });
  const node = { text, word, line, turn: parent.turn + 1, comment: '', children: [] };
  parent.children.push(node);
  return node;
}

export function addComment(node: DraftNode, comment: string): void {
  if (comment) node.comment += node.comment ? `\n${comment}` : comment;
}

/** Reads how a game ended from words such as "Black resigns". */
export function reasonIn(words: string | undefined): GameEnd['reason'] | undefined {
  if (/resign/i.test(words ?? '')) return 'resignation';
  if (/time/i.test(words ?? '')) return 'time';
  return /agree/i.test(words ?? '') ? 'agreement' : undefined;
}
