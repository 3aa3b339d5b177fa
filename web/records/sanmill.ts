// Sanmill's positions.
import { formatLayout } from '../games/board.js';
import { findGame } from '../games/catalogue.js';
import { P1_PIECE, P2_PIECE } from '../games/points.js';
import { say } from '../locales/en/records.js';
import { RecordError } from './errors.js';

/** The inner square first, each clockwise from the middle of its top side. */
const POINTS = 'd5 e5 e4 e3 d3 c3 c4 c5 d6 f6 f4 f2 d2 b2 b4 b6 d7 g7 g4 g1 d1 a1 a4 a7'.split(' ');
const FEN =
  /^([O@*]{8})\/([O@*]{8})\/([O@*]{8}) ([wb]) \w ([^r]) \d+ (\d+) \d+ (\d+)\b((?: -?\d+)*)/i;

/** A position on a line of its own, as Sanmill copies it. */
export const BARE_FEN = /(?:[OX@*]{8}\/){2}[OX@*]{8}[^\n]*/iy;

export function positionOfFen(fen: string): string {
  const [, inner, middle, outer, side, , firstHand, secondHand, rest = ''] =
    FEN.exec(fen.replace(/\s+/g, ' ')) ?? [];
  if (!side) throw new RecordError(say('sanmillFen'));
  const marks = Array.from(`${inner}${middle}${outer}`);
  const pieces = POINTS.flatMap((point, index) =>
    marks[index] === '*' ? [] : [[point, marks[index] === '@' ? P2_PIECE : P1_PIECE] as const],
  );
  const layout = formatLayout(findGame('nine-mens-morris').ruleset, new Map(pieces));
  // Each version of Sanmill has more numbers here. The last two are the quiet turns and the move's number.
  const numbers = rest.trim().split(' ');
  const quietTurns = numbers.length > 2 ? numbers[numbers.length - 2] : 0;
  return `${layout} ${side.toLowerCase() === 'w' ? 'p1' : 'p2'} ${firstHand},${secondHand} ${quietTurns}`;
}
