import type { GameEntry } from './game-info.js';
import { parseRuleString } from './otn.js';
import type { TaflRuleset } from './ruleset.js';

const TABLUT = '/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/';
const CROSS = '/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/';
const DIAMOND = '/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/';
const BELL = '/4ttt4/4t1t4/5t5/5T5/tt2TTT2tt/t1tTTKTTt1t/tt2TTT2tt/5T5/5t5/4t1t4/4ttt4/';

function tafl(name: string, rules: string, changes: Partial<TaflRuleset> = {}): TaflRuleset {
  return { ...parseRuleString(rules), name, ...changes };
}

const SAMI_RULES = `dim:9 esc:e surf:n ks:c cor: cenp: cens: cenh:tT cenhe:tT start:${TABLUT}`;

export const SAHMATLOUDI_FACTS = {
  origin: 'Skolt Sámi of Suenjel',
  period: 'About 1800–1945',
  source: 'Michaelsen 2001: 41; reconstruction by the Digital Ludeme Project',
  status: 'reconstructed',
} as const;

const MODERN = {
  origin: 'Modern Hnefatafl tournaments',
  period: '21st century',
  source: 'OpenTafl',
  status: 'modern',
} as const;

export const taflGames: readonly GameEntry[] = [
  {
    ...SAHMATLOUDI_FACTS,
    id: 'sahmatloudi',
    otherNames: ['Tablut'],
    pieceNames: 'jarl',
    history:
      'Only the 9×9 board of this Sámi game is attested. These rules are a reconstruction: the first of ten that the Digital Ludeme Project made by computer, based on the Tablut that Linnaeus recorded in 1732 about 120 km away.',
    related: ['tablut-smith', 'tawlbwrdd', 'brandubh', 'sahmatloudi-2'],
    favours: 'p1',
    ruleset: tafl('Sahmatloudi', SAMI_RULES, { blocked: 'passes' }),
  },
  {
    id: 'tablut-smith',
    origin: 'Sápmi',
    period: 'Recorded in 1732',
    source: 'Smith’s 1811 translation of Linnaeus',
    status: 'reconstructed',
    history:
      'Linnaeus noted the rules of Tablut in Latin. As their English translation reads them, the king must be hemmed in on four sides everywhere.',
    related: ['sahmatloudi', 'tablut-ashton', 'sea-battle', 'tawlbwrdd'],
    ruleset: tafl('Tablut (Smith)', SAMI_RULES, { blocked: 'passes', kingStrength: 'strong' }),
  },
  {
    id: 'tablut-ashton',
    otherNames: ['Ashton Tablut'],
    origin: 'University of Bologna, Italy',
    period: 'Present day',
    source: 'Tablut Students Competition, University of Bologna',
    status: 'modern',
    history:
      'Students at the University of Bologna write programs for this reading of Tablut, and they meet in a yearly competition. The attackers start in four camps, which bar the king’s way and help in captures, and the first repetition is a draw.',
    related: ['sahmatloudi', 'tablut-smith', 'sea-battle'],
    ruleset: tafl('Tablut (Ashton)', SAMI_RULES, {
      first: 'p2',
      repetitionAt: 2,
      camps: 'd1 e1 f1 e2 a4 i4 a5 b5 h5 i5 a6 i6 e8 d9 e9 f9'.split(' '),
    }),
  },
  {
    id: 'tawlbwrdd',
    origin: 'Wales',
    period: '16th century',
    source: 'Peniarth Manuscript 158; Bell’s layout',
    status: 'reconstructed',
    history:
      'A Welsh manuscript gives part of the rules. This modern reconstruction fills the gaps with a plain board and a king that falls like any other piece. Unlike OpenTafl’s version, it has no win by encirclement.',
    related: ['sahmatloudi', 'brandubh', 'fetlar'],
    ruleset: tafl('Tawlbwrdd', `dim:11 esc:e surf:n ks:w cor: cen: start:${BELL}`),
  },
  {
    ...MODERN,
    id: 'sea-battle',
    origin: 'Modern',
    period: 'Present day',
    history:
      'A modern game on the layout of Tablut, with no special squares and a king that cannot fight.',
    related: ['tablut-smith', 'sahmatloudi'],
    ruleset: tafl('Sea Battle', `dim:9 esc:e ka:n cor: cen: start:${TABLUT}`),
  },
  {
    id: 'brandubh',
    otherNames: ['Brandub', 'Brannumh'],
    origin: 'Ireland',
    period: 'Middle Ages',
    source: 'Medieval Irish texts; modern rules',
    status: 'reconstructed',
    history:
      'Irish texts speak of a king at the centre with unequal forces around him, but leave no rules. This modern reconstruction is the smallest and sharpest tafl game here. Its king is strong near a hostile throne, where OpenTafl’s version has a weak king and no such throne.',
    related: ['fetlar', 'sahmatloudi', 'tawlbwrdd'],
    ruleset: tafl('Brandubh', `dim:7 ks:c start:${CROSS}`),
  },
  {
    ...MODERN,
    id: 'fetlar',
    otherNames: ['Hnefatafl'],
    history:
      'Nobody wrote down the rules of the Norse Hnefatafl. This modern set was made for tournaments.',
    related: ['copenhagen', 'brandubh', 'tawlbwrdd'],
    ruleset: tafl('Fetlar Hnefatafl', `dim:11 start:${DIAMOND}`),
  },
  {
    ...MODERN,
    id: 'copenhagen',
    otherNames: ['Hnefatafl'],
    history:
      'A modern tournament game that grew out of Fetlar. Shieldwalls and exit forts bring the edge into play, and by its published rules the defenders lose if a position occurs a third time.',
    related: ['fetlar', 'brandubh', 'sahmatloudi'],
    ruleset: tafl('Copenhagen Hnefatafl', `dim:11 sw:s efe:y start:${DIAMOND}`, {
      repetition: 'p2-loses',
    }),
  },
];
