import { type Layer, type Store, nameOf } from './layers.js';

/** Keeps the layers of a small game for as long as its worker lives. */
export class MemoryStore implements Store {
  readonly #layers = new Map<string, Uint8Array>();

  has(layer: Layer): boolean {
    return this.#layers.has(nameOf(layer));
  }

  write(layer: Layer, bytes: Uint8Array): void {
    this.#layers.set(nameOf(layer), bytes.slice());
  }

  read(layer: Layer, into: Uint8Array): void {
    into.set(this.#bytesOf(layer));
  }

  open(layer: Layer): (offset: number) => number {
    const bytes = this.#bytesOf(layer);
    return (offset) => bytes[offset] ?? 0;
  }

  #bytesOf(layer: Layer): Uint8Array {
    const bytes = this.#layers.get(nameOf(layer));
    if (!bytes) throw new Error(`Layer ${nameOf(layer)} is not solved.`);
    return bytes;
  }
}
