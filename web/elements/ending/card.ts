// The card that closes a game.
import { type TemplateResult, html, nothing } from 'lit';
import { ChartLine, Trophy, X } from 'lucide';
import { opponent } from '../../games/ruleset.js';
import { winsMessage } from '../../games/wording.js';
import { say } from '../../locales/en/ending.js';
import type { Parameter } from '../../locales/message.js';
import type { GameEnd } from '../../records/record.js';
import { lastOf } from '../../support/compat.js';
import type { Board } from '../extension.js';
import type { MatchView } from '../play/match.js';
import { reasonOf } from '../strings.js';
import { button, icon } from '../view/controls.js';

function verdictOf({ person, settings, game }: MatchView, { winner }: GameEnd): Parameter {
  if (!winner) return say('drawn');
  if (winner === person) return say('youWin');
  const kind = person && settings.opponents[winner]?.kind;
  if (kind === 'friend') return say('friendWins');
  return kind === 'computer' ? say('computerWins') : winsMessage(winner, game.ruleset);
}

/** `onward` are the buttons that lead on. */
export function renderCard(
  { host, session, text }: Board<'dismissEnding'>,
  match: MatchView,
  result: GameEnd,
  onward: unknown,
  remark: Parameter = '',
): TemplateResult {
  const { person, game } = match;
  const close = (): void => session.dismissEnding();
  const review = (): void => {
    close();
    match.keepReview(match.sheet.details.review ?? {});
  };
  // The card keeps to the half of the board in which the last move did not end.
  const heights = game.points.map(({ y }) => y);
  const last = game.points.find(({ name }) => name === lastOf(game.turns)?.to)?.y ?? 0;
  const isLow = 2 * last < Math.min(...heights) + Math.max(...heights) !== Boolean(host.flipped);
  const loser = text.side(opponent(result.winner ?? 'p1'), game.ruleset);
  return html`<div
    class="ending ${isLow ? 'high' : 'low'}"
    part="ending"
    role="group"
    aria-labelledby="verdict"
  >
    <strong id="verdict"
      >${result.winner && result.winner === (person ?? result.winner) ? icon(Trophy) : nothing}
      ${text.say(verdictOf(match, result))}</strong
    >
    <p>${text.say(reasonOf(result, game.ruleset, loser))} ${text.say(remark)}</p>
    ${onward}
    ${game.moves.length ? button(text.say(say('reviewThis')), review, { icon: ChartLine }) : nothing}
    ${button(text.of('dismiss'), close, { icon: X, kind: 'quiet close', hidesLabel: true })}
  </div>`;
}
