// One thread's instance of the trainer's WASM module, `assembly/train/`.
import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync, statSync } from 'node:fs';
import { Area, Parameter, SAMPLE_BYTES } from '../../assembly/train/abi.js';
import { WasmInstance, arenaAddress } from '../../web/engine/wasm/instance.js';
import { PAGE_BYTES, type WasmExports } from '../../web/engine/wasm/loader.js';

export const MAX_SAMPLES = 8_000_000;

type KernelExports = Pick<WasmExports, 'play'>;

/** The exports of `assembly/train/index.ts`. */
export interface TrainerExports extends KernelExports {
  useArea(address: number, threads: number, thread: number): void;
  useShape(width: number, terms: number, symmetries: number): void;
  useBoardSize(size: number): void;
  areaAddress(area: Area): number;
  keep(index: number, target: number, best: number): number;
  termSpread(term: number, count: number): number;
  learn(count: number, among: number, seed: number): void;
  step(rate: number, decay: number): void;
  measure(first: number, end: number): number;
  bestMoveChances(): number;
}

/** What all threads of one fit have in common. It can cross to a worker. */
export interface TrainerSetup {
  readonly binary: Uint8Array<ArrayBuffer>;
  readonly memory: WebAssembly.Memory;
  readonly threads: number;
  /** 0 to fit the hand-written terms alone. */
  readonly width: number;
  readonly terms: number;
  readonly symmetries: number;
}

export interface Trainer {
  readonly instance: WasmInstance;
  readonly wasm: TrainerExports;
}

/** Compiles the module if the engine, which has the same sources, was built since. */
export function trainerBinary(): Uint8Array<ArrayBuffer> {
  const file = 'build/trainer.wasm';
  const changed = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed(file) < changed('build/wasm.js')) {
    const part = `${file}.${process.pid}`;
    const compiler = 'node_modules/assemblyscript/bin/asc.js';
    const config = ['--config', 'assembly/train/asconfig.json', '--outFile', part];
    execFileSync(process.execPath, [compiler, ...config], { stdio: ['ignore', 2, 2] });
    renameSync(part, file);
  }
  return new Uint8Array(readFileSync(file));
}

export function trainerMemory(threads: number, samples: number): WebAssembly.Memory {
  const areas = (Area.Gradients + threads) * Parameter.Count * 4;
  const pages = Math.ceil((arenaAddress(threads) + areas + samples * SAMPLE_BYTES) / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: threads > 1 });
}

export async function openTrainer(setup: TrainerSetup, thread: number): Promise<Trainer> {
  const instance = await WasmInstance.create(setup.binary, setup.memory, thread);
  const wasm = instance.wasm as unknown as TrainerExports;
  wasm.useArea(arenaAddress(setup.threads), setup.threads, thread);
  wasm.useShape(setup.width, setup.terms, setup.symmetries);
  return { instance, wasm };
}
