import { afterAll, expect, test } from 'vitest';
import { Prover } from '../../bench/puzzles/prover.ts';
import { pick, seededRandom } from '../../bench/random.ts';
import { createEngine, loadGame, parseRecord, reviewGame } from '../../web/boardlore-engine.ts';
import { Exercise } from '../../web/elements/learn/exercise.ts';
import { formatMessage } from '../../web/locales/message.ts';
import { recordOf } from '../../web/records/record.ts';
import { accuracyOf } from '../../web/teaching/accuracy.ts';
import { costOf, severityOf } from '../../web/teaching/judge.ts';
import { motifsOf } from '../../web/teaching/motifs.ts';
import { stepOfMistake } from '../../web/teaching/puzzle-steps.ts';
import { reasonAgainst, reasonFor } from '../../web/teaching/reasons.ts';
import { after } from '../../web/teaching/threats.ts';
import { setUp } from '../support/games.js';
import { QUICK, pickMove, said } from './support.js';

const engine = await createEngine({ tableMb: 1 });
afterAll(() => engine.dispose());
const look = (game) => engine.search(game, { nodes: 3000, seed: 1 });

const outcomes = (game) => game.legalMoves().map((move) => after(game, move));
const last = (game) => game.turns.at(-1);
const canWin = (game) => outcomes(game).some(({ result }) => result?.winner === game.turn);
const millsOn = (game) =>
  outcomes(game).flatMap((next) => (last(next).rows.length ? last(next).to : []));
const prey = (game) => outcomes(game).flatMap((next) => last(next).captures);
const exits = (game) => game.escapes().map((move) => move.split('-')[1]);
const includes = (list, points) =>
  points.length > 0 && points.every((point) => list.includes(point));
const lead = (from, to) => {
  const foe = from.turn === 'p1' ? 'p2' : 'p1';
  return to.lost[foe] - from.lost[foe] - (to.lost[from.turn] - from.lost[from.turn]);
};
const escapesAnyway = (game) => outcomes(game).every((next) => exits(next).length > 0);
const stopsWin = ({ before, game }) => canWin(before.afterNullMove) && !canWin(game);

const prover = await Prover.create();
const PROVABLE_TURNS = 5;

/** A short win is proved against every reply. A long one is played out from the end of its line. */
async function isForced({ before, line: { move, pv, winIn } }) {
  if (winIn <= PROVABLE_TURNS) return prover.forcing(before, (winIn + 1) / 2).includes(move);
  const game = after(before, ...pv);
  for (let turns = pv.length; !game.result && turns < winIn; turns++)
    game.play((await engine.search(game, { nodes: 50_000, seed: 1 })).move);
  return game.result?.winner === before.turn;
}

/** What each motif's sentence claims, checked by replaying. */
const CLAIMS = {
  win: ({ before, game }) => game.result.winner === before.turn,
  escape: ({ game, points }) =>
    game.result.reason === 'king-escaped' && points[0] === last(game).to,
  'take-king': ({ game }) => game.result.reason === 'king-captured',
  'two-ways-out': ({ game, points }) =>
    points.length === 2 && includes(exits(game), points) && escapesAnyway(game),
  'way-out': ({ game, points }) => includes(exits(game), points) && escapesAnyway(game),
  trap: ({ game }) => outcomes(game).every(canWin),
  'forced-win': isForced,
  'stop-win': stopsWin,
  'block-way': (scene) => stopsWin(scene) && includes(exits(scene.before), scene.points),
  'save-king': (scene) => stopsWin(scene) && scene.before.turn === 'p2',
  'double-mill': ({ game, points }) =>
    last(game).rows.length > 0 && millsOn(game.afterNullMove).includes(points[0]),
  mill: ({ game, points }) => last(game).rows.length > 0 && includes(last(game).captures, points),
  capture: ({ game, points }) => includes(last(game).captures, points),
  'two-mills': ({ game, points }) =>
    points.length === 2 && includes(millsOn(game.afterNullMove), points),
  'block-mill': ({ before, game, points }) =>
    includes(millsOn(before.afterNullMove), points) && !prey(game).length,
  gain: ({ before, line, length }) => lead(before, after(before, ...line.pv.slice(0, length))) > 0,
  'threaten-win': ({ game }) => canWin(game.afterNullMove),
  'threaten-escape': ({ game, points }) => includes(exits(game), points),
  'threaten-king': ({ game }) =>
    outcomes(game.afterNullMove).some(({ result }) => result?.reason === 'king-captured'),
  'threaten-mill': ({ game, points }) => includes(millsOn(game.afterNullMove), points),
  rescue: ({ before, game, points }) =>
    includes(prey(before.afterNullMove), points) && !prey(game).length,
  'threaten-capture': ({ game, points }) => includes(prey(game.afterNullMove), points),
};

