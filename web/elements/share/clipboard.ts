const SHOWN_MS = 4000;

/** Copies text, and remembers for a few seconds how that went. */
export class Clipboard {
  state: 'copied' | 'closed' | undefined;
  readonly #onChange: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  async copy(text: string): Promise<void> {
    this.forget();
    try {
      await navigator.clipboard.writeText(text);
      this.state = 'copied';
      this.#timer = setTimeout(() => this.forget(), SHOWN_MS);
    } catch {
      this.state = 'closed';
    }
    this.#onChange();
  }

  /** What was copied is out of date. */
  forget(): void {
    clearTimeout(this.#timer);
    if (this.state) this.#onChange();
    this.state = undefined;
  }
}
