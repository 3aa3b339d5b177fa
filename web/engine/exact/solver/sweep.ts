// Runs one task for every class or block of a layer, in chunks that the threads share out.
import type { Task } from '../../../../assembly/solve/abi.js';
import type { Layer } from './layers.js';
import type { SolverExports } from './module.js';

/** Addresses; `assembly/solve/tasks.ts` says what each holds. */
export interface Buffers {
  readonly attack: number;
  readonly defence: number;
  readonly capture: number;
  readonly below: number;
}

export interface Sweep {
  readonly task: Task;
  readonly layer: Layer;
  readonly buffers: Buffers;
  /** Of the classes, or of the blocks. */
  readonly count: number;
  readonly isDescending: boolean;
}

/** Another thread on the same memory. */
export type Helper = (sweep: Sweep, taken: Int32Array) => Promise<number>;

const RUNS = 512;

/** Takes chunks from the shared counter `taken` until none is left. Returns about how much changed. */
export function workOn(
  wasm: SolverExports,
  sweep: Sweep,
  taken: Int32Array,
  onRun?: () => void,
): number {
  const { task, layer, buffers, count, isDescending } = sweep;
  const length = Math.ceil(count / RUNS);
  const place = (index: number): number => (isDescending ? count - 1 - index : index);
  wasm.useLayer(layer.pieceCount, layer.attackerHand, layer.defenderHand);
  wasm.useBuffers(buffers.attack, buffers.defence, buffers.capture, buffers.below);
  for (let changed = 0; ;) {
    const first = Atomics.add(taken, 0, length);
    if (first >= count) return changed;
    onRun?.();
    changed += wasm.run(task, place(first), place(Math.min(first + length, count) - 1));
  }
}
