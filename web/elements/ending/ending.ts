// The card that closes a game, and offers the next.
import { type TemplateResult, html, nothing } from 'lit';
import { ChartLine, Repeat, Trophy, X } from 'lucide';
import { MAX_LEVEL } from '../../engine/search/levels.js';
import { opponent } from '../../games/ruleset.js';
import { winsMessage } from '../../games/wording.js';
import { say } from '../../locales/en/ending.js';
import type { GameEnd } from '../../records/record.js';
import type { BoardContext } from '../context.js';
import type { Extension } from '../controllers/extension-controller.js';
import type { Match } from '../play/match.js';
import { reasonOf } from '../strings.js';
import type { Wording } from '../wording.js';
import { tellAdvantage } from '../view/about.js';
import { startGame } from '../view/actions.js';
import { button, icon } from '../view/controls.js';
import { levelName } from '../view/players.js';
import { endingStyles } from './ending.styles.js';

function verdictOf(match: Match, { winner }: GameEnd, text: Wording): string {
  const { person, details, game } = match;
  if (!winner) return text.say(say('drawn'));
  if (!person) return text.say(winsMessage(winner, game.ruleset));
  return text.say(
    say(winner === person ? 'youWin' : details.friend ? 'friendWins' : 'computerWins'),
  );
}

function renderEnding(board: BoardContext, match: Match, result: GameEnd): TemplateResult {
  const { host, play, settings } = board;
  const close = (): void => play.dismissEnding();
  const { text } = settings;
  const { level } = settings.current;
  const { person, game } = match;
  const { friend, firstScore } = match.details;
  const score = result.winner ? Number(result.winner === person) : 0.5;
  const isAgainstComputer = person !== undefined && !friend;
  const total = isAgainstComputer && firstScore !== undefined ? firstScore + score : undefined;
  const isFirstOfTwo = isAgainstComputer && total === undefined && tellAdvantage(game, text) !== '';
  const canRise = isAgainstComputer && level < MAX_LEVEL && (total ?? 2 * score) > 1;

  const rematch = (): void => {
    if (friend) return startGame(board, { details: { friend: person } });
    if (!person) return startGame(board, { choices: { flipped: !host.flipped } });
    const details = total === undefined ? { firstScore: score } : {};
    startGame(board, { choices: { computer: person }, details });
  };
  const rise = (): void => startGame(board, { choices: { level: level + 1 } });
  const review = (): void => {
    close();
    settings.addParts(['moves', 'review']);
  };
  const loser = text.side(opponent(result.winner ?? 'p1'), game.ruleset);
  return html`<div
    class="ending stack"
    part="ending"
    role="group"
    aria-labelledby="verdict"
    @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && close()}
  >
    ${result.winner && (!person || score) ? icon(Trophy) : nothing}
    <strong id="verdict">${verdictOf(match, result, text)}</strong>
    <p>
      ${text.say(reasonOf(result, game.ruleset, loser))}
      ${total === undefined ? nothing : text.say(say('matchScore', { own: total, other: 2 - total }))}
    </p>
    ${canRise ? button(text.say(say('nextLevel', { level: level + 1, name: levelName(text, level + 1) })), rise, { kind: 'primary' }) : nothing}
    ${button(text.say(say(isFirstOfTwo ? 'secondGame' : 'rematch')), rematch, { icon: Repeat, kind: canRise ? '' : 'primary' })}
    ${game.moves.length ? button(text.say(say('reviewThis')), review, { icon: ChartLine }) : nothing}
    ${button(text.of('dismiss'), close, { icon: X, kind: 'quiet close', hidesLabel: true })}
  </div>`;
}

export function create(board: BoardContext): Extension {
  return {
    styles: endingStyles,
    render(slot) {
      const { match, ending } = board.play;
      const isShown = slot === 'board' && match && ending && !board.extensions.takeover;
      return isShown ? renderEnding(board, match, ending) : nothing;
    },
  };
}
