// A whole record in a link's fragment: `#boardlore=1.` and its text, deflated, in URL-safe base64.
// The browser's own CompressionStream would do, but Firefox lacks it before version 113.
import { Inflate, deflate } from 'pako';
import { fromBase64 } from '../engine/wasm/binary.js';
import type { Game } from '../engine/rules/game.js';
import { quote } from '../games/errors.js';
import { say } from '../locales/en/records.js';
import { RecordError, checkSize } from './errors.js';
import { formatRecord } from './format.js';
import type { GameRecord } from './record.js';

/** It ends where its data does, so a full stop or a bracket after it is no part of it. */
const LINK = /#boardlore=(\d{0,9})\.?([\w+/-]*)/i;
/** A move, a tag or a comment: the text is a record that only quotes a link. */
const RECORD = /(?:^|[\s,;.])k?[a-w]\d|\[[\w-]+(?: +"|:)|\{/i;
const VERSION = '1';

/** Whether `text` is a link, alone or in a sentence. */
export function isLink(text: string): boolean {
  const around = text.split(/(?<!\S)\S*?#boardlore=\S*/i, 2);
  return around.length > 1 && !RECORD.test(around.join(' '));
}

/** A link to `page` that holds the record. `parseRecord` reads it back. */
export async function formatLink(
  record: GameRecord | Game,
  page: string | URL = '',
): Promise<string> {
  const packed = deflate(formatRecord(record));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const link = `${String(page).split('#')[0]}#boardlore=${VERSION}.${data}`;
  checkSize(link.length);
  return link;
}

export function fromLink(link: string): string {
  const [, version, data = ''] = LINK.exec(link) ?? [];
  if (version !== VERSION)
    throw new RecordError(say('linkVersion', { value: quote(version), version: VERSION }));
  const inflater = new Inflate();
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  inflater.onData = (chunk) => {
    checkSize((size += chunk.length));
    text += decoder.decode(chunk, { stream: true });
  };
  try {
    inflater.push(fromBase64(data.replaceAll('-', '+').replaceAll('_', '/')), true);
  } catch (error) {
    if (error instanceof RecordError) throw error;
  }
  if (inflater.err || !inflater.ended) throw new RecordError(say('linkDamaged'));
  return text;
}
