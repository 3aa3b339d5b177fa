// Plays a survey's games inside a worker. It calls the kernel directly, since a `Game` is too slow.
import { MAX_HISTORY, NO_POINT, Piece, WINNER_SHIFT } from '../../../assembly/abi.js';
import { type Random, pick, seededRandom } from '../../support/random.js';
import type { SearchSettings, Searcher } from '../search/searcher.js';
import type { WasmInstance } from '../wasm/instance.js';
import { type Outcome, type Plan, type Sample, scoreOf } from './sample.js';

/** Where a position keeps these, in words; see `Position` in `assembly/core/kernel.ts`. */
const WORD = { side: 2, quietTurns: 3, outcome: 4 };
/** By the winner that the kernel names. */
const OUTCOMES: readonly Outcome[] = ['p1', 'p2', 'draw'];
const PIECE_SCORE = 100;

export class SelfPlay {
  readonly #board: WasmInstance;
  readonly #searcher: Searcher;
  readonly #breathe: () => Promise<void>;
  readonly #position: Int32Array;
  readonly #list: Int32Array;

  /** `breathe` is called between searches, to show that the worker is alive. */
  constructor(board: WasmInstance, searcher: Searcher, breathe: () => Promise<void>) {
    this.#board = board;
    this.#searcher = searcher;
    this.#breathe = breathe;
    this.#position = board.words.subarray(board.wasm.positionAddress() / 4);
    this.#list = board.words.subarray(board.wasm.listAddress() / 4);
  }

  async sample(plan: Plan, index: number): Promise<Sample> {
    const seed = Math.imul(plan.seed + 1, 0x85ebca6b) ^ Math.imul(index, 0x9e3779b1);
    if (!plan.search) return this.#play(plan, [], seededRandom(seed));
    const { deep, shallow } = plan.search;
    const sample = await this.#play(plan, [deep, deep], seededRandom(seed));
    const [side, seats] =
      index % 2 ? (['p2', [shallow, deep]] as const) : (['p1', [deep, shallow]] as const);
    const { outcome } = await this.#play(plan, seats, seededRandom(~seed));
    return { ...sample, skill: scoreOf(side, outcome) };
  }

  /** `seats` has each side's search, or nothing for random play. */
  async #play(plan: Plan, seats: readonly SearchSettings[], random: Random): Promise<Sample> {
    const { start, points, openingTurns, maxTurns } = plan;
    const { wasm } = this.#board;
    this.#board.configure(start.rules);
    this.#board.position = start.position;
    const history = [...start.history];
    const visited = new Uint8Array(NO_POINT + 1);
    for (const point of points) visited[point] = Number(wasm.pieceAt(point) !== Piece.None);
    const evenBalance = this.#balance(points);
    let [turns, choices, leader, leadChanges, outcome] = [0, 0, 0, 0, 0];

    for (; ; turns++) {
      const earlier = seats.length ? this.#recall(history) : undefined;
      const count = earlier && wasm.outcome() ? 0 : this.#listMoves();
      if (!count) outcome = wasm.outcome();
      if (!count || turns === maxTurns) break;

      const side = this.#position[WORD.side] ?? 0;
      const groups = plan.hasRemovals ? this.#groupByPath(count) : undefined;
      const settings = turns < openingTurns ? undefined : seats[side];
      let move: number | undefined;
      let lead = 0;
      if (settings && earlier) {
        const encoded = { rules: start.rules, position: this.#board.position, history: earlier };
        const seeded = { ...settings, seed: Math.floor(random() * 2 ** 32) };
        this.#searcher.prepare(encoded, seeded);
        const { lines } = await this.#searcher.search(
          encoded,
          this.#board.list(count),
          seeded,
          () => undefined,
        );
        const { score = 0, moves = [] } = lines[0] ?? {};
        [move] = moves;
        lead = Math.trunc((side ? -score : score) / PIECE_SCORE);
        await this.#breathe();
      } else {
        // Picks the move first and its removal second, or a mill with many possible removals would
        // be likelier.
        move = groups ? pick(random, pick(random, groups)) : this.#list[(random() * count) | 0];
      }

      if (move === undefined) throw new Error('A player found no move.');
      if (earlier) history.push(this.#key());
      wasm.play(move);
      if (!earlier && !this.#position[WORD.quietTurns]) lead = this.#balance(points) - evenBalance;
      if (lead * leader < 0) leadChanges++;
      leader = lead || leader;
      choices += groups?.length ?? count;
      visited[wasm.stepTo(move)] = 1;
    }
    return {
      outcome: (outcome && OUTCOMES[outcome >> WINNER_SHIFT]) || 'unfinished',
      turns,
      branching: choices / turns,
      boardCoverage: points.filter((point) => visited[point]).length / points.length,
      leadChanges,
    };
  }

  /** None once the board has ended the game. */
  #listMoves(): number {
    return this.#position[WORD.outcome] ? 0 : this.#board.wasm.listLegalMoves();
  }

  /** The listed moves, grouped by origin and target. `undefined` if no move has several removals. */
  #groupByPath(count: number): number[][] | undefined {
    const { wasm } = this.#board;
    const moves = this.#board.list(count);
    if (moves.every((move) => wasm.stepRemoved(move) === NO_POINT)) return undefined;
    const groups = new Map<number, number[]>();
    for (const move of moves) {
      const path = wasm.stepFrom(move) * (NO_POINT + 1) + wasm.stepTo(move);
      groups.set(path, [...(groups.get(path) ?? []), move]);
    }
    return [...groups.values()];
  }

  /** How many more pieces the first player has, hands included and a king apart. */
  #balance(points: readonly number[]): number {
    const { wasm } = this.#board;
    let balance = wasm.hand(Piece.P1) - wasm.hand(Piece.P2);
    for (const point of points) {
      const piece: Piece = wasm.pieceAt(point);
      balance += Number(piece === Piece.P1) - Number(piece === Piece.P2);
    }
    return balance;
  }

  #key(): bigint {
    return new DataView(this.#board.position.buffer).getBigUint64(0, true);
  }

  /** Tells the kernel of the positions that could still recur, and returns them. */
  #recall(history: readonly bigint[]): BigUint64Array {
    const count = Math.min(this.#position[WORD.quietTurns] ?? 0, MAX_HISTORY, history.length);
    const keys = BigUint64Array.from(history.slice(history.length - count));
    this.#board.setHistory(keys);
    return keys;
  }
}
