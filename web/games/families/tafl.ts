// Tafl games: attackers against a king and its defenders, on squares.
import { say } from '../../locales/en/errors.js';
import type { Message } from '../../locales/message.js';
import { type Fields, checkRuleset as check, isFields } from '../checks.js';
import { type Letters, readLayout, writeLayout } from '../layout.js';
import {
  KING,
  P1_PIECE,
  P2_PIECE,
  countPieces,
  isOnEdge,
  kingsOf,
  squarePoints,
  taflKind,
} from '../points.js';
import {
  ESCAPES,
  KING_ARMS,
  KING_STRENGTHS,
  PLAYERS,
  SHIELDWALLS,
  type SpecialSquares,
  TAFL_PIECES,
  type TaflPiece,
  type TaflRuleset,
} from '../ruleset.js';
import { keeps, turnsAndMirrors } from '../symmetry.js';
import { pointList, refuseStart, validateCommon } from './common.js';
import type { FamilyDescription, Pieces } from './family.js';
import { taflWords } from './tafl-words.js';

const letters: Letters = new Map([
  ['t', P1_PIECE],
  ['T', P2_PIECE],
  ['K', KING],
]);

export const tafl: FamilyDescription<TaflRuleset> = {
  defaults: {
    camps: [],
    shieldwall: 'none',
    exitFort: false,
    encirclement: false,
    linnaeanCapture: false,
  },
  complete,
  validate,
  points: ({ size }) => squarePoints(size),
  letters,
  start: ({ start, first }) => ({ layout: start, hand: 0, first }),
  objection,
  symmetries: ({ size, throne, corners, camps }) =>
    turnsAndMirrors(size).filter((each) =>
      [throne.squares, corners.squares, camps].every((squares) => keeps(each, [squares])),
    ),
  hasMills: () => false,
  look: ({ throne, corners, camps }) => ({
    surface: 'squares',
    lines: [],
    landmarks: new Map([
      ...throne.squares.map((square) => [square, 'throne'] as const),
      ...corners.squares.map((square) => [square, 'corner'] as const),
      ...camps.map((square) => [square, 'camp'] as const),
    ]),
    tones: { p1: 'dark', p2: 'light' },
    pieceShape: 'disc',
  }),
  words: taflWords,
};

/** House rules may change a part of the throne or the corners. */
function complete(given: Fields, base: TaflRuleset | undefined): Fields {
  const fields = { ...given };
  for (const area of ['throne', 'corners'] as const) {
    const change = given[area];
    if (isFields(change)) fields[area] = { ...base?.[area], ...change };
  }
  return fields;
}

function validate(fields: Fields): TaflRuleset {
  const size = check.integer('size', fields['size'], 5, 11);
  const ruleset: TaflRuleset = {
    ...validateCommon(fields),
    family: 'tafl',
    size,
    start: check.text('start', fields['start']),
    first: check.choice('first', fields['first'], PLAYERS),
    escape: check.choice('escape', fields['escape'], ESCAPES),
    kingStrength: check.choice('kingStrength', fields['kingStrength'], KING_STRENGTHS),
    kingArms: check.choice('kingArms', fields['kingArms'], KING_ARMS),
    throne: validateArea('throne', fields['throne'], size),
    corners: validateArea('corners', fields['corners'], size),
    camps: validateSquares('camps', fields['camps'], size),
    shieldwall: check.choice('shieldwall', fields['shieldwall'], SHIELDWALLS),
    exitFort: check.flag('exitFort', fields['exitFort']),
    encirclement: check.flag('encirclement', fields['encirclement']),
    linnaeanCapture: check.flag('linnaeanCapture', fields['linnaeanCapture']),
  };
  const { throne, corners, camps } = ruleset;
  const square = throne.squares.find((each) => corners.squares.includes(each));
  if (square) check.fail('corners.squares', say('throneToo', { square }));
  const special = [...throne.squares, ...corners.squares].find((each) => camps.includes(each));
  if (special) check.fail('camps', say('campIsSpecial', { square: special }));
  if (ruleset.escape === 'corner' && !(corners.squares.length && corners.stop.includes('king'))) {
    check.fail('escape', say(corners.squares.length ? 'noWayOut' : 'noCorners'));
  }
  const points = squarePoints(size);
  const exits = points.filter((point) => isOnEdge(point, size) && !camps.includes(point.name));
  if (ruleset.escape === 'edge' && !exits.length) check.fail('camps', say('campsShutEdge'));
  const pieces = readLayout(points, letters, ruleset.start, refuseStart);
  const reason = objection(ruleset, pieces, pieces);
  if (reason) refuseStart(reason);
  if (!countPieces(pieces, 'p1')) refuseStart(say('noAttackers'));
  return { ...ruleset, start: writeLayout(points, letters, pieces) };
}

/** Each once, in the board's order. */
function validateSquares(field: string, value: unknown, size: number): string[] {
  const board = squarePoints(size).map((point) => point.name);
  const squares = pointList(field, value, board);
  return board.filter((square) => squares.includes(square));
}

function validateArea(field: string, value: unknown, size: number): SpecialSquares {
  const area = check.fields(field, value, [
    'squares',
    'stop',
    'cross',
    'hostileWhenEmpty',
    'hostileWhenOccupied',
  ]);
  const squares = validateSquares(`${field}.squares`, area['squares'], size);
  const pieces = (key: string): TaflPiece[] => {
    const listed = check.list(`${field}.${key}`, area[key], (at, piece) =>
      check.choice(at, piece, TAFL_PIECES),
    );
    return TAFL_PIECES.filter((piece) => listed.includes(piece));
  };
  return {
    squares,
    stop: pieces('stop'),
    cross: pieces('cross'),
    hostileWhenEmpty: pieces('hostileWhenEmpty'),
    hostileWhenOccupied: pieces('hostileWhenOccupied'),
  };
}

function objection(
  { throne, corners, camps }: TaflRuleset,
  pieces: Pieces,
  start: Pieces,
): Message | undefined {
  const count = kingsOf(pieces).length;
  if (count !== 1) return say('kings', { count });
  const held = camps.find((square) => pieces.get(square)?.player === 'p2');
  if (held) return say('inCamp', { square: held });
  for (const area of [throne, corners]) {
    for (const square of area.squares) {
      const piece = pieces.get(square);
      if (!piece || piece === start.get(square) || area.stop.includes(taflKind(piece))) continue;
      return say(area === throne ? 'onThrone' : 'onCorner', { square, piece: taflKind(piece) });
    }
  }
  return undefined;
}
