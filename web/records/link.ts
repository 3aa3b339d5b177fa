// A whole record in a link's fragment: `#boardlore=1.` and its text, deflated, in URL-safe base64.
import type { Game } from '../engine/game.js';
import { fromBase64 } from '../engine/binary.js';
import { readLimited } from './decode.js';
import { RecordError } from './errors.js';
import { formatRecord } from './format.js';
import type { GameRecord } from './record.js';

const LINK = /^(?:[a-z]+:[^\s#]*)?#boardlore=(\d{0,9})\.?(\S*)$/i;
const VERSION = '1';

export function isLink(text: string): boolean {
  return LINK.test(text.trim());
}

/** A link to `page` that holds the record. `parseRecord` reads it back. */
export async function formatLink(
  record: GameRecord | Game,
  page: string | URL = '',
): Promise<string> {
  const packed = await readLimited(
    new Blob([formatRecord(record)]).stream().pipeThrough(new CompressionStream('deflate')),
  );
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  return `${String(page).split('#')[0]}#boardlore=${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export async function fromLink(link: string): Promise<Uint8Array> {
  const [, version, data = ''] = LINK.exec(link.trim()) ?? [];
  if (version !== VERSION)
    throw new RecordError(
      `The link has format version "${version}", and this Boardlore reads version ${VERSION}.`,
    );
  try {
    const packed = fromBase64(data.replaceAll('-', '+').replaceAll('_', '/'));
    return await readLimited(
      new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate')),
    );
  } catch (error) {
    throw error instanceof RecordError
      ? error
      : new RecordError('The link is cut short or damaged.');
  }
}
