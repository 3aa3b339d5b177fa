import type { Game } from '../../engine/rules/game.js';
import { checkOption } from '../../games/checks.js';
import type { Family, Ruleset } from '../../games/ruleset.js';
import type { Step } from '../step.js';
import { gridPlans } from './grid.js';
import { millPlans } from './mill.js';
import { type Plan, stepOf } from './plan.js';
import { repetitionPlan } from './repetition.js';
import * as sahmatloudi from './sahmatloudi.js';
import { taflPlans } from './tafl.js';
import * as xoninShatar from './xonin-shatar.js';

type Lessons = Readonly<Record<string, readonly (Plan | false)[]>>;

const WRITTEN = new Map<string | undefined, Lessons>([
  ['xonin-shatar', xoninShatar],
  ['sahmatloudi', sahmatloudi],
]);

const BY_RULES: Record<Family, { plans(ruleset: Ruleset): (Plan | false)[] }> = {
  mill: { plans: millPlans },
  tafl: { plans: taflPlans },
  grid: { plans: gridPlans },
};

/** The plans of each lesson that the game has, by its name. Every game has `basics`. */
export function lessonsOf(game: Game): Lessons {
  const { info, ruleset } = game;
  return (
    WRITTEN.get(info?.id) ?? {
      basics: [...BY_RULES[ruleset.family].plans(ruleset), repetitionPlan(game)],
    }
  );
}

export async function loadLesson(game: Game, name = 'basics'): Promise<Step[]> {
  const lessons = lessonsOf(game);
  const plans = lessons[checkOption.choice('lesson', name, Object.keys(lessons))] ?? [];
  const steps = await Promise.all(plans.map((plan) => plan && stepOf(game, plan)));
  return steps.flatMap((step) => step || []);
}
