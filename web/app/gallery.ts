import type { GameInfo } from 'boardlore/engine';
import { defaultStrings } from 'boardlore';
import { type TemplateResult, html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';

/** The further reconstructions share their origin, and differ in the remark that ends their history. */
function caption(info: GameInfo): string {
  if (info.ruleset.family === 'grid') return info.history.split('. ').at(-1) ?? '';
  return `${info.status === 'modern' ? '' : `${info.origin}. `}${defaultStrings.status(info)}.`;
}

/** Cards with a picture of each game's board, which lead to playing it. */
export function gallery(
  entries: readonly GameInfo[],
  size: 'small' | 'large' = 'small',
): TemplateResult {
  const card = (info: GameInfo): TemplateResult =>
    html`<li>
      <a href="./?game=${info.id}">
        <div class="picture" inert>
          <board-game game=${info.id} controls="none" readonly></board-game>
        </div>
        <h3>${info.name}</h3>
        <p class="muted">${caption(info)}</p>
      </a>
    </li>`;
  return html`<ul class="gallery ${size}">
    ${repeat(entries, ({ id }) => id, card)}
  </ul>`;
}
