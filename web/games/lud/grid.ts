import { startingPieces } from '../board.js';
import { centreSquare } from '../points.js';
import { type GridRuleset, PLAYERS } from '../ruleset.js';
import {
  type Description,
  HAS_HAND,
  IN_TURN,
  PIECES_OF,
  PLACING,
  flying,
  nothingBut,
  regionOf,
  squares,
  tooFewPieces,
} from './family.js';
import { all } from './text.js';

const STEP = `(move Step Orthogonal (to if:(is Empty (to))) (then
  (custodial (from (last To)) Orthogonal
    (between (max 1) if:(is Enemy (who at:(between))) (apply (remove (between))))
    (to if:(is Friend (who at:(to)))))))`;
const LEAP = `(move Leap {{F F R F} {F F L F}}
  (to if:(not (is Friend (who at:(to)))) (apply (remove (to)))))`;

export function describeGrid(ruleset: GridRuleset): Description {
  const {
    size,
    start: _start,
    hand,
    movement,
    mill,
    diagonalMills,
    rowsProtect,
    losesAt: _losesAt,
    fliesAt,
    goal,
    ...rest
  } = ruleset;
  nothingBut(rest);
  const pieces = [...startingPieces(ruleset)];
  const centre = `(coord "${centreSquare(size).toUpperCase()}")`;
  const stepping = fliesAt
    ? `(if (<= (count Pieces Mover) ${fliesAt}) ${flying('(from)')} ${STEP})`
    : STEP;
  const moving = movement !== 'none' && `(forEach Piece ${movement === 'step' ? stepping : LEAP})`;
  const hasGoal = all(
    goal.includes('row') && '(not (was Pass))',
    goal.includes('row') && '(is Line 3 All)',
    goal.includes('centre') && `(is Friend (who at:${centre}))`,
  );
  const hasMills = mill !== 'none' && hand > 0;
  const exactly = mill === 'exactly-three' ? 'exact:True' : '';
  return {
    defines: [hasMills && PIECES_OF],
    equipment: [`(board (square ${size}))`, hand > 0 && '(hand Each)', '(piece "Marker" Each)'],
    start: [
      ...PLAYERS.map((player, index) => {
        const held = pieces.flatMap(([name, piece]) => (piece.player === player ? name : []));
        return held.length > 0 && `(place "Marker${index + 1}" ${squares(held)})`;
      }),
      hand > 0 && `(place "Marker" "Hand" count:${hand})`,
    ],
    // Ludii needs a generator even where markers never move, and `(forEach Piece)` then yields
    // nothing.
    moves: hand ? `(if ${HAS_HAND} ${PLACING} ${moving || ''})` : moving || '(forEach Piece)',
    earnsRemoval:
      hasMills &&
      all(
        '(= (last From) (handSite Mover))',
        `(is Line 3 ${diagonalMills ? 'All' : 'Orthogonal'} ${exactly})`,
      ),
    removable: rowsProtect
      ? '(forEach ("PiecesOf" Next) if:(not (is Line 3 Orthogonal through:(site))))'
      : '("PiecesOf" Next)',
    endings: [goal !== 'none' && [hasGoal, 'Mover Win'], tooFewPieces(ruleset)],
    graphics: [
      goal.includes('centre') && `(region Colour ${regionOf([centreSquare(size)])} (colour Gold))`,
    ],
    roles: IN_TURN,
  };
}
