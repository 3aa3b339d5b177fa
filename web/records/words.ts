// Moves, results and titles as people type them.
import { POINT_PATTERN } from '../games/points.js';
import type { Player } from '../games/ruleset.js';
import type { Scanner } from './scanner.js';

const DASH = '[-\u2010-\u2015\u2212]';
const GAP = '\\s{0,4}';
/** OpenTafl writes a `K` before the king's square. */
const SQUARE = `k?${POINT_PATTERN}`;
/** Marks of praise, threat or victory, and the bare `x` of an unnamed capture. */
const ORNAMENTS = `(?:[x×](?![a-z\\d]))?(?:[!?#+]|${DASH}){0,4}`;
const END = '(?![\\p{L}\\d])';

function movePattern(point: string, link: string): RegExp {
  return new RegExp(
    `(${point})(?:${link}(${point}))?((?:${GAP}[x×/]${GAP}${point}){0,40})${ORNAMENTS}${END}`,
    'iuy',
  );
}

const MOVE = movePattern(SQUARE, `(?:${GAP}${DASH}${GAP})?`);
const NUMBERED_MOVE = movePattern('(?:2[0-4]|1\\d|[1-9])', `${GAP}${DASH}${GAP}`);
const PASS = new RegExp(`pass${END}`, 'iuy');
const RESULT = new RegExp(
  `(?:(1 ?${DASH} ?0)|(0 ?${DASH} ?1)|((?:1/2|½|0\\.5) ?${DASH} ?(?:1/2|½|0\\.5))|\\*)(?!\\d)`,
  'y',
);

/** PlayOK numbers the points of Nine Men's Morris in reading order. */
const NUMBERED_POINTS =
  'a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1'.split(' ');

export interface WrittenMove {
  readonly text: string;
  readonly word: string;
}

export function takeMove(scanner: Scanner, isNumbered = false): WrittenMove | undefined {
  const pass = scanner.take(PASS);
  if (pass) return { text: pass[0], word: 'pass' };
  const [text, first = '', second, captures = ''] =
    scanner.take(isNumbered ? NUMBERED_MOVE : MOVE) ?? [];
  if (text === undefined) return undefined;
  const name = (point: string): string =>
    isNumbered
      ? (NUMBERED_POINTS[Number(point) - 1] ?? '')
      : point
          .trim()
          .toLowerCase()
          .replace(/^k(?=[a-z])/, '');
  const path = second ? `${name(first)}-${name(second)}` : name(first);
  return { text, word: [path, ...captures.split(/[x×/]/i).slice(1).map(name)].join('x') };
}

/** The winner is `null` for a draw, and `undefined` for an unfinished game. */
export function takeResult(scanner: Scanner): { winner: Player | null | undefined } | undefined {
  const match = scanner.take(RESULT);
  return match
    ? { winner: match[1] ? 'p1' : match[2] ? 'p2' : match[3] ? null : undefined }
    : undefined;
}

const MOVE_LIKE = new RegExp(`(?<![\\p{L}\\d])(?!p[12]\\b)k?[a-w]\\d{1,2}(?![\\d])`, 'giu');
const DATE = /^\d{1,4}([-./])\d{1,2}\1\d{1,4}\s*$/;

/** Takes a line of prose that stands before a game. A line of moves with a slip in it is not one. */
export function takeTitle(scanner: Scanner): string | undefined {
  const [line] =
    scanner.peek(/(?![[{(]|["\d.)\s]{0,8}(?:k?[a-w]\d|pass\b))[^\n]{1,300}(?=\n|$)/iy) ?? [];
  if (
    !line ||
    !(/\p{L}{3}|^[#=]/u.test(line) || DATE.test(line)) ||
    (line.match(MOVE_LIKE)?.length ?? 0) > 1
  )
    return undefined;
  scanner.take(/[^\n]*/y);
  return line.replace(/^[#%\s]+/, '').trim();
}
