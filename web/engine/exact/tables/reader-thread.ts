// The page's end of reading tables, which is done in a worker so that decoding never holds up input.
import type { BoardloreError } from '../../../games/errors.js';
import type { MillRuleset } from '../../../games/ruleset.js';
import type { Game } from '../../rules/game.js';
import { wasmBinary } from '../../wasm/binary.js';
import type { WorkerFactory } from '../../workers/thread.js';
import { positionOf } from '../position.js';
import { questionOf } from '../question.js';
import { valueOf } from '../solver/outcome.js';
import { type SolverThreads, solverBinary, startSolverThreads } from '../solver/solver-thread.js';
import type { ProbeOptions } from '../source.js';
import type { ValuedMove } from '../values.js';
import type { TableSet } from './format.js';
import type { Location } from './location.js';
import type { Subject } from './reader.js';
import { tableSetOf } from './table-set.js';

/** No search waits this long, and a slow phone decodes for seconds near the limit on quiet turns. */
const PATIENCE_MS = 20_000;

const sets = new WeakMap<MillRuleset, TableSet>();

export class ReaderThread {
  readonly #thread: SolverThreads;

  constructor(createWorker: WorkerFactory | undefined) {
    this.#thread = startSolverThreads({
      createWorker,
      isBackground: true,
      patienceMs: PATIENCE_MS,
    });
    const binaries = { solver: solverBinary(), kernel: wasmBinary() };
    this.#thread.tell(([worker]) => worker.startReading(binaries));
  }

  get isAlive(): boolean {
    return this.#thread.isAlive;
  }

  async probe(
    location: Location,
    game: Game,
    options: ProbeOptions,
  ): Promise<ValuedMove[] | undefined> {
    const [subject, question] = [subjectOf(location, game), questionOf(game, options)];
    return valueOf(await this.#thread.call(([worker]) => worker.read(subject, question)));
  }

  /** A failure will show in the probe that follows. */
  prefetch(location: Location, game: Game): void {
    this.#thread.tell(([worker]) => worker.prefetch(subjectOf(location, game), positionOf(game)));
  }

  end(reason: BoardloreError): void {
    this.#thread.end(reason);
  }
}

function subjectOf(location: Location, game: Game): Subject {
  const ruleset = game.ruleset as MillRuleset;
  const set = sets.get(ruleset) ?? tableSetOf(ruleset);
  sets.set(ruleset, set);
  return { location, set, kernelRules: game.encoded.rules };
}
