// One name for a position and all its mirror images.
import { NO_POINT } from '../../../assembly/abi.js';
import { pointsOf, symmetriesOf } from '../../games/board.js';
import type { Ruleset } from '../../games/ruleset.js';
import { packMove, unpackMove } from '../rules/move-code.js';
import { type MillPosition, setMapper } from './position.js';

const SET_RANGE = 2 ** 24;

export class Mirrors {
  readonly #images: readonly (readonly number[])[];
  readonly #mappers: readonly ((set: number) => number)[];

  constructor(ruleset: Ruleset) {
    const names = pointsOf(ruleset).map(({ name }) => name);
    this.#images = symmetriesOf(ruleset).map((symmetry) =>
      names.map((name) => names.indexOf(symmetry.get(name) ?? name)),
    );
    this.#mappers = this.#images.map(setMapper);
  }

  /** Of a position whose hands are those of a game from the usual start. It takes 53 bits. */
  keyOf(position: MillPosition): number {
    let key = Infinity;
    for (const map of this.#mappers) key = Math.min(key, keyUnder(map, position));
    return key;
  }

  /** `moves` in an order that mirror images share. */
  inOrder<T>(position: MillPosition, moves: readonly T[], codeOf: (move: T) => number): T[] {
    const key = this.keyOf(position);
    const images = this.#images[this.#mappers.findIndex((map) => keyUnder(map, position) === key)];
    const image = (point: number): number => images?.[point] ?? NO_POINT;
    const mirrored = (move: T): number => {
      const [from, to, removed] = unpackMove(codeOf(move));
      return packMove([image(from), image(to), image(removed)]);
    };
    return [...moves].sort((a, b) => mirrored(a) - mirrored(b));
  }
}

function keyUnder(map: (set: number) => number, position: MillPosition): number {
  const { own, foe, ownHand, foeHand } = position;
  return ((ownHand + foeHand) * SET_RANGE + map(own)) * SET_RANGE + map(foe);
}
