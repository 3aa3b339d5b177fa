import { type GameInfo, formatLink, games } from 'boardlore/engine';
import { html, nothing } from 'lit';
import {
  openRequestedSave,
  pickedGame,
  queryFor,
  requestedGame,
  requestedRules,
} from './address.js';
import { gallery } from './gallery.js';
import { gamePicker } from './game-picker.js';
import { pageOf } from './lore/names.js';
import { gameName, inLanguage, phrase } from './phrase.js';
import { GameList } from './saved/list.js';
import { renderResults, renderUnfinished } from './saved/progress.js';
import { showInPanel, showPage } from './site.js';
import { useTables } from './tables.js';

const board = Object.assign(document.createElement('board-game'), {
  game: requestedGame(),
  ruleset: requestedRules(),
  level: 1,
  sound: true,
  storageKey: 'site-play',
});
useTables(board);
const list = new GameList(show);

board.addEventListener('gamechange', ({ detail }) => detail.isNew && show());

async function analyse(): Promise<void> {
  const { record, savedId } = board;
  if (!record) return;
  const page = `analysis.html${queryFor(record.game)}`;
  // Where nothing can be saved, the game travels in the address.
  const hasMoves = record.moves.length > 0;
  location.assign(
    savedId
      ? `${page}&saved=${encodeURIComponent(savedId)}`
      : hasMoves
        ? await formatLink(record, page)
        : page,
  );
}

function renderAbout(info: GameInfo): unknown {
  const { id, name, otherNames, related } = info;
  const fact = (field: 'origin' | 'period' | 'history'): unknown =>
    inLanguage(({ templates }) => templates[`${id}.${field}`] ?? info[field]);
  return html`<h2>${phrase('about', { game: gameName(name) })}</h2>
    <p class="muted">
      ${otherNames.map((each) => `${each} · `)}${fact('origin')} · ${fact('period')}
    </p>
    <p>${fact('history')}</p>
    <p><a href=${pageOf(info.id)}>${phrase('more', { game: gameName(name) })}</a></p>
    <h2>${phrase('related')}</h2>
    ${gallery(games.filter(({ id }) => related.includes(id)))}`;
}

/** The page follows the board, which knows the other names of a game, and may show a linked one. */
function show(): void {
  const { info, ruleset } = board.currentGame ?? {};
  const query = queryFor(info?.id ?? ruleset ?? requestedGame());
  board.shareUrl = `./${query}`;
  showInPanel(
    board,
    html`<div class="row">
      <a class="chip" href="learn.html${query}"
        >${phrase('learnGame', { game: gameName(ruleset?.name) })}</a
      >
      <button type="button" @click=${analyse}>${phrase('analyse')}</button>
    </div>`,
  );
  showPage(
    'Play',
    html`<h1 class="unseen">${phrase('playGame', { game: gameName(ruleset?.name) })}</h1>
      ${board}
      <p role="alert">${list.problem}</p>
      ${renderUnfinished(list.games, board.savedId)} ${renderResults(list.games)}
      ${info ? renderAbout(info) : nothing}`,
    {
      query,
      title: ruleset && gameName(ruleset.name),
      picker: gamePicker({
        value: pickedGame(board),
        onPick: (id) => location.assign(queryFor(id)),
      }),
    },
  );
}

show();
void list.attempt(() => openRequestedSave(board, true));
