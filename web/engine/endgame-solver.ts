// Shares a worker's time between the endgame solver and everything else.
import type { EndgameTask } from './endgames.js';
import type { Machine } from './machine.js';

/** Short, because a search that arrives meanwhile has to wait. */
const IDLE_SLICE_MS = 3;

export class EndgameSolver {
  readonly #machine: Machine;
  readonly #address: number;
  #key: string | undefined;
  #isUnfinished = false;
  #isWanted = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(machine: Machine, address: number) {
    this.#machine = machine;
    this.#address = address;
  }

  /** Turns to the tables of the rules just configured, or away from all. Only one thread does this. */
  prepare(task: EndgameTask | undefined): void {
    clearTimeout(this.#timer);
    this.#isWanted = task !== undefined;
    if (!task || task.key === this.#key) return;
    const { wasm, words } = this.#machine;
    this.share(task);
    words.set(task.symmetries.flat(), wasm.listAddress() / 4);
    wasm.resetEndgames(task.symmetries.length);
    this.#key = task.key;
    this.#isUnfinished = true;
  }

  /** Lets this thread's search read what is solved. */
  share(task: EndgameTask | undefined): void {
    this.#machine.wasm.useEndgames(task ? this.#address : 0);
  }

  /** Returns whether there is more to do. */
  workUntil(time: number): boolean {
    while (this.#isWanted && this.#isUnfinished && performance.now() < time) {
      this.#isUnfinished = this.#machine.wasm.solveEndgames() !== 0;
    }
    return this.#isWanted && this.#isUnfinished;
  }

  workWhileIdle(): void {
    if (!this.#isWanted || !this.#isUnfinished) return;
    this.#timer = setTimeout(() => {
      this.workUntil(performance.now() + IDLE_SLICE_MS);
      this.workWhileIdle();
    });
  }
}
