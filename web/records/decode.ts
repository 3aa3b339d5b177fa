// From a file's bytes to text. Only files need the detector, so this module is imported on demand.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { analyse } from 'chardet';

/** A byte-order mark overrules the `encoding` found. */
export function decode(bytes: Uint8Array): { text: string; encoding: string } {
  // The detector's first choice will not do: it ranks Latin-1 above UTF-8 for English prose.
  const encoding =
    analyse(bytes).find(({ name }) => /^UTF-(8|16)/.test(name))?.name ?? 'windows-1252';
  return { text: legacyHookDecode(bytes, encoding), encoding };
}
