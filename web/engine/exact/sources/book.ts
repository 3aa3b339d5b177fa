// The book that is shipped for a solved game.
import books from '#books';
import { onDemand } from '../../../support/download.js';
import type { Game } from '../../rules/game.js';
import { Book } from '../book.js';
import { positionOf } from '../position.js';
import type { ExactSource } from '../source.js';

const TEXTS = new Map(Object.entries(books).map(([id, load]) => [id, onDemand(id, load)]));
/** All engines share them. */
const parsed = new Map<string, Book>();

async function bookOf(game: Game): Promise<Book | undefined> {
  const id = game.info?.id ?? '';
  const text = await TEXTS.get(id)?.();
  if (text && !parsed.has(id)) parsed.set(id, new Book(game, text.default));
  return parsed.get(id);
}

export function open(): ExactSource {
  return {
    isReady: ({ info }) => parsed.has(info?.id ?? ''),
    prepare: async (game) => (await bookOf(game)) !== undefined,
    // A book ignores the draw rules, so it answers only straight after a placement or removal.
    probe: async (game) =>
      game.quietTurns ? undefined : (await bookOf(game))?.advise(positionOf(game), game.moveCodes),
  };
}
