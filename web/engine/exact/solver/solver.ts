// Solves a game backwards, layer by layer, skipping the layers that the store already has.
import { Task } from '../../../../assembly/solve/abi.js';
import { MAX_QUIET_TURNS } from '../../../games/result.js';
import { type TableSet, writeManifest } from '../tables/format.js';
import type { WritableStore } from '../tables/store.js';
import { LayerFiles } from './layer-files.js';
import { type Layer, layersOf, nameOf, secondsFor } from './layers.js';
import { fitModel } from './model.js';
import type { SolverModule, SolverSetup } from './module.js';
import { countBits } from '../position.js';
import { type Shape, blockCount, cubeBytes, layerBytes, layoutOf } from './shape.js';
import { type Buffers, type Helper, workOn } from './sweep.js';

/** Sets of points, in the solver's order. */
export interface Sides {
  readonly attacker: number;
  readonly defender: number;
}

export interface SolveProgress {
  readonly layer: Layer;
  /** An estimate, from 0 to 1, of how much of the whole game is solved. */
  readonly done: number;
  readonly secondsLeft: number;
}

/** The estimate of the time left starts from this many seconds at the usual speed, as a prior. */
const WARM_UP_SECONDS = 5;
/** The share of a moving layer's work that is typically left after each round. */
const ROUND_DECAY = 0.8;
/** Following one position backwards takes about as long as a round over this much of a layer. */
const BYTES_PER_STRAGGLER = 2500;

export class Solver {
  readonly #shape: Shape;
  readonly #module: SolverModule;
  readonly #set: TableSet;
  readonly #store: WritableStore;
  readonly #files: LayerFiles;
  readonly #helpers: readonly Helper[];
  /** A heartbeat: called often, to show that this thread is alive. */
  readonly #onWork: (() => void) | undefined;
  readonly #bytesPerStraggler: number;
  #buffers: Buffers;
  /** The layer whose attacks the buffer `below` holds. */
  #belowName = '';

  constructor(
    setup: SolverSetup,
    module: SolverModule,
    store: WritableStore,
    helpers: readonly Helper[] = [],
    onWork?: () => void,
  ) {
    const { shape, threads, bytesPerStraggler = BYTES_PER_STRAGGLER } = setup;
    const [attack = 0, defence = 0, capture = 0, below = 0] = layoutOf(shape, threads).buffers;
    this.#shape = shape;
    this.#module = module;
    this.#set = setup;
    this.#store = store;
    this.#files = new LayerFiles(setup, store, module.memory);
    this.#helpers = helpers;
    this.#onWork = onWork;
    this.#bytesPerStraggler = bytesPerStraggler;
    this.#buffers = { attack, defence, capture, below };
  }

