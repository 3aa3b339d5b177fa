import { afterAll, describe, expect, test } from 'vitest';
import { createEngine, loadGame, parseRecord } from '../../web/boardlore-engine.ts';
import { Editor } from '../../web/elements/study/editor.ts';
import { shapeOf } from '../../web/engine/exact/solver/shape.ts';
import { failure, setUp } from '../support/games.js';

const engine = await createEngine();
afterAll(() => engine.dispose());

describe('in Lasker Morris', () => {
  test('a move closes a mill and keeps the hand, so the hands part', async () => {
    const game = await loadGame('lasker-morris', { moves: 'a1 b4 d1 b6 g4 f6 g4-g1xb4' });
    expect(game.hands).toEqual({ p1: 7, p2: 7 });
    game.play('c3');
    expect(game.hands).toEqual({ p1: 7, p2: 6 });
  });

  test('flying starts at three pieces, hand and board together', async () => {
    const position = { p1: 'a1 d2', p2: 'b4 f4 g7 c5' };
    const movesWith = async (hands) =>
      (await setUp('lasker-morris', { ...position, hands })).legalMoves();
    expect(await movesWith('1,5')).toEqual(expect.arrayContaining(['a1-e5', 'e5']));
    expect(await movesWith('2,5')).not.toContain('a1-e5');
  });

  test('the editor of positions sets each hand by itself', async () => {
    const editor = new Editor(await loadGame('lasker-morris'));
    editor.paint('a1');
    editor.setHand('p2', 4);
    expect((await editor.finish()).position).toMatch(/ p1 9,4 0$/);
  });

  test('the solver refuses by name, and no exact value is claimed, on any board', async () => {
    const small = await loadGame({ base: 'six-mens-morris', movesWhilePlacing: true });
    const game = await loadGame('lasker-morris');
    expect(await failure(() => shapeOf(game.ruleset))).toMatch(
      /movesWhilePlacing: Lasker Morris cannot be solved/,
    );
    expect([await engine.solve(game), await engine.solve(small)]).toEqual([null, null]);
    expect(small.legalMoves()).toContain((await engine.search(small, { timeMs: 20 })).move);
  });

  // By their source, Sanmill 8.0.0 writes this tag, and 7.4.6 writes none for Lasker Morris.
  test.each([
    [
      'by its tag',
      '[Variant "Lasker Morris"]\n\n1. d2 d6 2. d2-b2 f4 3. d2 d6-b6 *',
      { p1: 8, p2: 8 },
    ],
    ['by its moves, as older versions write no tag', '\n1. d2 d6 2. d2-b2 f4 *', { p1: 9, p2: 8 }],
    [
      'from a FEN with uneven hands',
      '[Variant "Lasker Morris"]\n[FEN "********/O*@*@***/******** w p p 1 9 2 8 0 0 0 0 0 0 0 0 3"]\n\n3. d6-b6 *',
      { p1: 9, p2: 8 },
    ],
  ])('a record of Sanmill is known %s', async (_, text, hands) => {
    const { game, position, moves } = await parseRecord(`[Site "Sanmill"]\n${text}`);
    expect([game, (await loadGame(game, { position, moves })).hands]).toEqual([
      'lasker-morris',
      hands,
    ]);
  });
});

describe('in Three Men’s Morris', () => {
  test.each([
    ['placed', 'a1 a2 b2 a3 c3', ['a1', 'b2', 'c3']],
    ['stepped into', 'b2 b1 a1 c3 c2 a3 a1-a2', ['a2', 'b2', 'c2']],
  ])('a row that is %s wins, and removes nothing', async (_, moves, row) => {
    const game = await loadGame('three-mens-morris', { moves });
    expect(game.result).toEqual({ winner: 'p1', reason: 'row' });
    expect(game.turns.at(-1)).toMatchObject({ captures: [], rows: [row] });
  });

  test('the centre alone wins, and level 10 takes the shortest way', async () => {
    const game = await loadGame('three-mens-morris');
    const { value, moves } = await engine.solve(game);
    expect([value, Object.keys(moves).filter((move) => moves[move] === 'win')]).toEqual([
      'win',
      ['b2'],
    ]);
    for (const [turns, winning] of [
      ['b2 b1 a1 a3', 'c3'],
      ['b2 b1 a1 c3 c2 a3', 'a1-a2'],
    ]) {
      const { move } = await engine.search(await loadGame('three-mens-morris', { moves: turns }), {
        level: 10,
      });
      expect(move).toBe(winning);
    }
  });

  test('a row cannot also be limited to three', async () => {
    expect(await failure(loadGame({ base: 'altan-xaraacaj', rowWins: true }))).toMatch(
      /exactlyThree/,
    );
  });
});
