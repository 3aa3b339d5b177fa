import type { Game } from '../../engine/rules/game.js';
import { MAX_LEVEL } from '../../engine/search/levels.js';
import type { SearchResult } from '../../engine/search/options.js';
import { countPieces } from '../../games/points.js';
import { type Player, opponent } from '../../games/ruleset.js';
import type { Opponent, Reply, ReplyRequest, Search } from './opponent.js';

/** A search without a level's noise, to judge whether the game is decided. It is too short to notice. */
const QUICK_LOOK_NODES = 3000;
const DECIDED_SCORE = 600;
/** A game that ends within this many turns is better played out than given up. */
const NEAR_END_TURNS = 5;

export interface Engines {
  readonly search: Search;
  ponder?(game: Game, signal: AbortSignal): void;
}

export class ComputerOpponent implements Opponent {
  readonly kind = 'computer';
  readonly #engines: Engines;
  readonly #level: number;
  readonly #seed: number | undefined;

  constructor(engines: Engines, level: number, seed?: number) {
    this.#engines = engines;
    this.#level = level;
    this.#seed = seed;
  }

  async reply(game: Game, { signal, clock }: ReplyRequest): Promise<Reply> {
    const level = this.#level;
    const isRouted = hasLostHalf(game, opponent(game.turn));
    const look =
      level < MAX_LEVEL && isRouted
        ? await this.#engines.search(game, { nodes: QUICK_LOOK_NODES, seed: this.#seed, signal })
        : undefined;
    const found = await this.#engines.search(game, {
      level,
      // A forced move needs no thought, however high the level.
      depth: game.legalMoves().length === 1 ? 1 : undefined,
      seed: this.#seed,
      signal,
      ...(clock && { clock }),
    });
    return { move: found.move, isDecided: isRouted && isDecided(look ?? found) };
  }

  ponder(game: Game, signal: AbortSignal): void {
    if (this.#level === MAX_LEVEL) this.#engines.ponder?.(game, signal);
  }
}

function hasLostHalf({ lost, hands, pieces }: Game, player: Player): boolean {
  return lost[player] >= countPieces(pieces, player) + hands[player];
}

function isDecided({ score, winIn }: SearchResult): boolean {
  return score >= DECIDED_SCORE && (winIn ?? Infinity) > NEAR_END_TURNS;
}
