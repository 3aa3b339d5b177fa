import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createEngine, formatRecord, loadGame } from '../../web/boardlore-engine.ts';
import { parseTimeControl } from '../../web/elements/play/clock.ts';
import { Match } from '../../web/elements/play/match.ts';
import { ComputerOpponent } from '../../web/elements/play/computer.ts';
import { EnginePool } from '../../web/elements/play/pool.ts';
import { Selection } from '../../web/elements/play/selection.ts';
import { timelineOf } from '../../web/elements/play/timeline.ts';
import { recordOf } from '../../web/records/record.ts';
import { setUp } from '../support/games.js';

const engine = await createEngine();
afterAll(() => engine.dispose());

/** `idle` resolves once every search so far has been answered and acted on. */
async function begin(game, { computer = 'p2', level = 2, purpose = 'play', clock } = {}) {
  const timeline = await timelineOf(recordOf(game));
  timeline.goToEnd();
  const searches = [];
  const search = (...args) => searches[searches.push(engine.search(...args)) - 1];
  const match = new Match(
    { timeline, isFresh: true },
    { pace: { replyMs: 0, passMs: 0, otherTabMs: 0 } },
  );
  const played = [];
  match.events.on(({ type, turn, source }) => type === 'move' && played.push([turn.move, source]));
  const opponent = new ComputerOpponent({ search }, level);
  const opponents = computer === 'none' ? {} : { [computer]: opponent };
  match.configure({ opponents, players: { computer, level }, isActive: true, purpose, clock });
  const idle = () =>
    Promise.allSettled(searches).then(() => new Promise((resolve) => setTimeout(resolve, 10)));
  return { match, played, idle };
}

test('the computer replies, and undo and redo step over its reply', async () => {
  const { match, idle } = await begin(await loadGame('xonin-shatar'));
  match.play('a1', 'person');
  expect([match.thinking, match.awaitsPerson]).toEqual(['move', false]);
  await idle();
  const { moves } = match.game;
  match.undo();
  expect(match.game.moves).toEqual([]);
  match.redo();
  expect([match.game.moves, moves.length]).toEqual([moves, 2]);
});

test('a search that was overtaken by undo never lands', async () => {
  const { match, played, idle } = await begin(await loadGame('xonin-shatar'), { level: 10 });
  match.play('a1', 'person');
  match.undo();
  await idle();
  expect([match.game.moves, match.thinking, played.length]).toEqual([[], undefined, 1]);
});

test('a forced pass plays itself', async () => {
  const { match, played, idle } = await begin(
    await setUp('xonin-shatar', { p1: 'a1', p2: 'a4 b2 d1' }),
    { computer: 'none' },
  );
  await idle();
  expect(played).toEqual([['pass', 'forced']]);
  expect(match.game.turn).toBe('p2');
});

test('the person resigns even while the computer thinks, and can take that back', async () => {
  const { match, idle } = await begin(await loadGame('sahmatloudi'));
  match.play('e2-c2', 'person');
  match.resign();
  await idle();
  expect([match.timeline.result, match.game.moves]).toEqual([
    { winner: 'p2', reason: 'resignation' },
    ['e2-c2'],
  ]);
  match.undo();
  await idle();
  expect([match.timeline.result, match.game.moves.length]).toEqual([null, 2]);
});

test.each([
  ['study', ['a1', 'd2', 'g7']],
  ['play', ['a1', 'd6']],
])('another move branches, and destroys nothing (%s)', async (purpose, mainLine) => {
  const { match } = await begin(await loadGame('xonin-shatar', { moves: 'a1 d2 g7' }), {
    computer: 'none',
    purpose,
  });
  match.undo();
  match.undo();
  match.play('d6', 'person');
  const { record } = match.timeline;
  expect([record.moves, record.root.children[0].children.length]).toEqual([mainLine, 2]);
});

test('a selection builds a turn from a piece, its target and a removal', async () => {
  const selection = new Selection(
    await setUp('xonin-shatar', { p1: 'a1 a7 b4', p2: 'g1 g4 g7 d5' }),
    true,
  );
  expect(['g4', 'a1', 'b4', 'a4', 'g4'].map((point) => selection.pick(point))).toEqual(
    Array(5).fill(undefined),
  );
  expect([[...selection.removable], selection.preview.rows]).toEqual([
    ['d5'],
    [['a1', 'a4', 'a7']],
  ]);
  expect(selection.pick('d5')).toBe('b4-a4xd5');
});

test('endless analyses give way to a move that waits for an engine', async () => {
  const [pool, game, stop] = [
    new EnginePool(() => ({})),
    await loadGame('tablut'),
    new AbortController(),
  ];
  const analyses = [1, 2, 3].map(() =>
    pool.analyse(game, { timeMs: Infinity, signal: stop.signal }),
  );
  expect(game.legalMoves()).toContain((await pool.search(game, { level: 1 })).move);
  stop.abort();
  await Promise.allSettled(analyses);
});

describe('with a clock', () => {
  async function timed(options) {
    vi.useFakeTimers({ toFake: ['performance', 'Date'] });
    onTestFinished(() => vi.useRealTimers());
    const clock = parseTimeControl('1+2');
    const { match, idle } = await begin(await loadGame('xonin-shatar'), {
      computer: 'none',
      clock,
      ...options,
    });
    const play = (moves) => moves.split(' ').forEach((move) => match.play(move, 'person'));
    const seconds = () => ['p1', 'p2'].map((side) => match.sheet.clock.leftFor(side) / 1000);
    return { match, play, seconds, idle, record: match.timeline.record };
  }

  test('Undo gives the time back, and Redo takes it again', async () => {
    const { match, play, seconds } = await timed();
    play('a1 d2 g7');
    vi.advanceTimersByTime(20_000);
    expect(seconds()).toEqual([62, 42]);
    match.undo();
    expect(seconds()).toEqual([60, 62]);
    vi.advanceTimersByTime(5000);
    match.redo();
    expect(seconds()).toEqual([57, 42]);
  });

  test('it waits for the visitor where the computer begins', async () => {
    const { match, seconds, idle, record } = await timed({ computer: 'p1' });
    await idle();
    vi.advanceTimersByTime(600_000);
    match.play(match.game.legalMoves()[0], 'person');
    expect([seconds(), record.moves.length, record.result]).toEqual([[60, 60], 2, null]);
    match.pause();
  });

  test('a late move is refused, and playing the finished game again rewrites no time', async () => {
    const { match, play, record } = await timed();
    play('a1 d2 g7 g4');
    vi.advanceTimersByTime(63_000);
    play('f2');
    const text = formatRecord(record);
    match.undo();
    match.undo();
    play('g7 g4');
    expect([formatRecord(record), record.moves.length, record.result]).toEqual([
      text,
      4,
      { winner: 'p2', reason: 'time' },
    ]);
  });
});

test('a game counts for the lowest level that had a part in it, and goes on at the last', async () => {
  const { match, idle } = await begin(await loadGame('xonin-shatar'));
  match.play('a1', 'person');
  await idle();
  match.configure({ players: { computer: 'p2', level: 4 } });
  match.play(match.game.legalMoves()[0], 'person');
  await idle();
  expect(match.sheet.details).toEqual({ players: { computer: 'p2', level: 2 }, lastLevel: 4 });
});
