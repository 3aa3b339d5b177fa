// Mill games: three in a row along the lines of a board removes a piece.
import { say } from '../../locales/en/rules.js';
import { oneOf } from '../../locales/message.js';
import { MILL_DEFAULTS, XONIN_SHATAR } from '../mill-games.js';
import { linksOf, triplesOf } from '../mill-shape.js';
import { type Point, rankOf } from '../points.js';
import type { MillRuleset } from '../ruleset.js';
import { type Symmetry, automorphisms, keeps } from '../symmetry.js';
import { LIGHT_FIRST, PLAIN_LETTERS, lightAndDark } from './common.js';
import type { FamilyDescription, Sentence } from './family.js';
import { validateMill } from './mill-checks.js';

export const mill: FamilyDescription<MillRuleset> = {
  defaults: MILL_DEFAULTS,
  complete: (given, { board, pieces } = XONIN_SHATAR) => ({ board, pieces, ...given }),
  validate: validateMill,
  points,
  letters: PLAIN_LETTERS,
  start: ({ pieces }) => ({ layout: '', hand: pieces, first: 'p1' }),
  symmetries,
  movesWhilePlacing: ({ movesWhilePlacing }) => movesWhilePlacing,
  hasMills: ({ rowWins }) => !rowWins,
  look: ({ board, flyingPoints }) => ({
    surface: 'lines',
    lines: board.lines,
    landmarks: new Map(flyingPoints.map((point) => [point, 'flying'])),
    tones: LIGHT_FIRST,
    pieceShape: 'pebble',
  }),
  words: {
    ...lightAndDark,
    rules,
    goal: ({ losesAt, rowWins }) =>
      rowWins
        ? say('goalRow')
        : say(losesAt ? 'goalByMills' : 'goalAllByMills', { count: losesAt }),
  },
};

function points({ board }: MillRuleset): Point[] {
  return Object.entries(board.points)
    .map(([name, [x, y]]) => ({ name, x, y }))
    .sort((a, b) => rankOf(a.name) - rankOf(b.name) || a.name.charCodeAt(0) - b.name.charCodeAt(0));
}

function symmetries(ruleset: MillRuleset): Symmetry[] {
  const names = points(ruleset).map((point) => point.name);
  const rows = triplesOf(ruleset.board).map((triple) => triple.points);
  return automorphisms(names, linksOf(ruleset.board)).filter(
    (each) => keeps(each, rows) && keeps(each, [ruleset.flyingPoints]),
  );
}

function rules(ruleset: MillRuleset): Sentence[] {
  const { exactlyThree, removal, fliesAt, flyingPoints, losesAt, rowWins } = ruleset;
  return [
    say('millBoard', { points: points(ruleset).length, count: ruleset.pieces }),
    say(ruleset.movesWhilePlacing ? 'placeOrMove' : 'placing'),
    !rowWins && say(exactlyThree ? 'exactMill' : 'mill'),
    !rowWins && say(exactlyThree && removal === 'loose' ? 'looseOfRow' : removal),
    fliesAt > 0 && say(ruleset.movesWhilePlacing ? 'flyWithHand' : 'fly', { count: fliesAt }),
    flyingPoints.length > 0 && say('flyFrom', { points: oneOf(flyingPoints) }),
    rowWins ? say('rowWins') : say(losesAt ? 'leavePieces' : 'takePieces', { count: losesAt }),
    ruleset.fullBoardDraws && say('fullBoard'),
  ];
}
