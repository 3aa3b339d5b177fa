// Turns an untrusted object into a ruleset that the kernels can hold, or says which field is wrong.
import { Checker, type Fields, isFields } from './checks.js';
import { quote } from './errors.js';
import { linksOf, triplesOf } from './mill-shape.js';
import {
  POINT_PATTERN,
  countPieces,
  formatLayout,
  kingsOf,
  parseLayout,
  squarePoints,
} from './points.js';
import {
  BLOCKED_RULES,
  ESCAPES,
  GRID_GOALS,
  GRID_MILLS,
  type GridRuleset,
  KING_ARMS,
  KING_STRENGTHS,
  MOVEMENTS,
  type MillBoard,
  type MillRuleset,
  PLAYERS,
  REMOVALS,
  REPETITION_RULES,
  type Ruleset,
  SHIELDWALLS,
  type SpecialSquares,
  TAFL_PIECES,
  type TaflPiece,
  type TaflRuleset,
} from './ruleset.js';

const check: Checker = new Checker('invalid-ruleset');

/** Points, links and possible mills are each one 64-bit set in the mill kernel. */
const MILL_CAPACITY = 64;

/** The result shares nothing with `fields`, and has its keys and lists in one fixed order. */
export function validateRuleset(fields: Fields): Ruleset {
  const family = check.choice('family', fields['family'], ['tafl', 'mill', 'grid']);
  const ruleset = { tafl: validateTafl, mill: validateMill, grid: validateGrid }[family](fields);
  check.fields('ruleset', fields, Object.keys(ruleset));
  return ruleset;
}

function validateCommon(fields: Fields): Pick<Ruleset, 'name' | 'blocked' | 'repetition'> {
  return {
    name: check.text('name', fields['name']),
    blocked: check.choice('blocked', fields['blocked'], BLOCKED_RULES),
    repetition: check.choice('repetition', fields['repetition'], REPETITION_RULES),
  };
}

function pointList(field: string, value: unknown, known: readonly string[]): string[] {
  return check.list(
    field,
    value,
    (at, name) =>
      known.find((each) => each === name) ??
      check.fail(at, `the board has no point ${quote(name)}`),
  );
}

function validateTafl(fields: Fields): TaflRuleset {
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
    shieldwall: check.choice('shieldwall', fields['shieldwall'], SHIELDWALLS),
    exitFort: check.flag('exitFort', fields['exitFort']),
    encirclement: check.flag('encirclement', fields['encirclement']),
    linnaeanCapture: check.flag('linnaeanCapture', fields['linnaeanCapture']),
  };
  const { throne, corners } = ruleset;
  const shared = throne.squares.find((square) => corners.squares.includes(square));
  if (shared) check.fail('corners.squares', `${shared} is the throne too`);
  if (ruleset.escape === 'corner' && !(corners.squares.length && corners.stop.includes('king'))) {
    check.fail('escape', 'the king must reach a corner, but there is none that it may stop on');
  }
  const pieces = parseLayout(ruleset, ruleset.start, (reason) => check.fail('start', reason));
  const kings = kingsOf(pieces).length;
  if (kings !== 1) check.fail('start', `there must be one king, but there are ${kings}`);
  if (!countPieces(pieces, 'p1')) check.fail('start', 'there are no attackers');
  return { ...ruleset, start: formatLayout(ruleset, pieces) };
}

function validateArea(field: string, value: unknown, size: number): SpecialSquares {
  const area = check.fields(field, value, [
    'squares',
    'stop',
    'cross',
    'hostileWhenEmpty',
    'hostileWhenOccupied',
  ]);
  const board = squarePoints(size).map((point) => point.name);
  const squares = pointList(`${field}.squares`, area['squares'], board);
  const pieces = (key: string): TaflPiece[] => {
    const listed = check.list(`${field}.${key}`, area[key], (at, piece) =>
      check.choice(at, piece, TAFL_PIECES),
    );
    return TAFL_PIECES.filter((piece) => listed.includes(piece));
  };
  return {
    squares: board.filter((square) => squares.includes(square)),
    stop: pieces('stop'),
    cross: pieces('cross'),
    hostileWhenEmpty: pieces('hostileWhenEmpty'),
    hostileWhenOccupied: pieces('hostileWhenOccupied'),
  };
}

function validateMill(fields: Fields): MillRuleset {
  const board = validateBoard(fields['board']);
  const names = Object.keys(board.points);
  const pieces = check.integer('pieces', fields['pieces'], 3, MILL_CAPACITY / 2);
  if (2 * pieces > names.length) {
    check.fail('pieces', `${pieces} each do not fit on ${names.length} points`);
  }
  return {
    ...validateCommon(fields),
    family: 'mill',
    board,
    pieces,
    removal: check.choice('removal', fields['removal'], REMOVALS),
    losesAt: check.integer('losesAt', fields['losesAt'], 0, pieces - 1),
    fliesAt: check.integer('fliesAt', fields['fliesAt'], 0, pieces),
    flyingPoints: pointList('flyingPoints', fields['flyingPoints'], names),
    exactlyThree: check.flag('exactlyThree', fields['exactlyThree']),
    fullBoardDraws: check.flag('fullBoardDraws', fields['fullBoardDraws']),
  };
}

