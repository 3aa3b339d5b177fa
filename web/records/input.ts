// From whatever a caller hands over to text with plain line ends.
import { onDemand } from '../support/download.js';
import { shown } from '../games/errors.js';
import { say } from '../locales/en/records.js';
import { RecordError, type SizeLimit, checkSize, createNote } from './errors.js';
import type { Source } from './file-games.js';
import { fromLink, isLink } from './link.js';

export type RecordInput = string | Uint8Array | ArrayBuffer;

const loadDecoder = onDemand('decode.js', () => import('./decode.js'));

export async function readInput(input: RecordInput, limit?: SizeLimit): Promise<Source> {
  const { text, notes } =
    typeof input === 'string' ? { text: input, notes: [] } : await readBytes(input, limit);
  checkSize(text.length, limit);
  const content = isLink(text) ? fromLink(text) : text;
  return {
    text: content.replace(/^\uFEFF/, '').replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n'),
    notes,
  };
}

async function readBytes(input: unknown, limit?: SizeLimit): Promise<Source> {
  if (!(input instanceof Uint8Array || input instanceof ArrayBuffer))
    throw new RecordError(say('notInput', { value: shown(input) }));
  checkSize(input.byteLength, limit);
  const { text, encoding } = (await loadDecoder()).decode(new Uint8Array(input));
  if (text.includes('\0')) throw new RecordError(say('notText'));
  const damage = text.indexOf('\uFFFD');
  if (damage >= 0) {
    const line = text.slice(0, damage).split('\n').length;
    return { text, notes: [createNote(say('strayBytes'), line)] };
  }
  const isDoubtful = encoding === 'windows-1252' && /\P{ASCII}/u.test(text);
  return { text, notes: isDoubtful ? [createNote(say('notUnicode'))] : [] };
}
