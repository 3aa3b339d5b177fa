// What more than one family needs.
import { say as sayError } from '../../locales/en/errors.js';
import { say } from '../../locales/en/rules.js';
import type { Message } from '../../locales/message.js';
import { type Fields, checkRuleset as check } from '../checks.js';
import { shown } from '../errors.js';
import type { Letters } from '../layout.js';
import { P1_PIECE, P2_PIECE } from '../points.js';
import {
  BLOCKED_RULES,
  DEFAULT_RULES,
  type GridRuleset,
  type MillRuleset,
  type Player,
  REPETITION_RULES,
  type Ruleset,
} from '../ruleset.js';
import type { FamilyWords, Sentence } from './family.js';

export function validateCommon(fields: Fields): Pick<Ruleset, keyof typeof DEFAULT_RULES> {
  const common = {
    name: check.text('name', fields['name']),
    blocked: check.choice('blocked', fields['blocked'], BLOCKED_RULES),
    repetition: check.choice('repetition', fields['repetition'], REPETITION_RULES),
    repetitionAt: check.integer('repetitionAt', fields['repetitionAt'], 2, 3),
  };
  // A field that has no effect takes its default, so that equal rules have one signature.
  const isCounted = common.repetition !== 'ignored' && common.repetition !== 'p2-forbidden';
  return isCounted ? common : { ...common, repetitionAt: DEFAULT_RULES.repetitionAt };
}

export function pointList(field: string, value: unknown, known: readonly string[]): string[] {
  return check.list(
    field,
    value,
    (at, name) =>
      known.find((each) => each === name) ??
      check.fail(at, sayError('noPoint', { point: shown(name) })),
  );
}

export function refuseStart(reason: Message): never {
  return check.fail('start', reason);
}

/** The sentence of a game's repetition rule, if it has one. */
export function repetitionRule({ repetition, repetitionAt }: Ruleset): Sentence {
  const again = say(repetitionAt === 2 ? 'secondTime' : 'thirdTime');
  return repetition !== 'ignored' && say(repetition, { again });
}

export const PLAIN_LETTERS: Letters = new Map([
  ['x', P1_PIECE],
  ['o', P2_PIECE],
]);

export const LIGHT_FIRST = { p1: 'light', p2: 'dark' } as const;

const side = (player: Player): Message => say(LIGHT_FIRST[player]);

/** The words of games between Light and Dark. */
export const lightAndDark: Omit<FamilyWords<MillRuleset | GridRuleset>, 'rules' | 'goal'> = {
  side,
  piece: (player) => say(`${LIGHT_FIRST[player]}Piece`),
  repetition: repetitionRule,
  quietLimit: 'noProgress',
  wins: (winner) => say('sideWins', { side: side(winner) }),
  blocked: (loser) => say('sideBlocked', { side: side(loser) }),
  tooFewPieces: (loser, { losesAt }) =>
    say(losesAt ? 'sideDown' : 'sideGone', { side: side(loser), count: losesAt ?? 0 }),
};
