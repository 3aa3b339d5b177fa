import { throwIfAborted } from '../support/compat.js';
import { download } from '../support/download.js';
import { checkOption } from '../games/checks.js';
import { messageOf, quote } from '../games/errors.js';
import type { GameSpec } from '../games/ruleset.js';
import { say } from '../locales/en/records.js';
import { LIMITS, RecordError, checkSize } from './errors.js';
import { isLink } from './link.js';
import { readRecordAt } from './parse.js';
import type { GameRecord } from './record.js';

const FETCH_MS = 15_000;

export interface FetchOptions {
  /** The game, for records that don't name theirs. */
  readonly game?: GameSpec | undefined;
  /** Which game of the file, from 1. */
  readonly index?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** One game of a file on the web, or the game that a shared link holds. */
export async function fetchRecord(
  url: string,
  { game, index = 1, signal }: FetchOptions = {},
): Promise<GameRecord> {
  checkOption.integer('index', index, 1, LIMITS.games);
  throwIfAborted(signal);
  const record = await readRecordAt(index, await fetchInput(url, signal), { game });
  throwIfAborted(signal);
  return record;
}

/** The bytes of a file on the web. A shared link is its own content. */
export async function fetchInput(url: string, signal?: AbortSignal): Promise<string | ArrayBuffer> {
  const input = isLink(url)
    ? url
    : await download(url, (timeUp) => fetchBytes(url, [timeUp, signal]), FETCH_MS);
  throwIfAborted(signal);
  if (input instanceof RecordError) throw input;
  return input;
}

/** Returns its error, which `download` would report as a failed download and not a bad `src`. */
async function fetchBytes(
  url: string,
  signals: readonly (AbortSignal | undefined)[],
): Promise<ArrayBuffer | RecordError> {
  const request = new AbortController();
  const stop = (): void => request.abort();
  for (const signal of signals) signal?.addEventListener('abort', stop);
  try {
    const response = await fetch(url, { signal: request.signal });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    return await readLimited(response.body);
  } catch (error) {
    if (error instanceof RecordError) return error;
    return new RecordError(say('notFetched', { url: quote(url), reason: messageOf(error) }));
  } finally {
    for (const signal of signals) signal?.removeEventListener('abort', stop);
    stop();
  }
}

async function readLimited(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<ArrayBuffer> {
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0, chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    checkSize((size += chunk.value.length));
    chunks.push(chunk.value);
  }
  return new Blob(chunks).arrayBuffer();
}
