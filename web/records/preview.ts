// Whether a file holds one game or many, told from as little of it as will do.
import { resolveGame } from '../games/resolve.js';
import type { GameSpec } from '../games/ruleset.js';
import { RecordError, checkSize } from './errors.js';
import { type FileGame, gamesOf } from './file-games.js';
import { type RecordInput, readInput } from './input.js';
import type { GameRecord } from './record.js';

export interface CollectionFile {
  readonly input: RecordInput;
  /** The game, for records that don't name theirs. */
  readonly game: GameSpec | undefined;
}

export interface Preview {
  readonly isCollection: boolean;
  /** The first game that can be read, if one of the first few can. */
  readonly first: GameRecord | RecordError;
}

/** Decoding a whole archive would stall the page. */
const HEAD_BYTES = 200_000;
const FIRST_FEW = 10;

async function firstGamesOf(input: RecordInput, game: GameSpec | undefined): Promise<FileGame[]> {
  const found: FileGame[] = [];
  for await (const each of gamesOf(await readInput(input, 'collection'), game))
    if (found.push(each) === FIRST_FEW) break;
  return found;
}

export async function preview(input: RecordInput, game: GameSpec | undefined): Promise<Preview> {
  if (game !== undefined) resolveGame(game);
  const size = typeof input === 'string' ? input.length : input.byteLength;
  checkSize(size, 'collection');
  const isCut = typeof input !== 'string' && size > HEAD_BYTES;
  let games = await firstGamesOf(isCut ? input.slice(0, HEAD_BYTES) : input, game).catch(
    (error: unknown) => (isCut ? [] : Promise.reject(error)),
  );
  if (games.length < 2) checkSize(size);
  if (games.length < 2 && isCut) games = await firstGamesOf(input, game);
  // The head's last game may be cut short.
  const whole = isCut && games.length > 1 ? games.slice(0, -1) : games;
  let first: GameRecord | RecordError | undefined;
  for (const { open } of whole) {
    const found = await open();
    if (!(found instanceof RecordError)) return { isCollection: games.length > 1, first: found };
    first ??= found;
  }
  return { isCollection: games.length > 1, first: first as RecordError };
}
