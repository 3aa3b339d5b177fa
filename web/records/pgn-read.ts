// PGN-style text: our own records, Sanmill's and PlayOK's, and bare lists of moves.
import { quote } from '../games/errors.js';
import {
  type Draft,
  type DraftNode,
  addComment,
  addDraftNode,
  createDraft,
  reasonIn,
} from './draft.js';
import { LIMITS, tooDeep } from './errors.js';
import { unescapeText } from './escapes.js';
import { type Tag, applyTags, isPlayOk } from './pgn-tags.js';
import { Scanner } from './scanner.js';
import { takeMove, takeResult, takeTitle } from './words.js';

/** Move numbers, annotation codes, and the separators of lists, spreadsheets and chat messages. */
const FILLER = /\d{1,5} ?(?:[.…]{1,3}|\))|[.…]{1,5}|\$\d{1,3}|[,"'“”]|[!?]{1,2}|```/y;
const BARE_NUMBER = /\d{1,5}:?(?=\s)/y;
/** The end of a line of the tafl archives: two counts of captures and the winner. Black attacks. */
const ARCHIVE_TAIL =
  /["\s]{0,3}[,;]?(?:["\s]{0,3}\d{1,3}(?:\.0)?[" ]{0,3}[,;\t]){2}[" ]{0,3}(black|white|draw|ongoing)\b[^\n]*/iy;
const ARCHIVE_WINNERS = { black: 'p1', white: 'p2', draw: null } as const;
const ENDING = /(?:time ?out|resign(?:s|ed)?|---)(?!\p{L})/iuy;

/** With `byLine`, every line is a game of its own. */
export function readPgn(text: string, byLine = false): Draft[] {
  const scanner = new Scanner(text);
  const drafts: Draft[] = [];
  while (scanner.hasMore()) {
    const draft = createDraft(scanner.line);
    const tags = readHeader(scanner, draft);
    applyTags(draft, tags);
    new MoveText(scanner, draft, tags).read(byLine);
    if (tags.length || draft.root.children.length) drafts.push(draft);
  }
  return drafts;
}

function readHeader(scanner: Scanner, draft: Draft): Tag[] {
  const tags: Tag[] = [];
  while (scanner.hasMore()) {
    const { line } = scanner;
    if (scanner.take(/[,;]+(?=\s|$)|sep=.\n|```\w*/y)) continue;
    if (scanner.take(/\[\s*/y)) {
      const bareName = scanner.take(/[\w-]+/y)?.[0];
      const name = bareName ?? takeQuoted(scanner);
      const value = takeQuoted(scanner);
      if (name === undefined || value === undefined || !scanner.take(/[ \t]*\]/y)) {
        addDraftNode(draft.root, 'A tag should look like [Name "value"].', undefined, line);
        scanner.take(/[^\n]*/y);
      } else {
        tags.push({ name, value, line, isQuoted: bareName === undefined });
      }
      continue;
    }
    const title = tags.length ? undefined : takeTitle(scanner);
    if (title === undefined) break;
    if (title && !draft.tags.has('Title')) draft.tags.set('Title', title);
  }
  return tags;
}

function takeQuoted(scanner: Scanner): string | undefined {
  const [, opener] = scanner.take(/[ \t]*(["“])/y) ?? [];
  const text = opener && scanner.takeUntil(opener === '"' ? '"' : '”', true);
  return text === undefined ? undefined : unescapeText(text);
}

class MoveText {
  readonly #scanner: Scanner;
  readonly #draft: Draft;
  readonly #isNumbered: boolean;
  readonly #isOurs: boolean;
  #node: DraftNode;
  #parent: DraftNode | undefined;
  /** Where each open variation left its line. */
  readonly #open: { node: DraftNode; parent: DraftNode }[] = [];
  /** A comment before a variation's first move waits here for it. */
  #leadingComment = '';

  constructor(scanner: Scanner, draft: Draft, tags: readonly Tag[]) {
    this.#scanner = scanner;
    this.#draft = draft;
    this.#isNumbered = isPlayOk(tags);
    this.#isOurs = tags.some(({ name }) => name.toLowerCase() === 'boardlore');
    this.#node = draft.root;
  }

  read(byLine: boolean): void {
    const scanner = this.#scanner;
    const { line } = scanner;
    let lastLine = line;
    while (scanner.hasMore() && !scanner.peek(/\[/y) && !(byLine && scanner.line > line)) {
      lastLine = scanner.line;
      const hasEnded = this.#takeEnd();
      // A comment on the result's own line still belongs to this game.
      if (hasEnded && !scanner.take(/[ \t]*\{/y)) break;
      const problem = hasEnded ? this.#takeComment() : this.#takeToken();
      if (problem) {
        addDraftNode(this.#node, problem, undefined, lastLine);
        return this.#skipGame(byLine);
      }
      if (hasEnded) break;
    }
    if (this.#open.length)
      addDraftNode(this.#node, 'A variation is not closed with ")".', undefined, lastLine);
  }

  #takeEnd(): boolean {
    const [, archived] = this.#scanner.take(ARCHIVE_TAIL) ?? [];
    const winner = Object.entries(ARCHIVE_WINNERS).find(
      ([name]) => name === archived?.toLowerCase(),
    )?.[1];
    const result = archived ? { winner } : takeResult(this.#scanner);
    if (result?.winner !== undefined) this.#draft.winner = result.winner;
    return result !== undefined;
  }

  /** Returns what is wrong, if anything. */
  #takeToken(): string | undefined {
    const scanner = this.#scanner;
    const { line } = scanner;
    if (scanner.take(/\{/y)) return this.#takeComment();
    if (scanner.take(/\(/y)) return this.#openVariation();
    if (scanner.take(/\)/y)) return this.#closeVariation();
    const ending = scanner.take(ENDING);
    if (ending) this.#draft.reason = reasonIn(ending[0]) ?? 'resignation';
    if (ending || scanner.take(FILLER) || (!this.#isNumbered && scanner.take(BARE_NUMBER)))
      return undefined;
    // Before a move, a semicolon only separates; before prose it starts a comment, as in PGN.
    if (
      scanner.take(/;(?=\s{0,4}(?:[\d.)…]{1,8}\s{0,4})?(?:k?[a-w]\d|pass\b)|[;\s]{0,20}(?:\n|$))/iy)
    )
      return undefined;
    const remark = scanner.take(/;([^\n]*)/y);
    if (remark) return void addComment(this.#node, remark[1]?.trim() ?? '');

    const move = takeMove(scanner, this.#isNumbered);
    if (!move)
      return `${quote(scanner.peek(/\S{1,41}/y)?.[0])} is not a move. Write it like d2, d2-d3 or d2-d3xg7.`;
    this.#parent = this.#node;
    this.#node = addDraftNode(this.#node, move.text, move.word, line);
    addComment(this.#node, this.#leadingComment);
    this.#leadingComment = '';
    return undefined;
  }

  #takeComment(): string | undefined {
    const text = this.#scanner.takeUntil('}', this.#isOurs);
    if (text === undefined) return 'A comment is not closed with "}".';
    const comment = this.#isOurs ? unescapeText(text) : text.trim();
    if (this.#open.length && !this.#parent) this.#leadingComment += comment;
    else addComment(this.#node, comment);
    return undefined;
  }

  #openVariation(): string | undefined {
    if (!this.#parent) return 'A variation must follow a move.';
    if (this.#open.length >= LIMITS.variationDepth) throw tooDeep(this.#scanner.line);
    this.#open.push({ node: this.#node, parent: this.#parent });
    this.#node = this.#parent;
    this.#parent = undefined;
    return undefined;
  }

  #closeVariation(): string | undefined {
    const left = this.#open.pop();
    if (!left) return 'This ")" closes no variation.';
    this.#node = left.node;
    this.#parent = left.parent;
    return undefined;
  }

  /** Finds the next game of the file, so that one slip spoils only its own. */
  #skipGame(byLine: boolean): void {
    const scanner = this.#scanner;
    const { line } = scanner;
    do scanner.take(/[^\s,;]+|[\s\S]/y);
    while (
      scanner.hasMore() &&
      !(scanner.line > line && (byLine || scanner.peek(/\[/y))) &&
      !scanner.take(ARCHIVE_TAIL) &&
      !takeResult(scanner)
    );
  }
}
