// The moves of one game in PGN-style text, with their numbers, comments, variations and result.
import { quote } from '../games/errors.js';
import { say } from '../locales/en/records.js';
import type { Message } from '../locales/message.js';
import {
  type Draft,
  type DraftNode,
  addComment,
  addFault,
  addGlyph,
  addMove,
  addNote,
  addWords,
} from './draft.js';
import { reasonIn } from './endings.js';
import { LIMITS } from './errors.js';
import { unescapeText } from './escapes.js';
import { GLYPH } from './glyphs.js';
import { needsPause, pause } from './pause.js';
import {
  countWords,
  isBareMoveNext,
  isMoveWithWords,
  isSentence,
  takeAside,
  takeProse,
  takeRemark,
  takeRest,
} from './prose.js';
import { BARE_FEN } from './sanmill.js';
import type { Scanner } from './scanner.js';
import {
  MOVE_AHEAD,
  type WrittenMove,
  notAMove,
  takeMove,
  takeRemoval,
  takeResult,
} from './words.js';

/** The separators of lists and chat messages, and the dots that stand for a skipped move. */
const FILLER = /[.…]{1,5}|[,"'“”，、。]|```|[-–—](?= {1,4}\p{L})/uy;
const BRACKETED_GLYPH = /[(（]([!?！？]{1,2})[)）]/y;
/** Without a dot or a bracket, a number is a move's number only if a move follows. */
const NUMBER =
  /(\d{1,5})(?: ?(\.\.\.?|…|\. \.\.\.)| ?[.)]|[:,]?(?=[\s",;]{1,9}(?:k?[a-w]\d|pass)))/iy;
const FIRST_NUMBER = /"?1(?: ?[.)](?! ?[.…])|:?\s{1,9}(?=k?[a-w]\d))/iy;
/** Some people number the second player's first move 1 as well. */
const SECOND_HALF = /1\S?\s{0,4}[a-w]\S{1,20}\s{1,9}2\b/iy;
const FORFEIT = /(?:time ?out|resign(?:s|ed)?|---)(?![ \t]{0,9}\p{L})/iuy;
export const RULED_LINE = /[-=_]{3,}(?=[ \t]*(?:\n|$))/y;

const HEADER = new RegExp(`\\[ ?[\\w-]{0,99}[ \\t]{0,9}["“]|${BARE_FEN.source}`, 'iy');
const LONGEST_HEADING = 10;

export interface Dialect {
  /** Our own comments have escapes, and keep their blank space. */
  readonly hasEscapes?: boolean;
  readonly hasNumberedPoints?: boolean;
  /** The game ends with its line. */
  readonly isOneLine?: boolean;
}

export class MoveText {
  readonly #scanner: Scanner;
  readonly #draft: Draft;
  readonly #dialect: Dialect;
  #node: DraftNode;
  #parent: DraftNode | undefined;
  /** Where each open variation left its line. */
  readonly #open: { node: DraftNode; parent: DraftNode }[] = [];
  /** A comment before a variation's first move waits here for it. */
  #leadingComment = '';
  /** The line on which the last token ended. */
  #line: number;
  /** The first move's number, 0 or 1. `undefined` while the numbers are out of step with the moves. */
  #firstNumber: number | undefined;
  /** The last turn that the latest move number covers. A move after it needs a number of its own. */
  #pairEnd: number | undefined;
  /** Whether each turn has a number of its own. */
  #countsTurns = false;
  #isAfterNumber = false;

  /** The moves follow `after`. */
  constructor(scanner: Scanner, draft: Draft, dialect: Dialect = {}, after = draft.root) {
    this.#scanner = scanner;
    this.#draft = draft;
    this.#dialect = dialect;
    this.#node = after;
    this.#line = scanner.line;
  }

  /** Reads up to the next game, and returns the last move. */
  async read(): Promise<DraftNode> {
    const scanner = this.#scanner;
    let fault: Message | undefined;
    while (scanner.hasMore() && !this.#isNextGame() && !this.#takeResult()) {
      const { line } = scanner;
      const problem = fault ? this.#skipToken() : this.#takeToken();
      if (problem) addFault(this.#node, (fault = problem), line);
      this.#line = scanner.line;
      if (needsPause()) await pause();
    }
    if (!fault && this.#open.length) addFault(this.#node, say('openVariation'), this.#line);
    return this.#node;
  }

  get #isNewLine(): boolean {
    return this.#scanner.line > this.#line;
  }

  #isNextGame(): boolean {
    if (this.#scanner.peek(HEADER)) return true;
    // Any other bracket is a typo within this game, unless a blank line comes before it.
    if (this.#scanner.peek(/\[/y)) return this.#scanner.line > this.#line + 1;
    if (!this.#isNewLine) return this.#isFirstNumber(this.#scanner);
    if (this.#dialect.isOneLine || this.#scanner.peek(RULED_LINE)) return true;
    // Prose on lines of its own is a heading if a new game follows it.
    const ahead = this.#afterProse();
    return !ahead.hasMore() || ahead.peek(HEADER) !== null || this.#isFirstNumber(ahead);
  }

  #isFirstNumber(scanner: Scanner): boolean {
    const { turn } = this.#node;
    const ahead = scanner.copy();
    if (this.#open.length || !turn || !ahead.take(FIRST_NUMBER)) return false;
    if (ahead.hasMore() && isSentence(ahead)) return false;
    return turn > 1 || !scanner.peek(SECOND_HALF);
  }

  #afterProse(): Scanner {
    const ahead = this.#scanner.copy();
    for (let lines = 0; ahead.hasMore() && lines < LONGEST_HEADING; lines++)
      if (
        !ahead.take(RULED_LINE) &&
        (isSentence(ahead) || ahead.peek(FORFEIT) || takeProse(ahead) === undefined)
      )
        break;
    return ahead;
  }

  /** Takes the result, and what is said about it on its line. */
  #takeResult(): boolean {
    const scanner = this.#scanner;
    const draft = this.#draft;
    const { line } = scanner;
    const result = takeResult(scanner);
    if (!result) return false;
    if (result.winner !== undefined) {
      if (draft.winner !== undefined && draft.winner !== result.winner)
        addNote(draft, say('twoResults'), line);
      draft.winner = result.winner;
      draft.hasScore = true;
    } else draft.isUnfinished = true;
    scanner.take(/[ \t]*/y);
    const problem = scanner.take(/\{/y) && this.#takeComment();
    if (problem) addFault(this.#node, problem, line);
    addComment(this.#node, takeAside(scanner) ?? takeRemark(scanner) ?? '');
    return true;
  }

  /** Returns what is wrong, if anything. */
  #takeToken(): Message | undefined {
    const scanner = this.#scanner;
    const { line } = scanner;
    if (scanner.take(/\{/y)) return this.#takeComment();
    const [glyph, bracketed] = scanner.take(GLYPH) ?? scanner.take(BRACKETED_GLYPH) ?? [];
    if (glyph) return void addGlyph(this.#node, bracketed ?? glyph);
    const aside = takeAside(scanner, this.#dialect.hasNumberedPoints);
    if (aside !== undefined) return void addWords(this.#draft, this.#node, aside, line);
    if (scanner.take(/[(（]/y)) return this.#openVariation();
    if (scanner.take(/[)）]/y)) return this.#closeVariation();
    if (scanner.take(/;/y)) return void this.#takeLineComment();
    if (this.#isRemarkOnMove()) return this.#takeRemarkOnMove();
    if (scanner.take(FILLER) || this.#takeNumber() || this.#takeRemoval()) return undefined;
    const [forfeit] = scanner.take(FORFEIT) ?? [];
    if (forfeit) return void (this.#draft.forfeit = reasonIn(forfeit) ?? 'resignation');
    const move = takeMove(scanner, this.#dialect.hasNumberedPoints);
    return move ? void this.#add(move, line) : this.#takeWords();
  }

  /** After a fault the rest of the game is skipped, so that the file's other games can still be read. */
  #skipToken(): undefined {
    this.#scanner.take(/\{[^{}]*\}|[^\s,;]+|[^]/y);
  }

  #add(move: WrittenMove, line: number): void {
    this.#parent = this.#node;
    this.#node = addMove(this.#node, move, line);
    addComment(this.#node, this.#leadingComment);
    this.#leadingComment = '';
    this.#isAfterNumber = false;
  }

  /** Reads a move number, which may count turns or pairs. If it fits neither, a move is missing. */
  #takeNumber(): boolean {
    const { line } = this.#scanner;
    const [, digits, dots] = this.#scanner.take(NUMBER) ?? [];
    if (!digits) return false;
    const { turn } = this.#node;
    const number = Number(digits);
    this.#isAfterNumber = true;
    if (!this.#open.length) {
      this.#countsTurns ||= !dots && turn + 1 === this.#pairEnd && number === turn + 1;
      this.#pairEnd = turn + (dots || this.#countsTurns ? 1 : 2);
    }
    if (this.#open.length || this.#draft.position) return true;
    if (!turn) this.#firstNumber ??= Math.min(number, 1);
    if (this.#firstNumber === undefined) return true;
    const isFirstMoveSkipped = !turn && dots !== undefined;
    if (isFirstMoveSkipped || !this.#isInStep(number)) {
      addNote(this.#draft, say('numberOutOfStep', { number }), line);
      this.#firstNumber = undefined;
    }
    return true;
  }

  #isInStep(number: number): boolean {
    const { turn } = this.#node;
    return (
      this.#firstNumber === undefined || [turn, turn >> 1].includes(number - this.#firstNumber)
    );
  }

  /** Whether what begins like a move only speaks of one, as in "b6 would have been stronger". */
  #isRemarkOnMove(): boolean {
    const { turn } = this.#node;
    if (this.#open.length || this.#isAfterNumber || !turn) return false;
    const ahead = this.#scanner.copy();
    const [, digits, dots] = ahead.take(NUMBER) ?? [];
    if (digits) {
      const isPast = !this.#isInStep(Number(digits)) || (dots !== undefined && turn % 2 === 0);
      return isPast && ahead.hasMore() && isSentence(ahead);
    }
    const isApart = this.#scanner.line > this.#line + 1;
    const isPairComplete = turn === this.#pairEnd;
    if (!(this.#isNewLine || isPairComplete) || !isMoveWithWords(ahead)) return false;
    if (!(isSentence(ahead) || isApart || (isPairComplete && this.#isNewLine))) return false;
    // The next number may show that the move was played.
    takeRest(ahead);
    const [, next, nextDots] = (ahead.hasMore() && ahead.take(NUMBER)) || [];
    return !(next && !nextDots && turn + 1 === this.#pairEnd);
  }

  #takeRemarkOnMove(): Message | undefined {
    const { line } = this.#scanner;
    const words = takeRest(this.#scanner) ?? this.#scanner.take(/[^\n]*/y)?.[0] ?? '';
    if (isBareMoveNext(this.#scanner)) return say('moveOrRemark', { text: quote(words) });
    return void addWords(this.#draft, this.#node, words, line);
  }

  /** To Sanmill a removal is a move, which may follow a comment or begin a variation. */
  #takeRemoval(): boolean {
    const { line } = this.#scanner;
    const mill = this.#parent ? this.#node : this.#open[this.#open.length - 1]?.node;
    const point = mill && takeRemoval(this.#scanner);
    if (!point) return false;
    if (this.#parent) mill.word += `x${point}`;
    else this.#add({ text: `x${point}`, word: `${mill.word.split('x')[0]}x${point}` }, line);
    return true;
  }

  /**
   * Takes words as a comment. They may be a mistyped move, so an unnumbered move after them is an
   * error.
   */
  #takeWords(): Message | undefined {
    const scanner = this.#scanner;
    const { line } = scanner;
    const problem = notAMove(scanner);
    const isInVariation = this.#open.length > 0;
    const words =
      this.#isNewLine && !isInVariation ? takeProse(scanner) : takeRemark(scanner, isInVariation);
    if (words === undefined || isBareMoveNext(scanner)) return problem;
    return void addWords(this.#draft, this.#node, words, line);
  }

  #takeComment(): Message | undefined {
    const { hasEscapes = false } = this.#dialect;
    const text = this.#scanner.takeUntil('}', hasEscapes);
    if (text === undefined) return say('openComment', { closer: '}' });
    const comment = hasEscapes ? unescapeText(text) : text.trim();
    if (this.#open.length && !this.#parent) this.#leadingComment += comment;
    else addComment(this.#node, comment);
    return undefined;
  }

  /** Among moves a semicolon only separates. Before words it starts a comment, as in PGN. */
  #takeLineComment(): void {
    const scanner = this.#scanner;
    const [part = ''] = scanner.peek(/[^\n;]*;?/y) ?? [];
    if (!countWords(part) || (part.endsWith(';') && scanner.peek(MOVE_AHEAD))) return;
    addComment(this.#node, scanner.take(/[^\n]*/y)?.[0].trim() ?? '');
  }

  #openVariation(): Message | undefined {
    if (!this.#parent) return say('variationFirst');
    if (this.#open.length >= LIMITS.variationDepth) return say('tooDeep');
    this.#open.push({ node: this.#node, parent: this.#parent });
    this.#node = this.#parent;
    this.#parent = undefined;
    return undefined;
  }

  #closeVariation(): Message | undefined {
    const left = this.#open.pop();
    if (!left) return say('noVariation');
    addComment(left.node, this.#leadingComment);
    this.#leadingComment = '';
    this.#node = left.node;
    this.#parent = left.parent;
    return undefined;
  }
}
