// Telling people's remarks from their moves.
import type { Scanner } from './scanner.js';
import { MOVE_AHEAD, SCORE, takeMove } from './words.js';

const POINT = /(?<![\p{LC}\d])(?!p[12]\b)k?[a-w]\d{1,2}(?!\d)/giu;
/** In scripts without spaces, two characters count as a word. */
const WORD = /\p{Lo}{2}|(?<![\p{LC}\d])(?![pP]ass\b)\p{LC}{2,}(?![\p{LC}\d])/gu;
const DATE = /^\d{1,4}([-./])\d{1,2}\1\d{1,4}\s*$/;
const LINE = /(?![[{(（])[^\n]{1,2000}(?=\n|$)/y;
const LINE_END = `(?:[ \\t]${SCORE})?[ \\t]{0,9}(?:\\n|$)`;
const REMARK = new RegExp(`[\\p{L}\\d][^\\n]{0,2000}?(?=${LINE_END})`, 'uy');
const REMARK_IN_VARIATION = /[\p{L}\d][^\n()（）]{0,2000}/uy;
/** Round brackets, plain or full-width, with any brackets inside them. */
const ASIDE = /[(（]((?:[^()（）]|[(（][^()（）]{0,200}[)）]){0,2000})[)）]/y;
/** What follows a move that is a sentence's subject: "b6 would…", "b6, I think, …", "b6's…". */
const PREDICATE = /[!?]{0,2}(?:,? {1,4}(?:\p{Ll}|I )|['’]s| ?\p{Lo})/uy;
const OTHER_MOVE = /[!?]{0,2},? {1,4}(?:x ?)?(?:k?[a-w]\d|pass\b)/iy;
const UNNUMBERED_MOVE = /(?:k?[a-w]\d|pass\b)/iy;

export function countWords(text: string): number {
  return text.match(WORD)?.length ?? 0;
}

function countPoints(text: string): number {
  return text.match(POINT)?.length ?? 0;
}

/** Whether words follow a single move on its line, and outweigh any moves among them. */
export function isMoveWithWords(scanner: Scanner): boolean {
  const ahead = scanner.copy();
  if (!takeMove(ahead) || ahead.peek(OTHER_MOVE)) return false;
  const [rest = ''] = ahead.peek(/[^\n{(（;]{0,2000}/y) ?? [];
  return countWords(rest) >= Math.max(2, countPoints(rest));
}

/** Whether a sentence about a move begins here, such as "b6 would have been stronger". */
export function isSentence(scanner: Scanner): boolean {
  const ahead = scanner.copy();
  return Boolean(takeMove(ahead) && ahead.peek(PREDICATE)) && isMoveWithWords(scanner);
}

/** Whether a move comes next, with no move number before it. */
export function isBareMoveNext(scanner: Scanner): boolean {
  const ahead = scanner.copy();
  return ahead.hasMore() && ahead.peek(UNNUMBERED_MOVE) !== null && !isSentence(ahead);
}

/** Takes a line of prose. A line of moves with a slip in it is not one. */
export function takeProse(scanner: Scanner): string | undefined {
  if (!(scanner.peek(MOVE_AHEAD) ? isSentenceApart(scanner) : isProse(scanner))) return undefined;
  return scanner.take(LINE)?.[0].replace(/^[#%\s]+|[,;\s]{1,99}$/g, '');
}

/**
 * Whether this line is a sentence. Before an unnumbered move it could be a move with a comment, so
 * it is not.
 */
function isSentenceApart(scanner: Scanner): boolean {
  const ahead = scanner.copy();
  return isSentence(scanner) && ahead.take(LINE) !== null && !isBareMoveNext(ahead);
}

function isProse(scanner: Scanner): boolean {
  const [line] = scanner.peek(LINE) ?? [];
  if (!line || !(/\p{L}{3}|^[#=]/u.test(line) || DATE.test(line))) return false;
  const points = countPoints(line);
  return points <= 1 || countWords(line) > 2 * points;
}

/** Takes the rest of the line, up to any score or the end of its variation. */
export function takeRest(scanner: Scanner, isInVariation = false): string | undefined {
  return scanner.take(isInVariation ? REMARK_IN_VARIATION : REMARK)?.[0].trim();
}

/** Takes words that follow moves on their line. One word alone may be a slip. */
export function takeRemark(scanner: Scanner, isInVariation = false): string | undefined {
  if (isSentence(scanner)) return takeRest(scanner, isInVariation);
  if (scanner.peek(MOVE_AHEAD) || !scanner.peek(/\p{L}/uy)) return undefined;
  const remark = takeRest(scanner.copy(), isInVariation) ?? '';
  const isWords = countWords(remark) >= 2 + 2 * countPoints(remark);
  return isWords ? takeRest(scanner, isInVariation) : undefined;
}

/** Takes what stands in round brackets, unless it is a variation. */
export function takeAside(scanner: Scanner, hasNumberedPoints = false): string | undefined {
  const inside = scanner.copy();
  if (!inside.take(/[(（]\s*/y) || inside.peek(/[{(（]|[x×] ?[a-w]\d/iy)) return undefined;
  const isNumbered = inside.take(/\d{1,5}(?: ?[.…]|\s(?=[a-w]))[.…\s]{0,9}|[.…]{1,3}\s?/y) !== null;
  const isAboutMove = !isNumbered && isSentence(inside);
  if (!isAboutMove && (inside.peek(/\{/y) || takeMove(inside, hasNumberedPoints))) return undefined;
  return scanner.take(ASIDE)?.[1]?.trim();
}
