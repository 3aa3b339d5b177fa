// What every page of the site has in common.
import 'boardlore';
import { type GameInfo, games } from 'boardlore/engine';
import { type TemplateResult, html, render } from 'lit';

const PAGES = {
  Play: './',
  Games: 'games.html',
  Analysis: 'analysis.html',
  Embed: 'embed.html',
  Benchmark: 'benchmark.html',
};

export const FOUNDING_GAMES = games.slice(0, 2);
export const GROUPS = [
  { title: 'Mill games', family: 'mill', about: 'Place, then step. Three in a row takes a piece.' },
  {
    title: 'Tafl games',
    family: 'tafl',
    about: 'A king and his guard try to break through a larger army.',
  },
  {
    title: 'Other reconstructions of Sahmatloudi',
    family: 'grid',
    about:
      'Only its board is known. These are nine further guesses at its rules, to compare. Several are poor games.',
  },
] as const;

export function gamesOf(family: string): GameInfo[] {
  return games.filter(({ ruleset }) => ruleset.family === family);
}

/** The game that the address names, known or not: the board says what is wrong with it. */
export function requestedGame(): string {
  return new URLSearchParams(location.search).get('game') || 'xonin-shatar';
}

export function showPage(current: keyof typeof PAGES, content: unknown): void {
  const links = Object.entries(PAGES).map(
    ([name, href]) =>
      html`<a href=${href} aria-current=${name === current ? 'page' : 'false'}>${name}</a>`,
  );
  render(
    html`<header>
        <a class="brand" href="./">Boardlore</a>
        <nav aria-label="Site">${links}</nav>
      </header>
      <main>${content}</main>
      <footer>
        Everything runs in your browser. The games and their history follow the Digital Ludeme
        Project.
      </footer>`,
    document.body,
  );
}

export function gameSelect(value: string, onChange: (id: string) => void): TemplateResult {
  const option = ({ id, name }: GameInfo): TemplateResult =>
    html`<option value=${id} .selected=${id === value}>${name}</option>`;
  return html`<select aria-label="Game" @change=${(event: Event) => onChange(valueOf(event))}>
    ${GROUPS.map(({ title, family }) => html`<optgroup label=${title}>${gamesOf(family).map(option)}</optgroup>`)}
  </select>`;
}

export function valueOf({ target }: Event): string {
  return (target as HTMLInputElement | HTMLSelectElement).value;
}

/** Copies `text`, and says beside itself how that went. */
export function copyButton(label: string, text: string): TemplateResult {
  const copy = async ({ target }: Event): Promise<void> => {
    const status = (target as Element).nextElementSibling;
    try {
      await navigator.clipboard.writeText(text);
      status?.replaceChildren('Copied.');
    } catch {
      status?.replaceChildren(
        'The clipboard is closed to this page, so select the text and copy it.',
      );
    }
  };
  return html`<button type="button" @click=${copy}>${label}</button
    ><span class="muted" role="status"></span>`;
}
