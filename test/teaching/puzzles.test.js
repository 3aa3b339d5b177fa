import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { finderByValues } from '../../bench/puzzles/by-values.ts';
import { label } from '../../bench/puzzles/labels.ts';
import { mineGame, shapeOf } from '../../bench/puzzles/mine.ts';
import { Prover } from '../../bench/puzzles/prover.ts';
import { pick, seededRandom } from '../../bench/random.ts';
import { createEngine, loadGame, loadPuzzles, parseRecord } from '../../web/boardlore-engine.ts';
import { Exercise } from '../../web/elements/learn/exercise.ts';
import { afterPuzzle, dailyOf, nextOf } from '../../web/elements/learn/practice.ts';
import { Progress } from '../../web/elements/learn/progress.ts';
import { GameStore } from '../../web/elements/store/game-store.ts';
import { positionOf } from '../../web/engine/exact/position.ts';
import { lineAfter } from '../../web/records/record.ts';
import { puzzleStepAt, puzzleStepOf } from '../../web/teaching/authored.ts';
import { stepOfPuzzle } from '../../web/teaching/puzzle-steps.ts';
import { after, withoutRemoval } from '../../web/teaching/threats.ts';
import { solveInMemory } from '../solve/support.js';
import { runCommand, scratchFolder } from '../support/commands.js';
import { readJsonLines } from '../support/data.js';
import { setUp } from '../support/games.js';
import { QUICK, pickMove, said } from './support.js';

const SETS = {
  'xonin-shatar': 200,
  sahmatloudi: 200,
  'nine-mens-morris': 50,
  brandubh: 50,
  copenhagen: 50,
};
const SAMPLE = 8;
const engine = await createEngine({ tableMb: 1 });
const prover = await Prover.create();
afterAll(() => engine.dispose());

/** Each position in which the solver moves, with its move and the number still to make. */
async function stepsOf(id, { position, solution }) {
  const start = await loadGame(id, { position });
  return solution.flatMap((move, at) =>
    at % 2
      ? []
      : {
          game: after(start, ...solution.slice(0, at)),
          move,
          count: (solution.length - at + 1) / 2,
          start,
        },
  );
}

test.each(Object.entries(SETS))(
  '%s has at least %i puzzles, none a mirror image, each with a visible end',
  async (id, least) => {
    const puzzles = await loadPuzzles(id);
    const shapes = new Set();
    for (const { position, solution } of puzzles) {
      const start = await loadGame(id, { position });
      const end = after(start, ...solution);
      const taken = end.turns.map(
        ({ player, captures }) => (player === start.turn ? 1 : -1) * captures.length,
      );
      shapes.add(shapeOf(start));
      expect(end.turn).not.toBe(start.turn);
      if (end.result) expect(end.result.winner).toBe(start.turn);
      else
        expect([start.ruleset.family, taken.reduce((a, b) => a + b) > 0]).toEqual(['mill', true]);
    }
    expect(shapes.size).toBe(puzzles.length);
    expect(puzzles.length).toBeGreaterThanOrEqual(least);
    expect([puzzles[0].difficulty, puzzles.at(-1).difficulty > 2]).toEqual([1, true]);
  },
);

test.each(Object.keys(SETS))('a seeded sample of %s is proved again, and played', async (id) => {
  const random = seededRandom(1);
  // The prover takes seconds over four moves on the larger boards.
  const puzzles = (await loadPuzzles(id)).filter(
    ({ solution }) => solution.length < 7 || id === 'brandubh',
  );
  for (const puzzle of Array.from({ length: SAMPLE }, () => pick(random, puzzles))) {
    const steps = await stepsOf(id, puzzle);
    const [{ start }] = steps;
    const exercise = new Exercise(stepOfPuzzle(start, puzzle), engine, QUICK);
    for (const { game, move, count } of steps) {
      const lead = game.turns.reduce(
        (sum, turn) =>
          sum + (turn.player === start.turn ? 1 : -1) * Number(turn.move.includes('x')),
        0,
      );
      const forcing = prover.forcing(game, count, lead);
      expect(forcing).toContain(move);
      expect([...new Set(forcing.map(withoutRemoval))]).toEqual([withoutRemoval(move)]);
      await pickMove(exercise, move);
    }
    expect([exercise.phase, exercise.wrongTries]).toEqual(['solved', 0]);
    expect(puzzle).toMatchObject(label(start, puzzle.solution));
  }
});

// The tables of the games that have puzzles take minutes to make, so a smaller game stands in.
test('each step of a mined mill puzzle is the only win', async () => {
  const id = 'six-mens-morris';
  const { oracle } = await solveInMemory(await loadGame(id));
  const finder = finderByValues(prover, oracle);
  const wins = (game, move) => oracle.valueOf(positionOf(after(game, move))) === 'loss';
  const wishes = { longest: 2, isWanted: () => true };
  const lengths = [];
  for (let seed = 0; seed < 10; seed++) {
    for await (const puzzle of mineGame(id, 200 * seed, engine, finder, wishes)) {
      lengths.push(puzzle.solution.length);
      for (const { game, move } of await stepsOf(id, puzzle))
        expect(game.legalMoves().filter((each) => wins(game, each))).toEqual([move]);
    }
  }
  expect(new Set(lengths)).toEqual(new Set([1, 3]));
});

test('the prover finds the wins of the reference, and none sooner', async () => {
  const wins = readJsonLines('wins/sahmatloudi.jsonl').filter(
    ({ winIn }) => winIn > 1 && winIn < 7,
  );
  expect(wins.length).toBeGreaterThan(3);
  for (const { moves, winIn, example } of wins.slice(0, 5)) {
    const game = await loadGame('sahmatloudi', { moves, drawRules: false });
    expect(prover.forcing(game, (winIn + 1) / 2)).toContain(example);
    expect(prover.forcing(game, (winIn - 1) / 2)).toEqual([]);
  }
});

