// Moves and results as people type them.
import { quote } from '../games/errors.js';
import { POINT_PATTERN } from '../games/points.js';
import type { Player } from '../games/ruleset.js';
import { say } from '../locales/en/records.js';
import type { Message } from '../locales/message.js';
import { nagOf } from './glyphs.js';
import type { Scanner } from './scanner.js';

const DASH = '[-\u2010-\u2015\u2212]';
const GAP = '\\s{0,4}';
const TAKES = '[x×/:]';
/** OpenTafl writes a `K` before the king's square. */
const SQUARE = `k?${POINT_PATTERN}`;
/** Captures that are counted and not named, or a bare `x`. */
const UNNAMED = `(?:${GAP}[x×](\\d{1,2})|[x×:](?![a-z\\d]))?`;
/** Signs of threat or victory, which may follow an annotation mark. */
const ORNAMENTS = `(?:([!?]{0,2})(?=[#+]))?(?:[#+]|${DASH}){0,4}`;
/** Chinese and Japanese are written without a space after a move. */
const END = '(?![\\p{LC}\\d])';

function movePattern(point: string, link: string): RegExp {
  return new RegExp(
    `(${point})(?:${link}(${point}))?((?:${GAP}${TAKES}${GAP}${point}){0,40})${UNNAMED}${ORNAMENTS}${END}`,
    'iuy',
  );
}

const MOVE = movePattern(SQUARE, `(?:${GAP}${DASH}${GAP})?`);
const NUMBERED_MOVE = movePattern('(?:2[0-4]|1\\d|[1-9])', `${GAP}${DASH}${GAP}`);
const REMOVAL = new RegExp(`[x×]${GAP}(${POINT_PATTERN})${END}`, 'iuy');
const PASS = new RegExp(`pass${END}`, 'iuy');
const HALF = '(?:1/2|½|0[.,]5)';
const TO = ` ?(?:${DASH}|:) ?`;
export const SCORE = `(?:(1${TO}0)|(0${TO}1)|(${HALF}${TO}${HALF}))(?!\\d)`;
const RESULT = new RegExp(`(?:[(（](?=[^)）]{3,9}[)）]))?${SCORE}[)）]?|\\*`, 'y');

/** PlayOK numbers the points of Nine Men's Morris in reading order. */
const NUMBERED_POINTS =
  'a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1'.split(' ');

export interface WrittenMove {
  readonly text: string;
  readonly word: string;
  /** The number in `c2-c3x1`. */
  readonly captures?: number;
  readonly nags?: readonly number[];
}

export function takeMove(scanner: Scanner, hasNumberedPoints = false): WrittenMove | undefined {
  const pass = scanner.take(PASS);
  if (pass) return { text: pass[0], word: 'pass' };
  const match = scanner.take(MOVE) ?? (hasNumberedPoints ? scanner.take(NUMBERED_MOVE) : null);
  if (!match) return undefined;
  const [text, first = '', second, captures = '', count, glyph] = match;
  const path = second ? `${pointName(first)}-${pointName(second)}` : pointName(first);
  const taken = captures.split(new RegExp(TAKES, 'i')).slice(1);
  const nag = glyph && nagOf(glyph);
  return {
    text,
    word: [path, ...taken.map(pointName)].join('x'),
    ...(count && { captures: Number(count) }),
    ...(nag && { nags: [nag] }),
  };
}

function pointName(written: string): string {
  const name = written.trim().toLowerCase();
  return NUMBERED_POINTS[Number(name) - 1] ?? name.replace(/^k(?=[a-z])/, '');
}

/** The point of a removal that stands apart from its move. */
export function takeRemoval(scanner: Scanner): string | undefined {
  return scanner.take(REMOVAL)?.[1]?.toLowerCase();
}

/** The winner is `null` for a draw, and `undefined` for an unfinished game. */
export function takeResult(scanner: Scanner): { winner: Player | null | undefined } | undefined {
  const match = scanner.take(RESULT);
  return match
    ? { winner: match[1] ? 'p1' : match[2] ? 'p2' : match[3] ? null : undefined }
    : undefined;
}

export function notAMove(scanner: Scanner): Message {
  return say('notAMove', { text: quote(scanner.peek(/\S{0,41}/y)?.[0]) });
}

/** A move, with any number and quotation marks before it. */
export const MOVE_AHEAD = /["\d.…)\s]{0,12}(?:k?[a-w]\d|pass\b)/iy;
