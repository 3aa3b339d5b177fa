// The openings of a match. An opening that is already decided tells nothing about the engines,
// since each wins it once.
import { readFileSync } from 'node:fs';
import { type Engine, type Game, createEngine } from '../../boardlore-engine.js';
import { messageOf } from '../../games/errors.js';
import { decode } from '../../records/decode.js';
import { type Random, pick, seededRandom } from '../../support/random.js';
import { UsageError } from '../cli.js';

const RANDOM_TURNS = 4;
const MAX_TURNS = 24;
/** The largest score of a balanced opening: half a piece, or to a network about 56%. */
const MARGIN = 50;
/** A quick search steers, and a longer one confirms. */
const NODES = { quick: 2000, long: 20_000 };
/** Some games have no fair openings, or too few. */
const PATIENCE = 50;

/**
 * Distinct openings, for as long as new ones are found: balanced ones, or `turns` random turns that a
 * short search does not find decided.
 */
export async function* fairOpenings(
  start: Game,
  seed: number,
  turns?: number,
): AsyncGenerator<Game> {
  const random = seededRandom(seed);
  const engine = await createEngine({ tableMb: 1 });
  const seen = new Set<bigint>();
  try {
    for (let failures = 0; failures < PATIENCE; failures++) {
      const game = randomOpening(start, turns ?? RANDOM_TURNS, random);
      const isFair =
        turns === undefined
          ? await balance(game, engine, random, seed)
          : !game.result && (await engine.search(game, { depth: 4, seed })).winIn === null;
      if (!isFair || seen.has(game.hash)) continue;
      seen.add(game.hash);
      failures = -1;
      yield game;
    }
  } finally {
    engine.dispose();
  }
}

/** The fair openings, and when they run out any others. */
export async function* endlessOpenings(
  start: Game,
  seed: number,
  turns?: number,
): AsyncGenerator<Game, never> {
  yield* fairOpenings(start, seed, turns);
  if (turns === undefined)
    console.error('No more balanced openings were found; the rest are random.');
  for (const random = seededRandom(seed + 1); ;) {
    const game = randomOpening(start, turns ?? RANDOM_TURNS, random);
    yield game.result ? start : game;
  }
}

function randomOpening(start: Game, turns: number, random: Random): Game {
  const game = start.clone();
  while (game.moves.length < turns && !game.result) game.play(pick(random, game.legalMoves()));
  return game;
}

/** Plays on until the game is even, if it gets so: the side that leads moves at random, the other well. */
async function balance(game: Game, engine: Engine, random: Random, seed: number): Promise<boolean> {
  while (!game.result && game.moves.length <= MAX_TURNS) {
    let found = await engine.search(game, { nodes: NODES.quick, seed });
    if (Math.abs(found.score) <= MARGIN)
      found = await engine.search(game, { nodes: NODES.long, seed });
    if (Math.abs(found.score) <= MARGIN) return true;
    game.play(found.score > 0 ? pick(random, game.legalMoves()) : found.move);
  }
  return false;
}

/** A book has one opening on each line, as the moves of `loadGame`. */
export function readOpenings(start: Game, path: string, count: number): Game[] {
  let place = path;
  try {
    const lines = decode(readFileSync(path)).text.split(/\r\n?|\n/);
    const games: Game[] = [];
    for (const [index, line] of lines.entries()) {
      const moves = line.match(/\S+/g);
      if (!moves || games.length === count) continue;
      place = `line ${index + 1} of ${path}`;
      const game = start.clone();
      for (const move of moves) game.play(move);
      if (game.result) throw new Error('The game is over.');
      games.push(game);
    }
    place = path;
    if (games.length < count)
      throw new Error(`It has ${games.length}, which is enough for ${2 * games.length} games.`);
    return games;
  } catch (error) {
    throw new UsageError(`Cannot take the openings from ${place}: ${messageOf(error)}`);
  }
}
