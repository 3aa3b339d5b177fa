import { type BoardGame, type SavedGame, savedGames } from 'boardlore';
import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { plural } from '../english.js';
import { phrase } from '../phrase.js';
import { detailsOf, titleOf } from './describe.js';
import { GameList } from './list.js';
import { backUpGames, exportRecords, importGames } from './transfer.js';

const PAGE_SIZE = 20;

/** "Your games": opens them on a board, deletes them, and moves them between browsers. */
export class Shelf {
  readonly list: GameList;
  readonly #board: BoardGame;
  readonly #deleted: { readonly title: string; restore(): void }[] = [];
  readonly #ticked = new Set<string>();
  #shownCount = PAGE_SIZE;
  #report = '';

  constructor(board: BoardGame, onChange: () => void) {
    this.#board = board;
    this.list = new GameList(onChange);
  }

  render(): TemplateResult {
    const { games, unreadable, problem, isPersistent } = this.list;
    const ticked = games.filter(({ id }) => this.#ticked.has(id));
    const tickAll = (): void =>
      ticked.length < games.length
        ? games.forEach(({ id }) => this.#ticked.add(id))
        : this.#ticked.clear();
    const last = this.#deleted[this.#deleted.length - 1];
    const earlier = this.#deleted.length - 1;
    return html`<h2>${phrase('yourGames')}</h2>
      ${games.length ? nothing : html`<p class="muted">Games that you play or open are kept here, in this browser.</p>`}
      ${games.length && !isPersistent ? html`<p class="muted">This browser has not promised to keep these games. Safari, for one, clears them after seven days without a visit. “Export all” saves a copy.</p>` : nothing}
      <ul class="shelf entries">
        ${games.slice(0, this.#shownCount).map((game) => this.#renderEntry(game))}
      </ul>
      <div class="row">
        ${games.length > this.#shownCount ? this.#button('Show more', () => (this.#shownCount *= 3)) : nothing}
        ${games.length > 1 ? this.#button(ticked.length < games.length ? 'Select all' : 'Select none', tickAll) : nothing}
        ${ticked.length ? this.#button(`Delete ${plural(ticked.length, 'game')}`, () => this.#remove(plural(ticked.length, 'game'), ticked)) : nothing}
      </div>
      <div class="row">
        ${games.length ? [this.#button('Export all', backUpGames), this.#button('Export for other programs', () => exportRecords(games))] : nothing}
        <label class="chip"
          >Import games<input
            class="unseen"
            type="file"
            @change=${(event: Event) => this.#import(event.target as HTMLInputElement)}
        /></label>
      </div>
      <p role="alert">${problem}</p>
      <p class="muted" role="status">
        ${this.#report}
        ${unreadable ? `${plural(unreadable, 'saved game')} could not be read, and will be left untouched.` : nothing}
      </p>
      <div role="status">
        ${last ? html`<p class="toast">Deleted ${last.title}${earlier ? `, and ${earlier} before it` : ''}. ${this.#button('Put it back', () => this.#deleted.pop()?.restore())}${this.#button('Close', () => (this.#deleted.length = 0))}</p>` : nothing}
      </div>`;
  }

  #button(label: string, action: () => unknown): TemplateResult {
    return html`<button type="button" @click=${() => this.list.attempt(action)}>${label}</button>`;
  }

  #renderEntry(game: SavedGame): TemplateResult {
    const title = titleOf(game);
    const open = async (): Promise<void> => {
      await this.#board.openSaved(game.id);
      this.#board.scrollIntoView();
    };
    const remove = async ({ detail }: MouseEvent): Promise<void> => {
      // By a double click's second half, the next game is under the pointer.
      if (detail < 2) await this.#remove(title, [game]);
    };
    const tick = (): unknown => this.#ticked.delete(game.id) || this.#ticked.add(game.id);
    return html`<li>
      <input
        type="checkbox"
        aria-label="Select ${title}"
        .checked=${live(this.#ticked.has(game.id))}
        @change=${() => this.list.attempt(tick)}
      />
      <button
        type="button"
        class="entry"
        aria-current=${game.id === this.#board.savedId}
        @click=${() => this.list.attempt(open)}
      >
        ${title} <span class="muted">${detailsOf(game)}</span>
      </button>
      <button
        type="button"
        aria-label="Delete ${title}"
        @click=${(event: MouseEvent) => this.list.attempt(() => remove(event))}
      >
        Delete
      </button>
    </li>`;
  }

  async #remove(title: string, games: readonly SavedGame[]): Promise<void> {
    const restorers: (() => void)[] = [];
    this.#deleted.push({ title, restore: () => restorers.forEach((restore) => restore()) });
    for (const { id } of games) this.#ticked.delete(id);
    for (const { id } of games) restorers.push(await savedGames.remove(id));
  }

  #import(picker: HTMLInputElement): void {
    const file = picker.files?.[0];
    // Choosing the same file again must count as a change.
    picker.value = '';
    this.#report = '';
    if (file)
      void this.list.attempt(
        async () => (this.#report = await importGames(file, this.list.games, this.#board)),
      );
  }
}
