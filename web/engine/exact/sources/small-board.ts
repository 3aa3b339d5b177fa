// Solves small boards on this device, each in a worker of its own, so that no search waits for them.
import type { BoardloreError } from '../../../games/errors.js';
import { rulesSignature } from '../../../games/signature.js';
import { JobQueue } from '../../../support/queue.js';
import type { Game } from '../../rules/game.js';
import { wasmBinary } from '../../wasm/binary.js';
import type { WorkerFactory } from '../../workers/thread.js';
import { Mirrors } from '../mirrors.js';
import type { MillPosition } from '../position.js';
import { questionOf } from '../question.js';
import { MAX_PAGE_BYTES } from '../solver/shape.js';
import { tableSetOf } from '../tables/table-set.js';
import { type SolverThreads, solverBinary, startSolverThreads } from '../solver/solver-thread.js';
import type { ExactSource, ProbeOptions, SourceOptions } from '../source.js';
import type { ValuedMove } from '../values.js';

/** What a worker takes before it holds a game. */
const WORKER_BYTES = 16e6;

interface Kept {
  readonly thread: SolverThreads;
  /** Unknown until the game is solved. */
  bytes?: number | undefined;
}

export function open({ createWorker }: SourceOptions): ExactSource {
  return new SmallBoards(createWorker);
}

class SmallBoards implements ExactSource {
  readonly isComplete = true;
  readonly #createWorker: WorkerFactory | undefined;
  /** One for each game, so that none waits for another's solve. */
  readonly #queues = new Map<string, JobQueue>();
  readonly #tooLarge = new Set<string>();
  /** By the signature of the rules, the oldest first. */
  readonly #kept = new Map<string, Kept>();
  #ending: BoardloreError | undefined;

  constructor(createWorker: WorkerFactory | undefined) {
    this.#createWorker = createWorker;
  }

  isReady({ ruleset }: Game): boolean {
    return this.#kept.get(rulesSignature(ruleset))?.bytes !== undefined;
  }

  async prepare(game: Game): Promise<boolean> {
    return (await this.#withSolved(game, undefined, async () => true)) ?? false;
  }

  probe(game: Game, options: ProbeOptions): Promise<readonly ValuedMove[] | undefined> {
    const question = questionOf(game, options);
    const { ownTurn, foeTurn } = question.avoided;
    // The solver keeps one image of each position, so all of them are avoided alike.
    const mirrors = ownTurn.length + foeTurn.length ? new Mirrors(game) : undefined;
    const imagesOf = (position: MillPosition): MillPosition[] => mirrors?.imagesOf(position) ?? [];
    const images = { ownTurn: ownTurn.flatMap(imagesOf), foeTurn: foeTurn.flatMap(imagesOf) };
    return this.#withSolved(game, options.signal, (thread) =>
      thread.call(([worker]) => worker.advise(question, images)),
    );
  }

  close(reason: BoardloreError): void {
    this.#ending = reason;
    for (const { thread } of this.#kept.values()) thread.end(reason);
  }

  /** `signal` withdraws a job that still waits. A solve that has begun goes on, for the next one. */
  #withSolved<T>(
    game: Game,
    signal: AbortSignal | undefined,
    job: (thread: SolverThreads) => Promise<T>,
  ): Promise<T | undefined> {
    const signature = rulesSignature(game.ruleset);
    const queue = this.#queues.get(signature) ?? new JobQueue();
    this.#queues.set(signature, queue);
    return queue.run(signal, async () => {
      if (this.#ending) throw this.#ending;
      if (this.#tooLarge.has(signature)) return undefined;
      const kept = this.#kept.get(signature) ?? {
        thread: startSolverThreads({ createWorker: this.#createWorker, isBackground: true }),
      };
      this.#kept.set(signature, kept);
      try {
        kept.bytes ??= await solveIn(kept.thread, game);
        if (kept.bytes === undefined) {
          this.#tooLarge.add(signature);
          return this.#forget(signature);
        }
        this.#keepWithinMemory(signature);
        return await job(kept.thread);
      } catch (error) {
        this.#forget(signature);
        throw error;
      }
    });
  }

  /** Evicts the oldest other games until all fit in memory. Their open jobs finish first. */
  #keepWithinMemory(wanted: string): void {
    let room = MAX_PAGE_BYTES - (this.#kept.get(wanted)?.bytes ?? 0);
    for (const [signature, { bytes }] of [...this.#kept].reverse()) {
      if (signature === wanted || bytes === undefined) continue;
      room -= bytes + WORKER_BYTES;
      if (room < 0)
        void this.#queues.get(signature)?.run(undefined, async () => this.#forget(signature));
    }
  }

  /** Only the end of its worker gives a game's memory back. */
  #forget(signature: string): undefined {
    this.#kept.get(signature)?.thread.end();
    this.#kept.delete(signature);
  }
}

/** The bytes that the solved game takes, or `undefined` if it cannot be solved here. */
async function solveIn(
  thread: SolverThreads,
  { ruleset, encoded }: Game,
): Promise<number | undefined> {
  if (ruleset.family !== 'mill') return undefined;
  const setup = {
    binary: solverBinary(),
    ...tableSetOf(ruleset),
    threads: 1,
    kernelBinary: wasmBinary(),
    kernelRules: encoded.rules,
  };
  return thread.call(([worker]) => worker.solve(setup));
}
