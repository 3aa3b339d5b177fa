// Shares a worker's time between the endgame solver and everything else.
import { ENDGAME_BYTES } from '../../../assembly/abi.js';
import type { WasmInstance } from '../wasm/instance.js';
import { instantiateWasm } from '../wasm/loader.js';

export interface EndgameRequest {
  readonly binary: Uint8Array<ArrayBuffer>;
  /** Equal for games that can share tables. */
  readonly key: string;
  /** For each symmetry, the image of each point. */
  readonly symmetries: readonly (readonly number[])[];
  /** Whether the tables are worth half of the search's own time. */
  readonly isUrgent: boolean;
}

/** The exports of `assembly/endgames/index.ts`. */
type EndgameExports = {
  reset(address: number, symmetryCount: number, images: number): void;
  solveSome(): number;
};

/** Short, because a search that arrives meanwhile has to wait. */
const IDLE_SLICE_MS = 3;

export class EndgameSolver {
  readonly #instance: WasmInstance;
  readonly #address: number;
  #loading: Promise<EndgameExports | undefined> | undefined;
  #wasm: EndgameExports | undefined;
  #key: string | undefined;
  /** Set while the tables for new rules have not been started. */
  #symmetries: EndgameRequest['symmetries'] | undefined;
  #isUnfinished = false;
  #isWanted = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(instance: WasmInstance, address: number) {
    this.#instance = instance;
    this.#address = address;
  }

  /**
   * Selects the tables for the rules just configured, or none. Only the first thread calls this. It
   * resolves once the solver's module has loaded, which a search need not wait for.
   */
  async prepare(request: EndgameRequest | undefined): Promise<void> {
    clearTimeout(this.#timer);
    this.#isWanted = request !== undefined;
    if (!request || request.key === this.#key) return;
    const { words, memory } = this.#instance;
    // The first word says how far the tables reach.
    words[this.#address / 4] = 0;
    this.#key = request.key;
    this.#symmetries = request.symmetries;
    this.#isUnfinished = true;
    // The search can do without, so a failure only ends the work.
    this.#loading ??= instantiateWasm<EndgameExports>(request.binary, memory).catch(
      () => undefined,
    );
    this.#wasm = await this.#loading;
    this.#isUnfinished &&= this.#wasm !== undefined;
  }

  /** Lets this thread's search read what is solved. */
  share(request: EndgameRequest | undefined): void {
    this.#instance.wasm.useEndgames(request ? this.#address : 0);
  }

  workUntil(time: number): void {
    const wasm = this.#wasm;
    if (!wasm || !this.#isWanted) return;
    if (this.#symmetries) {
      const images = this.#address + ENDGAME_BYTES / 2;
      this.#instance.words.set(this.#symmetries.flat(), images / 4);
      wasm.reset(this.#address, this.#symmetries.length, images);
      this.#symmetries = undefined;
    }
    while (this.#isUnfinished && performance.now() < time)
      this.#isUnfinished = wasm.solveSome() !== 0;
    this.#instance.wasm.useEndgames(this.#address);
  }

  workWhileIdle(): void {
    if (!this.#isWanted || !this.#isUnfinished) return;
    this.#timer = setTimeout(() => {
      this.workUntil(performance.now() + IDLE_SLICE_MS);
      this.workWhileIdle();
    });
  }
}
