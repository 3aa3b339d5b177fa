// Offers the next game when one has ended. A game with a friend has a card of its own.
import { type TemplateResult, nothing } from 'lit';
import { Repeat } from 'lucide';
import { MAX_LEVEL } from '../../engine/search/levels.js';
import { say } from '../../locales/en/ending.js';
import type { GameEnd } from '../../records/record.js';
import type { Board, Extension } from '../extension.js';
import type { MatchView } from '../play/match.js';
import type { NewGameOptions } from '../session/intents.js';
import type { Switching } from '../session/view.js';
import { tellAdvantage } from '../view/about.js';
import { startGame } from '../view/actions.js';
import { button } from '../view/controls.js';
import { levelName } from '../view/players.js';
import { renderCard } from './card.js';
import { endingStyles } from './ending.styles.js';

function renderEnding(
  board: Board<Switching | 'dismissEnding'>,
  match: MatchView,
  result: GameEnd,
): TemplateResult {
  const { host, session, text } = board;
  // What follows a game on a server is its page's affair.
  if (match.hasDistantPlayer) return renderCard(board, match, result, nothing);
  const { level } = session.settings;
  const { person, game } = match;
  const { firstScore } = match.sheet.details;
  const score = result.winner ? Number(result.winner === person) : 0.5;
  const total = person && firstScore !== undefined ? firstScore + score : undefined;
  const isFirstOfTwo = person && total === undefined && tellAdvantage(game, text) !== '';
  const isEngine = person && !session.settings.opponent;
  const canRise = isEngine && level < MAX_LEVEL && (total ?? 2 * score) > 1;

  const again = (options: NewGameOptions) => (): void =>
    startGame(board, { ...options, from: 'same-start' });
  const rematch = again(
    person
      ? { choices: { computer: person }, details: total === undefined ? { firstScore: score } : {} }
      : { choices: { flipped: !host.flipped } },
  );
  const next = { level: level + 1, name: canRise ? levelName(text, level + 1) : '' };
  const buttons = [
    canRise
      ? button(text.say(say('nextLevel', next)), again({ choices: { level: level + 1 } }), {
          kind: 'primary',
        })
      : nothing,
    button(text.say(say(isFirstOfTwo ? 'secondGame' : 'rematch')), rematch, {
      icon: Repeat,
      kind: canRise ? '' : 'primary',
    }),
  ];
  return renderCard(
    board,
    match,
    result,
    buttons,
    total === undefined ? '' : say('matchScore', { own: total, other: 2 - total }),
  );
}

export function create(board: Board<Switching | 'dismissEnding'>): Extension {
  const { host, session } = board;
  /** The focus is on the page itself after a drag, or once the button that had it has gone. */
  const closeByKey = (event: KeyboardEvent): void => {
    const isOurs = event.target === host.ownerDocument.body || event.composedPath().includes(host);
    if (event.key === 'Escape' && isOurs && session.ending) session.dismissEnding();
  };
  let page = host.ownerDocument;
  return {
    styles: endingStyles,
    hostConnected: () => (page = host.ownerDocument).addEventListener('keydown', closeByKey),
    hostDisconnected: () => page.removeEventListener('keydown', closeByKey),
    render(slot) {
      const { match, ending } = session;
      const isShown = slot === 'board' && match && ending;
      return isShown && !match.sheet.details.friend ? renderEnding(board, match, ending) : nothing;
    },
  };
}
