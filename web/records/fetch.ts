import { messageOf, quote } from '../games/errors.js';
import type { GameSpec } from '../games/ruleset.js';
import { readLimited } from './decode.js';
import { RecordError } from './errors.js';
import { isLink } from './link.js';
import { parseRecord } from './parse.js';
import type { GameRecord } from './record.js';

/** The first game of a file on the web, or the game that a shared link holds. */
export async function fetchRecord(url: string, game: GameSpec | undefined): Promise<GameRecord> {
  return parseRecord(isLink(url) ? url : await download(url), { game });
}

async function download(url: string): Promise<Uint8Array> {
  try {
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    return await readLimited(response.body);
  } catch (error) {
    throw error instanceof RecordError
      ? error
      : new RecordError(`src: ${quote(url)} could not be fetched (${messageOf(error)}).`);
  }
}
