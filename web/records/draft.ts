// What a reader makes of a record before the rules have seen it.
import { explain, quote } from '../games/errors.js';
import type { Ruleset } from '../games/ruleset.js';
import { say } from '../locales/en/records.js';
import { type Message, formatMessage } from '../locales/message.js';
import { type Winner, reasonIn, resultIn } from './endings.js';
import { LIMITS, RecordError, createNote } from './errors.js';
import { nagOf } from './glyphs.js';
import type { GameEnd, RecordNote } from './record.js';

export interface DraftNode {
  /** As it was written. */
  readonly text: string;
  /** As a turn word. */
  word: string;
  /** How many pieces the move is said to capture, as in `c2-c3x1`. */
  readonly captures?: number | undefined;
  nags?: readonly number[] | undefined;
  /** Why reading stopped here, if this node stands for a slip and not a move. */
  fault?: Message;
  readonly line: number;
  readonly turn: number;
  comment: string;
  readonly children: DraftNode[];
}

export interface Draft {
  game?: string | Ruleset | undefined;
  /** What the record calls its game, where that names no game of the catalogue or several. */
  variant?: { readonly name: string; readonly line: number };
  drawRules?: boolean;
  position?: string | undefined;
  readonly tags: Map<string, string>;
  readonly root: DraftNode;
  winner?: Winner | undefined;
  /** Whether the `winner` was written by the order of play, as in 1-0. */
  hasScore?: boolean | undefined;
  /** Whether the record bears our own mark. */
  isOurs?: boolean;
  /** How the `winner` won. It never says who. */
  reason?: GameEnd['reason'] | undefined;
  /** Words about the ending, such as "Black resigns". They count where nothing else names a winner. */
  termination?: NamedValue;
  /** Whether a score or a result tag says that the game goes on. */
  isUnfinished?: boolean;
  /** A mark in the place of a move: the player who should have made it lost in this way. */
  forfeit?: GameEnd['reason'] | undefined;
  /** By their text, so that each is said once. */
  readonly notes: Map<string, RecordNote>;
  /** Why this game of a file cannot be read at all. */
  refusal?: RecordError;
}

/** Nobody reads more notes than this, and collecting them would slow a long file. */
const MOST_NOTES = 100;

/** A tag, or a cell under its column's name. */
export interface NamedValue {
  readonly name: string;
  readonly value: string;
  readonly line: number;
}

export type Drafts = AsyncGenerator<Draft, void>;

export function createDraft(line: number): Draft {
  return {
    tags: new Map(),
    notes: new Map(),
    root: { text: '', word: '', line, turn: 0, comment: '', children: [] },
  };
}

export function addMove(
  parent: DraftNode,
  { text, word, captures, nags }: Pick<DraftNode, 'text' | 'word' | 'captures' | 'nags'>,
  line: number,
): DraftNode {
  // After a fault, such as too many turns, further moves are dropped.
  if (parent.fault) return parent;
  const node: DraftNode = {
    text,
    word,
    captures,
    nags,
    line,
    turn: parent.turn + 1,
    comment: '',
    children: [],
  };
  if (node.turn > LIMITS.turns) node.fault = say('tooLong');
  parent.children.push(node);
  return node;
}

export function addFault(parent: DraftNode, fault: Message, line: number): void {
  addMove(parent, { text: '', word: '' }, line).fault ??= fault;
}

export function addComment(node: DraftNode, comment: string): void {
  if (comment) node.comment += node.comment ? `\n${comment}` : comment;
}

/** `written` is a mark such as `!?`. One that is unknown, or follows no move, is kept as a comment. */
export function addGlyph(node: DraftNode, written: string): void {
  const { nags = [], turn } = node;
  const nag = nagOf(written);
  if (!nag || !turn) addComment(node, written);
  else if (!nags.includes(nag)) node.nags = [...nags, nag];
}

export function addTermination(draft: Draft, termination: NamedValue): void {
  draft.termination = termination;
  draft.reason ??= reasonIn(termination.value);
}

export function addNote(draft: Draft, reason: Message, line?: number): void {
  if (draft.notes.size >= MOST_NOTES) return;
  const text = formatMessage(reason);
  if (!draft.notes.has(text)) draft.notes.set(text, createNote(reason, line));
}

/** Prose where a move could stand becomes a comment, and the reader says so. */
export function addWords(draft: Draft, node: DraftNode, words: string, line: number): void {
  if (words) addNote(draft, say('wordsKept', { text: quote(words) }), line);
  addComment(node, words);
}

export function noteIfRepeated(draft: Draft, tag: NamedValue, earlier = tag.value): void {
  if (earlier !== tag.value)
    addNote(draft, say('tagRepeated', { tag: quote(tag.name), value: quote(earlier) }), tag.line);
}

export function addTag(draft: Draft, tag: NamedValue): void {
  noteIfRepeated(draft, tag, draft.tags.get(tag.name));
  draft.tags.set(tag.name, tag.value);
}

/** Takes the winner from a tag or a cell. What is no result stays as a tag. */
export function addResult(draft: Draft, tag: NamedValue, result = resultIn(tag.value)): void {
  if (result) {
    draft.winner = result.winner;
    draft.hasScore = result.isScore;
    draft.isUnfinished = result.winner === undefined && tag.value !== '';
  } else {
    addTag(draft, tag);
    addNote(draft, say('unknownResult', { text: quote(tag.value) }), tag.line);
  }
}

/** A line of prose above a game. The first is its title. */
export function addHeading(draft: Draft, text: string): void {
  if (draft.tags.has('Title')) addComment(draft.root, text);
  else if (text) draft.tags.set('Title', text);
}

/** Runs `read`. What it throws spoils this game alone. */
export function orRefuse(draft: Draft, line: number, read: () => void): void {
  try {
    read();
  } catch (error) {
    draft.refusal ??= new RecordError(explain(error), { line });
  }
}
