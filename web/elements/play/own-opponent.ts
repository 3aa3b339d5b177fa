import type { Game } from '../../engine/rules/game.js';
import { BoardloreError, explain } from '../../games/errors.js';
import { say } from '../../locales/en/element.js';
import { within } from '../../support/queue.js';
import type { Opponent } from './opponent.js';

/** An app's own bot. `game` is a copy, and `signal` aborts when its move is no longer wanted. */
export type OwnOpponent = (
  game: Game,
  options: { readonly signal: AbortSignal },
) => Promise<string> | string;

const PATIENCE_S = 30;

export function ownOpponent(latest: () => OwnOpponent): Opponent {
  return {
    kind: 'own',
    async reply(game, { signal }) {
      const asked = new AbortController();
      const ask = async (): Promise<string> => {
        // A function that was set in this same task has reached the session by then.
        await Promise.resolve();
        return game.play(await latest()(game.clone(), { signal: asked.signal })).move;
      };
      signal.addEventListener('abort', () => asked.abort());
      const move = await within(ask(), 1000 * PATIENCE_S, signal).catch((cause: unknown) => {
        const message = say('opponentFailed', { reason: explain(cause) });
        throw new BoardloreError('opponent-failed', message, { field: 'opponent', cause });
      });
      if (move) return { move };
      asked.abort();
      throw new BoardloreError('opponent-failed', say('opponentSilent', { seconds: PATIENCE_S }), {
        field: 'opponent',
      });
    },
  };
}
