// Solves small boards on this device, each in a worker of its own, so that no search waits for them.
import type { BoardloreError } from '../../../games/errors.js';
import { rulesSignature } from '../../../games/signature.js';
import { JobQueue } from '../../../support/queue.js';
import type { Game } from '../../rules/game.js';
import { wasmBinary } from '../../wasm/binary.js';
import type { WorkerFactory } from '../../workers/thread.js';
import { Mirrors } from '../mirrors.js';
import { type MillPosition, positionOf, repeatedPositions } from '../position.js';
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
  readonly #queue = new JobQueue();
  readonly #tooLarge = new Set<string>();
  /** By the signature of the rules, the oldest first. */
  readonly #kept = new Map<string, Kept>();
  #ending: BoardloreError | undefined;

  constructor(createWorker: WorkerFactory | undefined) {
    this.#createWorker = createWorker;
  }

  async prepare(game: Game): Promise<boolean> {
    return (await this.#withSolved(game, undefined, async () => true)) ?? false;
  }

  probe(game: Game, { prefers, signal }: ProbeOptions): Promise<readonly ValuedMove[] | undefined> {
    const repeated = repeatedPositions(game);
    const mirrors = repeated.length ? new Mirrors(game) : undefined;
    // The solver keeps one image of each position, so all of them are avoided alike.
    const images = (isOwnTurn: boolean): MillPosition[] =>
      repeated
        .filter(({ turn }) => (turn === game.turn) === isOwnTurn)
        .flatMap(({ position }) => mirrors?.imagesOf(position) ?? []);
    const avoided = { ownTurn: images(true), foeTurn: images(false) };
    return this.#withSolved(game, signal, (thread) =>
      thread.call(([worker]) => worker.advise(positionOf(game), prefers, avoided)),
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
    return this.#queue.run(signal, async () => {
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
        this.#keepWithinMemory();
        return await job(kept.thread);
      } catch (error) {
        this.#forget(signature);
        throw error;
      }
    });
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
