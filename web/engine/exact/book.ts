// The exact values of the moves in the positions that matter most, for a game too large to solve here.
//
// A book is two lines of text, each with a word for every position: how far its key is from the
// one before, in base 36; and a letter for each of its moves, in the order of `Mirrors.inOrder`.
import type { Game } from '../rules/game.js';
import { Mirrors } from './mirrors.js';
import type { MillPosition } from './position.js';
import type { ValuedMove } from './values.js';

/** A capital marks a preferred move. */
const VALUES = { w: 'win', d: 'draw', l: 'loss' } as const;

export class Book {
  readonly #mirrors: Mirrors;
  readonly #entries: Map<number, string>;

  constructor(game: Game, text = '') {
    const [steps = [], letters = []] = text.split('\n').map((line) => line.match(/\S+/g) ?? []);
    let key = 0;
    this.#mirrors = new Mirrors(game);
    this.#entries = new Map(
      steps.map((step, at) => [(key += parseInt(step, 36)), letters[at] ?? '']),
    );
  }

  get size(): number {
    return this.#entries.size;
  }

  /** `moves` are all the legal ones. */
  advise(position: MillPosition, moves: readonly number[]): ValuedMove[] | undefined {
    const turnsApart = position.ownHand - position.foeHand;
    const letters = this.#entries.get(this.#mirrors.keyOf(position));
    if ((turnsApart !== 0 && turnsApart !== 1) || letters?.length !== moves.length)
      return undefined;
    return this.#mirrors.inOrder(position, moves, Number).map((move, index) => {
      const letter = letters.charAt(index);
      const small = letter.toLowerCase() as keyof typeof VALUES;
      return { move, value: VALUES[small], isPreferred: letter !== small };
    });
  }

  add(position: MillPosition, moves: readonly ValuedMove[]): void {
    const letters = this.#mirrors
      .inOrder(position, moves, ({ move }) => move)
      .map(({ value, isPreferred }) => (isPreferred ? value.toUpperCase() : value).charAt(0));
    this.#entries.set(this.#mirrors.keyOf(position), letters.join(''));
  }

  format(): string {
    const keys = [...this.#entries.keys()].sort((a, b) => a - b);
    const steps = keys.map((key, at) => (key - (keys[at - 1] ?? 0)).toString(36));
    return `${steps.join(' ')}\n${keys.map((key) => this.#entries.get(key)).join(' ')}\n`;
  }
}
