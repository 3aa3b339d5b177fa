/** Hands each event to its listeners, in the order in which they began to listen. */
export class Emitter<Event> {
  readonly #listeners = new Set<(event: Event) => void>();

  /** Returns the function that stops listening. */
  on(listener: (event: Event) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  emit(...events: Event[]): void {
    for (const event of events) for (const listener of Array.from(this.#listeners)) listener(event);
  }
}
