import text from '#wasm';
import { unpackLzma } from './lzma.js';

let binary: Uint8Array<ArrayBuffer> | undefined;

/** The WASM module. It is inlined, not fetched, so that it loads from any origin and in any bundler. */
export function wasmBinary(): Uint8Array<ArrayBuffer> {
  return (binary ??= unpackBinary(text));
}

export function unpackBinary(packed: string): Uint8Array<ArrayBuffer> {
  return unpackLzma(fromBase64(packed));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const chars = atob(text);
  return new Uint8Array(chars.length).map((_, index) => chars.charCodeAt(index));
}
