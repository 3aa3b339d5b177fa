import { say } from '../../locales/en/exhibit.js';
import type { Board, Extension } from '../extension.js';
import { checked, toMilliseconds } from './checked.js';

const SIGNS_OF_LIFE = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'input', 'click'];
const WARNING_MS = 10_000;

export type Resetting = 'inTurn' | 'forgetVisitor';

/** Once a visitor has walked away, gives the next one the board as its attributes describe it. */
export class IdleController implements Extension {
  readonly #board: Board<Resetting>;
  #page: Document | undefined;
  #idleMs: number | undefined;
  /** A saved game or choice may be the last visitor's. */
  #isUsed: boolean;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(board: Board<Resetting>) {
    const { host, session } = board;
    this.#board = board;
    this.#isUsed = Boolean(
      host.storageKey || session.shown?.hasWork || host.matches(':focus-within'),
    );
    // Boards on one page are reset apart, so a look at this one makes only this one used.
    for (const type of ['pointerdown', 'keydown', 'click'])
      host.addEventListener(type, this.#use, true);
    session.events.on((event) => event.type === 'beforemove' && this.#use());
  }

  hostConnected(): void {
    this.#page = this.#board.host.ownerDocument;
    for (const type of SIGNS_OF_LIFE)
      this.#page?.addEventListener(type, this.#wait, { capture: true, passive: true });
    this.#wait();
  }

  hostDisconnected(): void {
    for (const type of SIGNS_OF_LIFE) this.#page?.removeEventListener(type, this.#wait, true);
    clearTimeout(this.#timer);
  }

  hostUpdate(): void {
    const { idleReset } = this.#board.host;
    const before = this.#idleMs;
    this.#idleMs = checked(this.#board, 'idle-reset', () =>
      idleReset ? toMilliseconds('idle-reset', idleReset, 0.1) : undefined,
    );
    if (this.#idleMs !== before) this.#wait();
  }

  readonly #use = (): void => {
    this.#isUsed = true;
    this.#wait();
  };

  readonly #wait = (): void => {
    const { host, notices } = this.#board;
    const idleMs = this.#idleMs;
    clearTimeout(this.#timer);
    notices.dismiss('idle');
    if (!idleMs || !this.#isUsed || !host.isConnected) return;
    this.#timer =
      idleMs < 3 * WARNING_MS
        ? setTimeout(this.#reset, idleMs)
        : setTimeout(this.#warn, idleMs - WARNING_MS);
  };

  /** Warns before the reset, since the visitor may only be thinking. */
  readonly #warn = (): void => {
    const { notices, text } = this.#board;
    const message = say('stillThere');
    notices.show('idle', { message });
    notices.speak(text.say(message));
    this.#timer = setTimeout(this.#reset, WARNING_MS);
  };

  readonly #reset = (): void => {
    const { host, session } = this.#board;
    this.#isUsed = false;
    void session.inTurn(async () => {
      const game = await session.origin?.start();
      if (!game || this.#isUsed) return;
      session.forgetVisitor(game);
      for (const fold of host.renderRoot.querySelectorAll('details')) fold.open = false;
      host.renderRoot.querySelector('.panel')?.scrollTo(0, 0);
    });
  };
}
