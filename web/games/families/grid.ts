// Grid games: plain markers on squares, as in the other reconstructions of Sahmatloudi.
import { say as sayError } from '../../locales/en/errors.js';
import { say } from '../../locales/en/rules.js';
import type { Message } from '../../locales/message.js';
import { type Fields, checkRuleset as check } from '../checks.js';
import { readLayout, writeLayout } from '../layout.js';
import { centreSquare, countPieces, squarePoints } from '../points.js';
import { GRID_GOALS, GRID_MILLS, type GridRuleset, MOVEMENTS, PLAYERS } from '../ruleset.js';
import { turnsAndMirrors } from '../symmetry.js';
import { LIGHT_FIRST, PLAIN_LETTERS, lightAndDark, refuseStart, validateCommon } from './common.js';
import type { FamilyDescription, Pieces, Sentence } from './family.js';

const WON_BY = { centre: 'Centre', row: 'Row', 'row-with-centre': 'Both' } as const;

export const grid: FamilyDescription<GridRuleset> = {
  defaults: { diagonalMills: false, rowsProtect: false, fliesAt: 0 },
  validate,
  points: ({ size }) => squarePoints(size),
  letters: PLAIN_LETTERS,
  start: ({ start, hand }) => ({ layout: start, hand, first: 'p1' }),
  symmetries: ({ size }) => turnsAndMirrors(size),
  hasMills: ({ mill }) => mill !== 'none',
  look: ({ size, goal }) => ({
    surface: 'squares',
    lines: [],
    landmarks: new Map(goal.includes('centre') ? [[centreSquare(size), 'goal']] : []),
    tones: LIGHT_FIRST,
    pieceShape: 'disc',
  }),
  words: { ...lightAndDark, rules, goal: shortGoal },
};

function validate(fields: Fields): GridRuleset {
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
  if (goal.includes('centre') && size % 2 === 0) check.fail('goal', sayError('noCentre'));
  if (goal.includes('row') && ruleset.mill !== 'none') check.fail('mill', sayError('rowAndMill'));
  if (ruleset.fliesAt && ruleset.movement !== 'step') check.fail('fliesAt', sayError('cannotFly'));
  const points = squarePoints(size);
  const pieces: Pieces = start ? readLayout(points, PLAIN_LETTERS, start, refuseStart) : new Map();
  if (pieces.size + 2 * hand > points.length) {
    check.fail('hand', sayError('handTooLarge', { count: hand }));
  }
  for (const player of PLAYERS) {
    const total = countPieces(pieces, player) + hand;
    if (total <= (ruleset.losesAt ?? 0)) check.fail('hand', sayError('tooFewMarkers', { player }));
  }
  return { ...ruleset, start: start && writeLayout(points, PLAIN_LETTERS, pieces) };
}

function rules(ruleset: GridRuleset, start: Pieces): Sentence[] {
  const { size, hand, mill, movement, fliesAt, goal, losesAt } = ruleset;
  return [
    say('gridBoard', { size }),
    start.size > 0 &&
      say('gridStart', { count: countPieces(start, 'p1'), dark: countPieces(start, 'p2') }),
    hand > 0 && say('gridHand', { count: hand }),
    mill !== 'none' && say(mill, { along: say(ruleset.diagonalMills ? 'anyWay' : 'straight') }),
    mill !== 'none' && ruleset.rowsProtect && say('rowsProtect'),
    say(hand && movement === 'step' ? 'thenStep' : movement),
    fliesAt > 0 && say('gridFly', { count: fliesAt }),
    goal !== 'none' && say(`winBy${WON_BY[goal]}`, { centre: centreSquare(size) }),
    losesAt !== null && say(losesAt ? 'leaveMarkers' : 'takeMarkers', { count: losesAt }),
  ];
}

function shortGoal({ size, goal, losesAt, blocked }: GridRuleset): Message {
  if (goal !== 'none') return say(`goal${WON_BY[goal]}`, { centre: centreSquare(size) });
  if (losesAt !== null) return say(losesAt ? 'goalLeave' : 'goalAll', { count: losesAt });
  return say(blocked === 'loses' ? 'goalBlock' : 'goalNone');
}
