// From a file's bytes to text with plain line ends.
import { quote } from '../games/errors.js';
import { RecordError, checkSize } from './errors.js';

export type RecordInput = string | Uint8Array | ArrayBuffer;

export function decode(input: RecordInput): string {
  const text = typeof input === 'string' ? input : decodeBytes(input);
  checkSize(text.length);
  return text.replace(/^\uFEFF/, '').replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n');
}

function decodeBytes(input: unknown): string {
  if (!(input instanceof Uint8Array || input instanceof ArrayBuffer)) {
    throw new RecordError(`A record is text or bytes, not ${quote(input)}.`);
  }
  checkSize(input.byteLength);
  const bytes = new Uint8Array(input);
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Streaming avoids a shortcut in Node 20 that reads this encoding as Latin-1.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** Without a byte-order mark, UTF-16 shows by the zero in one byte of most pairs. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 200);
  const isMostlyZero = (parity: number): boolean =>
    head.filter((byte, at) => at % 2 === parity && byte === 0).length > head.length / 4;
  return isMostlyZero(1) ? 'utf-16le' : isMostlyZero(0) ? 'utf-16be' : undefined;
}

/** Reads a stream to its end, or up to the limit on a record's size. */
export async function readLimited(
  stream: ReadableStream<Uint8Array<ArrayBuffer>>,
): Promise<Uint8Array> {
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  try {
    for (let size = 0, chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      checkSize((size += chunk.value.length));
      chunks.push(chunk.value);
    }
  } finally {
    reader.cancel().catch(() => undefined);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
