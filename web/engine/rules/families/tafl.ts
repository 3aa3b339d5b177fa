import { Family, SquareFlag } from '../../../../assembly/abi.js';
import { pointsOf } from '../../../games/board.js';
import { innerCampSquares } from '../../../games/camps.js';
import type { Pieces } from '../../../games/families/family.js';
import { type Point, isOnEdge, squareName, taflKind } from '../../../games/points.js';
import {
  KING_STRENGTHS,
  SHIELDWALLS,
  TAFL_PIECES,
  type SpecialSquares,
  type TaflPiece,
  type TaflRuleset,
} from '../../../games/ruleset.js';
import { say } from '../../../locales/en/errors.js';
import type { Message } from '../../../locales/message.js';
import { TUNING } from './weights.js';
import { type Kernel, type Word, squareCode } from './kernel.js';

export const tafl: Kernel<TaflRuleset> = {
  code: Family.Tafl,
  encode,
  pointCode: squareCode,
  weightSet: ({ escape }) => (escape === 'edge' ? 'taflEdge' : 'taflCorner'),
  tuning: (hasNetwork) => (hasNetwork ? TUNING.rankedTafl : TUNING.tafl),
  obstacle,
};

function encode(ruleset: TaflRuleset): Word[] {
  const { size, kingArms } = ruleset;
  const points = pointsOf(ruleset);
  const areas = [ruleset.throne, ruleset.corners, ...campAreas(ruleset)];
  const flagsOf = (point: Point): number =>
    squareFlags(
      ruleset,
      point,
      areas.find(({ squares }) => squares.includes(point.name)),
    );
  const goals = points.filter((point) => flagsOf(point) & SquareFlag.Goal);
  const goalDistance = ({ x, y }: Point): number =>
    Math.min(...goals.map((goal) => Math.abs(goal.x - x) + Math.abs(goal.y - y)));
  return [
    size,
    KING_STRENGTHS.indexOf(ruleset.kingStrength),
    SHIELDWALLS.indexOf(ruleset.shieldwall),
    kingArms === 'armed' || kingArms === 'hammer',
    kingArms === 'armed' || kingArms === 'anvil',
    ruleset.encirclement,
    ruleset.exitFort,
    ruleset.linnaeanCapture,
    ...points.flatMap((point) => [flagsOf(point), goalDistance(point)]),
  ];
}

/** The camps' inner squares, then all of them. The kernel adds that no slide enters one from outside. */
function campAreas(ruleset: TaflRuleset): SpecialSquares[] {
  const area = (squares: readonly string[], victims: readonly TaflPiece[]): SpecialSquares => ({
    squares,
    stop: ['attacker'],
    cross: ['attacker'],
    hostileWhenEmpty: victims,
    hostileWhenOccupied: victims,
  });
  return [area(innerCampSquares(ruleset), ['defender', 'king']), area(ruleset.camps, TAFL_PIECES)];
}

function squareFlags(
  { size, throne, corners, camps, escape }: TaflRuleset,
  point: Point,
  area: SpecialSquares | undefined,
): number {
  const isEdge = isOnEdge(point, size);
  const isCamp = camps.includes(point.name);
  const forEach = (flag: number, pieces: readonly TaflPiece[]): number =>
    pieces.reduce((flags, piece) => flags | (flag << TAFL_PIECES.indexOf(piece)), 0);
  return (
    SquareFlag.OnBoard |
    (isEdge ? SquareFlag.Edge : 0) |
    (area === throne ? SquareFlag.Throne : 0) |
    (area === corners ? SquareFlag.Corner : 0) |
    (isCamp ? SquareFlag.Camp : 0) |
    ((escape === 'edge' ? isEdge && !isCamp : area === corners) ? SquareFlag.Goal : 0) |
    forEach(SquareFlag.MayStop, area?.stop ?? TAFL_PIECES) |
    forEach(SquareFlag.MayCross, area?.cross ?? TAFL_PIECES) |
    forEach(SquareFlag.HostileEmpty, area?.hostileWhenEmpty ?? []) |
    forEach(SquareFlag.HostileOccupied, area?.hostileWhenOccupied ?? [])
  );
}

function obstacle(
  ruleset: TaflRuleset,
  pieces: Pieces,
  from: string,
  to: string,
): Message | undefined {
  const { throne, corners, camps } = ruleset;
  const [start, end] = [from, to].map((name) =>
    pointsOf(ruleset).find((point) => point.name === name),
  );
  const piece = pieces.get(from);
  if (!start || !end || !piece) return undefined;
  if (start.x !== end.x && start.y !== end.y) return say('notStraight');
  const length = Math.abs(end.x - start.x + end.y - start.y);
  let isInCamp = camps.includes(from);
  for (let step = 1; step <= length; step++) {
    const square = squareName(
      start.x + step * Math.sign(end.x - start.x),
      start.y + step * Math.sign(end.y - start.y),
    );
    const area = [throne, corners].find(({ squares }) => squares.includes(square));
    if (area && !(step === length ? area.stop : area.cross).includes(taflKind(piece))) {
      return say(area === throne ? 'isThrone' : 'isCorner', { square });
    }
    if (camps.includes(square) && !isInCamp) return say('isCamp', { square });
    isInCamp &&= camps.includes(square);
    if (step < length && pieces.has(square)) return say('inTheWay', { square });
  }
  return undefined;
}
