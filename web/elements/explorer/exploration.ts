// What a collection has for one position, under the visitor's filter. It needs no DOM.
import type { Game } from '../../engine/rules/game.js';
import type { Selection } from '../../records/collection/collection.js';
import type { Filter } from '../../records/collection/summary.js';
import type { OpeningMove, OpeningVisit } from '../../records/collection/types.js';
import type { Shown } from './archive.js';

export class Exploration {
  readonly shown: Shown;
  /** What any of its games has, and so can be filtered by. */
  readonly has: { readonly names: boolean; readonly dates: boolean; readonly tags: boolean };
  filter: Filter;
  moves: readonly OpeningMove[] = [];
  visits: readonly OpeningVisit[] = [];
  #selection: Selection;
  #position = '';

  constructor(shown: Shown, filter: Filter = {}) {
    this.shown = shown;
    const { summaries } = shown.collection.contents.catalogue;
    this.has = {
      names: summaries.some((each) => each?.names.p1 ?? each?.names.p2),
      dates: summaries.some((each) => each?.date),
      tags: summaries.some(
        (each) => each?.text.includes('\n') || (each && each.game !== summaries[0]?.game),
      ),
    };
    this.filter = filter;
    this.#selection = shown.collection.select(filter);
  }

  /** The places of the games that pass the filter. */
  get indexes(): readonly number[] {
    return this.#selection.indexes;
  }

  get isFiltered(): boolean {
    return Object.values(this.filter).some((value) => value !== undefined && value !== '');
  }

  narrow(filter: Filter): void {
    this.filter = filter;
    this.#selection = this.shown.collection.select(filter);
    this.#position = '';
  }

  /** Returns whether anything has changed. */
  follow(game: Game): boolean {
    const position = JSON.stringify([game.ruleset, game.position, game.result]);
    if (position === this.#position) return false;
    this.#position = position;
    this.moves = this.#selection.openings.movesAt(game);
    this.visits = this.#selection.openings.gamesAt(game);
    return true;
  }
}
