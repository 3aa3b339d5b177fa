// Costs other than throughput: size, start-up, latency and memory.
import { gzip } from 'pako';
import { DEFAULT_TABLE_MB, createEngine } from '../engine/engine.js';
import { type Game, loadGame } from '../engine/rules/game.js';
import { createMemory } from '../engine/wasm/instance.js';
import { throwIfAborted } from '../support/compat.js';
import { type Runner, codeOf, unseen } from './runner.js';
import { median } from './statistics.js';
import type { CostId, Variant } from './terms.js';
import { wasmSubject } from './wasm-subject.js';

export type NoteCost = (cost: CostId, variant: Variant, value: number) => void;

const REPEATS = 5;
const PINGS = 100;
const CALLS = 1_000_000;

export async function msOf(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function medianMs(work: () => unknown): Promise<number> {
  const times: number[] = [];
  while (times.length < REPEATS) times.push(await msOf(work));
  return median(times);
}

/** The smallest step of the clock, which browsers coarsen. */
export function timerStep(): number {
  const step = (): number => {
    const began = performance.now();
    let now = began;
    while (now === began) now = performance.now();
    return now - began;
  };
  return Math.min(step(), step(), step());
}

export async function measureVariant(runner: Runner, note: NoteCost): Promise<void> {
  const { variant } = runner;
  const code = codeOf(variant);
  note('bytes', variant, code.length / 1000);
  note('gzipped', variant, gzip(code).length / 1000);
  note('roundTrip', variant, (1000 * (await medianMs(() => runner.ping(PINGS)))) / PINGS);
  if (variant === 'typescript') return;

  note('compile', variant, await medianMs(() => WebAssembly.compile(unseen(code))));
  const module = await WebAssembly.compile(code);
  const imports = {
    env: { memory: createMemory(1, 0) },
    control: { poll: () => 0, report: () => 0 },
  };
  note('instantiate', variant, await medianMs(() => WebAssembly.instantiate(module, imports)));
  const { listAddress } = (await wasmSubject(code, 0)).instance.wasm;
  const callMany = (): number => {
    let sum = 0;
    for (let call = 0; call < CALLS; call++) sum ^= listAddress();
    return sum;
  };
  note('call', variant, (1e6 * (await medianMs(callMany))) / CALLS);
}

/** These are of the engine as it ships. */
export async function measureEngine(
  game: Game,
  note: NoteCost,
  signal: AbortSignal | undefined,
): Promise<void> {
  note('memory', 'simd', createMemory(1, DEFAULT_TABLE_MB * 2 ** 20).buffer.byteLength / 2 ** 20);
  const firstMove = async (): Promise<void> => {
    const fresh = await createEngine();
    await fresh.search(game, { depth: 1, seed: 1, signal }).finally(() => fresh.dispose());
  };
  note('firstMove', 'simd', await medianMs(firstMove));

  const engine = await createEngine();
  try {
    const stops: number[] = [];
    while (stops.length < REPEATS) {
      throwIfAborted(signal);
      const stop = new AbortController();
      let search!: Promise<unknown>;
      await new Promise((onProgress, onFailure) => {
        search = engine.search(game, {
          timeMs: Infinity,
          seed: 1,
          signal: stop.signal,
          onProgress,
        });
        search.catch(onFailure);
      });
      stops.push(await msOf(() => (stop.abort(), search)));
    }
    note('stop', 'simd', Math.max(...stops));

    const small = await loadGame('six-mens-morris');
    const solve = async (): Promise<void> => {
      const value = (await engine.solve(small, { signal }))?.value;
      if (value !== 'draw')
        throw new Error(`Six Men’s Morris was solved as ${value}, but is a draw.`);
    };
    note('retrograde', 'simd', await msOf(solve));
  } finally {
    engine.dispose();
  }
}
