// Whatever is fetched on demand has a time limit, fails with one code, and can be tried again.
import { BoardloreError, messageOf } from '../games/errors.js';
import { say } from '../locales/en/errors.js';

export const DOWNLOAD_MS = 20_000;

/** Runs `load` once. Its signal aborts when the time is up. `name` is a file's name or address. */
export function download<T>(
  name: string,
  load: (signal: AbortSignal) => Promise<T>,
  timeMs = DOWNLOAD_MS,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = new AbortController();
    const timer = setTimeout(() => {
      reject(new BoardloreError('download-failed', say('downloadTooSlow', { name })));
      stop.abort();
    }, timeMs);
    const fail = (cause: unknown): void => {
      if (isFailedDownload(cause)) return reject(cause);
      const message = say('downloadFailed', { name, reason: messageOf(cause).replace(/\.$/, '') });
      reject(new BoardloreError('download-failed', message, { cause }));
    };
    void load(stop.signal)
      .then(resolve, fail)
      .then(() => clearTimeout(timer));
  });
}

/**
 * Gives the function that gets a module. Its calls share one download, and the call after a failure
 * starts another. `load` is a bare `() => import('…')` of a module that nothing imports statically.
 */
export function onDemand<T>(name: string, load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () =>
    (loading ??= download(name, () => load().catch(importAfresh<T>)).catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}

function isFailedDownload(error: unknown): boolean {
  return error instanceof BoardloreError && error.code === 'download-failed';
}

let freshImports = 0;

/** Most browsers never ask again for an address whose import failed, but their error names it. */
async function importAfresh<T>(error: unknown): Promise<T> {
  const [, address] = /dynamically imported module: (\S+)/.exec(messageOf(error)) ?? [];
  if (!address || isFailedDownload(error)) throw error;
  const url = new URL(address);
  url.searchParams.set('try', String(++freshImports));
  return import(/* @vite-ignore */ /* webpackIgnore: true */ url.href) as Promise<T>;
}
