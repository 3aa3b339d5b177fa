// One name for a position and all its mirror images.
import { symmetriesOf } from '../../games/board.js';
import type { Game } from '../rules/game.js';
import type { Notation } from '../rules/notation.js';
import { type MillPosition, setMapper } from './position.js';

const SET_RANGE = 2 ** 24;

export class Mirrors {
  readonly #images: readonly (readonly number[])[];
  readonly #mappers: readonly ((set: number) => number)[];

  readonly #notation: Notation;

  constructor({ ruleset, points, notation }: Game) {
    const names = points.map(({ name }) => name);
    this.#notation = notation;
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

  /** The position and each of its images. */
  imagesOf(position: MillPosition): MillPosition[] {
    return this.#mappers.map((map) => ({
      ...position,
      own: map(position.own),
      foe: map(position.foe),
    }));
  }

  /** `moves` in an order that mirror images share: by removal, then target, then origin. */
  inOrder<T>(position: MillPosition, moves: readonly T[], codeOf: (move: T) => number): T[] {
    const key = this.keyOf(position);
    const images = this.#images[this.#mappers.findIndex((map) => keyUnder(map, position) === key)];
    const count = this.#notation.points.length;
    const rankOf = (move: T): number => {
      const { from, to, taken } = this.#notation.parts(codeOf(move));
      return [taken[0], to, from].reduce(
        (rank, name) => rank * (count + 1) + (images?.[this.#notation.code(name)] ?? count),
        0,
      );
    };
    return [...moves].sort((a, b) => rankOf(a) - rankOf(b));
  }
}

function keyUnder(map: (set: number) => number, position: MillPosition): number {
  const { own, foe, ownHand, foeHand } = position;
  return ((ownHand + foeHand) * SET_RANGE + map(own)) * SET_RANGE + map(foe);
}
