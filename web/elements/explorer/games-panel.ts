// A collection's games: those that reached the position, all that pass the filter, or the unreadable.
import { type TemplateResult, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { say } from '../../locales/en/explorer.js';
import type { Filter } from '../../records/collection/summary.js';
import type { GameRecord } from '../../records/record.js';
import type { Board } from '../extension.js';
import type { MatchView } from '../play/match.js';
import type { Switching } from '../session/view.js';
import { button } from '../view/controls.js';
import type { Shown } from './archive.js';
import type { Exploration } from './exploration.js';
import { renderFilters } from './filter-form.js';
import { type ListedGame, renderGameList } from './game-list.js';
import { openGame } from './navigation.js';

const FIRST_GAMES = 5;
const MORE_GAMES = 50;

type Tab = 'here' | 'all' | 'unreadable';

export class GamesPanel {
  readonly #board: Board<Switching>;
  readonly #onProblem: (error: unknown) => void;
  readonly #narrow: (filter: Filter) => void;
  #tab: Tab = 'here';
  #count = FIRST_GAMES;
  /** Counts the times that the form was reset, each of which gets new fields. */
  #resets = 0;
  /** The game that was opened from the list. */
  #opened:
    | { shown: Shown; index: number; match: MatchView | undefined; notes: GameRecord['notes'] }
    | undefined;

  constructor(
    board: Board<Switching>,
    onProblem: (error: unknown) => void,
    narrow: (filter: Filter) => void,
  ) {
    this.#narrow = narrow;
    this.#board = board;
    this.#onProblem = onProblem;
  }

  reset(): void {
    this.#resets++;
    this.#show('here');
  }

  async open(shown: Shown, { index, turns }: ListedGame): Promise<void> {
    try {
      const notes = await openGame(this.#board, shown, index, turns);
      this.#opened = { shown, index, notes, match: this.#board.session.match };
    } catch (error) {
      this.#onProblem(error);
    }
    this.#board.host.requestUpdate();
  }

  render(exploration: Exploration, match: MatchView): TemplateResult {
    const { text, language } = this.#board;
    const { shown, visits, indexes } = exploration;
    const { contents, unreadable } = shown.collection;
    const lists: Record<Tab, readonly (ListedGame | number)[]> = {
      here: visits,
      all: indexes,
      unreadable,
    };
    const list = lists[this.#tab];
    const games = list
      .slice(0, this.#count)
      .map((each) => (typeof each === 'number' ? { index: each } : each));
    const tab = (name: Tab): unknown => {
      const label = say(name, { number: lists[name].length.toLocaleString(language.code) });
      return button(text.say(label), () => this.#show(name), {
        kind: 'quiet',
        pressed: name === this.#tab,
      });
    };
    const more = button(
      text.say(say('more')),
      () => this.#show(this.#tab, this.#count + MORE_GAMES),
      { kind: 'quiet' },
    );
    const form = renderFilters(text, match.game.ruleset, exploration, this.#narrow);
    const opened =
      this.#opened?.match === match && this.#opened.shown === shown ? this.#opened : undefined;
    return html`<div class="explorer stack">
      ${keyed(this.#resets, form)}
      <div class="buttons small tabs">
        ${tab('here')}${tab('all')}${unreadable.length ? tab('unreadable') : nothing}
      </div>
      ${games.length ? renderGameList(text, contents, games, opened?.index, (game) => void this.open(shown, game)) : nothing}
      ${list.length > games.length ? html`<div class="buttons small">${more}</div>` : nothing}
      ${opened?.notes?.map(({ explanation }) => html`<p class="muted note">${text.say(explanation)}</p>`)}
    </div>`;
  }

  #show(tab: Tab, count = FIRST_GAMES): void {
    this.#tab = tab;
    this.#count = count;
    this.#board.host.requestUpdate();
  }
}
