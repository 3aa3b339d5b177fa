// One key for a position and all its mirror images: the least of their Zobrist hashes.
import type { Game, Turn } from '../../engine/rules/game.js';
import { formatMove, parseMove } from '../../engine/rules/notation.js';
import { pointsOf, symmetriesOf } from '../../games/board.js';
import type { Piece } from '../../games/points.js';
import type { Player, Ruleset } from '../../games/ruleset.js';
import { rulesSignature } from '../../games/signature.js';
import { seededRandom } from '../../support/random.js';
import { hashText } from './hash.js';

export interface PositionKey {
  readonly high: number;
  readonly low: number;
  /** The symmetries that turn the position into the image that has this key. There is at least one. */
  readonly symmetries: readonly number[];
}

/** What can stand on a point: either side's piece, or the king. */
const KINDS = 3;
const MOST_IN_HAND = 100;

const kindOf = ({ player, king }: Piece): number => (king ? 2 : Number(player === 'p2'));

/** The hash words and symmetries of one set of rules. */
class Zobrist {
  /** For each symmetry, where each point goes. */
  readonly images: readonly (readonly number[])[];
  readonly numbers: ReadonlyMap<string, number>;
  /** Two for each piece on each point, then for each count in each hand, then for each turn. */
  readonly words: Int32Array;
  readonly #names: readonly string[];

  constructor(ruleset: Ruleset) {
    const names = (this.#names = pointsOf(ruleset).map(({ name }) => name));
    const numbers = (this.numbers = new Map(names.map((name, at) => [name, at])));
    // A stored index refers to them by number, so their order must not depend on how they were found.
    this.images = symmetriesOf(ruleset)
      .map((symmetry) => names.map((name) => numbers.get(symmetry.get(name) ?? name) ?? 0))
      .sort((a, b) => (a.join() < b.join() ? -1 : 1));
    // Other rules get other words, so one index can hold several games.
    const random = seededRandom(hashText(rulesSignature(ruleset))[0]);
    const length = 2 * (KINDS * names.length + 2 * MOST_IN_HAND + 2);
    this.words = Int32Array.from({ length }, () => random() * 2 ** 32);
  }

  /** Takes `move` through the symmetry `by`, and then back through `backBy`. */
  mirror(move: string, by: number, backBy: number): string {
    const image = (name: string): string => {
      const point = this.images[by]?.[this.numbers.get(name) ?? 0] ?? 0;
      return this.#names[this.images[backBy]?.indexOf(point) ?? 0] ?? name;
    };
    const { from, to, taken } = parseMove(move);
    return formatMove({ from: from && image(from), to: to && image(to), taken: taken.map(image) });
  }
}

const zobrists = new WeakMap<Ruleset, Zobrist>();

export function zobristOf(ruleset: Ruleset): Zobrist {
  const zobrist = zobrists.get(ruleset) ?? new Zobrist(ruleset);
  zobrists.set(ruleset, zobrist);
  return zobrist;
}

/** Follows a game turn by turn, without asking the rules. */
export class KeyTracker {
  readonly #zobrist: Zobrist;
  /** The high and the low word of each image. */
  readonly #hashes: Int32Array;
  readonly #kinds = new Map<string, number>();
  readonly #hands: Record<Player, number>;
  #turn: Player;

  constructor({ ruleset, pieces, hands, turn }: Game) {
    this.#zobrist = zobristOf(ruleset);
    this.#hashes = new Int32Array(2 * this.#zobrist.images.length);
    this.#hands = { ...hands };
    this.#turn = turn;
    for (const [name, piece] of pieces) this.#put(name, kindOf(piece));
  }

  get key(): PositionKey {
    const hashes = this.#hashes;
    let symmetries = [0];
    for (let image = 1; 2 * image < hashes.length; image++) {
      const least = 2 * (symmetries[0] ?? 0);
      const order =
        (hashes[2 * image] ?? 0) - (hashes[least] ?? 0) ||
        (hashes[2 * image + 1] ?? 0) - (hashes[least + 1] ?? 0);
      if (order < 0) symmetries = [image];
      else if (!order) symmetries.push(image);
    }
    const { words, numbers } = this.#zobrist;
    const first = KINDS * numbers.size;
    const rest = [
      this.#hands.p1,
      MOST_IN_HAND + this.#hands.p2,
      2 * MOST_IN_HAND + Number(this.#turn === 'p2'),
    ];
    const word = (half: number): number =>
      rest.reduce(
        (hash, at) => hash ^ (words[2 * (first + at) + half] ?? 0),
        hashes[2 * (symmetries[0] ?? 0) + half] ?? 0,
      );
    return { high: word(0), low: word(1), symmetries };
  }

  play({ player, from, to, captures }: Turn): void {
    if (to && !from) this.#hands[player]--;
    if (to) this.#put(to, from ? this.#take(from) : Number(player === 'p2'));
    for (const point of captures) this.#take(point);
    this.#turn = player === 'p1' ? 'p2' : 'p1';
  }

  #put(name: string, kind: number): void {
    this.#kinds.set(name, kind);
    this.#toggle(name, kind);
  }

  #take(name: string): number {
    const kind = this.#kinds.get(name) ?? 0;
    this.#kinds.delete(name);
    this.#toggle(name, kind);
    return kind;
  }

  #toggle(name: string, kind: number): void {
    const { images, numbers, words } = this.#zobrist;
    const point = numbers.get(name) ?? 0;
    const hashes = this.#hashes;
    images.forEach((image, at) => {
      const word = 2 * (KINDS * (image[point] ?? 0) + kind);
      hashes[2 * at] = (hashes[2 * at] ?? 0) ^ (words[word] ?? 0);
      hashes[2 * at + 1] = (hashes[2 * at + 1] ?? 0) ^ (words[word + 1] ?? 0);
    });
  }
}
