// Games against a perfect player who delays, from positions that have only just become won or stayed drawn.
import { type Engine, type Game, loadGame } from '../../web/boardlore-engine.js';
import { Finisher } from '../../web/engine/exact/finisher.js';
import type { Oracle } from '../../web/engine/exact/oracle.js';
import { positionOf } from '../../web/engine/exact/position.js';
import { type Value, bestOf, keepers } from '../../web/engine/exact/values.js';
import { type Random, pick } from '../random.js';
import { guidedGames } from './guided-games.js';

const STYLE = { nodes: 300, freedom: 0.1, whim: 0.3, openingTurns: 2 };
const LATEST_START = 36;
/** The opponent looks this many turns ahead by the tables, and then by a search of so many nodes. */
const DELAY = { turns: 5, budget: { until: Infinity, nodes: 400, blocks: 0 }, nodes: 4000 };

/** One start from each of many quick games: the first with `value` after a random number of turns. */
export async function* startsWith(
  value: Value,
  game: Game,
  oracle: Oracle,
  random: Random,
): AsyncGenerator<Game> {
  let [earliest, lastLength] = [Infinity, Infinity];
  for await (const { moves, played } of guidedGames(game, oracle, STYLE, random)) {
    if (played.length <= lastLength) earliest = random() * LATEST_START;
    lastLength = played.length;
    // Where every move wins there is nothing left to get right.
    const isOpen = keepers(moves).length < moves.length;
    if (played.length < earliest || bestOf(moves) !== value || !isOpen) continue;
    earliest = Infinity;
    const words = played.map((move) => game.notation.word(move));
    const start = await loadGame(game.ruleset, { moves: words }).catch(() => undefined);
    if (start && !start.result) yield start;
  }
}

/** `choose` moves first. Returns the finished game. */
export async function playPerfectPlayer(
  start: Game,
  choose: (game: Game) => Promise<string>,
  { oracle, rival }: { oracle: Oracle; rival: Engine },
  random: Random,
): Promise<Game> {
  const game = start.clone();
  while (!game.result) {
    const isOwn = game.turn === start.turn;
    game.play(await (isOwn ? choose(game) : delay(game, oracle, rival, random)));
  }
  return game;
}

async function delay(game: Game, oracle: Oracle, rival: Engine, random: Random): Promise<string> {
  const position = positionOf(game);
  let moves = keepers(oracle.valuesOfMoves(position));
  if (bestOf(moves) === 'loss' && !position.ownHand && !position.foeHand) {
    const finisher = new Finisher(oracle, { winner: [], loser: [] });
    const quiet = moves.filter(({ move }) => !oracle.removes(move));
    const after = quiet.map(({ move }) => oracle.after(position, move));
    await finisher.deepen(after, true, DELAY.turns, DELAY.budget);
    const distances = after.map((each) => finisher.boundsOf(each, true).most);
    const longest = Math.max(...distances);
    moves = moves.filter((each) => (distances[quiet.indexOf(each)] ?? longest) === longest);
  }
  const words = moves.map(({ move }) => game.notation.word(move));
  const { move } = await rival.search(game, { nodes: DELAY.nodes, seed: 1 });
  return words.includes(move) ? move : pick(random, words);
}
