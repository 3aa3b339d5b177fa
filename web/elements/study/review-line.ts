// The line behind a mistake's reason, which takes the board until the visitor goes back to the game.
import { html, nothing } from 'lit';
import { say } from '../../locales/en/learn.js';
import type { Board, Takeover } from '../extension.js';
import type { LineWalk } from '../learn/line-walk.js';
import { button } from '../view/controls.js';

interface Shown {
  readonly walk: LineWalk;
  readonly title: string;
  readonly reason: string;
}

export class ReviewLine {
  readonly #board: Board<'hold'>;
  #shown: Shown | undefined;

  constructor(board: Board<'hold'>) {
    this.#board = board;
  }

  get takeover(): Takeover | undefined {
    if (!this.#shown) return undefined;
    const { walk, title } = this.#shown;
    return { scene: walk.scene, status: title, hands: walk.game.hands, pick: () => undefined };
  }

  show(shown: Shown | undefined): void {
    const { host, session } = this.#board;
    if (shown === this.#shown) return;
    const hadFocus = Boolean(host.shadowRoot?.activeElement);
    this.#shown = shown;
    session.hold('retry', shown !== undefined);
    host.requestUpdate();
    // The button that had the focus is about to go.
    const target = shown ? '.walk .control:last-child' : '.verdict .buttons .control';
    if (hadFocus)
      void host.updateComplete.then(() =>
        host.shadowRoot?.querySelector<HTMLElement>(target)?.focus({ preventScroll: true }),
      );
  }

  render(): unknown {
    if (!this.#shown) return nothing;
    const { walk, reason } = this.#shown;
    return html`<div class="trainer stack">
      <p>${reason}</p>
      ${walk.render(this.#board)}
      ${button(this.#board.text.say(say('leave')), () => this.show(undefined))}
    </div>`;
  }
}
