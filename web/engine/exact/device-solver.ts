// Solves a large game in a browser, onto the visitor's own disk.
import type { BoardloreError } from '../../games/errors.js';
import type { MillRuleset } from '../../games/ruleset.js';
import { abortReason, throwIfAborted } from '../../support/compat.js';
import { PAGE_BYTES } from '../wasm/loader.js';
import { type WorkerFactory, canShareMemory } from '../workers/thread.js';
import { codedBytes, layersOf, secondsFor } from './solver/layers.js';
import { valueOf } from './solver/outcome.js';
import { layoutOf } from './solver/shape.js';
import { solverBinary, startSolverThreads } from './solver/solver-thread.js';
import type { DiskNotice } from './solver/worker.js';
import { DiskStore, hasDisk } from './tables/disk-store.js';
import { LayerPlan, type TableSet, checkManifest } from './tables/format.js';
import { tablesError } from './tables/store.js';
import { tableSetOf } from './tables/table-set.js';
import { TABLES_CHANGED } from './values.js';

export interface DeviceStatus {
  /** `running` also if it is another tab that solves. */
  readonly state: 'unsolved' | 'begun' | 'running' | 'solved';
  /** What the tables take on the disk at present. */
  readonly storedBytes: number;
  /** What the rest of the solve takes. `seconds` and `diskBytes` are estimates. */
  readonly needs: {
    readonly seconds: number;
    readonly memoryBytes: number;
    readonly diskBytes: number;
    readonly threads: number;
  };
  /** Why this device cannot solve it. */
  readonly obstacle: BoardloreError | undefined;
}

export interface DeviceSolveOptions {
  /** Stops the solve. The next one goes on from there. */
  readonly signal?: AbortSignal | undefined;
  /** `done` goes from 0 to 1. */
  readonly onProgress?: ((progress: { done: number; secondsLeft: number }) => void) | undefined;
  readonly createWorker?: WorkerFactory | undefined;
}

const MAX_THREADS = 32;
/** Threads wait for memory and for each other, so each further one adds only this much. */
const THREAD_YIELD = 0.7;
/** The system and the browser need the rest. */
const MEMORY_SHARE = 0.6;
/** A device that is short of memory can stand still for a while, and a long solve is worth the wait. */
const PATIENCE_MS = 60_000;

/** One game's tables on this device. */
export class DeviceTables {
  readonly #set: TableSet;
  readonly #store = new DiskStore();
  readonly #lock: string;
  readonly #threads = canShareMemory() ? Math.min(navigator.hardwareConcurrency, MAX_THREADS) : 1;

  /** @internal Use `deviceTables`. */
  constructor(ruleset: MillRuleset) {
    this.#set = tableSetOf(ruleset);
    this.#lock = this.#store.placeOf(this.#set.folder);
  }

