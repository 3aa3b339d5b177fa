// Finds a few games that show each rule at work, for the diagrams of the games' pages.
import { conceptsOf } from '../web/app/lore/concepts.js';
import { platesOf } from '../web/app/lore/plates.js';
import { type Engine, type Game, createEngine, games, loadGame } from '../web/boardlore-engine.js';

const TRIES = 6;
const MOST_TURNS = 140;
/** A weak side against a stronger one soon shows captures and an ending. */
const [WEAK, STRONG] = [{ level: 2 }, { nodes: 400 }];

async function playOut(engine: Engine, game: Game, attempt: number, seed: number): Promise<string> {
  // The first game gives the picture, so it is even. Then each of two unequal sides gets to win.
  const isUnequal = conceptsOf(game.ruleset).includes('unequal sides');
  const weaker = attempt && (isUnequal && attempt % 2 ? 'p1' : 'p2');
  while (!game.result && game.moves.length < MOST_TURNS) {
    const { move } = await engine.search(game, { ...(game.turn === weaker ? WEAK : STRONG), seed });
    game.play(move);
  }
  return game.moves.join(' ');
}

/** By id. A game is kept only if it shows something new. */
export async function exampleGames(ids: readonly string[]): Promise<Record<string, string[]>> {
  const engine = await createEngine();
  const examples: Record<string, string[]> = {};
  for (const [index, info] of games.entries()) {
    if (!ids.includes(info.id)) continue;
    const kept: string[] = (examples[info.id] = []);
    let shown = 0;
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const example = await playOut(
        engine,
        await loadGame(info.id),
        attempt,
        index * TRIES + attempt,
      );
      const { figures } = await platesOf(info, [...kept, example]);
      if (figures.length > shown) kept.push(example);
      shown = figures.length;
    }
  }
  engine.dispose();
  return examples;
}
