// Games of the engine, moving first, in which the tables check each of its moves.
import type { Engine, Game } from '../../web/boardlore-engine.js';
import { hardestToAnswer } from '../../web/engine/exact/advice.js';
import { keepers, OPPOSITE, type Value } from '../../web/engine/exact/values.js';
import type { Oracle } from '../../web/engine/exact/oracle.js';
import { positionOf } from '../../web/engine/exact/position.js';
import { type Random, pick, seededRandom } from '../random.js';

export interface Referee {
  readonly oracle: Oracle;
  /** Plays the opponents that search. */
  readonly rival: Engine;
}

export interface Failure {
  readonly opponent: string;
  /** Up to the wrong move, or to the draw that cut a win short. */
  readonly moves: readonly string[];
}

type Opponent = (game: Game, referee: Referee, random: Random) => Promise<string>;

/** So that games differ, every opponent plays this many of its first moves at random, or fewer. */
const RANDOM_MOVES = 2;

const searching =
  (limits: { level: number } | { nodes: number }): Opponent =>
  async (game, { rival }, random) =>
    (await rival.search(game, { ...limits, seed: Math.floor(random() * 2 ** 32) })).move;

const OPPONENTS = Object.entries<Opponent>({
  'level 5': searching({ level: 5 }),
  'level 7': searching({ level: 7 }),
  'level 9': searching({ level: 9 }),
  '100,000 nodes': searching({ nodes: 100_000 }),
  async 'the tables'(game, { oracle }, random) {
    const position = positionOf(game);
    const traps = hardestToAnswer(oracle, position, keepers(oracle.valuesOfMoves(position)));
    return game.notation.word(pick(random, traps).move);
  },
});

/** The seed chooses the opponent. Returns nothing if the engine has kept the game's value. */
export async function playRefereed(
  engine: Engine,
  start: Game,
  timeMs: number,
  referee: Referee,
  seed: number,
): Promise<Failure | undefined> {
  const game = start.clone();
  const random = seededRandom(seed);
  const [opponent, reply] = pick(() => (seed % OPPONENTS.length) / OPPONENTS.length, OPPONENTS);
  const randomTurns = 2 * Math.floor(random() * (RANDOM_MOVES + 1));
  const value = (): Value => referee.oracle.valueOf(positionOf(game));
  let held = value();
  while (!game.result) {
    held = value();
    game.play((await engine.search(game, { timeMs })).move);
    if (OPPOSITE[value()] !== held) return { opponent, moves: game.moves };
    if (game.result) break;
    const isRandom = game.moves.length < randomTurns;
    game.play(isRandom ? pick(random, game.legalMoves()) : await reply(game, referee, random));
  }
  const isKept = held !== 'win' || game.result?.winner === start.turn;
  return isKept ? undefined : { opponent, moves: game.moves };
}
