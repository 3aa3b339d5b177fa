// Every legal move of every lesson's step gets an answer that is true.
import { afterAll, expect, test } from 'vitest';
import { createEngine, games, loadGame, parseRecord } from '../../web/boardlore-engine.ts';
import { Exercise } from '../../web/elements/learn/exercise.ts';
import { formatMessage } from '../../web/locales/message.ts';
import { seededRandom } from '../../web/support/random.ts';
import { lessonStepOf } from '../../web/teaching/authored.ts';
import { lessonsOf, loadLesson } from '../../web/teaching/lessons/index.ts';
import { isRightAnswer } from '../../web/teaching/step.ts';
import { after, triesOf, wins } from '../../web/teaching/threats.ts';
import { randomGame } from '../support/rulesets.js';
import { QUICK, pickMove, said } from './support.js';

const engine = await createEngine({ tableMb: 1 });
afterAll(() => engine.dispose());

/** What a sentence says of the move, the position after it, and the points that it names. */
const CLAIMS = {
  won: ({ turn }) => wins(turn),
  millMiss: ({ turn }) => !turn.captures.length,
  captureMiss: ({ turn }) => !turn.captures.length,
  winMiss: ({ next }) => !next.result,
  shutInMiss: ({ next }) => !next.result,
  blockMiss: ({ next, points }) =>
    triesOf(next).some((reply) => wins(reply) && (!points.length || points.includes(reply.to))),
  millBlockMiss: ({ next, points }) =>
    triesOf(next).some(({ to, captures }) => captures.length && points.includes(to)),
};

function* faultsOf(step, node = step.root, game = step.start) {
  for (const turn of triesOf(game)) {
    const child = node.children.find(({ move }) => move === turn.move);
    const next = after(game, turn.move);
    const [message] = step.words.get(child) ?? [];
    const text = message && formatMessage(message);
    const points = text?.match(/\b[a-w]\d+\b/g) ?? [];
    const isRight = isRightAnswer(node, child, next);
    const fault = [
      !message && 'no answer',
      wins(turn) && !isRight && 'a win is wrong',
      isRight && next.result?.winner === next.turn && 'a loss is right',
      !isRight &&
        points.some((point) => next.pieces.get(point)?.player === turn.player) &&
        'names a filled point',
      CLAIMS[message?.id.split('.')[1]]?.({ turn, next, points }) === false && 'untrue',
    ].find(Boolean);
    if (fault)
      yield `${formatMessage(step.title)}, ${game.position}, ${turn.move}: ${fault}: ${text}`;
    const [reply] = child.children;
    if (isRight && reply?.children.length) yield* faultsOf(step, reply, after(next, reply.move));
  }
}

async function faultsIn(game) {
  const lessons = await Promise.all(
    Object.keys(lessonsOf(game)).map((name) => loadLesson(game, name)),
  );
  return lessons.flat().flatMap((step) => [...faultsOf(step)].slice(0, 2));
}

test.each(games.map(({ id }) => id))('in the lessons of %s', async (id) => {
  expect(await faultsIn(await loadGame(id))).toEqual([]);
});

test.each(['tafl', 'mill', 'grid'])('in the lessons of random %s rules', async (family) => {
  const random = seededRandom(31);
  for (let count = Number(process.env.LESSON_RULES ?? 8); count > 0; count--) {
    const game = await randomGame(family, random);
    expect.soft(await faultsIn(game), JSON.stringify(game.ruleset)).toEqual([]);
  }
});

async function answer(text, ...moves) {
  const exercise = new Exercise(await lessonStepOf(await parseRecord(text)), engine, QUICK);
  for (const move of moves) await pickMove(exercise, move);
  return [exercise.phase, said(exercise.feedback.words)];
}

const EDGE =
  '[Game "sahmatloudi"]\n[Position "/9/9/2K6/2t6/9/9/6t2/9/9/ p2 0"]\n{Bring the jarl to the edge.} 1. c3-a3';
const MILL = '[Game "xonin-shatar"]\n1. a1 d2 2. d1 b4 {Close your mill.} 3. g1xd2 {Well done.}';

test.each([
  [EDGE, ['c3-i3'], 'solved', 'That wins too.'],
  [`${EDGE} (1. c3-i3)`, ['c3-i3'], 'solved', 'Right.'],
  [`${EDGE} (1. c3-i3 {Take the nearest edge.})`, ['c3-i3'], 'wrong', 'Take the nearest edge.'],
  [`${EDGE} (1. c3-i3?)`, ['c3-i3'], 'wrong', 'That is not the move.'],
  [`${MILL} (3. a4! {Bold.})`, ['a4'], 'solved', 'Bold.'],
  [MILL, ['g1xb4'], 'solved', 'Well done.'],
  [`${MILL} 3... g7 {Again.} 4. a4 {Yes.}`, ['g1xb4', 'a4'], 'solved', 'Yes.'],
  // The teacher's reply needs the point that this learner left filled.
  [`${MILL} 3... d2 {Again.} 4. a4`, ['g1xb4'], 'asking', 'Right. Then remove the piece on d2.'],
  [`${MILL} 3... d2 {Again.} 4. a4 {Yes.}`, ['g1xb4', 'd2', 'a4'], 'solved', 'Yes.'],
  [`${EDGE} (1. c3-i3 +-)`, ['c3-i3'], 'solved', 'Right.'],
  [`${MILL} (3. g1xb4 {Take the other one.})`, ['g1xb4'], 'wrong', 'Take the other one.'],
])('in a teacher’s lesson (%#)', async (text, moves, phase, words) => {
  expect(await answer(text, ...moves)).toEqual([phase, words]);
});
