import { inflateSync } from 'fflate/browser';
import text from '#wasm';

let binary: Uint8Array<ArrayBuffer> | undefined;

/** The WASM module. It is inlined, not fetched, so that it loads from any origin and in any bundler. */
export function wasmBinary(): Uint8Array<ArrayBuffer> {
  return (binary ??= inflateSync(fromBase64(text)) as Uint8Array<ArrayBuffer>);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const chars = atob(text);
  return new Uint8Array(chars.length).map((_, index) => chars.charCodeAt(index));
}