  async status(): Promise<DeviceStatus> {
    const { shape } = this.#set;
    const threads = this.#threads;
    const files = await this.#list();
    const storedBytes = [...(files?.values() ?? [])].reduce((sum, size) => sum + size, 0);
    const missing = layersOf(shape).filter(
      (layer) => !files?.get(new LayerPlan(this.#set, layer).pathOf(0)),
    );
    const needs = {
      seconds: secondsFor(shape, missing) / (1 + THREAD_YIELD * (threads - 1)),
      memoryBytes: layoutOf(shape, threads).bytes,
      diskBytes: codedBytes(shape, missing),
      threads,
    };
    if (!files)
      return { state: 'unsolved', storedBytes, needs, obstacle: tablesError('noDisk', {}) };
    // Newer browsers only, which `#list` has tested for.
    const { held = [] } = await navigator.locks.query();
    const isWhole = await checkManifest(new DiskStore(), this.#set).then(
      () => !missing.length,
      () => false,
    );
    const stored = isWhole ? 'solved' : files.size ? 'begun' : 'unsolved';
    const state = held.some(({ name }) => name === this.#lock) ? 'running' : stored;
    const obstacle = state === 'running' ? undefined : await obstacleTo(needs);
    return { state, storedBytes, needs, obstacle };
  }

  /** Solves what is missing or damaged. */
  async solve(options: DeviceSolveOptions = {}): Promise<void> {
    const { obstacle } = await this.status();
    if (obstacle) throw obstacle;
    // Without this a browser may clear the tables when its disk fills. A refusal is no obstacle.
    navigator.storage.persist?.().catch(() => undefined);
    await this.#alone(() => this.#solve(options));
  }

  delete(): Promise<void> {
    return this.#alone(() => this.#store.delete(this.#set.folder));
  }

  /** `undefined` where a page may keep no files, as in some private windows. */
  async #list(): Promise<Map<string, number> | undefined> {
    // Newer browsers only.
    if (!hasDisk() || !navigator.locks) return undefined;
    return this.#store.list(this.#set.folder).catch(() => undefined);
  }

  async #alone(job: () => Promise<void>): Promise<void> {
    // Newer browsers only, which `#list` has tested for.
    await navigator.locks.request(this.#lock, { ifAvailable: true }, (lock) =>
      lock ? job() : Promise.reject(tablesError('otherTab', { game: this.#set.name })),
    );
    dispatchEvent(new Event(TABLES_CHANGED));
  }

  async #solve({ signal, onProgress, createWorker }: DeviceSolveOptions): Promise<void> {
    throwIfAborted(signal);
    const setup = { ...this.#set, binary: solverBinary(), threads: this.#threads };
    const onNotice = (content: unknown): void => {
      const notice = content as DiskNotice;
      if ('progress' in notice) {
        const { done, secondsLeft } = notice.progress;
        return onProgress?.({ done, secondsLeft });
      }
      // A failure ends the group, and so rejects the solve.
      group
        .call(async ([leader, ...helpers]) => {
          const changes = await Promise.all(helpers.map((each) => each.help(...notice.help)));
          await leader.helped(changes.reduce((sum, changed) => sum + changed));
        })
        .catch(() => undefined);
    };
    const count = setup.threads;
    const group = startSolverThreads({ count, createWorker, onNotice, patienceMs: PATIENCE_MS });
    const stop = (): void => void group.end();
    signal?.addEventListener('abort', stop);
    try {
      const outcome = await group.call(async ([leader, ...helpers]) => {
        const memory = await leader.lead(setup);
        await Promise.all(helpers.map((each, at) => memory && each.join(setup, memory, at + 1)));
        return leader.solveOnDisk(setup);
      });
      valueOf(outcome);
    } catch (error) {
      throw signal?.aborted ? abortReason(signal) : error;
    } finally {
      signal?.removeEventListener('abort', stop);
      stop();
    }
  }
}

async function obstacleTo({
  memoryBytes,
  diskBytes,
}: DeviceStatus['needs']): Promise<BoardloreError | undefined> {
  const inMb = (bytes: number): number => Math.max(0, Math.round(bytes / 1e6));
  if (!hasMemory(memoryBytes)) return tablesError('littleMemory', { needed: inMb(memoryBytes) });
  // Newer browsers only: in the others a full disk shows when it is written to.
  const { quota = Infinity, usage = 0 } = (await navigator.storage.estimate?.()) ?? {};
  if (quota - usage >= diskBytes) return undefined;
  return tablesError('littleDisk', { needed: inMb(diskBytes), free: inMb(quota - usage) });
}

/** Only some browsers tell the device's memory. Others refuse to reserve what they would not give. */
function hasMemory(bytes: number): boolean {
  const { deviceMemory = Infinity } = navigator as { deviceMemory?: number };
  if (bytes > MEMORY_SHARE * deviceMemory * 2 ** 30) return false;
  try {
    const pages = Math.ceil(bytes / PAGE_BYTES);
    return new WebAssembly.Memory({ initial: pages, maximum: pages }).buffer.byteLength >= bytes;
  } catch {
    return false;
  }
}
