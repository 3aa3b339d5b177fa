import { type GameInfo, games } from 'boardlore/engine';
import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { FOUNDING_GAMES } from './curriculum.js';
import { exploreHeading } from './explore.js';
import { GROUPS } from './families/index.js';
import { gallery } from './gallery.js';
import { atlas } from './lore/atlas.js';
import { evidenceOf } from './lore/facts.js';
import { FILTERS, findGames, foundAs } from './lore/finder.js';
import { timeline } from './lore/timeline.js';
import { phrase } from './phrase.js';
import { showPage, valueOf } from './site.js';

const VIEWS = { pictures: 'Pictures', map: 'Map', timeline: 'Timeline' };
const NARROWING = ['q', ...Object.keys(FILTERS)];

/** The address follows it, so a reload, Back or a shared link shows the same games. */
const query = new URLSearchParams(location.search);

function set(changes: Readonly<Record<string, string>>): void {
  for (const [key, value] of Object.entries(changes)) {
    if (value) query.set(key, value);
    else query.delete(key);
  }
  show();
  history.replaceState(null, '', `${location.pathname}?${query}`.replace(/\?$/, ''));
}

function finder(): TemplateResult {
  return html`<div class="finder" role="search">
    <label>
      Search
      <input
        type="search"
        placeholder="A name, a place or a rule"
        .value=${live(query.get('q') ?? '')}
        @input=${(event: Event) => set({ q: valueOf(event) })}
      />
    </label>
    ${Object.entries(FILTERS).map(
      ([key, { label, choices }]) =>
        html`<label>
          ${label}
          <select aria-label=${label} @change=${(event: Event) => set({ [key]: valueOf(event) })}>
            ${Object.entries({ '': 'Any', ...choices }).map(
              ([value, text]) =>
                html`<option value=${value} .selected=${live(value === (query.get(key) ?? ''))}>
                  ${text}
                </option>`,
            )}
          </select>
        </label>`,
    )}
  </div>`;
}

function tally(found: readonly GameInfo[]): string {
  if (!found.length) return 'No game matches.';
  const aliases = found.flatMap((info) => {
    const alias = foundAs(info, query.get('q') ?? '');
    return alias ? ` ${info.name} is also called ${alias}.` : [];
  });
  const count = found.length < games.length ? `${found.length} of ${games.length}` : found.length;
  return `${count} games.${aliases.length > 2 ? '' : aliases.join('')}`;
}

function pictures(found: readonly GameInfo[]): unknown {
  const featured = found.length === games.length ? FOUNDING_GAMES : [];
  return html`${
    featured.length
      ? html`<h2>${phrase('startHere')}</h2>
          ${gallery(featured, 'large')}`
      : nothing
  }
  ${GROUPS.map(({ name, about, isForLab, games: all }) => {
    const members = all.filter((info) => found.includes(info) && !featured.includes(info));
    const lab = isForLab ? html`<a href="lab.html">See how they play in the Lab.</a>` : '';
    return members.length
      ? html`<h2>${phrase(`${name}Games`)}</h2>
          <p>${about} ${lab}</p>
          ${gallery(members)}`
      : nothing;
  })}`;
}

function evidence(found: readonly GameInfo[], view: 'map' | 'timeline'): TemplateResult {
  const unplaced = found.filter(({ id }) => !evidenceOf(id)).map(({ name }) => name);
  const what =
    view === 'map'
      ? 'A pin is one place where a game is attested, which need not be its home. The map is Natural Earth’s, with today’s borders.'
      : 'The years that the evidence spans. A game may be older, or have lasted longer.';
  return html`${view === 'map' ? atlas(found) : timeline(found)}
    <p class="muted">
      ${what} The facts are the Digital Ludeme Project’s.
      ${unplaced.length ? `Left out as modern: ${unplaced.join(', ')}.` : ''}
    </p>`;
}

function show(): void {
  const found = findGames(query);
  const asked = query.get('view');
  const view = asked === 'map' || asked === 'timeline' ? asked : 'pictures';
  const clear = (): void => set(Object.fromEntries(NARROWING.map((key) => [key, ''])));
  showPage(
    'Explore',
    html`${exploreHeading('The games')} ${finder()}
      <div class="row spread">
        <div class="row">
          <span role="status">${tally(found)}</span>
          ${found.length < games.length ? html`<button type="button" @click=${clear}>Show all</button>` : nothing}
        </div>
        <div class="row views" role="group" aria-label="View">
          ${Object.entries(VIEWS).map(
            ([key, label]) =>
              html`<button
                type="button"
                aria-pressed=${key === view}
                @click=${() => set({ view: key })}
              >
                ${label}
              </button>`,
          )}
        </div>
      </div>
      ${view === 'pictures' ? pictures(found) : evidence(found, view)}`,
  );
}

show();
