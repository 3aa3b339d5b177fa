// Proofs by trying every move. The engine's search prunes, so it cannot show that a win is the only one.
import { NO_POINT, POSITION_BYTES, WINNER_SHIFT } from '../../assembly/abi.js';
import { wasmBinary } from '../../web/engine/wasm/binary.js';
import type { Game } from '../../web/engine/rules/game.js';
import { WasmInstance } from '../../web/engine/wasm/instance.js';
import { PLAYERS } from '../../web/games/ruleset.js';

const MAX_PLIES = 32;

/**
 * The aim is to win the game or, where mills remove pieces, to gain a piece that the opponent cannot
 * answer at once with a removal. `lead` is the solver's removals less the opponent's so far.
 */
export class Prover {
  readonly #kernel: WasmInstance;
  readonly #address: number;
  readonly #saved = Array.from({ length: MAX_PLIES }, () => new Uint8Array(POSITION_BYTES));
  /** At each depth, the move that last settled the matter, which often does so again. */
  readonly #killers: number[] = [];
  readonly #known = new Map<number, boolean>();
  #side = 0;

  static async create(): Promise<Prover> {
    return new Prover(await WasmInstance.create(wasmBinary()));
  }

  private constructor(kernel: WasmInstance) {
    this.#kernel = kernel;
    this.#address = kernel.wasm.positionAddress();
  }

  /** Those of `moves` that force the aim within `count` moves of the player's own. */
  forcing(game: Game, count: number, lead = 0, moves = game.legalMoves()): string[] {
    const { rules, position } = game.encoded;
    this.#kernel.configure(rules);
    this.#side = PLAYERS.indexOf(game.turn);
    this.#known.clear();
    return game.moveCodes
      .filter((move) => {
        this.#kernel.position = position;
        return moves.includes(game.notation.word(move)) && this.#forces(move, count, lead);
      })
      .map((move) => game.notation.word(move));
  }

  #forces(move: number, count: number, lead: number): boolean {
    const { wasm } = this.#kernel;
    wasm.play(move);
    const outcome = wasm.outcome();
    if (outcome) return outcome >> WINNER_SHIFT === this.#side;
    lead += this.#removals(move);
    if (lead > 0 && !this.#kernel.legalMoves().some((reply) => this.#removals(reply))) return true;
    const escapes = (reply: number): boolean => {
      wasm.play(reply);
      return !this.#canForce(count - 1, lead - this.#removals(reply));
    };
    return count > 1 && !this.#someMove(2 * count - 1, escapes);
  }

  #canForce(count: number, lead: number): boolean {
    const { wasm, words } = this.#kernel;
    const outcome = wasm.outcome();
    if (outcome) return outcome >> WINNER_SHIFT === this.#side;
    // The cache key is 48 bits of the position's hash, and the count. The position determines
    // `lead`.
    const [low = 0, high = 0] = [words[this.#address / 4], words[this.#address / 4 + 1]];
    const key = (low * 2 ** 16 + (high >>> 16)) * 16 + count;
    const known =
      this.#known.get(key) ?? this.#someMove(2 * count, (move) => this.#forces(move, count, lead));
    this.#known.set(key, known);
    return known;
  }

  #removals(move: number): number {
    return Number(this.#kernel.wasm.stepRemoved(move) !== NO_POINT);
  }

  /** Each call of `test` starts from the present position. */
  #someMove(depth: number, test: (move: number) => boolean): boolean {
    const { bytes } = this.#kernel;
    const saved = this.#saved[depth] ?? new Uint8Array(POSITION_BYTES);
    saved.set(bytes.subarray(this.#address, this.#address + POSITION_BYTES));
    const moves = this.#kernel.legalMoves();
    const killer = moves.indexOf(this.#killers[depth] ?? -1);
    if (killer > 0) moves.unshift(...moves.splice(killer, 1));
    const found = moves.find((move) => {
      bytes.set(saved, this.#address);
      return test(move);
    });
    if (found !== undefined) this.#killers[depth] = found;
    return found !== undefined;
  }
}
