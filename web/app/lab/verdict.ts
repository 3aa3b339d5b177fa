// What a survey's figures say, in plain words. A fault counts only if its whole interval shows it.
import type { Ruleset, SurveyResult } from 'boardlore/engine';
import { listed, plural } from '../english.js';
import { sideName } from '../families/index.js';
import { formatValue } from '../../lab/measures.js';

export interface Verdict {
  readonly label: string;
  readonly tone: 'good' | 'poor' | 'open';
  readonly reasons: string;
  /** In a plausible game, the faults that its intervals still allow. */
  readonly risks?: readonly string[];
}

/** `docs/lab.md` lists these. */
const LIMITS = { games: 20, undecided: 0.5, score: 0.7, fewestTurns: 10, mostTurns: 300 };

const percent = (share: number): string => formatValue('p1Score', share);

const eitherOf = (faults: readonly string[]): string => faults.join(' or ');

/** The worst first. A figure must pass its limit by its margin of error, times `doubt`. */
function faultsOf(
  ruleset: Ruleset,
  result: SurveyResult,
  doubt = 1,
): [label: string, reason: string][] {
  const { errors, completion, unfinished, turns, p1Score } = result;
  const [leader, score] =
    p1Score > 0.5 ? (['p1', p1Score] as const) : (['p2', 1 - p1Score] as const);
  const length = `A game lasts ${turns.toFixed(0)} turns on average.`;
  const checks: [isFault: boolean, label: string, reason: string][] = [
    [
      1 - completion - doubt * errors.completion > LIMITS.undecided,
      unfinished > result.draws ? 'Endless' : 'Drawish',
      `Nobody wins ${percent(1 - completion)} of the games.`,
    ],
    [
      score - doubt * errors.p1Score > LIMITS.score,
      'Lopsided',
      `${percent(score)} of the points go to ${sideName(ruleset, leader)}.`,
    ],
    [turns + doubt * errors.turns < LIMITS.fewestTurns, 'Very short', length],
    [turns - doubt * errors.turns > LIMITS.mostTurns, 'Very long', length],
  ];
  return checks.flatMap(([isFault, label, reason]) => (isFault ? [[label, reason]] : []));
}

/** One sentence on several games' verdicts. */
export function summaryOf(verdicts: readonly (readonly [name: string, Verdict])[]): string {
  const having = (tone: Verdict['tone']): string[] =>
    verdicts.flatMap(([name, verdict]) => (verdict.tone === tone ? name : []));
  const [good, open, poor] = [having('good'), having('open'), having('poor')];
  const faults = new Set(
    verdicts.flatMap(([, { tone, label }]) => (tone === 'poor' ? label.toLowerCase() : [])),
  );
  return [
    good.length
      ? `At this strength, ${listed(good)} ${good.length > 1 ? 'reward thought and show' : 'rewards thought and shows'} no fault.`
      : 'No game here is shown to reward thought without a fault.',
    ...verdicts.map(
      ([name, { risks }]) =>
        risks?.length && `These games do not rule out that ${name} is ${eitherOf(risks)}.`,
    ),
    open.length && `The figures leave the question open for ${listed(open)}.`,
    poor.length &&
      `${poor.length} of ${verdicts.length} ${poor.length > 1 ? 'have' : 'has'} a clear fault: ${[...faults].join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function verdictOf(ruleset: Ruleset, result: SurveyResult): Verdict {
  const { forcedWin, games, skill, errors, completion, p1Score, turns } = result;
  if (forcedWin) {
    const reasons = `There is a proven win for ${sideName(ruleset, forcedWin.winner)} within ${plural(forcedWin.turns, 'turn')}.`;
    return { label: 'Forced win', tone: 'poor', reasons };
  }
  if (games < LIMITS.games) {
    const reasons = `A verdict needs ${LIMITS.games} games.`;
    return { label: 'Too early to say', tone: 'open', reasons };
  }
  const faults = faultsOf(ruleset, result);
  const summary = `${percent(completion)} of the games are won, ${sideName(ruleset, 'p1')} getting ${percent(p1Score)} of the points, in ${turns.toFixed(0)} turns on average.`;
  const reasons = faults.map(([, reason]) => reason).join(' ') || summary;
  if (skill === null) return { label: 'Chance alone', tone: 'open', reasons };
  const [[label] = []] = faults;
  if (label) return { label, tone: 'poor', reasons };
  if (skill - (errors.skill ?? 0) <= 0.5) {
    const doubt = `Deeper thought scores ${percent(skill)} against shallower, which does not show that it helps.`;
    return { label: 'Skill not shown', tone: 'open', reasons: `${doubt} ${summary}` };
  }
  if (faultsOf(ruleset, result, 0).length) {
    return { label: 'Borderline', tone: 'open', reasons: `${summary} More games may settle it.` };
  }
  const reward = `Deeper thought scores ${percent(skill)} against shallower.`;
  const risks = faultsOf(ruleset, result, -1).map(([risk]) => risk.toLowerCase());
  const warning = risks.length
    ? ` No fault is shown, but more games might still show it to be ${eitherOf(risks)}.`
    : '';
  return { label: 'Plausible', tone: 'good', reasons: `${summary} ${reward}${warning}`, risks };
}
