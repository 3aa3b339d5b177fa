// Every position of every main line, as a chained hash table in typed arrays, which cross to the page
// and into storage as they are. A row is one position of one game.
import type { Game, Turn } from '../../engine/rules/game.js';
import type { GameEnd } from '../record.js';
import { KeyTracker } from './position-key.js';

export const enum Outcome {
  Unfinished,
  P1,
  Draw,
  P2,
}

export interface IndexTable {
  /** By the low bits of a key: 1 more than its first row, or 0. The length is a power of two. */
  readonly buckets: Uint32Array;
  /** By row: 1 more than the bucket's next row, or 0. Rows follow in the order of the games. */
  readonly next: Uint32Array;
  /** By row: the high word of its key. */
  readonly checks: Int32Array;
  readonly games: Uint32Array;
  /** By row: the number in `words` of the move that was played. */
  readonly moves: Uint32Array;
  /** By row: the symmetry that gave the key. */
  readonly symmetries: Uint16Array;
  /** The first is empty, for a game's last position. */
  readonly words: readonly string[];
  /** By game. */
  readonly firstRows: Uint32Array;
  readonly outcomes: Uint8Array;
}

/** A row's numbers while the table grows: the key's two words, the game, the move and the symmetry. */
const ROW = 5;
/** So that a small table, too, compares enough bits of a key. */
const LEAST_BUCKETS = 2 ** 12;

export class IndexBuilder {
  #rows = new Int32Array(ROW * LEAST_BUCKETS);
  #count = 0;
  readonly #words = new Map([['', 0]]);
  readonly #firstRows: number[] = [];
  readonly #outcomes: Outcome[] = [];

  /** Keeps the number of a game that could not be read. */
  skip(): void {
    this.#firstRows.push(this.#count);
    this.#outcomes.push(Outcome.Unfinished);
  }

  add(start: Game, turns: readonly Turn[], result: GameEnd | null): void {
    const tracker = new KeyTracker(start);
    this.#firstRows.push(this.#count);
    for (const turn of turns) {
      this.#addRow(tracker, turn.move);
      tracker.play(turn);
    }
    this.#addRow(tracker, '');
    const won = result?.winner === 'p1' ? Outcome.P1 : Outcome.P2;
    this.#outcomes.push(result ? (result.winner ? won : Outcome.Draw) : Outcome.Unfinished);
  }

  finish(): IndexTable {
    const length = this.#count;
    const field =
      (at: number) =>
      (_: number, row: number): number =>
        this.#rows[ROW * row + at] ?? 0;
    const buckets = new Uint32Array(Math.max(LEAST_BUCKETS, 2 ** Math.ceil(Math.log2(length))));
    const next = new Uint32Array(length);
    for (let row = length - 1; row >= 0; row--) {
      const bucket = (this.#rows[ROW * row + 1] ?? 0) & (buckets.length - 1);
      next[row] = buckets[bucket] ?? 0;
      buckets[bucket] = row + 1;
    }
    return {
      buckets,
      next,
      checks: new Int32Array(length).map(field(0)),
      games: new Uint32Array(length).map(field(2)),
      moves: new Uint32Array(length).map(field(3)),
      symmetries: new Uint16Array(length).map(field(4)),
      words: [...this.#words.keys()],
      firstRows: Uint32Array.from(this.#firstRows),
      outcomes: Uint8Array.from(this.#outcomes),
    };
  }

  #addRow({ key: { high, low, symmetries } }: KeyTracker, move: string): void {
    if (ROW * this.#count === this.#rows.length) {
      const larger = new Int32Array(2 * this.#rows.length);
      larger.set(this.#rows);
      this.#rows = larger;
    }
    const word = this.#words.get(move) ?? this.#words.size;
    this.#words.set(move, word);
    this.#rows.set(
      [high, low, this.#outcomes.length, word, symmetries[0] ?? 0],
      ROW * this.#count++,
    );
  }
}
