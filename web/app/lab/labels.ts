import type { Ruleset } from 'boardlore/engine';
import { MEASURES, type MeasureName } from '../../lab/measures.js';
import { IN_TURN } from '../families/family.js';
import { sideName } from '../families/index.js';

/** A measure's name for these games. In tafl `p1` is the attackers, who need not move first. */
export function labelOf(measure: MeasureName, rulesets: readonly Ruleset[]): string {
  const { label, side } = MEASURES[measure];
  if (!side) return label;
  const names = new Set(rulesets.map((ruleset) => sideName(ruleset, side)));
  const [tafl] = [...names].filter((name) => name !== IN_TURN[side]);
  return `${label} ${names.size > 1 ? `${IN_TURN[side]} (in tafl, ${tafl})` : (tafl ?? IN_TURN[side])}`;
}
