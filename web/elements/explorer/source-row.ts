// The choice of a collection, or the progress of reading one.
import { type TemplateResult, html, nothing } from 'lit';
import { Trash2 } from 'lucide';
import { say } from '../../locales/en/explorer.js';
import type { Board } from '../extension.js';
import { storageKeyOf } from '../host.js';
import { button, renderProblem, select } from '../view/controls.js';
import { type Archive, OWN_GAMES, PAGE_FILE } from './archive.js';

export function renderSourceRow(board: Board, archive: Archive): TemplateResult {
  const { host, session, text, language } = board;
  const { headings, chosen, progress, problem } = archive;
  if (progress) {
    const label = say('reading', { number: progress.games.toLocaleString(language.code) });
    return html`<div class="source">
      <label class="field"
        ><span>${text.say(label)}</span><progress value=${progress.done}></progress
      ></label>
      ${button(text.cancel, () => archive.cancel())}
    </div>`;
  }
  const choices = [
    ...(session.origin?.collection ? [[PAGE_FILE, text.say(say('pageFile'))] as const] : []),
    ...headings.map(({ id, name }) => [id, name || text.say(say('pasted'))] as const),
    ...(storageKeyOf(host) || chosen === OWN_GAMES
      ? [[OWN_GAMES, text.say(say('ownGames'))] as const]
      : []),
  ];
  const remove = button(text.say(say('delete')), () => archive.remove(), {
    icon: Trash2,
    kind: 'quiet',
    hidesLabel: true,
  });
  // It failed, or was cancelled.
  const isStopped = !archive.shown && !archive.task;
  return html`<div class="source" ?hidden=${choices.length < 2 && chosen === PAGE_FILE}>
      ${select(text.say(say('collection')), choices, chosen, (id) => void archive.choose(id))}
      ${headings.some(({ id }) => id === chosen) ? remove : nothing}
    </div>
    ${renderProblem(problem, text)}
    ${isStopped ? button(text.tryAgain, () => archive.choose(chosen)) : nothing}`;
}
