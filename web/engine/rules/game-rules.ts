// The rules of one game, asked of the page's WASM instance. Every game shares that instance, so each
// question first puts its own ruleset and position in place.
import { MAX_HISTORY, NOBODY, Piece as PieceCode, WINNER_SHIFT } from '../../../assembly/abi.js';
import { BoardloreError, messageOf } from '../../games/errors.js';
import { KING, P1_PIECE, P2_PIECE, type Piece } from '../../games/points.js';
import { END_REASONS, type Result } from '../../games/result.js';
import { PLAYERS, type Ruleset } from '../../games/ruleset.js';
import { say } from '../../locales/en/errors.js';
import { wasmBinary } from '../wasm/binary.js';
import { encodeRules } from './encode.js';
import { WasmInstance, type EncodedPosition } from '../wasm/instance.js';
import { Notation } from './notation.js';
import { type Setup, refusePosition } from './position-text.js';

/** One position of a game. It never changes, and knows the one before it. */
export interface State extends Setup {
  readonly bytes: Uint8Array;
  readonly key: bigint;
  readonly result: Result | null;
  readonly previous: State | undefined;
}

const PIECES = [P1_PIECE, P2_PIECE, KING];
let pageInstance: Promise<WasmInstance> | undefined;

async function startInstance(): Promise<WasmInstance> {
  try {
    return await WasmInstance.create(wasmBinary());
  } catch (cause) {
    pageInstance = undefined;
    throw new BoardloreError('wasm-unavailable', say('noWasm', { reason: messageOf(cause) }), {
      cause,
    });
  }
}

export class GameRules {
  readonly notation: Notation;
  readonly #instance: WasmInstance;
  readonly #rules: Int32Array;
  readonly #drawRules: boolean;
  readonly #forbidsRepeats: boolean;

  static async create(ruleset: Ruleset, drawRules: boolean): Promise<GameRules> {
    return new GameRules(await (pageInstance ??= startInstance()), ruleset, drawRules);
  }

  private constructor(instance: WasmInstance, ruleset: Ruleset, drawRules: boolean) {
    this.notation = new Notation(ruleset, instance.wasm);
    this.#instance = instance;
    this.#rules = encodeRules(ruleset, drawRules);
    this.#drawRules = drawRules;
    this.#forbidsRepeats = ruleset.repetition === 'p2-forbidden';
  }

  setUp({ pieces, turn, hands, quietTurns, decidedAt }: Setup): State {
    const { wasm } = this.#instance;
    this.#instance.configure(this.#rules);
    wasm.clear(PLAYERS.indexOf(turn), quietTurns);
    for (const [name, piece] of pieces) wasm.put(this.notation.code(name), PIECES.indexOf(piece));
    PLAYERS.forEach((player, side) => wasm.setHand(side, hands[player]));
    const settled = toResult(wasm.settle(this.notation.code(decidedAt)));
    if (settled?.winner === turn) {
      refusePosition(say('alreadyWon', { player: turn, ending: settled.reason }));
    }
    if (decidedAt && !settled) refusePosition(say('notDecided', { point: decidedAt }));
    return this.#read(undefined, decidedAt);
  }

  /** `move` must be one of `legalMoves(state)`. */
  play(state: State, move: number): State {
    this.#load(state).wasm.play(move);
    return this.#read(state, this.notation.parts(move).to);
  }

  legalMoves(state: State): number[] {
    if (state.result) return [];
    if (this.#forbidsRepeats)
      this.#instance.setHistory(this.#history(state.previous, state.quietTurns));
    return this.#load(state).legalMoves();
  }

  /** The moves that would be legal if they repeated no position. */
  forbiddenMoves(state: State): number[] {
    const legal = this.legalMoves(state);
    this.#instance.setHistory(new BigUint64Array());
    return this.#load(state)
      .legalMoves()
      .filter((move) => !legal.includes(move));
  }

  escapes(state: State): number[] {
    return state.result ? [] : this.#instance.list(this.#load(state).wasm.listEscapes());
  }

  /** The rows of three that count through an occupied point. */
  rows(state: State, point: string): string[][] {
    const codes = this.#instance.list(this.#load(state).wasm.listRows(this.notation.code(point)));
    const names = codes.map((code) => this.notation.name(code) ?? '');
    return Array.from({ length: names.length / 3 }, (_, row) => names.slice(3 * row, 3 * row + 3));
  }

  encode(state: State): EncodedPosition {
    return {
      rules: this.#rules,
      position: state.bytes,
      history: this.#history(state.previous, state.quietTurns),
    };
  }

  #load(state: State): WasmInstance {
    this.#instance.configure(this.#rules);
    this.#instance.position = state.bytes;
    return this.#instance;
  }

  #history(newest: State | undefined, quietTurns: number): BigUint64Array {
    const keys: bigint[] = [];
    const count = this.#drawRules ? Math.min(quietTurns, MAX_HISTORY) : 0;
    for (let state = newest; state && keys.length < count; state = state.previous)
      keys.push(state.key);
    return BigUint64Array.from(keys.reverse());
  }

  #read(previous: State | undefined, lastPoint: string | undefined): State {
    const { wasm, position: bytes } = this.#instance;
    const view = new DataView(bytes.buffer);
    const quietTurns = view.getInt32(12, true);
    const pieces = new Map<string, Piece>();
    for (const [name, code] of this.notation.codes) {
      const found: PieceCode = wasm.pieceAt(code);
      if (found !== PieceCode.None) pieces.set(name, PIECES[found] ?? KING);
    }
    this.#instance.setHistory(this.#history(previous, quietTurns));
    const result = toResult(wasm.outcome());
    return {
      bytes,
      key: view.getBigUint64(0, true),
      turn: view.getInt32(8, true) ? 'p2' : 'p1',
      quietTurns,
      pieces,
      hands: Object.freeze({ p1: wasm.hand(0), p2: wasm.hand(1) }),
      result,
      decidedAt:
        result?.reason === 'king-captured' || result?.reason === 'row' ? lastPoint : undefined,
      previous,
    };
  }
}

function toResult(outcome: number): Result | null {
  // The outcome 0 is a game that goes on, and matches no reason.
  const reason = END_REASONS[(outcome % (1 << WINNER_SHIFT)) - 1];
  if (!reason) return null;
  const side = outcome >> WINNER_SHIFT;
  return Object.freeze({
    winner: side === NOBODY ? null : side ? 'p2' : 'p1',
    reason,
  });
}
