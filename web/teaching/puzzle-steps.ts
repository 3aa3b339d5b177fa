// Puzzles and mistakes, as steps to play.
import { hasOwn } from '../support/compat.js';
import type { Game } from '../engine/rules/game.js';
import { rowsAreMills } from '../games/wording.js';
import { say, table } from '../locales/en/learn.js';
import type { Message } from '../locales/message.js';
import { type MoveNode, addChild, createNode } from '../records/record.js';
import { exactValuesOf, withValueAfter } from './exact-verdicts.js';
import { type Searcher, type Verdict, costOf, severityOf, verdictOf } from './judge.js';
import { kingWordsOf } from './king-words.js';
import type { Puzzle } from './puzzles.js';
import { reasonAgainst, reasonFor } from './reasons.js';
import { REVIEW_NODES } from './review.js';
import type { Judgement, Step } from './step.js';
import { after, withoutRemoval } from './threats.js';

/** Enough to find what is wrong with a try, and too short to wait for. */
const ANSWER_NODES = 40_000;

/** Any win on the spot is right. Otherwise it says what the try allows, and keeps the answer back. */
export async function judgeTry(engine: Searcher, game: Game, move: string): Promise<Judgement> {
  const next = after(game, move);
  if (next.result?.winner === game.turn) return { isRight: true, words: [say('solved')] };
  const reply = await verdictOf(engine, next, { nodes: ANSWER_NODES });
  if ((reply.winIn ?? 0) < 0) return { isRight: false, words: [say('slower')] };
  const { message, marks } = reasonAgainst(game, move, next.result ? undefined : reply);
  return { isRight: false, words: [say('wrong'), message], marks };
}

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
      const judgement = await judgeTry(engine, game, move);
      const isRemoval =
        !judgement.isRight && withoutRemoval(move) === withoutRemoval(expected.move);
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
      const { message, marks } = reasonAgainst(game, move, next.result ? undefined : verdict);
      return { isRight: false, words: [say('wrong'), message], marks };
    },
  };
}
