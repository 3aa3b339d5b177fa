// The worker's end of reading tables: it keeps a few games open, each with its caches.
import { WasmInstance } from '../../wasm/instance.js';
import { Adviser } from '../adviser.js';
import { Oracle } from '../oracle.js';
import type { MillPosition } from '../position.js';
import type { Question } from '../question.js';
import { type ValuedMove, keepers } from '../values.js';
import { DiskStore } from './disk-store.js';
import { FolderStore } from './folder-store.js';
import type { TableSet } from './format.js';
import { HttpStore } from './http-store.js';
import type { Location } from './location.js';
import type { Store } from './store.js';
import { Tables } from './tables.js';

export interface Binaries {
  readonly solver: Uint8Array<ArrayBuffer>;
  readonly kernel: Uint8Array<ArrayBuffer>;
}

export interface Subject {
  readonly location: Location;
  readonly set: TableSet;
  readonly kernelRules: Int32Array;
}

const OPEN_GAMES = 2;
/** So many of the opponent's moves are fetched ahead, the best first. */
const LIKELY_MOVES = 8;

export class Reader {
  readonly #binaries: Binaries;
  /** The one that was used longest ago comes first. */
  readonly #open = new Map<string, Promise<Adviser>>();
  #calls = 0;

  constructor(binaries: Binaries) {
    this.#binaries = binaries;
  }

  async advise(subject: Subject, question: Question): Promise<ValuedMove[] | undefined> {
    this.#calls++;
    return (await this.#adviserOf(subject)).advise(question);
  }

  /** Fetches what the replies to the opponent's best moves need, until another call is made. */
  async prefetch(subject: Subject, position: MillPosition): Promise<void> {
    const call = ++this.#calls;
    const { oracle } = await this.#adviserOf(subject);
    if (!oracle.tables.covers(position)) return;
    const valuesAt = (each: MillPosition): Promise<ValuedMove[]> =>
      oracle.tables.settle(() => oracle.valuesOfMoves(each));
    const moves = await valuesAt(position);
    for (const { move } of [...new Set([...keepers(moves), ...moves])].slice(0, LIKELY_MOVES)) {
      if (call !== this.#calls) return;
      await valuesAt(oracle.after(position, move));
    }
  }

  #adviserOf(subject: Subject): Promise<Adviser> {
    const key = `${subject.location.place} ${subject.set.signature}`;
    const adviser = this.#open.get(key) ?? this.#openTables(subject);
    this.#open.delete(key);
    this.#open.set(key, adviser);
    for (const old of [...this.#open.keys()].slice(0, -OPEN_GAMES)) this.#open.delete(old);
    // The tables may be there next time.
    adviser.catch(() => this.#open.delete(key));
    return adviser;
  }

  async #openTables({ location, set, kernelRules }: Subject): Promise<Adviser> {
    const [tables, kernel] = await Promise.all([
      Tables.open(set, storeAt(location), this.#binaries.solver),
      WasmInstance.create(this.#binaries.kernel),
    ]);
    kernel.configure(kernelRules);
    return new Adviser(new Oracle(tables, kernel));
  }
}

function storeAt({ store, place }: Location): Store {
  if (store === 'disk') return new DiskStore();
  return store === 'http' ? new HttpStore(place) : new FolderStore(place);
}
