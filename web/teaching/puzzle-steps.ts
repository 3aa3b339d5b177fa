// Puzzles and mistakes, as steps to play.
import { hasOwn } from '../support/compat.js';
import type { Game } from '../engine/rules/game.js';
import { rowsAreMills } from '../games/wording.js';
import { say, table } from '../locales/en/learn.js';
import type { Message } from '../locales/message.js';
import { type MoveNode, addChild, createNode, lineAfter } from '../records/record.js';
import { exactValuesOf, withValueAfter } from './exact-verdicts.js';
import { type Searcher, type Verdict, costOf, severityOf, verdictOf } from './judge.js';
import { kingWordsOf } from './king-words.js';
import type { Line } from './motifs.js';
import type { Puzzle } from './puzzles.js';
import { type Reason, reasonAgainst, reasonFor } from './reasons.js';
import { REVIEW_NODES } from './review.js';
import type { Judge, Judgement, Step } from './step.js';
import { after, withoutRemoval } from './threats.js';

/** Enough to find what is wrong with a try, and too short to wait for. */
const ANSWER_NODES = 40_000;

/** The record's line from `expected` on, as the coach needs it. */
export function lineOf(game: Game, expected: MoveNode): Line {
  const pv = [expected, ...lineAfter(expected)].map(({ move }) => move);
  return { pv, winIn: after(game, ...pv).result?.winner === game.turn ? pv.length : null };
}

export interface Examined extends Reason {
  /** Whether the try wins by force all the same. */
  readonly isSlowerWin: boolean;
}

/** What is worse about a try than about the record's move; `undefined` if it wins on the spot. */
export async function examineTry(
  engine: Searcher,
  game: Game,
  move: string,
  expected: MoveNode,
): Promise<Examined | undefined> {
  const next = after(game, move);
  if (next.result?.winner === game.turn) return undefined;
  const reply = await verdictOf(engine, next, { nodes: ANSWER_NODES });
  const reason = reasonAgainst(game, move, next.result ? undefined : reply, lineOf(game, expected));
  return { ...reason, isSlowerWin: (reply.winIn ?? 0) < 0 };
}

export function refusal({ message, marks, line }: Reason): Judgement {
  return { isRight: false, words: [say('wrong'), message], marks, line };
}

/** Any win on the spot is right. Otherwise it says what is worse about the try, and keeps the answer back. */
export const judgeTry: Judge = async (engine, game, move, expected) => {
  const found = await examineTry(engine, game, move, expected);
  if (!found) return { isRight: true, words: [say('solved')] };
  if (!found.isSlowerWin) return refusal(found);
  const { kind, message, marks, line } = found;
  // The try wins too, so the coach says only that it is slower, and what it lacks at once.
  return {
    isRight: false,
    words: [say('slower'), ...(kind.startsWith('lacks-') ? [message] : [])],
    marks,
    line,
  };
};

/** `solution` is both sides' turns, the solver's first and last. */
export function stepOfSolution(
  start: Game,
  solution: readonly string[],
  aim: 'winIn' | 'gainIn' | 'findMove',
): Step {
  const count = (solution.length + 1) / 2;
  const root = createNode('');
  const words = new Map<MoveNode, readonly Message[]>([[root, [say(aim, { count })]]]);
  const last = solution.reduce((parent, move, at) => {
    const node = addChild(parent, move);
    words.set(node, [at % 2 ? say(aim, { count: count - (at + 1) / 2 }) : say('goOn')]);
    return node;
  }, root);
  const line = { pv: solution, winIn: aim === 'winIn' ? solution.length : null, value: null };
  // Where the task was to choose a removal, "it closes a mill" would explain nothing.
  const { message } = reasonFor(start, line, aim === 'gainIn' && count === 1 ? 'mill' : undefined);
  words.set(last, [say('solved'), say('keyMove', { move: solution[0] ?? '', reason: message })]);
  return { start, root, words, title: say('puzzle'), judge: judgeTry };
}

export function stepOfPuzzle(start: Game, { solution, theme }: Puzzle): Step {
  const step = stepOfSolution(start, solution, rowsAreMills(start.ruleset) ? 'gainIn' : 'winIn');
  const key = `${theme}Theme` as const;
  const name = hasOwn(table, key)
    ? say(key as keyof typeof table)
    : kingWordsOf(start.ruleset)(key as 'escapeTheme' | 'take-kingTheme');
  return {
    ...step,
    idea: say('theme', { theme: name }),
    async judge(engine, game, move, expected) {
      const judgement = await judgeTry(engine, game, move, expected);
      const isRemoval =
        judgement.words[0]?.id === say('wrong').id &&
        withoutRemoval(move) === withoutRemoval(expected.move);
      return isRemoval
        ? { ...judgement, words: [say('wrongRemoval'), ...judgement.words.slice(1)] }
        : judgement;
    },
  };
}

/** Any move that the review would not have marked is right. `best` is its verdict of `start`. */
export function stepOfMistake(start: Game, played: string, best: Verdict, reply: Verdict): Step {
  const [better = ''] = best.pv;
  const root = createNode('');
  const words = new Map([
    [root, [say('retryPrompt', { move: played })]],
    [addChild(root, better), [say('right'), reasonFor(start, best).message]],
  ]);
  return {
    start,
    root,
    words,
    async judge(engine, game, move) {
      const next = after(game, move);
      const verdict =
        move === played
          ? reply
          : withValueAfter(
              await exactValuesOf(engine, game),
              move,
              await verdictOf(engine, next, { nodes: 4 * REVIEW_NODES }),
            );
      if (!severityOf(costOf(move, best, verdict)))
        return { isRight: true, words: [say('asGood', { move: better })] };
      return refusal(reasonAgainst(game, move, next.result ? undefined : verdict, best));
    },
  };
}
