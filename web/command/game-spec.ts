// A game as the commands take it.
import { readFileSync } from 'node:fs';
import type { GameSpec } from '../boardlore-engine.js';
import { messageOf } from '../games/errors.js';
import { decode } from '../records/decode.js';
import { UsageError } from './cli.js';
import { parseJson } from './json.js';

export const GAME_FORMS = 'an id, an OpenTafl rule string, or house rules as JSON or a .json file';

/** `loadGame` checks what the JSON holds. */
export function readGameSpec(text: string): GameSpec {
  const isFile = /\.json$/i.test(text);
  if (!isFile && !text.trimStart().startsWith('{')) return text;
  try {
    return parseJson(isFile ? decode(readFileSync(text)).text : text) as GameSpec;
  } catch (error) {
    const subject = isFile ? `in ${text}` : 'given';
    throw new UsageError(`The house rules ${subject} cannot be read: ${messageOf(error)}`);
  }
}

/** A game as one word of a shell command. What a shell would expand in a name becomes a JSON escape. */
export function shellWord(spec: GameSpec): string {
  const escape = (char: string): string => `\\u00${char.charCodeAt(0).toString(16)}`;
  return JSON.stringify(
    typeof spec === 'string' ? spec : JSON.stringify(spec).replace(/[$`%]/g, escape),
  );
}
