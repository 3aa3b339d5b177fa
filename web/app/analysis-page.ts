import type { GameSpec } from 'boardlore/engine';
import { html } from 'lit';
import { openRequestedSave, queryFor, requestedGame, requestedRules } from './address.js';
import { devicePanels } from './device-panel.js';
import { gamePicker } from './game-picker.js';
import { phrase } from './phrase.js';
import { renderResults } from './saved/progress.js';
import { Shelf } from './saved/shelf.js';
import { showPage } from './site.js';
import { useTables } from './tables.js';

let chosen = requestedGame();
const board = Object.assign(document.createElement('board-game'), {
  game: chosen,
  ruleset: requestedRules(),
  computer: 'none',
  controls: 'all',
  storageKey: 'site-analysis',
});
useTables(board);
const shelf = new Shelf(board, show);

board.addEventListener('gamechange', ({ detail }) => {
  const game = detail.isNew && board.record?.game;
  if (!game) return;
  chosen = typeof game === 'string' ? game : '';
  show();
});

/** Shows the last study of the chosen game, or with `isNew` an empty board. */
async function turnTo(game: GameSpec | undefined, isNew: boolean): Promise<void> {
  if (!game) return;
  history.replaceState(null, '', queryFor(game));
  Object.assign(board, typeof game === 'string' ? { game, ruleset: undefined } : { ruleset: game });
  await board.ready;
  if (isNew || board.record?.game !== game) await board.reset();
}

function show(): void {
  board.shareUrl = `analysis.html${chosen && queryFor(chosen)}`;
  showPage(
    'Study',
    html`<h1 class="unseen">${phrase('analysisBoard')}</h1>
      ${board}
      <div class="row">
        <button
          type="button"
          @click=${() => shelf.list.attempt(() => turnTo(chosen || board.record?.game, true))}
        >
          ${phrase('newBoard')}
        </button>
      </div>
      ${devicePanels(chosen || board.record?.game)} ${shelf.render()}
      ${renderResults(shelf.list.games)}`,
    {
      query: chosen && queryFor(chosen),
      picker: gamePicker({
        value: chosen,
        onPick: (id) => void shelf.list.attempt(() => turnTo((chosen = id), false)),
      }),
    },
  );
}

show();
void shelf.list.attempt(() => openRequestedSave(board, false));
