import type * as WorkerThreads from 'node:worker_threads';

/** Node's worker module, or `undefined` in a browser. It is not imported, so bundlers ignore it. */
export function nodeThreads(): typeof WorkerThreads | undefined {
  const { process } = globalThis as { process?: Partial<NodeJS.Process> };
  return process?.getBuiltinModule?.('node:worker_threads');
}
