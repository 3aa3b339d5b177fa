import { describe, expect, test } from 'vitest';
import { games, loadGame } from '../../web/boardlore-engine.ts';
import { formatPosition } from '../../web/engine/rules/position-text.ts';
import { symmetriesOf } from '../../web/games/board.ts';
import { pick, playRandomly, seededRandom } from '../support/games.js';

/** Yields one game at each of its turns, for a few seeds. */
async function* positionsOf(id) {
  for (let seed = 0; seed < 3; seed++) {
    const random = seededRandom(seed);
    const game = await loadGame(id, { drawRules: false });
    while (game.moves.length < 90 && !game.result) {
      game.play(pick(random, game.legalMoves()));
      yield { game, random };
    }
  }
}

const facts = (game) =>
  JSON.stringify([game.position, String(game.hash), game.result, game.legalMoves().sort()]);

test('a position that was taken back does not count as a repetition', async () => {
  const there = ['e2-c2', 'e3-d3', 'c2-e2', 'd3-e3'];
  const game = await loadGame('sahmatloudi');
  for (let round = 0; round < 3; round++) {
    for (const move of there) game.play(move);
    for (const _ of there) game.undo();
  }
  for (const move of [...there, ...there]) game.play(move);
  expect(game.result?.reason).toBe('repetition');
});

describe.each(games.map(({ id }) => id))('%s', (id) => {
  test('undo restores position and hash: a game with detours goes on like one without', async () => {
    const random = seededRandom(1);
    const [straight, wandering] = [await loadGame(id), await loadGame(id)];
    while (straight.moves.length < 90 && !straight.result) {
      const detour = playRandomly(wandering, random, 1 + random() * 5).turns.slice(
        straight.moves.length,
      );
      expect(detour.map(() => wandering.undo())).toEqual(detour.toReversed());
      expect([facts(wandering), wandering.moves]).toEqual([facts(straight), straight.moves]);
      const move = pick(random, straight.legalMoves());
      expect(wandering.play(move)).toEqual(straight.play(move));
    }
    expect(facts(wandering)).toBe(facts(straight));
  });

  test('position text gives the same position and hash', async () => {
    for await (const { game } of positionsOf(id)) {
      // Passes are history, which a position doesn't hold.
      if (game.result?.reason === 'two-passes') continue;
      expect(facts(await loadGame(id, { position: game.position, drawRules: false }))).toBe(
        facts(game),
      );
    }
  });

  test('a mirrored position has the mirrored moves', async () => {
    for await (const { game, random } of positionsOf(id)) {
      if (game.result) continue;
      const symmetry = pick(random, symmetriesOf(game.ruleset).slice(1));
      const pieces = new Map([...game.pieces].map(([name, piece]) => [symmetry.get(name), piece]));
      const position = formatPosition(game.ruleset, {
        pieces,
        turn: game.turn,
        hands: game.hands,
        quietTurns: 0,
      });
      const mirrored = game
        .legalMoves()
        .map((move) => move.replace(/[a-w]\d+/g, (name) => symmetry.get(name)));
      expect((await loadGame(id, { position })).legalMoves().sort().join()).toBe(
        mirrored.sort().join(),
      );
    }
  });
});