function validateBoard(value: unknown): MillBoard {
  const fields = check.fields('board', value, ['points', 'lines']);
  const points = validatePoints(fields['points']);
  const names = Object.keys(points);
  const lines = check.list('board.lines', fields['lines'], (field, each) => {
    const line = pointList(field, each, names);
    if (line.length < 2) check.fail(field, 'a line needs two points or more');
    if (new Set(line).size < line.length) check.fail(field, 'it passes through a point twice');
    return line;
  });
  const board = { points, lines };
  const links = linksOf(board).map((ends) => ends.sort().join(' and '));
  if (links.length > MILL_CAPACITY) {
    check.fail(
      'board.lines',
      `they join ${links.length} pairs of neighbours, and the limit is ${MILL_CAPACITY}`,
    );
  }
  const doubled = links.find((link, index) => links.indexOf(link) !== index);
  if (doubled) check.fail('board.lines', `${doubled} are joined twice`);
  if (!triplesOf(board).length) check.fail('board.lines', 'no line is long enough for a mill');
  const lone = names.find((name) => !lines.some((line) => line.includes(name)));
  if (lone) check.fail('board.points', `${lone} is on no line`);
  return board;
}

function validatePoints(value: unknown): MillBoard['points'] {
  if (!isFields(value)) return check.expected('board.points', 'an object', value);
  const entries = Object.entries(value);
  if (entries.length > MILL_CAPACITY) {
    check.fail('board.points', `there are ${entries.length}, and the limit is ${MILL_CAPACITY}`);
  }
  const points: Record<string, [number, number]> = {};
  for (const [name, place] of entries) {
    if (!new RegExp(`^${POINT_PATTERN}$`).test(name)) {
      check.fail(
        'board.points',
        `${quote(name)} is not a letter from a to w with a number from 1 to 99`,
      );
    }
    const field = `board.points.${name}`;
    const [x, y, extra] = check.list(field, place, (at, each) =>
      typeof each === 'number' && Math.abs(each) <= 1e6
        ? each
        : check.expected(at, 'a number within a million of 0', each),
    );
    if (x === undefined || y === undefined || extra !== undefined)
      check.fail(field, 'expected [x, y]');
    const twin = Object.entries(points).find(
      ([, other]) => Math.hypot(other[0] - x, other[1] - y) < 1e-6,
    );
    if (twin) check.fail(field, `it lies on top of ${twin[0]}`);
    points[name] = [x, y];
  }
  return points;
}

function validateGrid(fields: Fields): GridRuleset {
  const ruleset: GridRuleset = {
    ...validateCommon(fields),
    family: 'grid',
    size: check.integer('size', fields['size'], 5, 11),
    start: check.text('start', fields['start']),
    hand: check.integer('hand', fields['hand'], 0, 32),
    movement: check.choice('movement', fields['movement'], MOVEMENTS),
    mill: check.choice('mill', fields['mill'], GRID_MILLS),
    diagonalMills: check.flag('diagonalMills', fields['diagonalMills']),
    rowsProtect: check.flag('rowsProtect', fields['rowsProtect']),
    losesAt: fields['losesAt'] === null ? null : check.integer('losesAt', fields['losesAt'], 0, 32),
    fliesAt: check.integer('fliesAt', fields['fliesAt'], 0, 32),
    goal: check.choice('goal', fields['goal'], GRID_GOALS),
  };
  const { size, start, hand, goal } = ruleset;
  if (goal.includes('centre') && size % 2 === 0)
    check.fail('goal', 'a board of even size has no centre');
  if (goal.includes('row') && ruleset.mill !== 'none')
    check.fail('mill', 'a row cannot both win and be a mill');
  if (ruleset.fliesAt && ruleset.movement !== 'step')
    check.fail('fliesAt', 'only markers that step can fly');
  const pieces = start
    ? parseLayout(ruleset, start, (reason) => check.fail('start', reason))
    : new Map<never, never>();
  if (pieces.size + 2 * hand > size * size)
    check.fail('hand', `${hand} each do not fit on the board`);
  for (const player of PLAYERS) {
    const total = countPieces(pieces, player) + hand;
    if (total <= (ruleset.losesAt ?? 0))
      check.fail('hand', `${player} has too few markers to start`);
  }
  return { ...ruleset, start: start && formatLayout(ruleset, pieces) };
}
