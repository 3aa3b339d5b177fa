// A game as the commands take it.
import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { GameSpec } from '../boardlore-engine.js';
import { messageOf } from '../games/errors.js';
import { UsageError } from './cli.js';
import { parseJson } from './json.js';

export const GAME_FORMS = 'an id, an OpenTafl rule string, or house rules as JSON or a .json file';

/** A byte order mark overrules the encoding that is named here. */
function readText(file: string): string {
  const bytes = readFileSync(file);
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

/** `loadGame` checks what the JSON holds. */
export function readGameSpec(text: string): GameSpec {
  const isFile = /\.json$/i.test(text);
  if (!isFile && !text.trimStart().startsWith('{')) return text;
  try {
    return parseJson(isFile ? readText(text) : text) as GameSpec;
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
