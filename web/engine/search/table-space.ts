// The memory of the transposition table. Clearing all of a large one would take longer than a short
// search, so only what must be is cleared.
import { BUCKET_BYTES } from '../../../assembly/abi.js';

/** What the table has to know of a search. */
interface Demand {
  readonly nodes: number;
  readonly fresh: boolean;
}

export class TableSpace {
  readonly #bytes: Uint8Array;
  /** Beyond this many bytes, all are zero. */
  #written = 0;
  /** The next search must not see this many bytes: they are another game's, or noisy, or laid out for a smaller table. */
  #stale = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  /** A small budget gets a small table, which is quicker to clear and stays in the cache. */
  bytesFor({ nodes, fresh }: Demand): number {
    return Math.min(this.#bytes.length, fresh ? Math.max(1024, nodes) * BUCKET_BYTES : Infinity);
  }

  forget(): void {
    this.#stale = this.#written;
  }

  /** Readies the table for a search, and returns whether that starts afresh. */
  prepare(demand: Demand): boolean {
    const size = this.bytesFor(demand);
    const cleared = Math.max(this.#stale, demand.fresh ? Math.min(size, this.#written) : 0);
    this.#bytes.fill(0, 0, cleared);
    this.#written = cleared < this.#written ? Math.max(this.#written, size) : size;
    this.#stale = demand.fresh ? size : 0;
    return cleared > 0;
  }
}
