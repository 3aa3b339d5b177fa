// Where tables are, as plain data that can cross to a worker.
import { checkOption } from '../../../games/checks.js';
import { say } from '../../../locales/en/errors.js';
import { nodeThreads } from '../../workers/node.js';

export type Location =
  | { readonly store: 'http' | 'folder'; readonly place: string }
  | { readonly store: 'disk'; readonly place?: undefined };

/** Of the option `tables`. A relative one is resolved here, since a worker has another base. */
export function locationOf(text: string): Location {
  if (nodeThreads() && !/^https?:/i.test(text)) {
    const { fileURLToPath } = process.getBuiltinModule('node:url');
    const path = text.startsWith('file:') ? fileURLToPath(text) : text;
    return { store: 'folder', place: process.getBuiltinModule('node:path').resolve(path) };
  }
  try {
    const base = globalThis.document?.baseURI ?? globalThis.location?.href;
    return { store: 'http', place: new URL(text, base).href };
  } catch {
    return checkOption.expected('tables', say('aPlace'), text);
  }
}
