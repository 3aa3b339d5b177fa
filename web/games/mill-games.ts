import type { GameEntry } from './game-info.js';
import * as boards from './mill-boards.js';
import { DEFAULT_RULES, type MillRuleset } from './ruleset.js';

export const MILL_DEFAULTS = {
  removal: 'loose',
  losesAt: 0,
  fliesAt: 0,
  flyingPoints: [],
  exactlyThree: false,
  fullBoardDraws: false,
  movesWhilePlacing: false,
  rowWins: false,
} as const;

export const XONIN_SHATAR: MillRuleset = {
  ...DEFAULT_RULES,
  name: 'Xonin Shatar',
  family: 'mill',
  board: boards.threeSquaresDiagonals,
  pieces: 12,
  ...MILL_DEFAULTS,
};

function mill(name: string, changes: Partial<MillRuleset>): MillRuleset {
  return { ...XONIN_SHATAR, name, ...changes };
}

const MONGOLIAN = {
  origin: 'Mongolia',
  period: 'Recorded in the 1960s',
  source: 'Popova 1974: 26–32',
  status: 'attested',
} as const;

const MORRIS = { removal: 'loose-first', losesAt: 2, fliesAt: 3, blocked: 'loses' } as const;

export const millGames: readonly GameEntry[] = [
  {
    ...MONGOLIAN,
    id: 'xonin-shatar',
    otherNames: ['Sheep chess'],
    history:
      'The name means “sheep chess”. This is the simpler of two versions that were written down in Mongolia. A piece in a mill is always safe, and the game goes on to the very last piece.',
    related: [
      'xonin-shatar-complex',
      'gurgaldaj',
      'zurgaan-tal',
      'altan-xaraacaj',
      'twelve-mens-morris',
    ],
    favours: 'p1',
    solution: { value: 'p1', firstMoves: 'a1 a7 b2 b6 c3 c5 e3 e5 f2 f6 g1 g7'.split(' ') },
    ruleset: XONIN_SHATAR,
  },
  {
    ...MONGOLIAN,
    id: 'xonin-shatar-complex',
    history:
      'The second version of sheep chess adds two diamonds to the board. They make no mills, but open short cuts.',
    related: ['xonin-shatar', 'gurgaldaj', 'zurgaan-tal'],
    solution: { value: 'p1', firstMoves: 'a1 a7 b2 b6 c3 c5 e3 e5 f2 f6 g1 g7'.split(' ') },
    ruleset: mill('Xonin Shatar (complex)', { board: boards.threeSquaresDiamonds }),
  },
  {
    ...MONGOLIAN,
    id: 'gurgaldaj',
    otherNames: ['Nightingale', 'Altan Gurgaldai'],
    history:
      'The “nightingale” takes the rules of sheep chess to three nested triangles, where room runs out quickly.',
    related: ['xonin-shatar', 'zurgaan-tal', 'six-penny-madell'],
    solution: { value: 'p1', firstMoves: 'a1 b2 e3 g6 g8 g9 i3 l2 m1'.split(' ') },
    ruleset: mill('Gurgaldaj', { board: boards.threeTriangles, pieces: 8 }),
  },
  {
    ...MONGOLIAN,
    id: 'zurgaan-tal',
    history: 'The largest of the Mongolian mill games here: sheep chess on three nested hexagons.',
    related: ['xonin-shatar', 'gurgaldaj', 'altan-xaraacaj'],
    ruleset: mill('Zurgaan Tal', { board: boards.threeHexagons, pieces: 17 }),
  },
  {
    ...MONGOLIAN,
    id: 'altan-xaraacaj',
    otherNames: ['Golden swallows', 'Altan Kharaatsai'],
    source: 'Popova 1974: 26–31',
    history:
      'Golden swallows meet spotted swallows on the board of alquerque. Its lines are long, so a row can be too long to count.',
    related: ['xonin-shatar', 'gurgaldaj', 'zurgaan-tal'],
    ruleset: mill('Altan Xaraacaj', { board: boards.alquerque, pieces: 6, exactlyThree: true }),
  },
  {
    id: 'nao-guti',
    origin: 'South Asia',
    period: 'Recorded in 1926',
    source: 'Das Gupta 1926: 144–145',
    status: 'attested',
    history:
      'Board and pieces are those of Nine Men’s Morris, but a mill shelters nothing and nobody flies.',
    related: ['nine-mens-morris', 'tule-paid', 'fettas'],
    solution: { value: 'draw' },
    ruleset: mill('Nao Guti', { board: boards.threeSquares, pieces: 9, removal: 'any' }),
  },
  {
    id: 'fettas',
    origin: 'Morocco',
    period: 'About 1960–1982',
    source: 'Bouhajbane 1989: 28–29',
    status: 'attested',
    history:
      'Moroccans living in France remembered this game from their childhood. Eleven pieces each leave little room to move.',
    related: ['nao-guti', 'nine-mens-morris'],
    solution: {
      value: 'draw',
      firstMoves: 'a4 b2 b4 b6 c4 d1 d2 d3 d5 d6 d7 e4 f2 f4 f6 g4'.split(' '),
    },
    ruleset: mill('Fettas', { board: boards.threeSquares, pieces: 11, removal: 'any' }),
  },
  {
    id: 'tule-paid',
    origin: 'Assam, India',
    period: 'Recorded in 1935',
    source: 'Das Gupta 1935: 154–155',
    status: 'attested',
    history: 'It differs from Xonin Shatar in a single rule: a piece in a mill can be taken.',
    related: ['xonin-shatar', 'nao-guti', 'mulabalaba'],
    solution: { value: 'p1', firstMoves: 'a1 a7 b2 b6 c3 c5 e3 e5 f2 f6 g1 g7'.split(' ') },
    ruleset: mill('Tule Paid', { removal: 'any' }),
  },
  {
    id: 'six-penny-madell',
    origin: 'Wiltshire, England',
    period: '19th century',
    source: 'Murray 1951: 43',
    status: 'attested',
    history: 'A short game for a board scratched on the ground and a handful of stones or sticks.',
    related: ['gurgaldaj', 'six-mens-morris'],
    solution: { value: 'p1', firstMoves: ['b2', 'g8', 'l2'] },
    ruleset: mill('Six-Penny Madell', {
      board: boards.threeTrianglesCorners,
      pieces: 6,
      removal: 'any',
    }),
  },
  {
    id: 'mlabalaba',
    otherNames: ['Morabaraba', 'Umlabalaba'],
    origin: 'South Africa',
    period: 'Recorded from about 1907',
    source: 'Coertze 2002',
    status: 'attested',
    history:
      'Better known as Morabaraba. A player down to three pieces flies, which makes the last of them hard to catch.',
    related: ['mulabalaba', 'twelve-mens-morris', 'xonin-shatar'],
    solution: { value: 'p1', firstMoves: 'a1 a7 b2 b6 c3 c5 e3 e5 f2 f6 g1 g7'.split(' ') },
    ruleset: mill('Mlabalaba', { losesAt: 2, fliesAt: 3 }),
  },
  {
    id: 'mulabalaba',
    origin: 'Zambia',
    period: 'Recorded in 1956',
    source: 'Chaplin 1956: 170',
    status: 'attested',
    history:
      'In this game from around Livingstone the four outer corners are worth fighting for: a piece there may jump anywhere.',
    related: ['mlabalaba', 'tule-paid'],
    solution: { value: 'p1', firstMoves: 'a1 a7 b2 b6 f2 f6 g1 g7'.split(' ') },
    ruleset: mill('Mulabalaba', { removal: 'any', flyingPoints: ['a1', 'g1', 'a7', 'g7'] }),
  },
  {
    id: 'three-mens-morris',
    origin: 'Europe',
    period: 'Middle Ages to today',
    source: 'Murray 1951',
    status: 'attested',
    history:
      'The smallest morris: three pieces each on nine points. A row takes nothing, but wins at once.',
    related: ['six-mens-morris', 'nine-mens-morris'],
    favours: 'p1',
    solution: { value: 'p1', firstMoves: ['b2'] },
    ruleset: mill('Three Men’s Morris', {
      board: boards.squareDiagonals,
      pieces: 3,
      blocked: 'loses',
      rowWins: true,
    }),
  },
  {
    id: 'six-mens-morris',
    origin: 'Europe',
    period: 'Middle Ages, to about 1600',
    source: 'Murray 1951: 42–43',
    status: 'reconstructed',
    history:
      'The small morris of the Middle Ages, with two squares. These are the rules that Murray proposed for it.',
    related: ['nine-mens-morris', 'three-mens-morris', 'six-penny-madell'],
    solution: { value: 'draw' },
    ruleset: mill('Six Men’s Morris', {
      board: boards.twoSquares,
      pieces: 6,
      removal: 'any',
      losesAt: 2,
    }),
  },
  {
    id: 'nine-mens-morris',
    otherNames: ['Mills', 'Merelles', 'Ninepenny Marl'],
    origin: 'Europe',
    period: 'Middle Ages to today',
    source: 'Murray 1951: 43',
    status: 'attested',
    history: 'The best known of all mill games, here with the rules that are usual today.',
    related: ['twelve-mens-morris', 'lasker-morris', 'six-mens-morris', 'nao-guti', 'xonin-shatar'],
    solution: { value: 'draw' },
    ruleset: mill('Nine Men’s Morris', { ...MORRIS, board: boards.threeSquares, pieces: 9 }),
  },
  {
    id: 'twelve-mens-morris',
    otherNames: ['Dubbel-Qvarn'],
    origin: 'Europe',
    period: 'Middle Ages to today',
    source: 'Murray 1951',
    status: 'attested',
    history:
      'Nine Men’s Morris with joined corners and three more pieces each, here with the rules that are usual today.',
    related: ['nine-mens-morris', 'mlabalaba', 'xonin-shatar'],
    solution: { value: 'p1', firstMoves: 'a1 a7 b2 b6 c3 c5 e3 e5 f2 f6 g1 g7'.split(' ') },
    ruleset: mill('Twelve Men’s Morris', { ...MORRIS, fullBoardDraws: true }),
  },
  {
    id: 'lasker-morris',
    otherNames: ['Lasker', 'Ten Men’s Morris'],
    origin: 'Germany',
    period: '1931 to today',
    source: 'Lasker 1931; Stahlhacke 2003',
    status: 'modern',
    history:
      'Emanuel Lasker, once the world’s chess champion, changed Nine Men’s Morris so that a player may move before all pieces are placed, and gave each side a tenth. Stahlhacke showed in 2003 that it is a draw with perfect play.',
    related: ['nine-mens-morris', 'twelve-mens-morris', 'nao-guti'],
    ruleset: mill('Lasker Morris', {
      ...MORRIS,
      board: boards.threeSquares,
      pieces: 10,
      movesWhilePlacing: true,
    }),
  },
];
