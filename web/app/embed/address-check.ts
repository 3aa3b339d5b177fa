// Tries an address as a visitor's browser will, and says what stands in the way.
import type { Delivery } from './design.js';

export interface Finding {
  readonly isGood: boolean;
  readonly text: string;
}

const PATIENCE_MS = 8000;
const NO_CORS =
  'sends no CORS header, so the board will load only on pages of that same site, and nowhere else. Ask for “Access-Control-Allow-Origin: *” on Boardlore’s files, or choose an iframe or the one-file script, which need no header.';

const doubt = (text: string): Finding => ({ isGood: false, text });

/** Why a snippet with this address cannot work anywhere; empty if it may. */
export function addressProblem(address: string): string {
  if (!address.trim()) return 'Give the address where Boardlore’s files are.';
  // A first part such as `example.org` or `localhost:8080` is meant as a host, and would be read as a folder.
  const [, first = ''] = /^\s*([^/\s]*)/.exec(address) ?? [];
  const isHost =
    /^localhost\b|\w\.\w/i.test(first) &&
    !/^[^:]*\.(m?js|html|pgn|otg|txt|csv|tsv)([?#].*)?$/i.test(first);
  if (isHost)
    return 'Start the address with https://, or with ./ if it is a folder beside your page.';
  try {
    if (/^https?:$/.test(new URL(address, 'https://localhost').protocol)) return '';
  } catch {
    // It is no address at all.
  }
  return 'That is not a web address. It should start with https://.';
}

async function attempt(url: URL, mode: RequestMode): Promise<Response | undefined> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  try {
    return await fetch(url, { mode, credentials: 'omit', cache: 'no-cache', signal: stop.signal });
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/** The browser hides an answer without the header, but may still tell that there was one. */
async function unreadable(url: URL, needsCors: boolean): Promise<Finding> {
  const answers = (await attempt(url, 'no-cors')) !== undefined;
  if (needsCors) {
    return doubt(
      answers
        ? `${url.host} answers, but ${NO_CORS}`
        : `This page cannot reach that address. If it opens in a tab of its own, ${url.host} ${NO_CORS}`,
    );
  }
  return answers
    ? {
        isGood: true,
        text: `${url.host} answers. Open the address once, to see that the file is there.`,
      }
    : doubt('This page cannot reach that address. See whether it opens in a tab of its own.');
}

export async function checkAddress(address: string, delivery: Delivery): Promise<Finding> {
  if (!/^(https?:)?\/\//i.test(address)) {
    const text = 'This address starts from your own page, so it cannot be checked from here.';
    return { isGood: true, text };
  }
  const url = new URL(address, location.href);
  const needsCors = delivery === 'script';
  const response = await attempt(url, 'cors');
  if (!response) return unreadable(url, needsCors);
  if (!response.ok) return doubt(`There is no file at that address (status ${response.status}).`);
  const type = response.headers.get('Content-Type') ?? 'no type';
  const isFrame = delivery === 'iframe';
  if (!(await response.text()).includes(isFrame ? 'frame.js' : 'board-game'))
    return doubt(`The file at that address is not Boardlore’s ${isFrame ? 'frame' : 'script'}.`);
  if (needsCors && !/(java|ecma)script/i.test(type))
    return doubt(`The server sends the script as ${type}, and browsers run only text/javascript.`);
  // From this page's own site the request needed no header, but the header can be read.
  if (needsCors && url.origin === origin && !response.headers.has('Access-Control-Allow-Origin'))
    return doubt(`${url.host} ${NO_CORS}`);
  if (/^(localhost|127\.[\d.]+|\[::1\])$/.test(url.hostname))
    return doubt('The address works, but only on this computer. Visitors need a public one.');
  return url.protocol === 'http:'
    ? doubt('The address works, but a page on https cannot load from http.')
    : { isGood: true, text: 'The address works.' };
}
