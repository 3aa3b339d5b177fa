// A game's tables in a cache folder: solving what is missing, and looking positions up.
//
//   const game = await loadGame('nine-mens-morris', { moves: 'd2 d6' });
//   const oracle = await openOracle(game);
//   oracle.valueOf(positionOf(game)); // 'draw'
import { mkdirSync, statfsSync } from 'node:fs';
import { MAX_POINTS } from '../../../assembly/solve/abi.js';
import { wasmBinary } from '../../engine/wasm/binary.js';
import type { Game } from '../../engine/rules/game.js';
import { createModule } from '../../engine/exact/solver/module.js';
import { Oracle } from '../../engine/exact/oracle.js';
import { codedBytes } from '../../engine/exact/solver/layers.js';
import { layoutOf } from '../../engine/exact/solver/shape.js';
import { solverBinary, startSolverThreads } from '../../engine/exact/solver/solver-thread.js';
import { type SolveProgress, Solver } from '../../engine/exact/solver/solver.js';
import type { Helper } from '../../engine/exact/solver/sweep.js';
import { FolderStore } from '../../engine/exact/tables/folder-store.js';
import type { TableSet } from '../../engine/exact/tables/format.js';
import { tableSetOf } from '../../engine/exact/tables/table-set.js';
import { Tables } from '../../engine/exact/tables/tables.js';
import { WasmInstance } from '../../engine/wasm/instance.js';
import { symmetriesOf } from '../../games/board.js';
import { attempt } from '../attempt.js';
import { UsageError } from '../cli.js';

export { positionOf } from '../../engine/exact/position.js';

export const DEFAULT_CACHE = 'runs/tables';
/** All that 32-bit WASM can address. */
const MAX_MEMORY_BYTES = 2 ** 32;
/** 1 GB of decoded blocks, for tools that look at millions of positions. */
const TOOL_BLOCKS = 2 ** 16;

function formatBytes(bytes: number): string {
  const units = ['kB', 'MB', 'GB', 'TB', 'PB', 'EB'];
  const power = Math.min(units.length, Math.max(1, Math.floor(Math.log10(bytes) / 3)));
  return `${Number((bytes / 1000 ** power).toPrecision(2))} ${units[power - 1]}`;
}

/** Refuses a game that is of another family, or too large. */
function solvableSet({ ruleset, points }: Game, threads = 1): TableSet {
  if (ruleset.family !== 'mill')
    throw new UsageError(`Only mill games can be solved, and ${ruleset.name} is not one.`);
  if (points.length > MAX_POINTS) {
    const bits = positionCount(points.length, ruleset.pieces) / symmetriesOf(ruleset).length;
    throw new UsageError(
      `${ruleset.name} is too large: it has ${points.length} points, and the limit is ${MAX_POINTS}. ` +
        `Its moving phase alone would need ${formatBytes(bits / 8)} of tables.`,
    );
  }
  const set = tableSetOf(ruleset);
  const { bytes } = layoutOf(set.shape, threads);
  if (bytes > MAX_MEMORY_BYTES) {
    throw new UsageError(
      `${ruleset.name} is too large: with so few symmetries it would need ${formatBytes(bytes)} ` +
        `of memory, and the limit is ${formatBytes(MAX_MEMORY_BYTES)}.`,
    );
  }
  return set;
}

/** How many positions the solver stores: every set of the defender's for each set of the attacker's. */
function positionCount(pointCount: number, pieces: number): number {
  let total = 0;
  for (let count = 0, sets = 1; count <= pieces; sets *= (pointCount - count) / ++count)
    total += sets * 2 ** (pointCount - count);
  return total;
}

export async function solveInto(
  game: Game,
  cache: string,
  threads: number,
  onProgress?: (progress: SolveProgress) => void,
): Promise<void> {
  const setup = { ...solvableSet(game, threads), binary: solverBinary(), threads };
  const module = await createModule(setup);
  const workers = Array.from({ length: threads - 1 }, () => startSolverThreads({}));
  const helpers = workers.map(
    (worker): Helper =>
      (sweep, taken) =>
        worker.call(([api]) => api.help(sweep, taken)),
  );
  try {
    const solver = new Solver(setup, module, new FolderStore(cache), helpers);
    const missing = await solver.missingLayers();
    checkRoom(cache, codedBytes(setup.shape, missing));
    for (const [index, worker] of workers.entries())
      await worker.call(([api]) => api.join(setup, module.memory, index + 1));
    await solver.solve(missing, onProgress);
  } finally {
    for (const worker of workers) worker.end();
  }
}

function checkRoom(cache: string, bytes: number): void {
  const { bavail, bsize } = attempt('write to', cache, () => {
    mkdirSync(cache, { recursive: true });
    return statfsSync(cache);
  });
  const free = bavail * bsize;
  if (bytes > free) {
    throw new UsageError(
      `The disk of ${cache} is too full: the tables need about ${formatBytes(bytes)} more, and ${formatBytes(free)} is free.`,
    );
  }
}

/** The exact values of a game that has been solved into `cache`. Files are read as they are needed. */
export async function openOracle(
  game: Game,
  cache = DEFAULT_CACHE,
  decodedBlocks = TOOL_BLOCKS,
): Promise<Oracle> {
  const store = new FolderStore(cache);
  const tables = await Tables.open(solvableSet(game), store, solverBinary(), decodedBlocks);
  const kernel = await WasmInstance.create(wasmBinary());
  kernel.configure(game.encoded.rules);
  return new Oracle(tables, kernel);
}
