// A player that goes straight to the kernel: through a `Game`, a turn would cost as much as a short search.
import { BUCKET_BYTES, MAX_DEPTH, NO_MOVE, WINNER_SHIFT } from '../../assembly/abi.js';
import { wasmBinary } from '../../web/engine/wasm/binary.js';
import { WasmInstance, arenaAddress, createMemory } from '../../web/engine/wasm/instance.js';
import { type Random, pick } from '../random.js';

/** Games that get nowhere are called drawn early, or they would take most of the time. */
const MAX_QUIET_TURNS = 50;
const TABLE_BYTES = 2 ** 18;
// Offsets into a position, in words. Its key comes first.
const SIDE = 2;
const QUIET_TURNS = 3;

export class Player {
  readonly #instance: WasmInstance;
  #turns = 0;

  static async create(): Promise<Player> {
    const host = { poll: () => false, report: () => undefined };
    const memory = createMemory(1, TABLE_BYTES);
    return new Player(await WasmInstance.create(wasmBinary(), memory, 0, host));
  }

  private constructor(instance: WasmInstance) {
    this.#instance = instance;
  }

  begin(rules: Int32Array, start: Uint8Array): void {
    this.#instance.configure(rules);
    this.#instance.position = start;
    this.#instance.bytes.fill(0, arenaAddress(1), arenaAddress(1) + TABLE_BYTES);
    this.#instance.wasm.setHistoryLength(0);
    this.#turns = 0;
  }

  /** 1 if the first player is to move, else -1. */
  get mover(): number {
    return this.#word(SIDE) ? -1 : 1;
  }

  /** 1 if the first player has won, -1 if the second, and 0 for a draw. */
  result(): number | undefined {
    const outcome = this.#instance.wasm.outcome();
    if (outcome) return [1, -1, 0][outcome >> WINNER_SHIFT];
    return this.#word(QUIET_TURNS) >= MAX_QUIET_TURNS ? 0 : undefined;
  }

  anyMove(random: Random): number {
    return pick(random, this.#instance.legalMoves());
  }

  search(nodes: number, random: Random): [move: number, score: number] {
    const { wasm } = this.#instance;
    const moveCount = wasm.listLegalMoves();
    wasm.useTable(arenaAddress(1), TABLE_BYTES / BUCKET_BYTES, this.#turns);
    wasm.prepareSearch(nodes, random() * 2 ** 32, 0, 0);
    wasm.search(moveCount, MAX_DEPTH, 1);
    const [line] = this.#instance.lines(1);
    return [line?.moves[0] ?? NO_MOVE, line?.score ?? 0];
  }

  play(move: number): void {
    const { wasm, words } = this.#instance;
    const key = wasm.positionAddress() / 4;
    words.copyWithin(wasm.historyAddress() / 4 + 2 * this.#word(QUIET_TURNS), key, key + 2);
    wasm.play(move);
    wasm.setHistoryLength(this.#word(QUIET_TURNS));
    this.#turns++;
  }

  #word(offset: number): number {
    return this.#instance.words[this.#instance.wasm.positionAddress() / 4 + offset] ?? 0;
  }
}
