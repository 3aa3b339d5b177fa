// One text for one set of rules. Saved games, networks and tables are all found by it.
import { isFields } from './checks.js';
import { familyOf } from './families/index.js';
import { DEFAULT_RULES, type Ruleset } from './ruleset.js';

/**
 * Equal for rulesets that differ in name alone. Fields at their defaults are left out, so a new
 * field changes no signature, as long as its default is what the rules did without it.
 */
export function rulesSignature(ruleset: Ruleset): string {
  const defaults: Record<string, unknown> = { ...DEFAULT_RULES, ...familyOf(ruleset).defaults };
  const fields = Object.entries(ruleset).filter(
    ([field, value]) => field !== 'name' && sortedJson(value) !== sortedJson(defaults[field]),
  );
  return sortedJson(Object.fromEntries(fields));
}

function sortedJson(data: unknown): string {
  return JSON.stringify(data, (_key, value: unknown) =>
    isFields(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
