// The column beside or below the board, in order of how often each part is needed.
import { html, nothing } from 'lit';
import { BoardloreError } from '../../games/errors.js';
import { splitComment } from '../../records/annotations.js';
import type { Board } from '../extension.js';
import type { Extensions } from '../extensions.js';
import type { MatchView } from '../play/match.js';
import { renderRules } from './about.js';
import {
  type PlayBoard,
  renderActions,
  renderSettings,
  renderStatus,
  renderSteps,
} from './actions.js';
import { button } from './controls.js';
import { renderMoveList, stepByKey } from './move-list.js';

export function renderPanel(
  board: PlayBoard,
  extensions: Extensions,
  match: MatchView,
  status: string,
): unknown[] {
  const { host, session, text, takeover } = board;
  const isPlain = !takeover;
  const isStudy = session.shows('moves');
  const hasMoves = match.timeline.record.root.children.length > 0;
  const isPlayable = isPlain && !host.readonly;
  const hasSteps = isPlain && (isStudy || (host.readonly && hasMoves && session.shows('actions')));
  const hasActions = isPlayable && session.shows('actions');
  const isOneBar = hasActions && match.settings.purpose === 'study';
  const hasList = isStudy || (session.shows('history') && (hasMoves || !host.readonly));
  // A study that can be edited has a box for the comment instead.
  const comment = hasSteps && host.readonly ? splitComment(match.timeline.node.comment).text : '';
  const when = (isShown: unknown, content: () => unknown): unknown =>
    isShown ? content() : nothing;
  return [
    renderStatus(board, match, status),
    renderFailure(board, match),
    extensions.render('status'),
    when(
      hasSteps,
      () =>
        html`<div
          class="toolbar ${isOneBar ? 'single' : ''}"
          part="actions"
          @keydown=${(event: KeyboardEvent) => stepByKey(match, event)}
        >
          ${renderSteps(board, match, isOneBar)}${when(isOneBar, () => renderActions(board, match))}
        </div>`,
    ),
    when(comment, () => html`<p class="comment" dir="auto">${comment}</p>`),
    extensions.render('steps'),
    when(
      hasActions && !isOneBar,
      () => html`<div class="toolbar" part="actions">${renderActions(board, match)}</div>`,
    ),
    html`<slot name="panel"></slot>`,
    when(isPlain && hasList, () => renderMoveList(board, match, extensions.all)),
    extensions.render('panel'),
    when(isPlayable && session.shows('settings'), () => renderSettings(board, match)),
    when(session.shows('rules'), () => renderRules(match.game, text)),
  ];
}

function renderFailure({ text }: Board, match: MatchView): unknown {
  if (match.failure === undefined) return nothing;
  // What went wrong in an app's own bot is for its developer, who gets the `error` event.
  const isBots =
    match.failure instanceof BoardloreError && match.failure.code === 'opponent-failed';
  return html`<div class="problem stack" part="error" role="alert">
    <p>${isBots ? text.of('opponentStuck') : text.error(match.failure)} ${text.withoutComputer}</p>
    ${button(text.tryAgain, () => match.retry())}
  </div>`;
}
