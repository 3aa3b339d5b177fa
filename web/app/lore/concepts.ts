// The ideas that a game is made of, read from its ruleset.
import type { GridRuleset, MillRuleset, Ruleset, TaflRuleset } from 'boardlore/engine';

interface Concept {
  readonly meaning: string;
  readonly tafl?: (rules: TaflRuleset) => unknown;
  readonly mill?: (rules: MillRuleset) => unknown;
  readonly grid?: (rules: GridRuleset) => unknown;
}

const always = (): boolean => true;
const losesBlocked = ({ blocked }: Ruleset): boolean => blocked === 'loses';

export const CONCEPTS: Readonly<Record<string, Concept>> = {
  placing: {
    meaning: 'Pieces come onto the board one at a time.',
    mill: always,
    grid: ({ hand }) => hand,
  },
  'placing or moving': {
    meaning: 'A player with pieces in hand may move one on the board instead.',
    mill: ({ movesWhilePlacing }) => movesWhilePlacing,
  },
  stepping: {
    meaning: 'A piece moves to a neighbouring point.',
    mill: always,
    grid: ({ movement }) => movement === 'step',
  },
  sliding: { meaning: 'A piece moves any distance in a straight line.', tafl: always },
  leaping: {
    meaning: 'A piece moves like a chess knight, and takes what it lands on.',
    grid: ({ movement }) => movement === 'knight',
  },
  flying: {
    meaning: 'At times a piece may move to any empty point.',
    mill: ({ fliesAt, flyingPoints }) => fliesAt || flyingPoints.length,
    grid: ({ fliesAt }) => fliesAt,
  },
  mills: {
    meaning: 'Three in a row removes an enemy piece.',
    mill: ({ rowWins }) => !rowWins,
    grid: ({ mill }) => mill !== 'none',
  },
  'sheltering rows': {
    meaning: 'A row protects its pieces from a mill.',
    mill: ({ removal, rowWins }) => removal !== 'any' && !rowWins,
    grid: ({ mill, rowsProtect }) => mill !== 'none' && rowsProtect,
  },
  'custodial capture': {
    meaning: 'A piece is taken between two enemies.',
    tafl: always,
    grid: ({ movement }) => movement === 'step',
  },
  'hostile squares': {
    meaning: 'A special square can stand in for one of the captors.',
    tafl: ({ throne, corners, camps }) =>
      camps.length ||
      [throne, corners].some((area) => area.squares.length && area.hostileWhenEmpty.length),
  },
  camps: {
    meaning: 'Squares that the attackers may leave, and nobody may enter.',
    tafl: ({ camps }) => camps.length,
  },
  shieldwalls: {
    meaning: 'A whole row on the edge can be taken at once.',
    tafl: ({ shieldwall }) => shieldwall !== 'none',
  },
  'unequal sides': { meaning: 'The players have different forces and aims.', tafl: always },
  'escape to the edge': {
    meaning: 'The king wins on any edge square.',
    tafl: ({ escape }) => escape === 'edge',
  },
  'escape to a corner': {
    meaning: 'The king wins on a corner.',
    tafl: ({ escape }) => escape === 'corner',
  },
  encirclement: {
    meaning: 'An unbroken ring around the defenders wins.',
    tafl: ({ encirclement }) => encirclement,
  },
  'exit forts': {
    meaning: 'A safe enclosure for the king on the edge wins.',
    tafl: ({ exitFort }) => exitFort,
  },
  attrition: {
    meaning: 'A player with too few pieces loses.',
    mill: ({ rowWins }) => !rowWins,
    grid: ({ losesAt }) => losesAt !== null,
  },
  'winning row': {
    meaning: 'Three in a row wins.',
    mill: ({ rowWins }) => rowWins,
    grid: ({ goal }) => goal.includes('row'),
  },
  'winning centre': {
    meaning: 'The middle square decides the game.',
    grid: ({ goal }) => goal.includes('centre'),
  },
  blockade: {
    meaning: 'A player who cannot move loses.',
    tafl: losesBlocked,
    mill: losesBlocked,
    grid: losesBlocked,
  },
};

export function conceptsOf(ruleset: Ruleset): string[] {
  return Object.entries(CONCEPTS).flatMap(([name, concept]) => {
    const applies = concept[ruleset.family] as ((rules: Ruleset) => unknown) | undefined;
    return applies?.(ruleset) ? name : [];
  });
}
