// The rules of one game, asked of the page's WASM instance. Every game shares that instance, so each
// question first puts its own ruleset and position in place.
import {
  Ending,
  MAX_HISTORY,
  NOBODY,
  NO_POINT,
  Piece as PieceCode,
  WINNER_SHIFT,
} from '../../assembly/abi.js';
import { BoardloreError, messageOf } from '../games/errors.js';
import { KING, P1_PIECE, P2_PIECE, type Piece } from '../games/points.js';
import { PLAYERS, type Player, type Ruleset } from '../games/ruleset.js';
import { wasmBinary } from './binary.js';
import { encodeRules } from './encode.js';
import { Machine, type Task } from './machine.js';
import { Notation } from './notation.js';
import { type Setup, refusePosition } from './position-text.js';

const REASONS = {
  [Ending.KingEscaped]: 'king-escaped',
  [Ending.KingCaptured]: 'king-captured',
  [Ending.Encircled]: 'encircled',
  [Ending.ExitFort]: 'exit-fort',
  [Ending.TooFewPieces]: 'too-few-pieces',
  [Ending.Blocked]: 'blocked',
  [Ending.FullBoard]: 'full-board',
  [Ending.Row]: 'row',
  [Ending.CentreReached]: 'centre-reached',
  [Ending.TwoPasses]: 'two-passes',
  [Ending.Repetition]: 'repetition',
  [Ending.NoProgress]: 'no-progress',
} as const;

export type EndReason = (typeof REASONS)[keyof typeof REASONS];
export const END_REASONS: readonly EndReason[] = Object.values(REASONS);

export interface Result<Reason = EndReason> {
  /** `null` in a draw. */
  readonly winner: Player | null;
  readonly reason: Reason;
}

/** One position of a game. It never changes, and knows the one before it. */
export interface State extends Setup {
  readonly bytes: Uint8Array;
  readonly key: bigint;
  readonly result: Result | null;
  readonly previous: State | undefined;
}

const PIECES = [P1_PIECE, P2_PIECE, KING];
let pageMachine: Promise<Machine> | undefined;

async function startMachine(): Promise<Machine> {
  try {
    return await Machine.create(wasmBinary());
  } catch (cause) {
    pageMachine = undefined;
    throw new BoardloreError(
      'wasm-unavailable',
      `WebAssembly cannot run here. It needs a browser with WASM SIMD, and 'wasm-unsafe-eval' in any Content-Security-Policy. (${messageOf(cause)})`,
      { cause },
    );
  }
}

export class Referee {
  readonly notation: Notation;
  readonly #machine: Machine;
  readonly #rules: Int32Array;
  readonly #drawRules: boolean;

  static async create(ruleset: Ruleset, drawRules: boolean): Promise<Referee> {
    return new Referee(await (pageMachine ??= startMachine()), ruleset, drawRules);
  }

  private constructor(machine: Machine, ruleset: Ruleset, drawRules: boolean) {
    this.notation = new Notation(ruleset);
    this.#machine = machine;
    this.#rules = encodeRules(ruleset, drawRules);
    this.#drawRules = drawRules;
  }

  setUp({ pieces, turn, hands, quiet, decidedAt }: Setup): State {
    const { wasm } = this.#machine;
    this.#machine.configure(this.#rules);
    wasm.clear(PLAYERS.indexOf(turn), quiet);
    for (const [name, piece] of pieces) wasm.put(this.notation.code(name), PIECES.indexOf(piece));
    PLAYERS.forEach((player, side) => wasm.setHand(side, hands[player]));
    const settled = toResult(wasm.settle(this.notation.code(decidedAt)));
    if (settled?.winner === turn) {
      refusePosition(`${turn} has already won (${settled.reason}), so it cannot be ${turn}'s turn`);
    }
    if (decidedAt && !settled) refusePosition(`a move to ${decidedAt} did not end the game`);
    return this.#read(undefined, decidedAt);
  }

  /** `move` must be one of `legalMoves(state)`. */
  play(state: State, move: number): State {
    this.#load(state).wasm.play(move);
    return this.#read(state, this.notation.name((move >> 8) & NO_POINT));
  }

  legalMoves(state: State): number[] {
    return state.result ? [] : this.#load(state).legalMoves();
  }

  escapes(state: State): number[] {
    return state.result ? [] : this.#machine.list(this.#load(state).wasm.listEscapes());
  }

  /** The rows of three that count through an occupied point. */
  rows(state: State, point: string): string[][] {
    const codes = this.#machine.list(this.#load(state).wasm.listRows(this.notation.code(point)));
    const names = codes.map((code) => this.notation.name(code) ?? '');
    return Array.from({ length: names.length / 3 }, (_, row) => names.slice(3 * row, 3 * row + 3));
  }

  task(state: State): Task {
    return {
      rules: this.#rules,
      position: state.bytes,
      history: this.#history(state.previous, state.quiet),
    };
  }

  #load(state: State): Machine {
    this.#machine.configure(this.#rules);
    this.#machine.position = state.bytes;
    return this.#machine;
  }

  #history(newest: State | undefined, quiet: number): BigUint64Array {
    const keys: bigint[] = [];
    const count = this.#drawRules ? Math.min(quiet, MAX_HISTORY) : 0;
    for (let state = newest; state && keys.length < count; state = state.previous)
      keys.push(state.key);
    return BigUint64Array.from(keys.reverse());
  }

  #read(previous: State | undefined, lastPoint: string | undefined): State {
    const { wasm, position: bytes } = this.#machine;
    const view = new DataView(bytes.buffer);
    const quiet = view.getInt32(12, true);
    const pieces = new Map<string, Piece>();
    for (const [name, code] of this.notation.codes) {
      const found: PieceCode = wasm.pieceAt(code);
      if (found !== PieceCode.None) pieces.set(name, PIECES[found] ?? KING);
    }
    this.#machine.setHistory(this.#history(previous, quiet));
    const result = toResult(wasm.outcome());
    return {
      bytes,
      key: view.getBigUint64(0, true),
      turn: view.getInt32(8, true) ? 'p2' : 'p1',
      quiet,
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
  const ending: Ending = outcome & 0xff;
  if (ending === Ending.None) return null;
  const side = outcome >> WINNER_SHIFT;
  return Object.freeze({
    winner: side === NOBODY ? null : side ? 'p2' : 'p1',
    reason: REASONS[ending],
  });
}
