// What the engine costs besides its search: start-up, stopping, a small solve, memory and download.
import { readFileSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { timeSolving } from '../../web/benchmark/solving.js';
import { median, sample } from '../../web/benchmark/timing.js';
import { createEngine, games, loadGame } from '../../web/boardlore-engine.js';
import { DEFAULT_TABLE_MB } from '../../web/engine/engine.js';
import { createMemory } from '../../web/engine/wasm/instance.js';
import { pick, seededRandom } from '../random.js';

const MB = 2 ** 20;

export interface Footprint {
  /** From nothing to a first move. */
  readonly startMs: number;
  /** The longest of several waits from an abort to its search's result. */
  readonly stopMs: number;
  readonly solveMs: number;
  readonly wasmMemoryMb: number;
  /** What the process grows by with a default engine whose table is full. */
  readonly processMb: number;
  readonly gzippedKb: Record<string, number>;
}

/** Call this first, while the process has no freed memory to use again. */
export async function measureFootprint(repeats: number): Promise<Footprint> {
  const game = await loadGame('sahmatloudi');
  const before = process.memoryUsage.rss();
  const engine = await createEngine();
  await engine.search(game, { timeMs: 500 });
  const processMb = (process.memoryUsage.rss() - before) / MB;
  let stopMs = 0;
  for (let stops = 0; stops < 4 * repeats; stops++) {
    const stop = new AbortController();
    const search = engine.search(game, { timeMs: Infinity, signal: stop.signal });
    await setTimeout(30 + stops);
    const { ms } = await sample(async () => (stop.abort(), (await search).nodes));
    stopMs = Math.max(stopMs, ms);
  }
  engine.dispose();

  const starts: number[] = [];
  while (starts.length < repeats) {
    const { ms } = await sample(async () => {
      const fresh = await createEngine();
      return (await fresh.search(game, { depth: 1 }).finally(() => fresh.dispose())).nodes;
    });
    starts.push(ms);
  }
  const wasmMemoryMb = createMemory(1, DEFAULT_TABLE_MB * MB).buffer.byteLength / MB;
  const solveMs = await timeSolving(repeats);
  return {
    startMs: median(starts),
    stopMs,
    solveMs,
    wasmMemoryMb,
    processMb,
    gzippedKb: downloadSizes(),
  };
}

function downloadSizes(): Record<string, number> {
  const dist = new URL(
    'dist/',
    pathToFileURL(createRequire(import.meta.url).resolve('boardlore/package.json')),
  );
  const files = [
    'boardlore.js',
    ...readdirSync(new URL('extras', dist)).map((name) => `extras/${name}`),
  ];
  const names = files.map((file) => file.replace(/-.{8}\.js$/, ''));
  return Object.fromEntries(
    names.map((name, index) => {
      const file = files[index] ?? '';
      // A game's network and its puzzles differ only in their hashes.
      const isUnique = names.indexOf(name) === names.lastIndexOf(name);
      return [isUnique ? name : file, gzipSync(readFileSync(new URL(file, dist))).length / 1000];
    }),
  );
}

/** Plays games across the catalogue on one engine, and returns the process's megabytes after each tenth. */
export async function soak(gameCount: number, onGame: (played: number) => void): Promise<number[]> {
  const engine = await createEngine();
  const random = seededRandom(1);
  const sizes: number[] = [];
  for (let played = 1; played <= gameCount; played++) {
    const game = await loadGame(pick(random, games).id);
    // An illegal move would throw.
    while (!game.result)
      game.play(
        (await engine.search(game, { level: pick(random, [1, 2, 3, 4]), seed: played })).move,
      );
    if (played % Math.ceil(gameCount / 10) === 0)
      sizes.push(Math.round(process.memoryUsage.rss() / MB));
    onGame(played);
  }
  engine.dispose();
  return sizes;
}
