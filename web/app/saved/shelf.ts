import { type BoardGame, type SavedGame, savedGames } from 'boardlore';
import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { say } from '../../locales/en/site.js';
import { type Language, type Parameter, formatMessage } from '../../locales/message.js';
import { inLanguage, phrase } from '../phrase.js';
import { detailsOf, titleOf } from './describe.js';
import { GameList } from './list.js';
import { backUpGames, exportRecords, importGames } from './transfer.js';

const PAGE_SIZE = 20;

type Title = (language: Language) => Parameter;

/** A sentence about the games that `title` names. */
function about(
  key: 'select' | 'deleteThis' | 'deleted' | 'deletedMore',
  title: Title,
  count = 0,
): unknown {
  return inLanguage((language) =>
    formatMessage(say(key, { title: title(language), count }), language),
  );
}

/** "Your games": opens them on a board, deletes them, and moves them between browsers. */
export class Shelf {
  readonly list: GameList;
  readonly #board: BoardGame;
  readonly #deleted: { readonly title: Title; restore(): void }[] = [];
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
    const tickedTitle: Title = () => say('someGames', { count: ticked.length });
    const last = this.#deleted[this.#deleted.length - 1];
    const earlier = this.#deleted.length - 1;
    return html`<h2>${phrase('yourGames')}</h2>
      ${games.length ? nothing : html`<p class="muted">${phrase('noGamesYet')}</p>`}
      ${games.length && !isPersistent ? html`<p class="muted">${phrase('notPersistent')}</p>` : nothing}
      <ul class="shelf entries">
        ${games.slice(0, this.#shownCount).map((game) => this.#renderEntry(game))}
      </ul>
      <div class="row">
        ${games.length > this.#shownCount ? this.#button(phrase('showMore'), () => (this.#shownCount *= 3)) : nothing}
        ${games.length > 1 ? this.#button(phrase(ticked.length < games.length ? 'selectAll' : 'selectNone'), tickAll) : nothing}
        ${ticked.length ? this.#button(about('deleteThis', tickedTitle), () => this.#remove(tickedTitle, ticked)) : nothing}
      </div>
      <div class="row">
        ${this.#button(phrase('exportAll'), backUpGames)}
        ${games.length ? this.#button(phrase('exportRecords'), () => exportRecords(games)) : nothing}
        <label class="chip"
          >${phrase('importGames')}<input
            class="unseen"
            type="file"
            @change=${(event: Event) => this.#import(event.target as HTMLInputElement)}
        /></label>
      </div>
      <p role="alert">${problem}</p>
      <p class="muted" role="status">
        ${this.#report} ${unreadable ? phrase('unreadable', { count: unreadable }) : nothing}
      </p>
      <div role="status">
        ${last ? html`<p class="toast">${about(earlier ? 'deletedMore' : 'deleted', last.title, earlier)} ${this.#button(phrase('putBack'), () => this.#deleted.pop()?.restore())}${this.#button(phrase('close'), () => (this.#deleted.length = 0))}</p>` : nothing}
      </div>`;
  }

  #button(label: unknown, action: () => unknown): TemplateResult {
    return html`<button type="button" @click=${() => this.list.attempt(action)}>${label}</button>`;
  }

  #renderEntry(game: SavedGame): TemplateResult {
    const title: Title = (language) => titleOf(game, language);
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
        aria-label=${about('select', title)}
        .checked=${live(this.#ticked.has(game.id))}
        @change=${() => this.list.attempt(tick)}
      />
      <button
        type="button"
        class="entry"
        aria-current=${game.id === this.#board.savedId}
        @click=${() => this.list.attempt(open)}
      >
        ${inLanguage(title)}
        <span class="muted">${inLanguage((language) => detailsOf(game, language))}</span>
      </button>
      <button
        type="button"
        aria-label=${about('deleteThis', title)}
        @click=${(event: MouseEvent) => this.list.attempt(() => remove(event))}
      >
        ${phrase('delete')}
      </button>
    </li>`;
  }

  async #remove(title: Title, games: readonly SavedGame[]): Promise<void> {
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
