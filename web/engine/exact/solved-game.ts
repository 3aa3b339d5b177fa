// A small game, solved in memory, and perfect play in it.
import { WasmInstance } from '../wasm/instance.js';
import { Adviser } from './adviser.js';
import { MemoryStore } from './tables/memory-store.js';
import { codedBytes, layersOf } from './solver/layers.js';
import { type SolverSetup, createModule } from './solver/module.js';
import { Oracle } from './oracle.js';
import type { MillPosition } from './position.js';
import type { ByTurn, Question } from './question.js';
import { MAX_PAGE_BYTES, layoutOf } from './solver/shape.js';
import { type Sides, Solver } from './solver/solver.js';
import { Tables } from './tables/tables.js';
import type { ValuedMove } from './values.js';

export interface SolvedGameSetup extends SolverSetup {
  readonly kernelBinary: Uint8Array<ArrayBuffer>;
  readonly kernelRules: Int32Array;
}

export class SolvedGame {
  readonly oracle: Oracle;
  /** The size of the solver's memory and the tables together. */
  readonly bytes: number;
  readonly #solver: Solver;

  /** `undefined` if it would take too much memory. */
  static async create(
    setup: SolvedGameSetup,
    onWork?: () => void,
  ): Promise<SolvedGame | undefined> {
    const bytes = layoutOf(setup.shape, 1).bytes + codedBytes(setup.shape);
    if (bytes > MAX_PAGE_BYTES) return undefined;
    const store = new MemoryStore();
    const solver = new Solver(setup, await createModule(setup), store, [], onWork);
    await solver.solve(layersOf(setup.shape));
    const kernel = await WasmInstance.create(setup.kernelBinary);
    kernel.configure(setup.kernelRules);
    const oracle = new Oracle(await Tables.open(setup, store, setup.binary), kernel);
    return new SolvedGame(oracle, solver, bytes);
  }

  private constructor(oracle: Oracle, solver: Solver, bytes: number) {
    this.bytes = bytes;
    this.oracle = oracle;
    this.#solver = solver;
  }

  /** `avoided` has every mirror image of the positions that the question says to avoid. */
  advise(question: Question, avoided: ByTurn): Promise<ValuedMove[] | undefined> {
    return new Adviser(this.oracle).advise(question, ({ position }, wins) =>
      this.#quickest(position, wins, avoided),
    );
  }

  /**
   * A winner who always heads for the next removal repeats nothing more, and wastes no quiet turn.
   * None if every way there leads through an avoided position.
   */
  async #quickest(
    position: MillPosition,
    wins: readonly ValuedMove[],
    avoided: ByTurn,
  ): Promise<ValuedMove[]> {
    const { oracle } = this;
    const sides = (attacker: number, defender: number): Sides => ({
      attacker: oracle.tables.reorder(attacker),
      defender: oracle.tables.reorder(defender),
    });
    const results = wins.map((win) => {
      const { own, foe } = oracle.after(position, win.move);
      return { win, ...sides(foe, own) };
    });
    const quickest = await this.#solver.nearestToRemoval(results, {
      attacks: avoided.ownTurn.map(({ own, foe }) => sides(own, foe)),
      defences: avoided.foeTurn.map(({ own, foe }) => sides(foe, own)),
    });
    return quickest.map(({ win }) => win);
  }
}
