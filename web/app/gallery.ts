import type { GameInfo } from 'boardlore/engine';
import { type TemplateResult, html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { familyOf } from './families/index.js';
import './lore/gallery.css';
import { STATUS_LABELS, pageOf, pictureOf } from './lore/names.js';
import { phrase } from './phrase.js';

function caption(info: GameInfo): string {
  const { ruleset, status, origin } = info;
  const usual = `${status === 'modern' ? '' : `${origin}. `}${STATUS_LABELS[status]}.`;
  return familyOf(ruleset).caption?.(info) ?? usual;
}

/** Cards with a picture of each game in play. A card leads to the game's page, and its button to play. */
export function gallery(
  entries: readonly GameInfo[],
  size: 'small' | 'large' = 'small',
): TemplateResult {
  const card = (info: GameInfo): TemplateResult =>
    html`<li>
      <img src=${pictureOf(info.id)} alt="" width="300" height="300" loading="lazy" />
      <div>
        <h3><a href=${pageOf(info.id)}>${info.name}</a></h3>
        <p class="muted">${caption(info)}</p>
        ${size === 'large' ? html`<p class="history">${info.history}</p>` : ''}
        <a
          class="chip"
          href="./?game=${info.id}"
          aria-label=${phrase('playGame', { game: info.name })}
          >${phrase('Play')}</a
        >
      </div>
    </li>`;
  return html`<ul class="gallery ${size}">
    ${repeat(entries, ({ id }) => id, card)}
  </ul>`;
}
