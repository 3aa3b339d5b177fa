// One instance of the solver's WASM module. Its callers have checked that the game fits.
import { RULE_WORDS, type Task } from '../../../../assembly/solve/abi.js';
import { PAGE_BYTES, instantiateWasm } from '../../wasm/loader.js';
import { type Shape, layoutOf, scratchBytes } from './shape.js';

/** The exports of `assembly/solve/index.ts`. */
export type SolverExports = {
  configure(pieces: number): void;
  useThread(address: number, cubeBytes: number): void;
  useLayer(pieceCount: number, attackerHand: number, defenderHand: number): void;
  useBuffers(attack: number, defence: number, capture: number, below: number): void;
  forgetFrom(defenderCount: number): void;
  layOut(classCount: number): number;
  run(task: Task, first: number, last: number): number;
  classOf(attacker: number): number;
  offsetOf(pieceCount: number, index: number): number;
  setOf(attacker: number, defender: number): number;
  packedBitOf(attacker: number, defender: number): number;
};

export interface SolverSetup {
  readonly binary: Uint8Array<ArrayBuffer>;
  readonly shape: Shape;
  /** 0 for an instance that only looks positions up. */
  readonly threads: number;
  /** Tunes when a layer's wins are followed one by one. It changes no value. */
  readonly bytesPerStraggler?: number;
}

export interface SolverModule {
  readonly wasm: SolverExports;
  readonly memory: WebAssembly.Memory;
}

/** The first instance, with a new memory. */
export async function createModule(setup: SolverSetup): Promise<SolverModule> {
  const pages = Math.ceil(layoutOf(setup.shape, setup.threads).bytes / PAGE_BYTES);
  const shared = setup.threads > 1;
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
  const wasm = await joinModule(setup, memory, 0);
  new Int32Array(memory.buffer, RULE_WORDS, setup.shape.words.length).set(setup.shape.words);
  wasm.configure(setup.shape.pieces);
  return { wasm, memory };
}

export async function joinModule(
  { binary, shape, threads }: SolverSetup,
  memory: WebAssembly.Memory,
  thread: number,
): Promise<SolverExports> {
  const wasm = await instantiateWasm<SolverExports>(binary, memory);
  wasm.useThread(layoutOf(shape, threads).threads[thread] ?? 0, scratchBytes(shape));
  return wasm;
}
