import { throwIfAborted } from '../support/compat.js';
import { download } from '../support/download.js';
import { checkOption } from '../games/checks.js';
import { messageOf, quote } from '../games/errors.js';
import type { GameSpec } from '../games/ruleset.js';
import { say } from '../locales/en/records.js';
import { LIMITS, RecordError, type SizeLimit, checkSize } from './errors.js';
import { isLink } from './link.js';
import { readRecordAt } from './parse.js';
import { type CollectionFile, preview } from './preview.js';
import type { GameRecord } from './record.js';

const FETCH_MS = 15_000;

export interface FetchOptions {
  /** The game, for records that don't name theirs. */
  readonly game?: GameSpec | undefined;
  /** Which game of the file, from 1. */
  readonly index?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** One game of a file on the web, or the game that a shared link holds. Without `index`, a file of many is a `collection` too. */
export async function fetchRecord(
  url: string,
  { game, index, signal }: FetchOptions = {},
): Promise<{ record: GameRecord; collection?: CollectionFile }> {
  if (index !== undefined) checkOption.integer('index', index, 1, LIMITS.games);
  throwIfAborted(signal);
  const input = await fetchInput(url, signal, index ? 'record' : 'collection');
  const { first, isCollection } = index
    ? { first: await readRecordAt(index, input, { game }), isCollection: false }
    : await preview(input, game);
  throwIfAborted(signal);
  if (first instanceof RecordError) throw first;
  return { record: first, ...(isCollection && { collection: { input, game } }) };
}

/** The bytes of a file on the web. A shared link is its own content. */
export async function fetchInput(
  url: string,
  signal?: AbortSignal,
  limit?: SizeLimit,
): Promise<string | ArrayBuffer> {
  const input = isLink(url)
    ? url
    : await download(url, (timeUp) => fetchBytes(url, [timeUp, signal], limit), FETCH_MS);
  throwIfAborted(signal);
  if (input instanceof RecordError) throw input;
  return input;
}

/** Returns its error, which `download` would report as a failed download and not a bad `src`. */
async function fetchBytes(
  url: string,
  signals: readonly (AbortSignal | undefined)[],
  limit: SizeLimit | undefined,
): Promise<ArrayBuffer | RecordError> {
  const request = new AbortController();
  const stop = (): void => request.abort();
  for (const signal of signals) signal?.addEventListener('abort', stop);
  try {
    const response = await fetch(url, { signal: request.signal });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    return await readLimited(response.body, limit);
  } catch (error) {
    if (error instanceof RecordError) return error;
    return new RecordError(say('notFetched', { url: quote(url), reason: messageOf(error) }));
  } finally {
    for (const signal of signals) signal?.removeEventListener('abort', stop);
    stop();
  }
}

async function readLimited(
  stream: ReadableStream<Uint8Array<ArrayBuffer>>,
  limit: SizeLimit | undefined,
): Promise<ArrayBuffer> {
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0, chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    checkSize((size += chunk.value.length), limit);
    chunks.push(chunk.value);
  }
  return new Blob(chunks).arrayBuffer();
}
