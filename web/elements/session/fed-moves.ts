import type { Match } from '../play/match.js';
import type { Attributes } from './settings.js';
import { wordsOf } from './setup.js';

const startsWith = (line: string, start: string): boolean => `${line} `.startsWith(`${start} `);

/** A framework may feed the moves that are played back into `moves`. That is no new set-up. */
export class FedMoves {
  /** The page's latest value, and the set-up's own. */
  #fed = '';
  #own: Attributes['moves'];

  /** Gives the set-up's `moves`, and whether the page has gone back to them. `match` is missing where the game changes anyway. */
  read(
    moves: Attributes['moves'],
    match: Match | undefined,
  ): { moves: Attributes['moves']; isRestart: boolean } {
    const [before, words] = [this.#fed, wordsOf(moves)];
    this.#fed = words;
    if (match && (words === before || this.#follows(match, words, before)))
      return { moves: this.#own, isRestart: false };
    const isRestart = match !== undefined && words === wordsOf(this.#own);
    this.#own = moves;
    return { moves, isRestart };
  }

  #follows(match: Match, words: string, before: string): boolean {
    const { sheet, game } = match;
    const played = sheet.playedMoves.join(' ');
    // The page's copy may be a move or two behind.
    const isBehind = words.length > before.length && startsWith(played, words);
    if ((sheet.isFresh && !match.hasDistantPlayer) || match.settings.players === undefined)
      return false;
    if (words === game.moves.join(' ') || isBehind) return true;
    if (!match.live?.isAtHead || !startsWith(words, played)) return false;
    try {
      const ahead = words.split(' ').slice(sheet.playedMoves.length);
      const trial = game.clone();
      for (const move of ahead) trial.play(move);
      for (const move of ahead) match.play(move, 'script');
      return true;
    } catch {
      // As a set-up, it gets the usual message.
      return false;
    }
  }
}
