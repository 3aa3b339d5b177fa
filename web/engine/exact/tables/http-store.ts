// Tables on any host that serves ranges of files.
import { BoardloreError, messageOf } from '../../../games/errors.js';
import { DOWNLOAD_MS } from '../../../support/download.js';
import { type Bytes, type Range, type Store, tablesError } from './store.js';

const [PARTIAL, PAST_THE_END] = [206, 416];
/** Some object stores answer 403 for a file that is not there. */
const ABSENT = [403, 404, 410];

export class HttpStore implements Store {
  readonly #base: string;
  /** A host without ranges starts to send whole files, so it is asked only once. */
  #refusal: BoardloreError | undefined;

  constructor(base: string) {
    this.#base = base;
  }

  placeOf(path: string): string {
    const url = new URL(this.#base);
    url.pathname = `${url.pathname.replace(/\/$/, '')}/${path}`;
    return url.href;
  }

  async read(path: string, range?: Range): Promise<Bytes> {
    if (this.#refusal) throw this.#refusal;
    const place = this.placeOf(path);
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), DOWNLOAD_MS);
    try {
      return await this.#fetch(place, range, stop.signal);
    } catch (error) {
      if (stop.signal.aborted) throw tablesError('tooSlow', { place: this.#base });
      if (error instanceof BoardloreError) throw error;
      throw tablesError('unreadable', { place, reason: messageOf(error).replace(/\.$/, '') });
    } finally {
      clearTimeout(timer);
    }
  }

  async #fetch(place: string, range: Range | undefined, signal: AbortSignal): Promise<Bytes> {
    const headers = range ? { Range: `bytes=${range.start}-${range.end - 1}` } : {};
    // With its cache on, a browser would send the requests for one file one after another.
    const response = await fetch(place, { headers, signal, cache: 'no-store' });
    const { ok, status } = response;
    if (range ? status === PARTIAL : ok) return new Uint8Array(await response.arrayBuffer());
    await response.body?.cancel();
    // Other hosts answer for a missing file with their start page.
    const isPage = response.headers.get('Content-Type')?.startsWith('text/html');
    if (ABSENT.includes(status) || (ok && isPage)) return undefined;
    if (status === PAST_THE_END) return new Uint8Array();
    if (ok) throw (this.#refusal = tablesError('noRanges', { place: this.#base }));
    throw new Error(`HTTP ${status}`);
  }
}
