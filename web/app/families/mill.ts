import type { MillRuleset } from 'boardlore/engine';
import { type Family, IN_TURN } from './family.js';
import { ENDINGS, FLIES_AT, LOSES_AT, MILL_BOARDS, choice, field } from './fields.js';

export const mill: Family<MillRuleset> = {
  title: 'Mill games',
  about: 'Place, then step. Three in a row takes a piece.',
  kind: 'Mill games',
  sides: IN_TURN,
  isFlight: ({ board }, from, to) =>
    !board.lines.some((line) => {
      const at = line.indexOf(from.name);
      return at >= 0 && [line[at - 1], line[at + 1]].includes(to.name);
    }),
  fields: [
    field('board', 'board', 'Board'),
    field('number', 'pieces', 'Pieces each'),
    choice('removal', 'A mill removes', {
      loose: 'only a piece outside mills',
      'loose-first': 'a piece outside mills if there is one',
      any: 'any piece',
    }),
    LOSES_AT,
    FLIES_AT,
    field('points', 'flyingPoints', 'Points to fly from'),
    ...ENDINGS,
    field('flag', 'movesWhilePlacing', 'A player may move instead of placing'),
    field('flag', 'rowWins', 'Three in a row wins at once'),
    field('flag', 'exactlyThree', 'Only exactly three make a mill'),
    field('flag', 'fullBoardDraws', 'A full board is a draw'),
  ],
  brushes: { flyingPoints: 'point to fly from' },
  sketch: (base, typed) => ({
    ...base,
    board: MILL_BOARDS.get(typed.text('board')) ?? base.board,
    flyingPoints: typed.points('flyingPoints'),
  }),
};