  /** The layers that the store lacks, or holds damaged. */
  async missingLayers(): Promise<Layer[]> {
    const missing: Layer[] = [];
    for (const layer of layersOf(this.#shape)) {
      this.#onWork?.();
      if (!(await this.#files.isWhole(layer))) missing.push(layer);
    }
    return missing;
  }

  async solve(
    missing: readonly Layer[],
    onProgress: (progress: SolveProgress) => void = () => undefined,
  ): Promise<void> {
    const cost = (layers: readonly Layer[]): number => secondsFor(this.#shape, layers);
    const [whole, total] = [cost(layersOf(this.#shape)), cost(missing)];
    const began = performance.now();
    let finished = 0;
    for (const layer of missing) {
      const report = (share: number): void => {
        const work = finished + share * cost([layer]);
        const seconds = (performance.now() - began) / 1000;
        const pace = (seconds + WARM_UP_SECONDS) / (work + WARM_UP_SECONDS);
        const left = Math.max(0, total - work);
        onProgress({ layer, done: 1 - left / whole, secondsLeft: left * pace });
      };
      report(0);
      await this.#findAttacksBelow(layer);
      if (layer.defenderHand) await this.#solvePlacing(layer);
      else await this.#solveMoving(layer, report);
      await this.#save(layer);
      this.#moveAttacksBelow(nameOf(layer));
      finished += cost([layer]);
    }
    await writeManifest(this.#store, this.#set);
  }

  /**
   * Of some lost positions of the moving phase, all with the same numbers of pieces, gives those
   * in which the winner forces the next removal, or the end, soonest. The tables keep no distances,
   * so it solves their layer again, one turn at a time. Only a solver without helpers can do this.
   * The `drawn` positions, with the attacker or the defender to move, count as not won.
   */
  async nearestToRemoval<Sets extends Sides>(
    positions: readonly Sets[],
    drawn: { attacks: readonly Sides[]; defences: readonly Sides[] },
  ): Promise<Sets[]> {
    const { wasm } = this.#module;
    const [{ attacker, defender } = { attacker: 0, defender: 0 }] = positions;
    const layer = { pieceCount: countBits(attacker), attackerHand: 0, defenderHand: 0 };
    await this.#findAttacksBelow(layer);
    await this.#weaken(layer);
    await this.#load(layer);
    wasm.forgetFrom(countBits(defender));
    await this.#sweep(Task.Forget, layer);
    const size = layerBytes(this.#shape, layer.pieceCount);
    const attacks = this.#bytesAt(this.#buffers.attack, size);
    const defences = this.#bytesAt(this.#buffers.defence, size);
    const placeOf = (each: Sides): [byte: number, mask: number] => {
      const cube = wasm.classOf(each.attacker) * cubeBytes(this.#shape, layer.pieceCount);
      const set = wasm.setOf(each.attacker, each.defender);
      return [cube + (set >> 3), 1 << (set & 7)];
    };
    const isLost = (each: Sides): boolean => {
      const [byte, mask] = placeOf(each);
      return ((defences[byte] ?? 0) & mask) !== 0;
    };
    const clear = (bits: Uint8Array, list: readonly Sides[]): void => {
      for (const [byte, mask] of list.map(placeOf)) bits[byte] = (bits[byte] ?? 0) & ~mask;
    };
    // Drawn positions count as new in every round, so with any the rounds need a limit of their
    // own.
    const rounds = drawn.defences.length ? MAX_QUIET_TURNS / 2 : Infinity;
    for (let round = 0, news = 1; news && round < rounds && !positions.some(isLost); round++) {
      await this.#sweep(Task.Attack, layer);
      clear(attacks, drawn.attacks);
      news = await this.#sweep(Task.Deepen, layer);
      clear(defences, drawn.defences);
    }
    return positions.filter(isLost);
  }

  async #solvePlacing(layer: Layer): Promise<void> {
    await this.#findAttacks(layer);
    await this.#sweep(Task.Defend, layer);
  }

  async #solveMoving(layer: Layer, report: (share: number) => void): Promise<void> {
    await this.#weaken(layer);
    await this.#sweep(Task.Clear, layer);
    const few = layerBytes(this.#shape, layer.pieceCount) / this.#bytesPerStraggler;
    let round = 0;
    const step = (task: Task): Promise<number> => {
      report(1 - ROUND_DECAY ** ++round);
      return this.#sweep(task, layer, round % 2 === 0);
    };
    for (let news = 1; news;) {
      await this.#sweep(Task.Restart, layer);
      for (let earlier = 0; (news = await step(Task.Improve)) > Math.min(few, earlier);)
        earlier = news;
      if (!news) return;
      await this.#sweep(Task.Attack, layer);
      await this.#sweep(Task.FindStragglers, layer);
      // Stragglers are followed only while they stay few; else whole sweeps are quicker again.
      do news = await step(Task.FollowStragglers);
      while (news && news < 4 * few);
    }
  }

  /** Works out where the attacker wins once the defender has moved in `layer`. */
  async #findAttacks({ pieceCount, attackerHand, defenderHand }: Layer): Promise<void> {
    const later = {
      pieceCount: pieceCount + Math.sign(attackerHand),
      attackerHand: Math.max(0, attackerHand - 1),
      defenderHand: Math.max(0, defenderHand - 1),
    };
    await this.#load(later);
    await this.#sweep(Task.Attack, { pieceCount, attackerHand, defenderHand });
  }

  async #findAttacksBelow(layer: Layer): Promise<void> {
    const below = { ...layer, pieceCount: layer.pieceCount - 1 };
    if (below.pieceCount < 0 || this.#belowName === nameOf(below)) return;
    if (below.pieceCount + below.attackerHand > this.#shape.losesAt) await this.#findAttacks(below);
    else this.#bytesAt(this.#buffers.attack, layerBytes(this.#shape, below.pieceCount)).fill(0);
    this.#moveAttacksBelow(nameOf(below));
  }

  async #load(layer: Layer): Promise<void> {
    await this.#files.read(layer, this.#buffers.attack);
    await this.#sweep(Task.Decode, layer);
    await this.#sweep(Task.FindCaptures, layer);
  }

  async #save(layer: Layer): Promise<void> {
    const { pieceCount, attackerHand, defenderHand } = layer;
    this.#module.wasm.useLayer(pieceCount, attackerHand, defenderHand);
    fitModel(this.#module, this.#buffers.defence, blockCount(this.#shape, pieceCount));
    await this.#sweep(Task.Encode, layer);
    await this.#files.write(layer, this.#buffers.capture);
  }

  /** Turns `below` into where the attacker still wins after any removal. */
  async #weaken(layer: Layer): Promise<void> {
    await this.#sweep(Task.Weaken, layer);
    this.#moveAttacksBelow('');
  }

  #moveAttacksBelow(name: string): void {
    const { attack, below } = this.#buffers;
    this.#buffers = { ...this.#buffers, attack: below, below: attack };
    this.#belowName = name;
  }

  #bytesAt(address: number, length: number): Uint8Array {
    return new Uint8Array(this.#module.memory.buffer, address, length);
  }

  /** Returns about how much has changed. */
  async #sweep(task: Task, layer: Layer, isDescending = false): Promise<number> {
    const count =
      task === Task.Decode || task === Task.Encode
        ? blockCount(this.#shape, layer.pieceCount)
        : (this.#shape.classCounts[layer.pieceCount] ?? 0);
    const sweep = { task, layer, buffers: this.#buffers, count, isDescending };
    const taken = new Int32Array(
      this.#helpers.length ? new SharedArrayBuffer(4) : new ArrayBuffer(4),
    );
    const helped = Promise.all(this.#helpers.map((help) => help(sweep, taken)));
    const own = workOn(this.#module.wasm, sweep, taken, this.#onWork);
    return (await helped).reduce((sum, changed) => sum + changed, own);
  }
}
