// Self-play for sampling positions, in which the tables rule out most moves that give up value.
import type { Game } from '../../web/engine/rules/game.js';
import { keepers, type ValuedMove, bestOf } from '../../web/engine/exact/values.js';
import type { Oracle } from '../../web/engine/exact/oracle.js';
import { type MillPosition, positionOf } from '../../web/engine/exact/position.js';
import { type Random, pick } from '../random.js';
import { openQuickSearch } from './quick-search.js';

export interface Visit {
  readonly position: MillPosition;
  readonly moves: readonly ValuedMove[];
  /** The turns that led here. */
  readonly played: readonly number[];
}

export interface Style {
  /** For the search that chooses a move. */
  readonly nodes: number;
  /** How often the search may choose a move that gives up value. */
  readonly freedom: number;
  /** How often a move is taken at random from those allowed. */
  readonly whim: number;
  /** A game starts with up to this many turns that are random and not reported. */
  readonly openingTurns: number;
}

const MAX_TURNS = 70;
const NOISE = 40;
/** The chance that a game stops once every move wins. The rest go on, to sample endgames too. */
const STOP_CHANCE = 0.5;
const FULL_GAME_CHANCE = 0.04;
/** The chance that a level game stops, or its long shuffling would dominate the samples. */
const LEVEL_STOP_CHANCE = 0.08;

export async function* guidedGames(
  game: Game,
  oracle: Oracle,
  style: Style,
  random: Random,
): AsyncGenerator<Visit> {
  const search = await openQuickSearch(game, oracle);
  const choose = async (position: MillPosition, moves: number[]): Promise<number> => {
    const seed = Math.floor(random() * 2 ** 32);
    return (await search(position, moves, { nodes: style.nodes, noise: NOISE, seed })).move;
  };
  for (;;) {
    const openingTurns = Math.floor(random() * (style.openingTurns + 1));
    const isFull = random() < FULL_GAME_CHANCE;
    const played: number[] = [];
    let position = positionOf(game);
    const play = (move: number): void => {
      position = oracle.after(position, move);
      played.push(move);
    };
    while (played.length < openingTurns) play(pick(random, oracle.movesOf(position)));
    while (played.length < MAX_TURNS) {
      const moves = oracle.valuesOfMoves(position);
      if (!moves.length) break;
      yield { position, moves, played };
      const best = keepers(moves);
      const value = bestOf(best);
      if (!isFull && value === 'win' && best.length === moves.length && random() < STOP_CHANCE)
        break;
      if (value === 'draw' && !position.ownHand && random() < LEVEL_STOP_CHANCE) break;
      const allowed = (random() < style.freedom ? moves : best).map(({ move }) => move);
      const isOpen = allowed.length > 1 && random() >= style.whim;
      play(isOpen ? await choose(position, allowed) : pick(random, allowed));
    }
  }
}
