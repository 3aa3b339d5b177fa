import { pointsOf } from '../board.js';
import { linksOf, triplesOf } from '../mill-shape.js';
import type { Point } from '../points.js';
import type { MillRuleset } from '../ruleset.js';
import {
  type Description,
  HAS_HAND,
  IN_TURN,
  PIECES_OF,
  PLACING,
  flying,
  nothingBut,
  tooFewPieces,
} from './family.js';
import { any, define, list } from './text.js';

const LOOSE = '(difference ("PiecesOf" Next) ("Rows" (next)))';
const REMOVABLE = {
  any: '("PiecesOf" Next)',
  loose: LOOSE,
  'loose-first': `(if (= 0 (count Sites in:${LOOSE})) ("PiecesOf" Next) ${LOOSE})`,
};

export function describeMill(ruleset: MillRuleset): Description {
  const {
    board,
    pieces,
    removal,
    losesAt: _losesAt,
    fliesAt,
    flyingPoints,
    exactlyThree,
    fullBoardDraws,
    movesWhilePlacing,
    rowWins,
    ...rest
  } = ruleset;
  nothingBut(rest);
  const points = pointsOf(ruleset);
  const numbers = (names: readonly string[]): string =>
    list(names.map((name) => String(points.findIndex((point) => point.name === name))));
  const triples = triplesOf(board);
  const hasLongLines = exactlyThree && triples.some(({ flanks }) => flanks.length);
  const row = (names: readonly string[]): string => `("Row" #1 ${numbers(names)})`;
  const closesRow = `(is In (last To) ("${hasLongLines ? 'ExactRows' : 'Rows'}" (mover)))`;

  const step = '(move Step (from (from)) (to if:(is Empty (to))))';
  const flies = any(
    fliesAt > 0 && `(<= (count Pieces Mover) ${fliesAt})`,
    flyingPoints.length > 0 && `(is In (from) (sites ${numbers(flyingPoints)}))`,
  );
  const canFly = fliesAt > 0 || flyingPoints.length > 0;
  const moving = `(forEach Piece ${canFly ? `(if ${flies} ${flying('(from)')} ${step})` : step})`;

  return {
    defines: [
      `// The board's vertices, from 0: ${points.map(({ name }) => name).join(' ')}.`,
      !rowWins && PIECES_OF,
      define(
        'Row',
        'Three points, if one player holds them all.',
        '(if (all Sites (sites #2) if:(= #1 (who at:(site)))) (sites #2))',
      ),
      (!hasLongLines || removal !== 'any') &&
        define(
          'Rows',
          "A player's pieces that stand three in a row along a line.",
          `(union ${list(triples.map((triple) => row(triple.points)))})`,
        ),
      hasLongLines &&
        define(
          'ExactRows',
          'A player’s pieces that stand exactly three in a row along a line.',
          `(union ${list(
            triples.map(({ points: three, flanks }) =>
              flanks.length
                ? `(if (all Sites (sites ${numbers(flanks)}) if:(!= #1 (who at:(site)))) ${row(three)})`
                : row(three),
            ),
          )})`,
        ),
    ],
    equipment: [
      `(board (graph vertices:${list(coordinatesOf(points))} edges:${list(linksOf(board).map(numbers))}) use:Vertex)`,
      '(hand Each)',
      '(piece "Marker" Each)',
    ],
    start: [`(place "Marker" "Hand" count:${pieces})`],
    moves: movesWhilePlacing ? any(PLACING, moving) : `(if ${HAS_HAND} ${PLACING} ${moving})`,
    earnsRemoval: !rowWins && closesRow,
    removable: REMOVABLE[removal],
    endings: [
      rowWins ? [closesRow, 'Mover Win'] : tooFewPieces(ruleset),
      fullBoardDraws && ['(is Full)', 'Mover Draw'],
    ],
    graphics: ['(board Style Graph)'],
    roles: IN_TURN,
  };
}

/** Ludii merges vertices that lie close, so the nearest two are put a unit apart. */
function coordinatesOf(points: readonly Point[]): string[] {
  const gaps = points.flatMap((a) =>
    points.map((b) => Math.hypot(a.x - b.x, a.y - b.y) || Infinity),
  );
  const unit = Math.min(...gaps);
  const scaled = (axis: 'x' | 'y', point: Point): string => {
    const offset = point[axis] - Math.min(...points.map((each) => each[axis]));
    return (offset / unit).toFixed(3).replace(/0{1,2}$/, '');
  };
  return points.map((point) => list([scaled('x', point), scaled('y', point)]));
}
