import type { Game } from '../../../engine/rules/game.js';
import type { Player } from '../../../games/ruleset.js';
import type { Opponent } from './opponent.js';

/** Plays against `learner` the moves that a record gives it. */
export function scriptAgainst(learner: Player, replyIn: (game: Game) => string): Opponent {
  return {
    kind: 'script',
    plays: (player) => player !== learner,
    reply: async (game) => ({ move: replyIn(game) }),
  };
}
