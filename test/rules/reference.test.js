import { afterAll, describe, expect, test } from 'vitest';
import { createEngine, games, loadGame } from '../../web/boardlore-engine.ts';
import * as boards from '../../web/games/mill-boards.ts';
import { RECORDS, hasRecords, readJson, readJsonLines, readLines } from '../support/data.js';
import { pointsOf } from '../support/games.js';

const engine = await createEngine();
afterAll(() => engine.dispose());

const WITHOUT_TRACES = ['copenhagen', 'lasker-morris', 'three-mens-morris'];

const resultWord = ({ result }) =>
  result ? (result.winner ? `${result.winner}win` : 'draw') : 'none';
const sorted = (list) => list.split(' ').filter(Boolean).sort();

test.each(games.map(({ id }) => id).filter((id) => !WITHOUT_TRACES.includes(id)))(
  '%s reproduces its traces',
  async (id) => {
    const traces = readJsonLines(`traces/${id}.jsonl`);
    expect(traces.length).toBeGreaterThan(3);
    for (const { moves, legal, p1, p2, result } of traces) {
      const game = await loadGame(id, { drawRules: false });
      const counts = moves.split(' ').map((move) => {
        const count = game.legalMoves().length;
        game.play(move);
        return count;
      });
      expect([counts, pointsOf(game, 'p1'), pointsOf(game, 'p2'), resultWord(game)], moves).toEqual(
        [legal, sorted(p1), sorted(p2), result],
      );
    }
  },
);

test.each(games.map(({ id }) => id))('%s reproduces its perft figures', async (id) => {
  const game = await loadGame(id);
  for (const [index, count] of readJson('perft.json')[id].entries()) {
    expect(await engine.perft(game, index + 1)).toBe(count);
    if (count < 1e7)
      expect(await engine.perft(game, index + 1, { playEveryTurn: true })).toBe(count);
  }
});

test.each(Object.entries(boards))('the board %s has the reference shape', (name, board) => {
  const { points, lines } = readJson(
    `boards/${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}.json`,
  );
  expect(board.lines.map((line) => line.join(' ')).sort()).toEqual(lines.toSorted());
  const scale = Math.max(...Object.values(board.points).flat());
  for (const [point, [x, y]] of Object.entries(points)) {
    expect(
      Math.hypot(board.points[point][0] / scale - x, board.points[point][1] / scale - y),
    ).toBeLessThan(0.001);
  }
});

describe.skipIf(!hasRecords)('real games', () => {
  test.each(['copenhagen', 'brandubh'])(
    'of %s replay with their captures and winners',
    async (id) => {
      let ended = 0;
      for (const line of readLines(`${RECORDS}/tafl/${id}.csv`)) {
        const [moves, , , winner] = line.split(',');
        const game = await loadGame(id, { drawRules: false });
        for (const word of moves.split(' ').filter((each) => each && each !== 'timeout')) {
          const written = [...new Set(word.split('x').slice(1))].filter(
            (point) => !game.pieces.get(point).king,
          );
          expect(game.play(word).captures.toSorted(), line).toEqual(written.sort());
        }
        if (!game.result) continue;
        expect(game.result.winner, line).toBe({ Black: 'p1', White: 'p2' }[winner]);
        ended++;
      }
      expect(ended).toBeGreaterThan(10);
    },
  );

  test('of Nine Men’s Morris replay with their winners', async () => {
    let ended = 0;
    for (const line of readLines(`${RECORDS}/mill/nine-mens-morris.txt`)) {
      const moves = line.split(' ');
      const winner = { '1-0': 'p1', '0-1': 'p2' }[moves.pop()] ?? null;
      const game = await loadGame('nine-mens-morris', { moves, drawRules: false });
      if (!game.result?.winner) continue;
      expect(game.result.winner, line).toBe(winner);
      ended++;
    }
    expect(ended).toBeGreaterThan(10);
  });
});
