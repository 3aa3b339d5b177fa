// Whatever is fetched on demand has a time limit, fails with one code, and can be tried again.
import { BoardloreError, messageOf } from '../games/errors.js';
import { say } from '../locales/en/errors.js';

export const DOWNLOAD_MS = 20_000;

/** A file that no second try can bring, such as one of an earlier version of the site. */
class GoneError extends BoardloreError {}

/** Whether a reload of the page is what helps, and not another try. */
export function needsReload(error: unknown): boolean {
  // Newer browsers only: the others keep no cause, and offer another try.
  return error instanceof GoneError || (error instanceof Error && needsReload(error.cause));
}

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
      // A browser's words for a failed import name a file that no visitor has heard of.
      const reason = messageOf(cause).replace(/\.$/, '');
      const message = /import\w* (?:a )?module/i.test(reason)
        ? say('partFailed')
        : say('downloadFailed', { name, reason });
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
    (loading ??= download(name, () =>
      load().then(
        (module) => (isEmpty(module) ? refuseEmpty(name) : module),
        (error: unknown) => importAgain<T>(name, error),
      ),
    ).catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}

const EMPTY = 'it arrived empty';

function isEmpty(module: unknown): boolean {
  return typeof module === 'object' && !Object.keys(module ?? {}).length;
}

/**
 * An empty module in an app's bundle cannot be fetched again, as its address is unknown: it needs a
 * reload.
 */
function refuseEmpty(name: string): never {
  throw new GoneError('download-failed', say('downloadFailed', { name, reason: EMPTY }));
}

function isFailedDownload(error: unknown): boolean {
  return error instanceof BoardloreError && error.code === 'download-failed';
}

/** Retries a failed import. The browsers that cache such a failure name the address in their error. */
function importAgain<T>(name: string, error: unknown): Promise<T> {
  const [, address] = /dynamically imported module: (\S+)/.exec(messageOf(error)) ?? [];
  if (!address || isFailedDownload(error)) throw error;
  return importAfresh(name, new URL(address));
}

/** A browser never asks again for an address whose import failed, or gave an empty module. */
export async function importAfresh<T>(name: string, address: URL): Promise<T> {
  const fresh = new URL(address);
  fresh.searchParams.set('try', Math.random().toString(36).slice(2));
  try {
    return await importWhole<T>(fresh);
  } catch (cause) {
    if (!(await isGone(fresh))) throw cause;
    throw new GoneError('download-failed', say('downloadGone', { name }), { cause });
  }
}

export async function importWhole<T>(address: URL): Promise<T> {
  const module: object = await import(/* @vite-ignore */ /* webpackIgnore: true */ address.href);
  if (isEmpty(module)) throw new Error(EMPTY);
  return module as T;
}

/** Whether the server no longer has the file. A failed import gives no HTTP status, so this asks again. */
async function isGone(address: URL): Promise<boolean> {
  const ask = (mode: RequestMode): Promise<Response | undefined> =>
    fetch(address, { method: 'HEAD', mode }).catch(() => undefined);
  const answer = await ask('cors');
  // An error page from another origin usually lacks the header that would let us read it.
  if (!answer) return (await ask('no-cors')) !== undefined;
  const isFallbackPage = answer.ok && /html/.test(answer.headers.get('Content-Type') ?? '');
  return isFallbackPage || [404, 410].includes(answer.status);
}
