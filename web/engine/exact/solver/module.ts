// One instance of the solver's WASM module. Its callers have checked that the game fits.
import {
  BLOCK_BYTES,
  FIXED_BYTES,
  RULE_WORDS,
  SLOT_BYTES,
  THREAD_LIST_BYTES,
  type Task,
} from '../../../../assembly/solve/abi.js';
import { PAGE_BYTES, instantiateWasm } from '../../wasm/loader.js';
import type { TableSet } from '../tables/format.js';
import { layoutOf, scratchBytes } from './shape.js';

/** The exports of `assembly/solve/index.ts`. */
export type SolverExports = {
  fillTables(): void;
  configure(pieces: number): void;
  useThread(address: number, cubeBytes: number): void;
  useLayer(pieceCount: number, attackerHand: number, defenderHand: number): void;
  useBuffers(attack: number, defence: number, capture: number, below: number): void;
  forgetFrom(defenderCount: number): void;
  countBlock(layer: number, block: number): void;
  decodeBlock(slot: number, to: number, bytes: number, cubeBytes: number, block: number): void;
  run(task: Task, first: number, last: number): number;
  classOf(attacker: number): number;
  setOf(attacker: number, defender: number): number;
};

export interface SolverSetup extends TableSet {
  readonly binary: Uint8Array<ArrayBuffer>;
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
  wasm.fillTables();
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

/** An instance that only decodes. `capacity` decoded blocks fit after its one slot. */
export interface Decoder extends SolverModule {
  readonly slot: number;
  readonly capacity: number;
}

export async function createDecoder(
  binary: Uint8Array<ArrayBuffer>,
  capacity: number,
): Promise<Decoder> {
  const slot = FIXED_BYTES + THREAD_LIST_BYTES;
  const pages = Math.ceil((slot + SLOT_BYTES + capacity * BLOCK_BYTES) / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  const wasm = await instantiateWasm<SolverExports>(binary, memory);
  wasm.useThread(FIXED_BYTES, 0);
  wasm.fillTables();
  return { wasm, memory, slot, capacity };
}

export function fillSlot({ buffer }: WebAssembly.Memory, slot: number, coded: Uint8Array): void {
  new DataView(buffer).setUint32(slot, coded.length, true);
  new Uint8Array(buffer, slot + 4, coded.length).set(coded);
}
