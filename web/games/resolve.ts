// From whatever names a game to its checked rules.
import { say } from '../locales/en/errors.js';
import { deepFreeze, findGame, games, rulesInEnglish } from './catalogue.js';
import { type Fields, checkRuleset as check, isFields } from './checks.js';
import { BoardloreError, shown } from './errors.js';
import { FAMILIES, familyOf } from './families/index.js';
import type { GameInfo } from './game-info.js';
import { isRuleString, parseRuleString } from './otn.js';
import { inheritPieceNames } from './piece-names.js';
import { DEFAULT_RULES, type GameSpec, type Ruleset, houseName } from './ruleset.js';
import { rulesSignature } from './signature.js';

export interface ResolvedGame {
  readonly ruleset: Ruleset;
  /** The catalogue's entry, if these are exactly its rules and its name. */
  readonly info: GameInfo | undefined;
}

export function resolveGame(spec: unknown): ResolvedGame {
  if (typeof spec === 'string' && !isRuleString(spec)) {
    const info = findGame(spec);
    return { ruleset: info.ruleset, info };
  }
  if (typeof spec !== 'string' && !isFields(spec)) {
    const message = say('notAGame', { value: shown(spec) });
    throw new BoardloreError('unknown-game', message, { field: 'game' });
  }
  const ruleset = toRuleset(typeof spec === 'string' ? { ...parseRuleString(spec) } : spec);
  const signature = rulesSignature(ruleset);
  const info = games.find(
    (game) => game.name === ruleset.name && rulesSignature(game.ruleset) === signature,
  );
  return { ruleset, info };
}

/** A game's rules in plain words, a sentence or two each. */
export function describeGame(game: GameSpec): string[] {
  return rulesInEnglish(resolveGame(game).ruleset);
}

function toRuleset(spec: Fields): Ruleset {
  const { base: id, ...given } = Object.fromEntries(
    Object.entries(spec).filter(([, value]) => value !== undefined),
  );
  const base = id === undefined ? undefined : findGame(check.text('base', id)).ruleset;
  const allowed = base ? [base.family] : FAMILIES;
  const family = familyOf({
    family: check.choice('family', 'family' in given ? given['family'] : base?.family, allowed),
  });
  const fields = {
    ...(base ? { ...base, name: houseName(base) } : { ...DEFAULT_RULES, ...family.defaults }),
    ...(family.complete?.(given, base) ?? given),
  };
  const ruleset = deepFreeze(family.validate(fields));
  check.fields('ruleset', fields, Object.keys(ruleset));
  inheritPieceNames(ruleset, base ?? spec);
  return ruleset;
}
