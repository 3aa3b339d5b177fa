import { expect, test } from 'vitest';
import { Prover } from '../../bench/puzzles/prover.ts';
import { createEngine, games, loadGame, parseRecord } from '../../web/boardlore-engine.ts';
import { Exercise } from '../../web/elements/learn/exercise.ts';
import { formatMessage } from '../../web/locales/message.ts';
import { walk } from '../../web/records/record.ts';
import { lessonStepOf } from '../../web/teaching/authored.ts';
import { lessonsOf, loadLesson } from '../../web/teaching/lessons/index.ts';
import { after } from '../../web/teaching/threats.ts';
import { QUICK, pickMove, said, settled } from './support.js';

const isRight = (node, index) => index === 0 || node.comment.startsWith('!');

test.each(games.map(({ id }) => id))(
  'every step of %s is played, wrongly and then rightly',
  async (id) => {
    const game = await loadGame(id);
    for (const [name, plans] of Object.entries(lessonsOf(game))) {
      const steps = await loadLesson(game, name);
      expect(steps.length).toBe(plans.filter(Boolean).length);
      for (const step of steps) {
        const exercise = new Exercise(step, undefined, QUICK);
        for (let node = step.root; node?.children.length; node = node.children[0].children[0]) {
          const { position } = exercise.match.game;
          expect(said(exercise.prompt)).toMatch(/^[A-Z][^{}]+\.$/);
          expect(node.children.map(({ move }) => move).sort()).toEqual(
            exercise.match.game.legalMoves().sort(),
          );
          const wrong = node.children.filter((child, index) => !isRight(child, index)).pop();
          if (wrong) {
            await pickMove(exercise, wrong.move);
            expect([exercise.phase, said(exercise.feedback.words)]).toEqual([
              'wrong',
              wrong.comment,
            ]);
            exercise.retry();
            expect(exercise.match.game.position).toBe(position);
          }
          await pickMove(exercise, node.children[0].move);
        }
        expect([exercise.phase, exercise.feedback.tone]).toEqual(['solved', 'right']);
      }
    }
  },
);

test.each([
  ['brandubh', 'The throne', 'tawlbwrdd'],
  ['brandubh', 'The corners', 'sea-battle'],
  ['copenhagen', 'The shieldwall', 'fetlar'],
  ['copenhagen', 'The exit fort', 'fetlar'],
  ['tablut-ashton', 'The camps', 'tablut-smith'],
  ['tablut-ashton', 'Repeating a position', 'copenhagen'],
  ...['copenhagen', 'six-mens-morris', 'sahmatloudi-8'].map((base) => [
    { base, repetition: 'p2-forbidden' },
    'Repeating a position',
    base,
  ]),
  ['lasker-morris', 'Place or move', 'nine-mens-morris'],
  ['six-mens-morris', 'Which piece to remove', 'three-mens-morris'],
  ['sea-battle', 'Encirclement', 'tablut-smith'],
  ['mlabalaba', 'Flying', 'tule-paid'],
  ['nine-mens-morris', 'No way to move', 'nao-guti'],
  ['altan-xaraacaj', 'Three, and no more', 'gurgaldaj'],
  ['sahmatloudi-3', 'Flying', 'sahmatloudi-4'],
])('%s has the step "%s", and %s has not', async (id, title, other) => {
  const titles = async (game) =>
    (await loadLesson(await loadGame(game))).map((step) => formatMessage(step.title));
  expect(await titles(id)).toContain(title);
  expect(await titles(other)).not.toContain(title);
});

test.each([
  { base: 'sahmatloudi', kingStrength: 'surrounded', kingArms: 'unarmed' },
  { base: 'xonin-shatar', pieces: 3 },
  { base: 'nine-mens-morris', fliesAt: 9, losesAt: 7 },
  { base: 'sahmatloudi-2', size: 5, hand: 3 },
  'dim:5 start:/2t2/2T2/tTKTt/2T2/2t2/',
])('house rules get the steps that fit them: %j', async (rules) => {
  const steps = await loadLesson(await loadGame(rules));
  expect(steps.length).toBeGreaterThan(0);
  for (const { start, root } of steps) expect(start.legalMoves()).toContain(root.children[0].move);
});

