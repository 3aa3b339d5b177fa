// OpenTafl's `.otg` files.
import { quote } from '../games/errors.js';
import { say } from '../locales/en/records.js';
import type { Message } from '../locales/message.js';
import {
  type Draft,
  type DraftNode,
  type Drafts,
  addComment,
  addFault,
  addGlyph,
  addHeading,
  addMove,
  addNote,
  addWords,
  createDraft,
} from './draft.js';
import { LIMITS } from './errors.js';
import { GLYPH } from './glyphs.js';
import { type OtgDialect, readHeader } from './otg-header.js';
import { splitMarks, withClock } from './otg-text.js';
import { needsPause, pause } from './pause.js';
import { takeAside, takeProse } from './prose.js';
import { Scanner } from './scanner.js';
import { notAMove, takeMove } from './words.js';

/** `12.` in the main line; `12b.3.1a.` for the first turn of the third variation at move 12b. */
const ADDRESS = /((?:\d{1,5}[ab]\.\d{1,5}\.){0,201})(\d{1,5})(?:[ab]\.?|[.)])/iy;
const SKIP = /[ \t]*[.…]{1,6}/y;
const HEADER_TAG =
  /\[(rules|boardlore|date|event|site|round|result|attackers|defenders|compiler|annotator|variant):/iy;

export function isOtg(text: string): boolean {
  return /^[ \t]*\[rules:/im.test(text);
}

export async function* readOtg(text: string): Drafts {
  const scanner = new Scanner(text);
  while (scanner.hasMore()) {
    const draft = createDraft(scanner.line);
    for (let heading; scanner.hasMore() && (heading = takeProse(scanner)) !== undefined;)
      addHeading(draft, heading);
    const dialect = readHeader(scanner, draft);
    await new Turns(scanner, draft, dialect).read();
    yield draft;
    if (needsPause()) await pause();
  }
}

class Turns {
  readonly #scanner: Scanner;
  readonly #draft: Draft;
  readonly #dialect: OtgDialect;
  /** The last node of each line so far, by the line's address. */
  readonly #lineEnds = new Map<string, DraftNode>();
  /** Each move and the node before it, by the move's address. */
  readonly #addressed = new Map<string, { before: DraftNode; node: DraftNode }>();
  #line = '';
  #number = '';
  #lastMainNumber = 0;
  #isNewLine = false;
  /** The moves of the current turn; `undefined` for one that a variation skips. */
  #moves: (DraftNode | undefined)[] = [];

  constructor(scanner: Scanner, draft: Draft, dialect: OtgDialect) {
    this.#scanner = scanner;
    this.#draft = draft;
    this.#dialect = dialect;
    this.#lineEnds.set('', draft.root);
  }

  async read(): Promise<void> {
    const scanner = this.#scanner;
    let fault: Message | undefined;
    while (scanner.hasMore() && !this.#isNextGame()) {
      const { line } = scanner;
      if (fault) scanner.take(/[^\n]*/y);
      else if ((fault = this.#takeToken())) addFault(this.#end, fault, line);
      if (needsPause()) await pause();
    }
  }

  /** A comment may begin like a tag, as in `[Result: a draw|]`, but no tag has a bar. */
  #isNextGame(): boolean {
    const scanner = this.#scanner;
    return !!scanner.peek(HEADER_TAG) && !(this.#moves.length && scanner.peek(/[^\]]*\|/y));
  }

  get #end(): DraftNode {
    return this.#lineEnds.get(this.#line) ?? this.#draft.root;
  }

  /** Returns what is wrong, if anything. */
  #takeToken(): Message | undefined {
    const scanner = this.#scanner;
    const { line } = scanner;
    const address = scanner.take(ADDRESS);
    if (address) return this.#beginTurn(address[1]?.toLowerCase() ?? '', address[2] ?? '');
    if (scanner.take(/\[/y)) return this.#takeComments();
    if (scanner.take(SKIP)) return void this.#moves.push(undefined);
    if (scanner.take(/---/y)) return void (this.#draft.forfeit = 'resignation');
    const [glyph] = scanner.take(GLYPH) ?? [];
    if (glyph) return void addGlyph(this.#end, glyph);
    const aside = takeAside(scanner);
    if (aside !== undefined) return void addWords(this.#draft, this.#end, aside, line);
    const move = takeMove(scanner);
    if (!move) return this.#takeWords();

    const before = this.#end;
    const node = addMove(before, move, line);
    // A line's own next move comes first, though its variations may have been written before it.
    if (!this.#isNewLine && node !== before) before.children.unshift(...before.children.splice(-1));
    this.#addressed.set(`${this.#line}${this.#number}${this.#moves.length ? 'b' : 'a'}`, {
      before,
      node,
    });
    this.#lineEnds.set(this.#line, node);
    this.#moves.push(node);
    this.#isNewLine = false;
    return undefined;
  }

  #beginTurn(line: string, number: string): Message | undefined {
    this.#isNewLine = !this.#lineEnds.has(line);
    if (this.#isNewLine) {
      if (line.split('.').length > 2 * LIMITS.variationDepth + 1) return say('tooDeep');
      const address = line.replace(/\.\d+\.$/, '');
      const start = this.#branchPoint(address, this.#scanner.peek(SKIP) !== null);
      if (!start) return say('noBranch', { name: quote(address) });
      this.#lineEnds.set(line, start);
    }
    if (!line) this.#checkMainNumber(Number(number));
    this.#line = line;
    this.#number = number;
    this.#moves = [];
    return undefined;
  }

  #checkMainNumber(number: number): void {
    if (number !== this.#lastMainNumber + 1)
      addNote(this.#draft, say('numberOutOfStep', { number }), this.#scanner.line);
    this.#lastMainNumber = number;
  }

  /**
   * An address names the move that a variation replaces. But within a variation, OpenTafl itself
   * names the move before that. Whose move comes first tells the two apart.
   */
  #branchPoint(address: string, startsWithSecondMove: boolean): DraftNode | undefined {
    const named = this.#addressed.get(address);
    const isBefore = address.endsWith('a')
      ? startsWithSecondMove
      : !startsWithSecondMove && address.includes('.');
    return isBefore ? named?.node : named?.before;
  }

  /** Prose may stand between turns and after the last. */
  #takeWords(): Message | undefined {
    const { line } = this.#scanner;
    const words = this.#moves.length ? undefined : takeProse(this.#scanner);
    if (words === undefined) return notAMove(this.#scanner);
    return void addWords(this.#draft, this.#end, words, line);
  }

  #takeComments(): Message | undefined {
    const { hasEscapes, hasClocks, restore } = this.#dialect;
    const text = this.#scanner.takeUntil(']', hasEscapes);
    if (text === undefined) return say('openComment', { closer: ']' });
    const parts = new Scanner(`${text}|`);
    const comments: string[] = [];
    for (let part; (part = parts.takeUntil('|', hasEscapes)) !== undefined;) comments.push(part);
    const moves = comments.length < this.#moves.length ? this.#moves.filter(Boolean) : this.#moves;
    comments.forEach((written, index) => {
      const node = moves[index] ?? this.#end;
      const [marks, comment] = splitMarks(written);
      for (const mark of marks) addGlyph(node, mark);
      addComment(node, restore(hasClocks ? withClock(comment) : comment));
    });
    this.#moves = [];
    return undefined;
  }
}