test('in seeded games of every family, all that the coach says holds when it is replayed', async () => {
  const seen = new Set();
  const ids = [
    'xonin-shatar',
    'nine-mens-morris',
    'sahmatloudi',
    'brandubh',
    'brandubh',
    'sahmatloudi-2',
    'sahmatloudi-6',
  ];
  for (const [seed, id] of ids.entries()) {
    const random = seededRandom(seed);
    const before = await loadGame(id);
    while (!before.result && before.moves.length < 44) {
      const line = await look(before);
      const game = after(before, line.move);
      for (const motif of motifsOf(before, line)) {
        seen.add(motif.kind);
        expect(
          await CLAIMS[motif.kind]({ before, game, line, ...motif }),
          `${motif.kind} ${before.position} ${line.pv}`,
        ).toBe(true);
      }
      expect(formatMessage(reasonFor(before, line).message)).toMatch(/^[A-Z][^{}]+\.$/);
      before.play(random() < 0.3 ? pick(random, before.legalMoves()) : line.move);
    }
  }
  expect(seen.size).toBeGreaterThan(15);
  expect(seen).toContain('forced-win');
});

test.each([3, 7])('a win in %i turns that is not there fails that check', async (winIn) => {
  const line = { move: 'd1-c1', pv: ['d1-c1'], winIn };
  expect(await isForced({ before: await loadGame('sahmatloudi'), line })).toBe(false);
});

test('a bad move is told by what it allows, in the words of its game', async () => {
  const objection = (game, move, reply, better) =>
    reasonAgainst(game, move, { pv: [reply], winIn: null }, { pv: [better], winIn: null });
  const mills = objection(
    await loadGame('xonin-shatar', { moves: 'd6 d1 c4 g4' }),
    'e5',
    'g1',
    'g1',
  );
  expect(formatMessage(mills.message)).toBe('This lets Dark open two mills at once, on a1 and g7.');
  const ways = objection(
    await setUp('sahmatloudi', { p1: 'e2 b5 h5 e8 a6 i6 a1', p2: 'd6 f6', king: 'e5' }),
    'a1-a2',
    'e5-e7',
    'b5-b7',
  );
  expect(formatMessage(ways.message)).toBe('After e5-e7 the jarl has two ways out, to a7 and i7.');
  expect(ways.marks).toEqual(['e5-e7', 'e7-a7', 'e7-i7']);
});

test('with nothing to say, it gives the line to step through', async () => {
  const game = await loadGame('sahmatloudi');
  const { message, line } = reasonFor(game, { pv: ['d1-c1', 'e3-d3'], winIn: null, value: null });
  expect([formatMessage(message), line]).toEqual([
    'The engine rates it highest.',
    ['d1-c1', 'e3-d3'],
  ]);
});

test.each([
  ['a proved loss from 3%', { chance: 0.03 }, { chance: 1, winIn: 5 }, 'mistake'],
  ['a proved win let go', { chance: 1, winIn: 5 }, { chance: 0.01 }, 'inaccuracy'],
  ['a slower win', { chance: 1, winIn: 5 }, { chance: 0, winIn: -8 }, undefined],
  ['a quicker loss', { chance: 0, winIn: -8 }, { chance: 1, winIn: 1 }, undefined],
  ['an exact win drawn', { chance: 0.5, value: 'win' }, { chance: 0.5, value: 'draw' }, 'mistake'],
  ['an exact draw kept', { chance: 0.9, value: 'draw' }, { chance: 0.9, value: 'draw' }, undefined],
  [
    'a known loss proved',
    { chance: 0.05, value: 'loss' },
    { chance: 1, winIn: 9, value: 'win' },
    'inaccuracy',
  ],
  ['half a game', { chance: 0.7 }, { chance: 0.8 }, 'blunder'],
])('the size of %s', (_, before, next, severity) => {
  const verdict = (fields) => ({ pv: ['a1'], winIn: null, value: null, ...fields });
  expect(severityOf(costOf('d1', verdict(before), verdict(next)))).toBe(severity);
});

test('a review names the row that a move leaves open', async () => {
  const record = await parseRecord('a1 d2 d1 d7', { game: 'xonin-shatar' });
  const { reason, objection } = (await reviewGame(engine, record, { nodes: 5000 })).mistakes.at(-1);
  expect(reason).toContain('This leaves the row open at g1, where Light can close a mill.');
  expect(objection.marks).toEqual(expect.arrayContaining(['a1', 'd1', 'g1']));
});

test('moves in a lost game never raise its loser’s accuracy', () => {
  const move = (chance, cost) => ({ before: { chance, winIn: null, pv: ['a1'] }, cost });
  const opening = [move(0.5, 0), move(0.5, 0.45)];
  const rest = Array.from({ length: 30 }, () => move(0.05, 0.001));
  expect([accuracyOf(opening), accuracyOf([...opening, ...rest])]).toEqual([50, 50]);
  // A side that starts far behind is judged by the share of its chances that it keeps.
  expect(accuracyOf([move(0.04, 0.01), move(0.03, 0)])).toBe(88);
});

