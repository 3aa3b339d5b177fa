// From whatever names a game to its checked rules.
import { deepFreeze, findGame, games } from './catalogue.js';
import { Checker, type Fields, isFields } from './checks.js';
import { describeRules } from './describe.js';
import { BoardloreError, quote } from './errors.js';
import type { GameInfo } from './game-info.js';
import { XONIN_SHATAR } from './mill-games.js';
import { isRuleString, parseRuleString } from './otn.js';
import { DEFAULT_RULES, type GameSpec, type Ruleset } from './ruleset.js';
import { validateRuleset } from './validate.js';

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
    const message = `A game is an id, an OpenTafl rule string or a ruleset, not ${quote(spec)}.`;
    throw new BoardloreError('unknown-game', message, { field: 'game' });
  }
  const fields = typeof spec === 'string' ? { ...parseRuleString(spec) } : withDefaults(spec);
  const ruleset = deepFreeze(validateRuleset(fields));
  const signature = rulesSignature(ruleset);
  const info = games.find(
    (game) => game.name === ruleset.name && rulesSignature(game.ruleset) === signature,
  );
  return { ruleset, info };
}

/** A game's rules in plain words, a sentence or two each. */
export function describeGame(game: GameSpec): string[] {
  return describeRules(resolveGame(game).ruleset);
}

/** Equal for rulesets that differ in name alone. */
export function rulesSignature(ruleset: Ruleset): string {
  return JSON.stringify({ ...ruleset, name: '' }, (_key, value: unknown) =>
    isFields(value) ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value,
  );
}

function withDefaults({ base, ...changes }: Fields): Fields {
  const given = Object.fromEntries(
    Object.entries(changes).filter(([, value]) => value !== undefined),
  );
  if (base === undefined) {
    return { ...(given['family'] === 'mill' ? XONIN_SHATAR : {}), ...DEFAULT_RULES, ...given };
  }
  const check = new Checker('invalid-ruleset');
  const original = findGame(check.text('base', base)).ruleset;
  check.choice('family', given['family'] ?? original.family, [original.family]);
  const merged: Record<string, unknown> = {
    ...original,
    name: `${original.name} (house rules)`,
    ...given,
  };
  if (original.family === 'tafl') {
    for (const area of ['throne', 'corners'] as const) {
      const change = given[area];
      if (isFields(change)) merged[area] = { ...original[area], ...change };
    }
  }
  return merged;
}
