import { explainIllegal } from '../../engine/rules/explain.js';
import type { Game } from '../../engine/rules/game.js';
import { type MoveParts, formatMove, parseMove } from '../../engine/rules/notation.js';
import type { Piece } from '../../games/points.js';
import { say } from '../../locales/en/errors.js';
import type { Message } from '../../locales/message.js';

/** Where repetition is forbidden, the same position can have other moves after another history. */
function keyOf(game: Game, isEnabled: boolean): string {
  return `${game.hash} ${game.moves.join()} ${isEnabled}`;
}

/** Builds a turn from the points that a person picks: a piece, its target, and a piece to remove. */
export class Selection {
  from: string | undefined;
  /** Set while a mill waits for its removal. */
  to: string | undefined;
  /** Why the last try was no move, where the board does not show it: a camp, or a repetition. */
  refusal: Message | undefined;
  readonly #game: Game;
  readonly #moves: readonly MoveParts[];
  readonly #key: string;

  constructor(game: Game, isEnabled: boolean) {
    this.#game = game;
    this.#moves = isEnabled ? game.legalMoves().map(parseMove) : [];
    this.#key = keyOf(game, isEnabled);
  }

  /** What is half chosen stays as long as the position does. */
  update(game: Game, isEnabled: boolean): Selection {
    return this.#key === keyOf(game, isEnabled) ? this : new Selection(game, isEnabled);
  }

  get movable(): Set<string> {
    return new Set(this.to ? [] : this.#moves.flatMap(({ from }) => from ?? []));
  }

  get targets(): Set<string> {
    return new Set(this.to ? [] : this.#matching().flatMap(({ to }) => to ?? []));
  }

  get removable(): Set<string> {
    return new Set(this.to ? this.#matching(this.to).flatMap(({ taken }) => taken) : []);
  }

  /** The board as it should be drawn: while a removal is awaited, with the mill already closed. */
  get preview(): { pieces: Map<string, Piece>; rows: readonly (readonly string[])[] } | undefined {
    const [move] = this.to ? this.#matching(this.to) : [];
    if (!move) return undefined;
    const after = this.#game.clone();
    const { rows, captures } = after.play(formatMove(move));
    const spared = [...this.#game.pieces].filter(([point]) => captures.includes(point));
    return { pieces: new Map([...after.pieces, ...spared]), rows };
  }

  /** Returns the turn's word once it is complete. */
  pick(point: string): string | undefined {
    if (this.to) {
      const move = this.#matching(this.to).find(({ taken }) => taken.includes(point));
      // The mill's own point takes nothing back: a double tap would land on it.
      if (move || point === this.from) this.clear();
      return move && formatMove(move);
    }
    const [move] = this.#matching(point);
    if (!move) {
      const isOther = point !== this.from && this.movable.has(point);
      this.clear(isOther ? undefined : point);
      if (isOther) this.from = point;
    } else if (move.taken.length) {
      this.to = point;
    } else {
      this.clear();
      return formatMove(move);
    }
    return undefined;
  }

  /** `to` is where the chosen piece was sent in vain. */
  clear(to?: string): void {
    const move = { from: this.from, to, taken: [] };
    const reason = this.from && to ? explainIllegal(this.#game, move) : undefined;
    const isHidden = reason && /isCamp|mayNotRepeat/.test(reason.id);
    this.refusal = isHidden ? say('illegal', { move: formatMove(move), reason }) : undefined;
    this.from = this.to = undefined;
  }

  #matching(target?: string): MoveParts[] {
    return this.#moves.filter(
      ({ from, to }) => from === this.from && (target === undefined || to === target),
    );
  }
}