test('where a wrong try is said to lose something, the script shows it', async () => {
  const claims =
    /makes three in a row there|close a mill on|leaves the jarl a way out|and has two ways out/;
  for (const id of ['xonin-shatar', 'sahmatloudi']) {
    const game = await loadGame(id);
    const steps = [...(await loadLesson(game)), ...(await loadLesson(game, 'strategy'))];
    const tries = steps
      .flatMap(({ root }) => [...walk(root)])
      .filter(({ node }) => claims.test(node.comment));
    expect(tries.length).toBeGreaterThan(20);
    expect(tries.filter(({ node }) => node.children.length !== 1)).toEqual([]);
  }
});

test('the wins that the lesson on two ways out shows are forced, and its defence holds', async () => {
  const prover = await Prover.create();
  const [line, tempo, guard] = await loadLesson(await loadGame('sahmatloudi'), 'strategy');
  expect(prover.forcing(line.start, 2)).toEqual([line.root.children[0].move]);
  expect(prover.forcing(tempo.start, 2)).toEqual([]);
  expect(prover.forcing(tempo.start, 3)).toEqual([tempo.root.children[0].move]);
  for (const [index, node] of guard.root.children.entries())
    expect(prover.forcing(after(guard.start, node.move), 2).length === 0, node.move).toBe(
      isRight(node, index),
    );
});

test('a pick that the rules forbid is explained, and costs no try', async () => {
  const steps = await loadLesson(await loadGame('xonin-shatar'));
  const exercise = new Exercise(steps[3], undefined, QUICK);
  for (const point of ['g7', 'b6']) exercise.pick(point);
  expect(said(exercise.feedback.words)).toBe(
    'The rules do not allow that: the piece on b6 is safe in its mill.',
  );
  exercise.pick('d2');
  expect([exercise.phase, exercise.wrongTries]).toEqual(['solved', 0]);
});

test('so is a forbidden drop, and a hint says its move in words', async () => {
  const steps = await loadLesson(await loadGame('xonin-shatar'));
  const exercise = new Exercise(steps[4], undefined, QUICK);
  exercise.pick('c5');
  exercise.release('f2');
  expect(said(exercise.feedback.words)).toMatch(/the piece on c5 cannot reach f2/);
  exercise.hint();
  exercise.hint();
  expect(said(exercise.feedback.words)).toMatch(
    /^Move from f4 to f2. Then remove the piece on \w\d.$/,
  );
});

test("an author's comments are the prompts, and variations the answers", async () => {
  const engine = await createEngine();
  const record = await parseRecord(
    '1. a1 d2 2. d1 {Block <b>it</b>.} g1 {Yes.} (2... a4 {No.} 3. g1xa4 {See?}) 3. a4 {Again.} a7 (3... b4 {[%csl Gb4] !Bold.})',
    { game: 'xonin-shatar' },
  );
  const exercise = new Exercise(await lessonStepOf(record), engine, QUICK);
  expect([exercise.match.person, said(exercise.prompt)]).toEqual(['p2', 'Block <b>it</b>.']);
  await pickMove(exercise, 'a4');
  expect([said(exercise.feedback.words), exercise.match.game.moves.at(-1)]).toEqual([
    'No. See?',
    'g1xa4',
  ]);
  exercise.pick('c3');
  await pickMove(exercise, 'c5');
  expect(said(exercise.feedback.words)).toMatch(
    /^That is not the move. This leaves the row open at g1/,
  );
  exercise.retry();
  exercise.match.play('g1', 'script');
  await settled(exercise);
  expect([said(exercise.feedback.words), said(exercise.prompt)]).toEqual(['Yes.', 'Again.']);
  await pickMove(exercise, 'b4');
  expect([exercise.phase, said(exercise.feedback.words), exercise.wrongTries]).toEqual([
    'solved',
    'Bold.',
    2,
  ]);
  engine.dispose();
});
