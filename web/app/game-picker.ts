// The site's one way to choose a game: a button that opens pictures of all of them, with a search.
import { type GameInfo, games } from 'boardlore/engine';
import { LitElement, type PropertyDeclarations, type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { say } from '../locales/en/site.js';
import { formatMessage } from '../locales/message.js';
import { FOUNDING_GAMES } from './curriculum.js';
import { singly } from './double-click.js';
import { GROUPS } from './families/index.js';
import './game-picker.css';
import { findGames } from './lore/finder.js';
import { pictureOf } from './lore/names.js';
import { gameName, inLanguage, phrase, translated, translatedNow } from './phrase.js';

export interface PickerOptions {
  /** The chosen game's id; none for house rules. */
  readonly value?: string | undefined;
  /** Stands on the button in place of the game's name. */
  readonly label?: unknown;
  onPick(id: string): void;
}

export function gamePicker(options: PickerOptions): TemplateResult {
  return html`<game-picker .options=${options}></game-picker>`;
}

class GamePicker extends LitElement {
  static override properties: PropertyDeclarations = {
    options: { attribute: false },
    search: { state: true },
  };

  declare options: PickerOptions;
  /** `undefined` while it is closed. */
  declare search: string | undefined;

  readonly #closeIfOutside = ({ target }: Event): void => {
    if (!this.contains(target as Node)) this.search = undefined;
  };

  override connectedCallback(): void {
    super.connectedCallback();
    for (const type of ['pointerdown', 'focusin'])
      document.addEventListener(type, this.#closeIfOutside);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const type of ['pointerdown', 'focusin'])
      document.removeEventListener(type, this.#closeIfOutside);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const { value, label } = this.options;
    const chosen = games.find(({ id }) => id === value);
    return html`<div @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && this.#close()}>
      <button
        type="button"
        class="opener"
        aria-expanded=${this.search !== undefined}
        @click=${singly(() => this.#toggle())}
      >
        ${chosen ? html`<img src=${pictureOf(chosen.id)} alt="" />` : nothing}
        ${label ? nothing : html`<span class="unseen">${phrase('game')}:</span>`}
        <span class="name"
          >${label ?? (chosen ? translated(gameName(chosen.name)) : phrase('houseRules'))}</span
        >
      </button>
      ${this.search === undefined ? nothing : this.#renderChoices(this.search)}
    </div>`;
  }

  #renderChoices(search: string): TemplateResult {
    const isNamed = ({ name }: GameInfo): boolean =>
      translatedNow(gameName(name)).toLowerCase().startsWith(search.trim().toLowerCase());
    const found = [...findGames(new URLSearchParams({ q: search })), ...games.filter(isNamed)];
    const featured = search.trim() ? [] : FOUNDING_GAMES;
    const groups = GROUPS.map((group) => ({
      ...group,
      members: group.games.filter((info) => found.includes(info) && !featured.includes(info)),
    })).filter(({ members }) => members.length);
    const onKey = (event: KeyboardEvent): void => {
      const first = found.find(isNamed) ?? groups[0]?.members[0];
      if (event.key !== 'Enter') return;
      // It would submit a form around the picker, or press the button that gets the focus.
      event.preventDefault();
      if (first && search.trim()) this.#pick(first.id);
    };
    const prompt = inLanguage((language) => formatMessage(say('findGame'), language));
    return html`<div class="choices">
      <input
        type="search"
        aria-label=${prompt}
        placeholder=${prompt}
        .value=${live(search)}
        @input=${({ target }: Event) => (this.search = (target as HTMLInputElement).value)}
        @keydown=${onKey}
      />
      <p role="status">${found.length ? nothing : phrase('noGameFound')}</p>
      ${featured.length ? this.#renderGroup(phrase('startHere'), featured, 'featured') : nothing}
      ${groups.map(({ name, members, isForLab }) =>
        isForLab
          ? this.#renderGroup(
              html`${phrase(`${name}Games`)} <a href="lab.html">${phrase('compareInLab')}</a>`,
              members,
              'apart',
            )
          : this.#renderGroup(phrase(`${name}Games`), members),
      )}
    </div>`;
  }

  #renderGroup(heading: unknown, members: readonly GameInfo[], kind = ''): TemplateResult {
    return html`<div class="group ${kind}">
      <p>${heading}</p>
      ${members.map(
        ({ id, name }) =>
          html`<button
            type="button"
            aria-current=${id === this.options.value}
            @click=${() => this.#pick(id)}
          >
            <img src=${pictureOf(id)} alt="" loading="lazy" />${translated(gameName(name))}
          </button>`,
      )}
    </div>`;
  }

  async #toggle(): Promise<void> {
    this.search = this.search === undefined ? '' : undefined;
    await this.updateComplete;
    // A phone's keyboard would cover the pictures.
    if (matchMedia('(hover: hover)').matches) this.querySelector('input')?.focus();
    this.querySelector('.choices')?.scrollIntoView({ block: 'nearest' });
  }

  #pick(id: string): void {
    this.#close();
    this.options.onPick(id);
  }

  #close(): void {
    if (this.search !== undefined) this.querySelector('button')?.focus();
    this.search = undefined;
  }
}

customElements.define('game-picker', GamePicker);