test('in Brandubh, the attackers are told of the move that lost by force', async () => {
  const game = await loadGame('brandubh', { moves: 'd2-c2 d5-e5 c2-b2' });
  while (!game.result) {
    const level = game.turn === 'p1' ? 1 : 8;
    game.play((await engine.search(game, { level, seed: 3 })).move);
  }
  const review = await reviewGame(engine, recordOf(game), { nodes: 10_000 });
  expect([game.result.winner, review.turningPoint.player]).toEqual(['p2', 'p1']);
  expect(review.mistakes.some(({ player, chances }) => player === 'p1' && chances[1] === 0)).toBe(
    true,
  );
  expect(review.accuracy.p1).toBeLessThan(review.accuracy.p2);
  expect(review.chances).toHaveLength(game.moves.length + 1);
  for (const { turn, move, better } of review.mistakes) {
    expect(game.moves[turn - 1]).toBe(move);
    expect(
      (await loadGame('brandubh', { moves: game.moves.slice(0, turn - 1) })).legalMoves(),
    ).toContain(better);
  }
});

test('a loss is put down to a move even where the search would have played it too', async () => {
  const game = await loadGame('brandubh');
  while (!game.result) {
    const nodes = game.turn === 'p1' ? 60 : 20_000;
    game.play((await engine.search(game, { nodes, seed: 1 })).move);
  }
  const { turningPoint } = await reviewGame(engine, recordOf(game), { nodes: 60 });
  expect([game.result.winner, turningPoint?.player]).toEqual(['p2', 'p1']);
  expect(turningPoint.better).not.toBe(turningPoint.move);
});

test('a missed escape is a mistake, which can be tried again', async () => {
  const start = await setUp('sahmatloudi', {
    p1: 'a6 c8 c2 g2 f9 h4 d1 d9 b4',
    p2: 'e7',
    king: 'c6',
    turn: 'p2',
  });
  const { mistakes, verdicts } = await reviewGame(engine, recordOf(after(start, 'e7-e6')), {
    nodes: 5000,
  });
  expect(mistakes).toMatchObject([
    {
      turn: 1,
      player: 'p2',
      move: 'e7-e6',
      better: 'c6-i6',
      reason: 'This misses c6-i6. The jarl escapes.',
    },
  ]);
  const exercise = new Exercise(stepOfMistake(start, 'e7-e6', ...verdicts), engine, QUICK);
  await pickMove(exercise, 'e7-e6');
  expect([exercise.phase, said(exercise.feedback.words)]).toEqual([
    'wrong',
    expect.not.stringContaining('c6-i6'),
  ]);
  exercise.retry();
  await pickMove(exercise, 'c6-i6');
  expect(exercise.phase).toBe('solved');
});

test('a review and another try go by exact values, where a search sees no difference', async () => {
  const start = await loadGame('xonin-shatar');
  const review = (move) => reviewGame(engine, recordOf(after(start, move)), { nodes: 1 });
  expect((await review('c3')).mistakes).toEqual([]);
  const { mistakes, verdicts } = await review('d6');
  expect(mistakes).toMatchObject([
    { move: 'd6', reason: expect.stringContaining('this turns a win into a draw') },
  ]);
  expect((await engine.solve(start)).moves[mistakes[0].better]).toBe('win');
  const step = stepOfMistake(start, 'd6', ...verdicts);
  const isRight = async (move) => (await step.judge(engine, start, move)).isRight;
  expect([await isRight('d2'), await isRight('g1')]).toEqual([false, true]);
});

test('a review says what each mistake does to the exact value, and when it was lost already', async () => {
  const start = await loadGame('six-penny-madell');
  const game = after(start, ...'g8 a1 l2 g1 m1 g9 i3xg9 d5 e3 h4 g3xh4 c7'.split(' '));
  const { mistakes } = await reviewGame(engine, recordOf(game), { nodes: 20_000 });
  const reasons = mistakes.filter(({ player }) => player === 'p2').map(({ reason }) => reason);
  expect(reasons.length).toBeGreaterThan(0);
  for (const reason of reasons) expect(reason).toMatch(/lost already|into a (loss|draw)/);
  const slip = await reviewGame(engine, recordOf(after(start, 'g6', 'e3')), { nodes: 20_000 });
  expect(slip.mistakes.at(-1).reason).toContain('turns a draw into a loss');
});

test('a review refuses what it cannot use, and can be stopped', async () => {
  const record = await parseRecord('1. a1 d2', { game: 'xonin-shatar' });
  await expect(reviewGame(engine, record, { node: 1 })).rejects.toThrow(/"node"/);
  await expect(reviewGame(engine, 'a1 d2')).rejects.toThrow(/record/);
  await expect(reviewGame(record, record)).rejects.toThrow(/engine/);
  const stop = new AbortController();
  const options = { nodes: 100, signal: stop.signal, onProgress: () => stop.abort() };
  await expect(reviewGame(engine, record, options)).rejects.toMatchObject({ name: 'AbortError' });
  expect(
    await reviewGame(engine, recordOf(await loadGame('brandubh')), { nodes: 100 }),
  ).toMatchObject({
    mistakes: [],
    accuracy: { p1: null, p2: null },
  });
});
