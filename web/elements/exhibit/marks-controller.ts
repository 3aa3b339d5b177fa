import { html, nothing } from 'lit';
import type { Game } from '../../engine/rules/game.js';
import { say } from '../../locales/en/exhibit.js';
import type { Arrow, Marks } from '../../drawing/scene.js';
import type { Board, Extension, Slot } from '../extension.js';
import { arrowsIn } from '../play/scene.js';
import { checked } from './checked.js';
import { parseMarks } from './marks.js';

/** An author's marks are about the position that the board opens at, so they show only there. */
export class MarksController implements Extension {
  readonly #board: Board;

  constructor(board: Board) {
    this.#board = board;
  }

  get marks(): Marks {
    return { arrows: this.#shown };
  }

  get #shown(): readonly Arrow[] {
    const { session } = this.#board;
    const [game, opening] = [session.match?.game, session.origin?.opening];
    if (!game || game.hash !== opening?.hash) return [];
    try {
      return this.#read(opening);
    } catch {
      return [];
    }
  }

  hostUpdate(): void {
    const opening = this.#board.session.origin?.opening;
    if (opening) checked(this.#board, 'marks', () => this.#read(opening));
  }

  /** The marks in words, for a screen reader; those of the position's comment too. */
  render(slot: Slot): unknown {
    if (slot !== 'steps') return nothing;
    const { session, text } = this.#board;
    const marks = [...this.#shown, ...arrowsIn(session.match?.timeline.node.comment ?? '')];
    const words = marks.map(({ from = '', to = '' }) =>
      text.say(say(from ? 'arrow' : 'ring', { from, to })),
    );
    return words.length ? html`<p class="unseen marks">${words.join(' ')}</p>` : nothing;
  }

  #read({ points }: Game): Arrow[] {
    const names = points.map(({ name }) => name);
    return parseMarks(this.#board.host.marks ?? '', names);
  }
}
