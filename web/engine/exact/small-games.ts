// Keeps small games solved, each in a worker of its own, so that no search waits for them.
import { BoardloreError } from '../../games/errors.js';
import { rulesSignature } from '../../games/signature.js';
import type { MillRuleset } from '../../games/ruleset.js';
import { say } from '../../locales/en/errors.js';
import { wasmBinary } from '../wasm/binary.js';
import type { Game } from '../rules/game.js';
import { JobQueue } from '../../support/queue.js';
import type { WorkerFactory } from '../workers/thread.js';
import type { Advice } from './advice.js';
import { positionOf } from './position.js';
import { MAX_PAGE_BYTES, shapeOf } from './solver/shape.js';
import { SolverThread, solverBinary } from './solver/solver-thread.js';

/** A browser doesn't tell when it kills a worker, and the solver is too busy to send signs of life. */
const PATIENCE_MS = 120_000;
/** What a worker takes before it holds a game. */
const WORKER_BYTES = 16e6;

interface Kept {
  readonly thread: SolverThread;
  /** Unknown until the game is solved. */
  bytes?: number | undefined;
}

export class SmallGames {
  readonly #createWorker: WorkerFactory | undefined;
  readonly #queue = new JobQueue();
  readonly #tooLarge = new Set<string>();
  /** By the signature of the rules, the oldest first. */
  readonly #kept = new Map<string, Kept>();
  #ending: BoardloreError | undefined;

  constructor(createWorker: WorkerFactory | undefined) {
    this.#createWorker = createWorker;
  }

  hasSolved({ ruleset }: Game): boolean {
    return this.#kept.get(rulesSignature(ruleset))?.bytes !== undefined;
  }

  /** `signal` withdraws a question that still waits. A solve that has begun goes on, for the next one. */
  async advise(game: Game, prefers: boolean, signal: AbortSignal | undefined): Promise<Advice> {
    const { ruleset } = game;
    if (ruleset.family !== 'mill') return undefined;
    const signature = rulesSignature(ruleset);
    return this.#queue.run(signal, async () => {
      if (this.#ending) throw this.#ending;
      if (this.#tooLarge.has(signature)) return undefined;
      const kept = this.#kept.get(signature) ?? { thread: new SolverThread(this.#createWorker) };
      this.#kept.set(signature, kept);
      const watchdog = setTimeout(() => {
        const reason = say('workerSilent');
        kept.thread.end(new BoardloreError('worker-failed', say('workerFailed', { reason })));
      }, PATIENCE_MS);
      (watchdog as { unref?(): void }).unref?.();
      try {
        kept.bytes ??= await solveIn(kept.thread, ruleset, game);
        if (kept.bytes === undefined) {
          this.#tooLarge.add(signature);
          return this.#forget(signature);
        }
        this.#keepWithinMemory();
        return await kept.thread.call((api) => api.advise(positionOf(game), prefers));
      } catch (error) {
        this.#forget(signature);
        throw error;
      } finally {
        clearTimeout(watchdog);
      }
    });
  }

  end(reason: BoardloreError): void {
    this.#ending = reason;
    for (const { thread } of this.#kept.values()) thread.end(reason);
  }

  /** The newest game always fits. */
  #keepWithinMemory(): void {
    let room = MAX_PAGE_BYTES + WORKER_BYTES;
    for (const [signature, { bytes = 0 }] of [...this.#kept].reverse()) {
      room -= bytes + WORKER_BYTES;
      if (room < 0) this.#forget(signature);
    }
  }

  /** Only the end of its worker gives a game's memory back. */
  #forget(signature: string): undefined {
    this.#kept.get(signature)?.thread.end();
    this.#kept.delete(signature);
  }
}

function solveIn(
  thread: SolverThread,
  ruleset: MillRuleset,
  { encoded }: Game,
): Promise<number | undefined> {
  const setup = {
    binary: solverBinary(),
    shape: shapeOf(ruleset),
    threads: 1,
    kernelBinary: wasmBinary(),
    kernelRules: encoded.rules,
  };
  return thread.call((api) => api.solve(setup));
}
