// A small game, solved in memory, and perfect play in it.
import { WasmInstance } from '../wasm/instance.js';
import { type Advice, advise, hardestToAnswer, keepers } from './advice.js';
import { MemoryStore } from './solver/memory-store.js';
import { type SolverSetup, createModule } from './solver/module.js';
import { Oracle, type ValuedMove, bestOf } from './oracle.js';
import { type MillPosition, positionAfter, removes } from './position.js';
import { MAX_PAGE_BYTES, layoutOf } from './solver/shape.js';
import { Solver } from './solver/solver.js';
import { Tables } from './solver/tables.js';

export interface SolvedGameSetup extends SolverSetup {
  readonly kernelBinary: Uint8Array<ArrayBuffer>;
  readonly kernelRules: Int32Array;
}

export class SolvedGame {
  readonly oracle: Oracle;
  /** Of the solver's memory and the tables. */
  readonly bytes: number;
  readonly #solver: Solver;

  /** `undefined` if it would take too much memory. */
  static async create(setup: SolvedGameSetup): Promise<SolvedGame | undefined> {
    const module = await createModule(setup);
    const store = new MemoryStore();
    const solver = new Solver(setup, module, store);
    const bytes = layoutOf(setup.shape, 1).bytes + solver.missingBytes();
    if (bytes > MAX_PAGE_BYTES) return undefined;
    await solver.solve();
    const kernel = await WasmInstance.create(setup.kernelBinary);
    kernel.configure(setup.kernelRules);
    const oracle = new Oracle(new Tables(setup.shape, module.wasm, store), kernel);
    return new SolvedGame(oracle, solver, bytes);
  }

  private constructor(oracle: Oracle, solver: Solver, bytes: number) {
    this.bytes = bytes;
    this.oracle = oracle;
    this.#solver = solver;
  }

  async advise(position: MillPosition, prefers: boolean): Promise<Advice> {
    if (!this.oracle.tables.covers(position)) return undefined;
    const moves = this.oracle.valuesOfMoves(position);
    const best = keepers(moves);
    if (!prefers || best.length < 2) return advise(moves, best);
    if (bestOf(best) !== 'win') return advise(moves, hardestToAnswer(this.oracle, position, best));
    return advise(moves, position.ownHand ? best : await this.#quickest(position, best));
  }

  /** A winner who always heads for the next removal repeats nothing, and wastes no quiet turn. */
  async #quickest(position: MillPosition, wins: readonly ValuedMove[]): Promise<ValuedMove[]> {
    const { tables } = this.oracle;
    const results = wins.map((win) => {
      const { own, foe } = positionAfter(position, win.move);
      return { win, attacker: tables.reorder(foe), defender: tables.reorder(own) };
    });
    const removals = results.filter(({ win }) => removes(win.move));
    const quickest = removals.length ? removals : await this.#solver.nearestToRemoval(results);
    return quickest.map(({ win }) => win);
  }
}
