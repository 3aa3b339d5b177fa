// Turn words, such as `d2`, `d2-d3xg7` and `pass`, and the kernel's numbers for them.
import { NO_POINT, RANK_STEP } from '../../assembly/abi.js';
import { BoardloreError, quote } from '../games/errors.js';
import { POINT_PATTERN, type Point, pointsOf } from '../games/points.js';
import type { Ruleset } from '../games/ruleset.js';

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
    throw new BoardloreError(
      'malformed-move',
      `${quote(word)} is not a move. Write it like d2, d2-d3, d2-d3xg7 or pass.`,
    );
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

  constructor(ruleset: Ruleset) {
    this.points = pointsOf(ruleset);
    const isSquare = ruleset.family !== 'mill';
    this.codes = new Map(
      this.points.map(({ name, x, y }, index) => [name, isSquare ? y * RANK_STEP + x : index]),
    );
    this.#names = new Map([...this.codes].map(([name, code]) => [code, name]));
  }

  code(name: string | undefined): number {
    return this.codes.get(name ?? '') ?? NO_POINT;
  }

  name(code: number): string | undefined {
    return this.#names.get(code);
  }

  /** The low 16 bits of a move: all but its removal. */
  path({ from, to }: MoveParts): number {
    return this.code(from) | (this.code(to) << 8);
  }

  word(move: number): string {
    const removed = this.name(move >> 16);
    return formatMove({
      from: this.name(move & 0xff),
      to: this.name((move >> 8) & 0xff),
      taken: removed ? [removed] : [],
    });
  }
}
