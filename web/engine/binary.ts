import base64 from '#wasm';

let binary: Uint8Array<ArrayBuffer> | undefined;

/** The WASM module. It is inlined, not fetched, so that it loads from any origin and in any bundler. */
export function wasmBinary(): Uint8Array<ArrayBuffer> {
  return (binary ??= Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)));
}
