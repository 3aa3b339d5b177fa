import type { GridRuleset } from 'boardlore/engine';
import { type Family, IN_TURN } from './family.js';
import { ENDINGS, FLIES_AT, LOSES_AT, SQUARES, choice, field } from './fields.js';

export const grid: Family<GridRuleset> = {
  title: 'Other reconstructions of Sahmatloudi',
  about:
    'Only its board is known. These are nine further guesses at its rules, to compare. Several are poor games.',
  kind: 'Other reconstructions',
  isForLab: true,
  // Their histories share the first two sentences.
  caption: ({ history }) => history.split('. ').slice(2).join('. '),
  sides: IN_TURN,
  isFlight: ({ movement }, from, to) =>
    movement === 'step' && Math.hypot(from.x - to.x, from.y - to.y) > 1,
  fields: [
    ...SQUARES,
    field('number', 'hand', 'Markers in hand'),
    choice('movement', 'Markers', { none: 'never move', step: 'step', knight: 'leap as knights' }),
    choice('mill', 'Mills', {
      none: 'none',
      'exactly-three': 'exactly three',
      'three-or-more': 'three or more',
    }),
    choice('goal', 'Winning goal', {
      none: 'none',
      centre: 'the centre',
      row: 'three in a row',
      'row-with-centre': 'three in a row and the centre',
    }),
    { ...LOSES_AT, never: null },
    FLIES_AT,
    ...ENDINGS,
    field('flag', 'diagonalMills', 'Diagonal mills count'),
    field('flag', 'rowsProtect', 'A row shelters its markers'),
  ],
  brushes: { x: 'light marker', o: 'dark marker' },
  sketch: (base, typed) => ({
    ...base,
    size: typed.size,
    start: typed.text('start'),
    goal: typed.text('goal') as GridRuleset['goal'],
  }),
};
