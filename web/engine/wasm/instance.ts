// One WASM instance with typed access to its memory. Its callers have checked all input.
import {
  ARENA_BYTES,
  ENDGAME_BYTES,
  LINE_WORDS,
  POSITION_BYTES,
  SHARED_BYTES,
} from '../../../assembly/abi.js';
import { PAGE_BYTES, type SearchHost, type WasmExports, instantiateWasm } from './loader.js';

/** A position with all that is needed to go on from it, in a form that can cross to a worker. */
export interface EncodedPosition {
  readonly rules: Int32Array;
  readonly position: Uint8Array;
  /** The keys of the earlier positions that could still recur, oldest first. */
  readonly history: BigUint64Array;
}

export interface ScoredLine {
  readonly score: number;
  readonly moves: readonly number[];
}

export function arenaAddress(thread: number): number {
  return SHARED_BYTES + thread * ARENA_BYTES;
}

/** Room for the arenas of `threads` instances and, if they search, their tables. It never grows. */
export function createMemory(threads: number, tableBytes: number): WebAssembly.Memory {
  const pages = (arenaAddress(threads) + (tableBytes && tableBytes + ENDGAME_BYTES)) / PAGE_BYTES;
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: threads > 1 });
}

const NO_SEARCH: SearchHost = { poll: () => true, report: () => undefined };

export class WasmInstance {
  readonly wasm: WasmExports;
  readonly memory: WebAssembly.Memory;
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
  readonly #keys: BigUint64Array;
  #rules: Int32Array = new Int32Array();

  static async create(
    binary: Uint8Array<ArrayBuffer>,
    memory = createMemory(1, 0),
    thread = 0,
    host = NO_SEARCH,
  ): Promise<WasmInstance> {
    const wasm = await instantiateWasm(binary, memory, host);
    wasm.attach(arenaAddress(thread), Number(thread === 0));
    return new WasmInstance(wasm, memory);
  }

  private constructor(wasm: WasmExports, memory: WebAssembly.Memory) {
    this.wasm = wasm;
    this.memory = memory;
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
    this.#keys = new BigUint64Array(memory.buffer);
  }

  /** Sets the kernel up for `rules`, and returns whether they differ from those before. */
  configure(rules: Int32Array): boolean {
    const old = this.#rules;
    this.#rules = rules;
    if (
      old === rules ||
      (old.length === rules.length && old.every((word, at) => word === rules[at]))
    ) {
      return false;
    }
    this.words.set(rules, this.wasm.listAddress() / 4);
    const taken = this.wasm.configure();
    if (taken !== rules.length)
      throw new Error(`The kernel read ${taken} of ${rules.length} rule words.`);
    return true;
  }

  get position(): Uint8Array {
    const address = this.wasm.positionAddress();
    return this.bytes.slice(address, address + POSITION_BYTES);
  }

  set position(position: Uint8Array) {
    this.bytes.set(position, this.wasm.positionAddress());
  }

  setHistory(keys: BigUint64Array): void {
    this.#keys.set(keys, this.wasm.historyAddress() / 8);
    this.wasm.setHistoryLength(keys.length);
  }

  /** The first `length` words of the list that the last call left. */
  list(length: number): number[] {
    return this.#wordsAt(this.wasm.listAddress() / 4, length);
  }

  legalMoves(): number[] {
    return this.list(this.wasm.listLegalMoves());
  }

  lines(count: number): ScoredLine[] {
    return Array.from({ length: count }, (_, index) => {
      const start = this.wasm.linesAddress() / 4 + index * LINE_WORDS;
      const [score = 0, length = 0] = this.#wordsAt(start, 2);
      return { score, moves: this.#wordsAt(start + 2, length) };
    });
  }

  #wordsAt(start: number, length: number): number[] {
    // Several times quicker than `Array.from`, and a solved game lists millions of moves.
    const words = [];
    for (let at = start; at < start + length; at++) words.push(this.words[at] ?? 0);
    return words;
  }
}
