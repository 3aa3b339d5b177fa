// The link to send after each move of a game with a friend, and the place for the friend's answer.
import { type TemplateResult, html, nothing } from 'lit';
import { Copy, Repeat, Share2 } from 'lucide';
import { opponent } from '../../games/ruleset.js';
import { say as sayOfEnding } from '../../locales/en/ending.js';
import { say } from '../../locales/en/share.js';
import { formatLink } from '../../records/link.js';
import { renderCard } from '../ending/card.js';
import type { Board, Extension, Slot } from '../extension.js';
import type { MatchView } from '../play/match.js';
import type { Switching } from '../session/view.js';
import { startGame } from '../view/actions.js';
import { button, renderProblem } from '../view/controls.js';
import { LINK_START, linkTarget } from './address.js';
import { Clipboard } from './clipboard.js';
import { letterOf, senderOf } from './correspondence.js';
import { getOpener } from './links.js';

class FriendPanel implements Extension {
  readonly #board: Board<Switching | 'hold' | 'dismissEnding'>;
  readonly #clipboard: Clipboard;
  /** Made ahead, since a share sheet opens only straight from a tap. */
  #letter: { readonly subject: string; link?: string; problem?: unknown; isSent?: boolean } = {
    subject: '',
  };

  constructor(board: Board<Switching | 'hold' | 'dismissEnding'>) {
    const { host, session } = board;
    this.#board = board;
    this.#clipboard = new Clipboard(() => host.requestUpdate());
    // On a phone, the button that starts such a game is a screen below the board.
    const bringIntoView = (): void => {
      const isNew = session.match?.sheet.details.friend && !session.match.game.moves.length;
      if (isNew && host.matches(':focus-within, :hover') && host.getBoundingClientRect().top < 0)
        host.scrollIntoView();
    };
    session.events.on(({ type }) => type === 'show' && bringIntoView());
    bringIntoView();
  }

  hostUpdate(): void {
    const { session, host } = this.#board;
    const { match } = session;
    if (!match?.sheet.details.friend) return;
    const record = hasNews(match) ? letterOf(match.timeline) : undefined;
    const subject = JSON.stringify([record?.tags, record?.moves, record?.result, host.shareUrl]);
    if (subject === this.#letter.subject) return;
    const letter = (this.#letter = { subject });
    this.#clipboard.forget();
    if (!record) return;
    void (async () => formatLink(record, linkTarget(host.shareUrl)))()
      .then(
        (link) => Object.assign(letter, { link }),
        (problem: unknown) => Object.assign(letter, { problem }),
      )
      .then(() => host.requestUpdate());
  }

  render(slot: Slot): unknown {
    const { session, text, takeover } = this.#board;
    const { match, ending } = session;
    const { link, problem, isSent } = this.#letter;
    const friend = match?.sheet.details.friend;
    if (!friend || takeover) return nothing;
    if (slot === 'board' && ending) {
      const rematch = (): void =>
        startGame(this.#board, { details: { friend: opponent(friend) }, from: 'same-start' });
      return isSent || senderOf(match.timeline) === friend
        ? renderCard(
            this.#board,
            match,
            ending,
            button(text.say(sayOfEnding('rematch')), rematch, { icon: Repeat, kind: 'primary' }),
          )
        : renderCard(this.#board, match, ending, this.#renderSenders(match), say('sendResult'));
    }
    if (slot !== 'status') return nothing;
    if (!link) {
      const isAsked = match.awaitsPerson && match.sheet.kind === 'live';
      return [
        isAsked ? html`<p class="muted">${text.say(say('moveFirst'))}</p>` : nothing,
        renderProblem(problem, text),
        isAsked && !match.game.moves.length ? this.#renderAnswer() : nothing,
      ];
    }
    const { game, timeline } = match;
    const advice = say(
      timeline.result ? 'sendResult' : game.moves.length ? 'sendMove' : 'sendInvitation',
    );
    const { state } = this.#clipboard;
    return html`<div class="stack">
      ${ending && !isSent && senderOf(timeline) !== friend ? nothing : html`<div class="buttons">${this.#renderSenders(match)}</div>`}
      <p class="muted" role="status">
        ${state ? text[state === 'copied' ? 'copied' : 'copyByHand'] : text.say(advice)}
      </p>
      <input
        type="text"
        readonly
        aria-label=${text.say(say('link'))}
        .value=${link}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        @copy=${this.#noteSent}
      />
      ${timeline.result ? nothing : this.#renderAnswer()}
    </div>`;
  }

  readonly #noteSent = (): void => {
    this.#letter.isSent = true;
    this.#board.host.requestUpdate();
  };

  #renderSenders({ game }: MatchView): unknown {
    const { text } = this.#board;
    const { link = '' } = this.#letter;
    const copy = (): Promise<unknown> =>
      this.#clipboard.copy(link).then(() => this.#clipboard.state === 'copied' && this.#noteSent());
    const title = text.say(say('shareText', { game: text.gameName(game.ruleset) }));
    // Newer browsers only.
    const openSheet = (): Promise<void> => navigator.share({ title, url: link });
    // A frame may not be allowed to share.
    const share = (): unknown =>
      openSheet().then(this.#noteSent, ({ name }: Error) => name === 'AbortError' || copy());
    const canShare = 'share' in navigator;
    const enabled = link !== '';
    return [
      canShare
        ? button(text.say(say('send')), share, { icon: Share2, kind: 'primary', enabled })
        : nothing,
      button(text.copyLink, copy, { icon: Copy, kind: canShare ? '' : 'primary', enabled }),
    ];
  }

  /** A link that is followed may open in other storage than this board's, as it does from a frame on another site. */
  #renderAnswer(): TemplateResult {
    const board = this.#board;
    const label = board.text.say(say('pasteAnswer'));
    const take = (event: InputEvent): void => {
      const field = event.target as HTMLInputElement;
      const [link] = new RegExp(`${LINK_START}[\\w.-]*`).exec(field.value) ?? [
        event.type === 'change' && field.value,
      ];
      if (!link) return;
      field.value = '';
      getOpener()
        .then(({ openLink }) => openLink(link, [board], true))
        .catch((error: unknown) => board.notices.fail('link', error));
    };
    return html`<input
      type="text"
      aria-label=${label}
      placeholder=${label}
      @input=${take}
      @change=${take}
    />`;
  }
}

function hasNews({ timeline, sheet, mustPass }: MatchView): boolean {
  const isFriendsTurn = timeline.game.turn === sheet.details.friend && !mustPass;
  return timeline.isAtEnd && (isFriendsTurn || timeline.result !== null);
}

export function create(board: Board<Switching | 'hold' | 'dismissEnding'>): Extension {
  return new FriendPanel(board);
}
