// One variant in a worker of its own.
import scalarText from '#scalar-wasm';
import typeScriptSource from '#typescript-bench-source';
import wasmSource from '#wasm-bench-source';
import { fromBase64, wasmBinary } from '../engine/wasm/binary.js';
import { Supervisor } from '../engine/workers/supervisor.js';
import type { Answer, Job } from './job.js';
import type { Variant } from './terms.js';
import type { WorkerApi } from './worker-api.js';

/** A sample is never interrupted, and on a slow or busy device the first can take seconds. */
const PATIENCE_MS = 60_000;

export function codeOf(variant: Variant): Uint8Array<ArrayBuffer> {
  if (variant === 'typescript') return new TextEncoder().encode(typeScriptSource);
  return variant === 'simd' ? wasmBinary() : fromBase64(scalarText);
}

/** Adds a custom section of random bytes, or the runtime would reuse code that it compiled before. */
export function unseen(binary: Uint8Array): Uint8Array<ArrayBuffer> {
  const section = [0, 9, 0, ...Array.from({ length: 8 }, () => 256 * Math.random())];
  const copy = new Uint8Array(binary.length + section.length);
  copy.set(binary);
  copy.set(section, binary.length);
  return copy;
}

export class Runner {
  readonly variant: Variant;
  readonly #binary: Uint8Array<ArrayBuffer>;
  #worker: Supervisor<WorkerApi> | undefined;

  constructor(variant: Variant) {
    this.variant = variant;
    this.#binary = variant === 'typescript' ? new Uint8Array() : unseen(codeOf(variant));
  }

  async open(): Promise<void> {
    this.#worker = new Supervisor(this.variant === 'typescript' ? typeScriptSource : wasmSource, {
      patienceMs: PATIENCE_MS,
    });
    await this.#open().call(([api]) => api.open(this.#binary));
  }

  load(job: Job): Promise<void> {
    return this.#open().call(([api]) => api.load(job));
  }

  run(times: number): Promise<{ ms: number; answer: Answer }> {
    return this.#open().call(([api]) => api.run(times));
  }

  ping(times: number): Promise<void> {
    return this.#open().call(async ([api]) => {
      for (let time = 0; time < times; time++) await api.ping();
    });
  }

  end(): void {
    this.#worker?.end();
  }

  #open(): Supervisor<WorkerApi> {
    if (!this.#worker) throw new Error('The runner is not open.');
    return this.#worker;
  }
}
