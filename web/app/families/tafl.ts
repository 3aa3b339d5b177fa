import type { TaflRuleset } from 'boardlore/engine';
import type { Family } from './family.js';
import { ENDINGS, type Field, SQUARES, choice, field } from './fields.js';

const specialSquares = (key: string, squares: string, one: string): Field[] => [
  field('points', `${key}.squares`, squares),
  field('pieces', `${key}.stop`, `May stop on ${one}`),
  field('pieces', `${key}.cross`, `May cross ${one}`),
  field('pieces', `${key}.hostileWhenEmpty`, `Captured against ${one} when it is empty`),
  field('pieces', `${key}.hostileWhenOccupied`, `Captured against ${one} when it is occupied`),
];

/** In a tafl game `p2` is the defenders, even where they move first. */
const FOR_DEFENDERS = {
  'p2-loses': 'loses for the defenders',
  'p2-forbidden': 'is forbidden to the defenders',
};

export const tafl: Family<TaflRuleset> = {
  title: 'Tafl games',
  about: 'A king and his guard try to break through a larger army.',
  kind: 'Tafl games',
  sides: { p1: 'the attackers', p2: 'the defenders' },
  fields: [
    ...SQUARES,
    choice('first', 'First to move', { p1: 'attackers', p2: 'defenders' }),
    choice('escape', 'The king escapes', { edge: 'to the edge', corner: 'to a corner' }),
    choice('kingStrength', 'The king is captured', {
      weak: 'by two',
      'strong-near-throne': 'by four near the throne, else by two',
      strong: 'by four',
      surrounded: 'by all its neighbours',
    }),
    choice('kingArms', 'The king captures', {
      armed: 'like any piece',
      unarmed: 'never',
      hammer: 'only by moving',
      anvil: 'only by standing',
    }),
    choice('shieldwall', 'Shieldwalls', {
      none: 'none',
      weak: 'between pieces',
      strong: 'also against a corner',
    }),
    field('points', 'camps', 'Camps'),
    ...ENDINGS.map((each) =>
      each.key === 'repetition'
        ? { ...each, choices: { ...each.choices, ...FOR_DEFENDERS } }
        : each,
    ),
    field('flag', 'encirclement', 'Encirclement wins'),
    field('flag', 'exitFort', 'An exit fort wins'),
    field('flag', 'linnaeanCapture', 'A guard is captured against a besieged king'),
    ...specialSquares('throne', 'Throne', 'the throne'),
    ...specialSquares('corners', 'Special corners', 'a corner'),
  ],
  brushes: {
    t: 'attacker',
    T: 'defender',
    K: 'king',
    'throne.squares': 'throne',
    'corners.squares': 'corner',
    camps: 'camp',
  },
  sketch: (base, typed) => ({
    ...base,
    size: typed.size,
    start: typed.text('start'),
    throne: { ...base.throne, squares: typed.points('throne.squares') },
    corners: { ...base.corners, squares: typed.points('corners.squares') },
    camps: typed.points('camps'),
  }),
};