test('a game without a set has no puzzles, and an unknown one is refused', async () => {
  expect([await loadPuzzles('fetlar'), await loadPuzzles('tablut')]).toEqual([
    [],
    await loadPuzzles('sahmatloudi'),
  ]);
  await expect(loadPuzzles('chess')).rejects.toMatchObject({ code: 'unknown-game' });
});

test('a run that is resumed mines what one run does', async () => {
  const folder = scratchFolder();
  const mine = async (name, games) => {
    const [state, out] = ['json', 'ts'].map((ending) => join(folder, `${name}.${ending}`));
    await runCommand('puzzles', [
      'brandubh',
      '--moves',
      '2',
      '--games',
      games,
      '--state',
      state,
      '--out',
      out,
    ]);
    return readFileSync(out, 'utf8');
  };
  const whole = await mine('whole', '2');
  expect(await mine('parts', '1')).not.toBe(whole);
  expect(await mine('parts', '2')).toBe(whole);
});

test("an author's puzzle needs one solution, and the step at fault is named", async () => {
  const start = await setUp('sahmatloudi', {
    p1: 'd1 f1 e2 a4 a6 b5 i4 i6 h5 d9 f9 e8',
    p2: 'c5 g5 e4 d6 f6',
    king: 'e5',
    turn: 'p2',
  });
  const record = (moves) =>
    parseRecord(`[Game "sahmatloudi"]\n[Position "${start.position}"]\n\n${moves} *`);
  const exercise = new Exercise(await puzzleStepAt(engine, start), engine, QUICK);
  expect([said(exercise.prompt), exercise.answer]).toEqual(['Win in 2 moves.', 'e5-e7']);
  await expect(puzzleStepOf(engine, await record('e5-e7 b5-b7 e7-i7'))).resolves.toMatchObject({
    start,
  });
  await expect(puzzleStepOf(engine, await record('e5-e7 b5-b7 e7-f7'))).rejects.toThrow(
    /step 2: e7-f7 is worse than e7-i7/,
  );
  await expect(puzzleStepAt(engine, await loadGame('sahmatloudi'))).rejects.toThrow(
    /no solution: at step 1/,
  );
  await expect(puzzleStepAt(engine, after(start, 'e5-e7'))).rejects.toThrow(/every move loses/);
  const fork = await setUp('sahmatloudi', { p1: 'e2 b5 h5 e8', king: 'e5', turn: 'p2' });
  await expect(puzzleStepAt(engine, fork)).rejects.toThrow(/several solutions: at step 1/);
});

test('the task counts down, and a removal is explained by what it achieves', async () => {
  const puzzles = await loadPuzzles('xonin-shatar');
  const stepOf = async (puzzle) =>
    stepOfPuzzle(await loadGame('xonin-shatar', { position: puzzle.position }), puzzle);
  const { root, words } = await stepOf(puzzles.find(({ solution }) => solution.length === 5));
  const prompts = [root, ...lineAfter(root)].filter((_, at) => at % 2 === 0);
  expect(prompts.map((node) => said(words.get(node)))).toEqual([
    'Win a piece in 3 moves.',
    'Win a piece in 2 moves.',
    'Close a mill, and remove the one piece that keeps you winning.',
  ]);
  const removals = await Promise.all(
    puzzles.filter(({ theme }) => theme === 'removal').map(stepOf),
  );
  const answers = removals.map((step) => said(step.words.get(step.root.children[0])));
  const blocks = answers.filter((answer) => answer.includes('stops the opponent from closing'));
  expect(blocks.length).toBeGreaterThan(answers.length / 2);
});

test('practice rises with success and falls with help, and the daily puzzle changes daily', async () => {
  const puzzles = await loadPuzzles('sahmatloudi');
  let learnt = { level: 1, solved: [], skipped: [] };
  const run = (outcome, length) =>
    Array.from({ length }, () => {
      const puzzle = nextOf(puzzles, learnt);
      learnt = { ...learnt, ...afterPuzzle(learnt, puzzle, outcome) };
      return puzzle;
    });
  const met = [...run('clean', 15), ...run('helped', 5), ...run('skipped', 5)];
  expect([0, 14, 24].map((at) => met[at].difficulty)).toEqual([1, 4, 1]);
  expect(new Set(met).size).toBe(met.length);
  const days = Array.from({ length: 60 }, (_, day) => dailyOf(puzzles, new Date(2030, 0, day, 23)));
  expect([new Set(days).size, days[1]]).toEqual([60, dailyOf(puzzles, new Date(2030, 0, 1))]);
});

test('two tabs add to one progress, and a damaged item is reported and left alone', () => {
  const items = new Map();
  const store = new GameStore({
    get: (name) => items.get(name) ?? null,
    set: (name, text) => items.set(name, text),
  });
  const problems = [];
  const open = () => new Progress(store, 'k', (error) => problems.push(error));
  const solve = (progress, position) =>
    progress.change(({ solved }) => ({ solved: [...solved, position] }));
  const tabs = [open(), open()];
  tabs.forEach((tab, index) => solve(tab, `p${index}`));
  for (const tab of [...tabs, open()]) expect(tab.learnt.solved).toEqual(['p0', 'p1']);
  items.set('boardlore-learn:k', '{"version":2');
  const damaged = open();
  solve(damaged, 'p2');
  expect([problems.length, damaged.learnt.solved, items.get('boardlore-learn:k')]).toEqual([
    1,
    ['p2'],
    '{"version":2',
  ]);
});
