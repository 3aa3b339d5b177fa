// One thread's instance of the trainer's WASM module, `assembly/train/`.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { Area, Parameter, SAMPLE_BYTES } from '../../assembly/train/abi.js';
import { type Inputs, runIfStale } from '../../scripts/incremental.js';
import { WasmInstance, arenaAddress } from '../../web/engine/wasm/instance.js';
import { PAGE_BYTES, type WasmExports } from '../../web/engine/wasm/loader.js';

type KernelExports = Pick<WasmExports, 'clear' | 'play' | 'put' | 'setHand'>;

/** The exports of `assembly/train/index.ts`. */
interface TrainerExports extends KernelExports {
  useArea(address: number, bytes: number, threads: number, thread: number): void;
  useShape(width: number, terms: number, symmetries: number): void;
  useBoardSize(size: number): void;
  areaAddress(area: Area): number;
  keep(index: number, target: number, best: number): number;
  termSpread(term: number, count: number): number;
  learn(count: number, first: number, end: number, seed: number): void;
  step(rate: number, decay: number, epsilon: number): void;
  measure(count: number): number;
  bestMoveChances(): number;
}

export interface Shape {
  /** A multiple of 32, or 0 to fit the hand-written terms alone. */
  readonly width: number;
  readonly rows: number;
  readonly terms: number;
  readonly symmetries: number;
}

/** What all threads of one fit have in common. It can cross to a worker. */
export interface TrainerSetup {
  readonly binary: Uint8Array<ArrayBuffer>;
  readonly memory: WebAssembly.Memory;
  readonly threads: number;
  readonly shape: Shape;
}

export interface Trainer {
  readonly instance: WasmInstance;
  readonly wasm: TrainerExports;
  area(which: Area): Float32Array;
}

const areaBytes = ({ rows, width }: Shape): number => 4 * (Parameter.Rows + rows * width);

/** Only those who train need the module, so it is compiled on first use and not with the engine. */
export async function trainerBinary(): Promise<Uint8Array<ArrayBuffer>> {
  const output = 'build/trainer.wasm';
  const run = async (inputs: Inputs): Promise<void> => {
    const { compileWasm } = await import('../../scripts/compile-wasm.js');
    const part = `${output}.${process.pid}`;
    writeFileSync(part, await compileWasm('assembly/train/index.ts', 'release', inputs));
    renameSync(part, output);
  };
  await runIfStale('trainer', { output, run }, '');
  return new Uint8Array(readFileSync(output));
}

export function trainerMemory(shape: Shape, threads: number, samples: number): WebAssembly.Memory {
  const areas = (Area.Gradients + threads) * areaBytes(shape);
  const pages = Math.ceil((arenaAddress(threads) + areas + samples * SAMPLE_BYTES) / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: threads > 1 });
}

export async function openTrainer(
  { binary, memory, threads, shape }: TrainerSetup,
  thread: number,
): Promise<Trainer> {
  const instance = await WasmInstance.create(binary, memory, thread);
  const wasm = instance.wasm as unknown as TrainerExports;
  wasm.useArea(arenaAddress(threads), areaBytes(shape), threads, thread);
  wasm.useShape(shape.width, shape.terms, shape.symmetries);
  const area = (which: Area): Float32Array =>
    new Float32Array(memory.buffer, wasm.areaAddress(which), areaBytes(shape) / 4);
  return { instance, wasm, area };
}
