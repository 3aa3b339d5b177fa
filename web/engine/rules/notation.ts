// Turn words, such as `d2`, `d2-d3xg7` and `pass`, and the kernel's numbers for them.
import { NO_POINT } from '../../../assembly/abi.js';
import { pointsOf } from '../../games/board.js';
import { BoardloreError, shown } from '../../games/errors.js';
import { POINT_PATTERN, type Point } from '../../games/points.js';
import type { Ruleset } from '../../games/ruleset.js';
import { say } from '../../locales/en/errors.js';
import type { WasmExports } from '../wasm/loader.js';
import { kernelOf } from './families/index.js';

/** The parts of a turn word. A placement has no `from`, and a pass no `to` either. */
export interface MoveParts {
  readonly from: string | undefined;
  readonly to: string | undefined;
  /** The points written after an `x`. */
  readonly taken: readonly string[];
}

const WORD = new RegExp(
  `^(?:(${POINT_PATTERN})-)?(${POINT_PATTERN})((?:x${POINT_PATTERN}){0,40})$`,
);

export function parseMove(word: unknown): MoveParts {
  if (word === 'pass') return { from: undefined, to: undefined, taken: [] };
  const [, from, to, taken = ''] = (typeof word === 'string' && WORD.exec(word)) || [];
  if (to === undefined) {
    throw new BoardloreError('malformed-move', say('notAMove', { text: shown(word) }));
  }
  return { from, to, taken: [...new Set(taken.split('x').slice(1))] };
}

export function formatMove({ from, to, taken }: MoveParts): string {
  return to === undefined ? 'pass' : [from ? `${from}-${to}` : to, ...taken].join('x');
}

export class Notation {
  readonly points: readonly Point[];
  readonly codes: ReadonlyMap<string, number>;
  readonly #names: ReadonlyMap<number, string>;
  readonly #wasm: WasmExports;

  constructor(ruleset: Ruleset, wasm: WasmExports) {
    this.#wasm = wasm;
    this.points = pointsOf(ruleset);
    const kernel = kernelOf(ruleset);
    this.codes = new Map(
      this.points.map((point, index) => [point.name, kernel.pointCode(point, index)]),
    );
    this.#names = new Map([...this.codes].map(([name, code]) => [code, name]));
  }

  code(name: string | undefined): number {
    return this.codes.get(name ?? '') ?? NO_POINT;
  }

  name(code: number): string | undefined {
    return this.#names.get(code);
  }

  parts(move: number): MoveParts {
    const removed = this.name(this.#wasm.stepRemoved(move));
    return {
      from: this.name(this.#wasm.stepFrom(move)),
      to: this.name(this.#wasm.stepTo(move)),
      taken: removed ? [removed] : [],
    };
  }

  /** The one of `moves` with these steps. A single point in `taken` may be the removal. */
  find(moves: readonly number[], { from, to, taken }: MoveParts): number | undefined {
    const wasm = this.#wasm;
    const removals = [undefined, taken.length === 1 ? taken[0] : undefined];
    return moves.find(
      (move) =>
        this.name(wasm.stepTo(move)) === to &&
        this.name(wasm.stepFrom(move)) === from &&
        removals.includes(this.name(wasm.stepRemoved(move))),
    );
  }

  word(move: number): string {
    return formatMove(this.parts(move));
  }
}
