import { createEngine, games, loadGame } from '../../boardlore-engine.js';
import { pick, seededRandom } from '../../support/random.js';

const MB = 2 ** 20;

/** Plays games across the catalogue on one engine, and returns the process's megabytes after each tenth. */
export async function soak(gameCount: number, onGame: (played: number) => void): Promise<number[]> {
  const engine = await createEngine();
  const random = seededRandom(1);
  const sizes: number[] = [];
  for (let played = 1; played <= gameCount; played++) {
    const game = await loadGame(pick(random, games).id);
    // An illegal move would throw.
    while (!game.result)
      game.play(
        (await engine.search(game, { level: pick(random, [1, 2, 3, 4]), seed: played })).move,
      );
    if (played % Math.ceil(gameCount / 10) === 0)
      sizes.push(Math.round(process.memoryUsage.rss() / MB));
    onGame(played);
  }
  engine.dispose();
  return sizes;
}
