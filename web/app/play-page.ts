import { formatLink, games } from 'boardlore/engine';
import { html, nothing } from 'lit';
import { gallery } from './gallery.js';
import { Shelf } from './shelf.js';
import { FOUNDING_GAMES, requestedGame, showPage } from './site.js';

const game = requestedGame();
const info = games.find(({ id }) => id === game);
const board = Object.assign(document.createElement('board-game'), {
  game,
  level: 3,
  storageKey: 'site-play',
});
const shelf = new Shelf(board, show);

async function analyse(): Promise<void> {
  if (board.record) location.assign(await formatLink(board.record, `analysis.html?game=${game}`));
}

function show(): void {
  showPage(
    'Play',
    html`<h1 class="unseen">Play ${info?.name}</h1>
      <nav class="row" aria-label="Games">
        ${FOUNDING_GAMES.map(({ id, name }) => html`<a class="chip" href="?game=${id}" aria-current=${id === game}>${name}</a>`)}
        <a class="chip" href="games.html">All ${games.length}</a>
      </nav>
      ${board}
      <div class="row">
        <button type="button" @click=${analyse}>Analyse this game</button>
        <a class="chip" href="embed.html?game=${game}">Put it on your page</a>
      </div>
      <p role="alert">${shelf.problem}</p>
      ${
        info
          ? html`<h2>About ${info.name}</h2>
              <p class="muted">${[...info.otherNames, info.origin, info.period].join(' · ')}</p>
              <p>${info.history}</p>
              <h2>Related games</h2>
              ${gallery(games.filter(({ id }) => info.related.includes(id)))}`
          : nothing
      }`,
  );
}

if (info) document.title = `${info.name} · Boardlore`;
show();
