// OpenTafl's `.otg` files.
import { messageOf, quote } from '../games/errors.js';
import { resolveGame } from '../games/resolve.js';
import {
  type Draft,
  type DraftNode,
  addComment,
  addDraftNode,
  createDraft,
  reasonIn,
} from './draft.js';
import { LIMITS, RecordError, tooDeep } from './errors.js';
import { unescapeText } from './escapes.js';
import { OTG_RESULTS, catalogueGameOf } from './otg-rules.js';
import { Scanner } from './scanner.js';
import { takeMove, takeTitle } from './words.js';

/** `12.` in the main line; `12b.3.1a.` for the first turn of the third variation on move 12b. */
const ADDRESS = /((?:\d{1,5}[ab]\.\d{1,5}\.){0,201})(\d{1,5})(?:[ab]\.?|[.)])/iy;
const HEADER_TAG =
  /\[(rules|date|event|site|round|result|attackers|defenders|compiler|annotator|variant):/iy;

export function isOtg(text: string): boolean {
  return /^[ \t]*\[rules:/im.test(text);
}

export function readOtg(text: string): Draft[] {
  const scanner = new Scanner(text);
  const drafts: Draft[] = [];
  while (scanner.hasMore()) {
    const draft = createDraft(scanner.line);
    for (
      let title = takeTitle(scanner);
      title !== undefined;
      title = scanner.hasMore() ? takeTitle(scanner) : undefined
    ) {
      if (!draft.tags.has('Title')) draft.tags.set('Title', title);
    }
    readHeader(scanner, draft);
    if (typeof draft.game === 'object' && draft.game.family === 'tafl') {
      if (draft.position) draft.position = `${draft.position} ${draft.game.first}`;
      draft.game = catalogueGameOf(draft.game, draft.position !== undefined) ?? draft.game;
    }
    new Turns(scanner, draft).read();
    drafts.push(draft);
  }
  return drafts;
}

function readHeader(scanner: Scanner, draft: Draft): void {
  while (scanner.hasMore()) {
    const { line } = scanner;
    const name = scanner.take(/\[([\w-]+):/y)?.[1];
    if (!name) break;
    const value = scanner.takeUntil(']', true);
    try {
      if (value === undefined) throw new Error(`The tag ${quote(name)} is not closed with "]".`);
      applyTag(draft, name.toLowerCase(), unescapeText(value));
    } catch (error) {
      draft.refusal ??= new RecordError(messageOf(error), { line });
    }
  }
}

function applyTag(draft: Draft, name: string, value: string): void {
  if (name === 'rules') draft.game = resolveGame(value).ruleset;
  else if (name === 'position') draft.position = value;
  else if (name === 'start-comment') addComment(draft.root, value.trim());
  else if (name === 'result')
    draft.winner = [...OTG_RESULTS].find(
      ([code]) => code === value.trim().replace(/[\u2010-\u2015\u2212]/, '-'),
    )?.[1];
  else draft.tags.set(name.charAt(0).toUpperCase() + name.slice(1), value);
  if (name === 'termination') draft.reason = reasonIn(value);
}

class Turns {
  readonly #scanner: Scanner;
  readonly #draft: Draft;
  /** The last node of each line so far, and the node before each move, by address. */
  readonly #lineEnds = new Map<string, DraftNode>();
  readonly #before = new Map<string, DraftNode>();
  #line = '';
  #number = '';
  /** The moves of the current turn; `undefined` for one that a variation skips. */
  #moves: (DraftNode | undefined)[] = [];

  constructor(scanner: Scanner, draft: Draft) {
    this.#scanner = scanner;
    this.#draft = draft;
    this.#lineEnds.set('', draft.root);
  }

  read(): void {
    const scanner = this.#scanner;
    while (scanner.hasMore() && !scanner.peek(HEADER_TAG)) {
      const { line } = scanner;
      const problem = this.#takeToken();
      if (!problem) continue;
      addDraftNode(this.#end, problem, undefined, line);
      do scanner.take(/[^\n]*/y);
      while (scanner.hasMore() && !scanner.peek(HEADER_TAG));
    }
  }

  get #end(): DraftNode {
    return this.#lineEnds.get(this.#line) ?? this.#draft.root;
  }

  /** Returns what is wrong, if anything. */
  #takeToken(): string | undefined {
    const scanner = this.#scanner;
    const { line } = scanner;
    const address = scanner.take(ADDRESS);
    if (address) return this.#beginTurn(address[1]?.toLowerCase() ?? '', address[2] ?? '');
    if (scanner.take(/\[/y)) return this.#takeComments();
    if (scanner.take(/[.…]{1,6}/y)) return void this.#moves.push(undefined);
    if (scanner.take(/---/y)) return void (this.#draft.reason = 'resignation');

    const move = takeMove(scanner);
    if (!move)
      return `${quote(scanner.peek(/\S{1,41}/y)?.[0])} is not a move. Write it like d2-d3 or d2-d3xd4.`;
    this.#before.set(`${this.#line}${this.#number}${this.#moves.length ? 'b' : 'a'}`, this.#end);
    const node = addDraftNode(this.#end, move.text, move.word, line);
    this.#lineEnds.set(this.#line, node);
    this.#moves.push(node);
    return undefined;
  }

  #beginTurn(line: string, number: string): string | undefined {
    if (!this.#lineEnds.has(line)) {
      if (line.split('.').length > 2 * LIMITS.variationDepth + 1) throw tooDeep(this.#scanner.line);
      const replaced = line.replace(/\.\d+\.$/, '');
      const start = this.#before.get(replaced);
      if (!start) return `There is no move ${quote(replaced)} for this variation to replace.`;
      this.#lineEnds.set(line, start);
    }
    this.#line = line;
    this.#number = number;
    this.#moves = [];
    return undefined;
  }

  #takeComments(): string | undefined {
    const text = this.#scanner.takeUntil(']', true);
    if (text === undefined) return 'A comment is not closed with "]".';
    const parts = new Scanner(`${text}|`);
    const comments: string[] = [];
    for (
      let part = parts.takeUntil('|', true);
      part !== undefined;
      part = parts.takeUntil('|', true)
    )
      comments.push(part);
    const moves = comments.length < this.#moves.length ? this.#moves.filter(Boolean) : this.#moves;
    comments.forEach((comment, index) =>
      addComment(moves[index] ?? this.#end, unescapeText(comment).trim()),
    );
    this.#moves = [];
    return undefined;
  }
}
