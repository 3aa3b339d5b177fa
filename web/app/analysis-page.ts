import { type TemplateResult, html } from 'lit';
import { Shelf, type ShelvedGame } from './shelf.js';
import { gameSelect, requestedGame, showPage } from './site.js';

let chosen = requestedGame();
const board = Object.assign(document.createElement('board-game'), {
  game: chosen,
  computer: 'none',
  controls: 'all',
  storageKey: 'site-analysis',
});
const shelf = new Shelf(board, show);

/** New game starts from the board's `game`, so that follows the choice. */
async function startAnew(): Promise<void> {
  history.replaceState(null, '', `?game=${chosen}`);
  board.game = chosen;
  await board.reset();
}

function entry(game: ShelvedGame): TemplateResult {
  const open = (): Promise<void> =>
    shelf.open(game).then(() => board.scrollIntoView({ block: 'nearest' }));
  const remove = (): unknown => confirm(`Delete ${game.title}?`) && shelf.remove(game);
  const savedAt = new Date(game.savedAt).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return html`<li>
    <button type="button" aria-current=${game.key === shelf.current?.key} @click=${open}>
      ${game.title} <span class="muted">${savedAt}</span>
    </button>
    <button type="button" aria-label="Delete ${game.title}" @click=${remove}>Delete</button>
  </li>`;
}

function show(): void {
  const kept = shelf.list();
  showPage(
    'Analysis',
    html`<h1 class="unseen">Analysis board</h1>
      <div class="row">
        ${gameSelect(chosen, (id) => (chosen = id))}
        <button type="button" @click=${startAnew}>New board</button>
      </div>
      ${board}
      <h2>Your games</h2>
      <p role="alert">${shelf.problem}</p>
      ${
        kept.length
          ? html`<ul class="shelf">
              ${kept.map(entry)}
            </ul>`
          : html`<p class="muted">Games that you play or open are kept here, in this browser.</p>`
      }`,
  );
}

show();
