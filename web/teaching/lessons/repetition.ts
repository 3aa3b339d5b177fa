// A step for a game in which the first repetition counts. Any family's opening gives it a position.
import type { Game } from '../../engine/rules/game.js';
import { type Ruleset, countsSecondOccurrence } from '../../games/ruleset.js';
import { endingOf, repetitionRuleOf } from '../../games/wording.js';
import { say } from '../../locales/en/lessons.js';
import type { Message } from '../../locales/message.js';
import { type Try, after, triesOf } from '../threats.js';
import { type Plan, type Task, anyMove } from './plan.js';

/** Enough to empty any hand. */
const MOST_TURNS = 70;
/** How many quiet moves of a position are tried as a part of the cycle. */
const BREADTH = 4;

const isCalm = ({ captures, result }: Try): boolean => !captures.length && !result;
const back = ({ from, to }: Try): string => `${to}-${from}`;

function quietMoves(game: Game, from?: string): Try[] {
  return triesOf(game)
    .filter((move) => move.from && move.from === (from ?? move.from) && isCalm(move))
    .slice(0, BREADTH);
}

/** Three moves, after which both players can take their last one back. */
function findCycle(game: Game): [first: Try, reply: Try, second: Try] | undefined {
  for (const first of quietMoves(game)) {
    for (const reply of quietMoves(after(game, first.move))) {
      for (const second of quietMoves(after(game, first.move, reply.move), first.to)) {
        const line = after(game, first.move, reply.move, second.move);
        if (second.to === first.from || !line.legalMoves().includes(back(reply))) continue;
        if (!isCalm({ ...line.play(back(reply)), result: line.result })) continue;
        const repeats = ({ move, result }: Try): boolean =>
          move === back(second) && result?.reason === 'repetition';
        if (line.forbiddenMoves.includes(back(second)) || triesOf(line).some(repeats))
          return [first, reply, second];
      }
    }
  }
  return undefined;
}

function moveTask(before: readonly Message[], from = '', to = ''): Task {
  return {
    prompt: [...before, say('moveThere', { from, to })],
    marks: `${from}-${to}`,
    isRight: ({ move }) => move === `${from}-${to}`,
    miss: () => say('moveThereMiss'),
  };
}

/** The move from `from` to `to` would repeat. The learner is never asked to lose by it. */
function lastTask(ruleset: Ruleset, from: string, to: string): Task {
  const { repetition } = ruleset;
  if (repetition === 'p2-forbidden')
    return { prompt: [say('forbiddenTask', { point: to })], isRight: anyMove };
  const ending = say('repeated', { ending: endingOf('repetition', null, ruleset) });
  if (repetition === 'draw' || repetition === 'mover-wins')
    return { ...moveTask([say('repeatTask')], from, to), praise: ending };
  return {
    prompt: [say('losingRepeatTask', { point: to })],
    isRight: ({ result }) => result?.winner !== 'p1',
    miss: () => ending,
  };
}

export function repetitionPlan(opening: Game): Plan | false {
  const { ruleset } = opening;
  const rule = countsSecondOccurrence(ruleset) && repetitionRuleOf(ruleset);
  if (!rule) return false;
  for (const game = opening.clone(); game.moves.length < MOST_TURNS;) {
    // The learner is the second player, whom every form of the rule binds.
    const [first, reply, second] = (game.turn === 'p2' && findCycle(game)) || [];
    if (first && reply && second) {
      const { from = '', to = '' } = second;
      return {
        title: say('repeatTitle'),
        diagram: game.position,
        tasks: [
          { ...moveTask([rule], first.from, first.to), reply: () => reply.move },
          { ...moveTask([], from, to), reply: () => back(reply) },
          lastTask(ruleset, to, from),
        ],
      };
    }
    const next = triesOf(game).find(isCalm);
    if (!next) break;
    game.play(next.move);
  }
  return false;
}
