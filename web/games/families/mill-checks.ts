import { say } from '../../locales/en/errors.js';
import { type Fields, checkRuleset as check, isFields } from '../checks.js';
import { quote } from '../errors.js';
import { MILL_DEFAULTS } from '../mill-games.js';
import { linksOf, triplesOf } from '../mill-shape.js';
import { POINT_PATTERN } from '../points.js';
import { type MillBoard, type MillRuleset, REMOVALS } from '../ruleset.js';
import { pointList, validateCommon } from './common.js';

/** Points, links and possible mills are each one 64-bit set in the mill kernel. */
const CAPACITY = 64;

export function validateMill(fields: Fields): MillRuleset {
  const board = validateBoard(fields['board']);
  const names = Object.keys(board.points);
  const pieces = check.integer('pieces', fields['pieces'], 3, CAPACITY / 2);
  if (2 * pieces > names.length) {
    check.fail('pieces', say('tooFewPoints', { pieces, count: names.length }));
  }
  const ruleset: MillRuleset = {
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
    movesWhilePlacing: check.flag('movesWhilePlacing', fields['movesWhilePlacing']),
    rowWins: check.flag('rowWins', fields['rowWins']),
  };
  if (!ruleset.rowWins) return ruleset;
  if (ruleset.exactlyThree) check.fail('exactlyThree', say('anyRowWins'));
  // Nothing is removed, so these take their defaults, and equal rules have one signature.
  return { ...ruleset, removal: MILL_DEFAULTS.removal, losesAt: MILL_DEFAULTS.losesAt };
}

function validateBoard(value: unknown): MillBoard {
  const fields = check.fields('board', value, ['points', 'lines']);
  const points = validatePoints(fields['points']);
  const names = Object.keys(points);
  const lines = check.list('board.lines', fields['lines'], (field, each) => {
    const line = pointList(field, each, names);
    if (line.length < 2) check.fail(field, say('shortLine'));
    if (new Set(line).size < line.length) check.fail(field, say('loopedLine'));
    return line;
  });
  const board = { points, lines };
  const links = linksOf(board).map((ends) => ends.sort().join());
  if (links.length > CAPACITY) {
    check.fail('board.lines', say('tooManyLinks', { count: links.length, limit: CAPACITY }));
  }
  const [first, second] = links.find((link, at) => links.indexOf(link) !== at)?.split(',') ?? [];
  if (first && second) check.fail('board.lines', say('joinedTwice', { first, second }));
  if (!triplesOf(board).length) check.fail('board.lines', say('noMill'));
  const point = names.find((name) => !lines.some((line) => line.includes(name)));
  if (point) check.fail('board.points', say('lonePoint', { point }));
  return board;
}

function validatePoints(value: unknown): MillBoard['points'] {
  if (!isFields(value)) return check.expected('board.points', say('anObject'), value);
  const entries = Object.entries(value);
  if (entries.length > CAPACITY) {
    check.fail('board.points', say('tooManyPoints', { count: entries.length, limit: CAPACITY }));
  }
  const points: Record<string, [number, number]> = {};
  for (const [name, place] of entries) {
    if (!new RegExp(`^${POINT_PATTERN}$`).test(name)) {
      check.fail('board.points', say('pointName', { name: quote(name) }));
    }
    const field = `board.points.${name}`;
    const [x, y, extra] = check.list(field, place, (at, each) =>
      typeof each === 'number' && Math.abs(each) <= 1e6
        ? each
        : check.expected(at, say('aCoordinate'), each),
    );
    if (x === undefined || y === undefined || extra !== undefined) {
      return check.fail(field, say('notAPlace'));
    }
    const twin = Object.entries(points).find(
      ([, other]) => Math.hypot(other[0] - x, other[1] - y) < 1e-6,
    );
    if (twin) check.fail(field, say('samePlace', { point: twin[0] }));
    points[name] = [x, y];
  }
  return points;
}
