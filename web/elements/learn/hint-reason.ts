// The reason for a hint, which loads when the first hint is asked for.
import { type Reason, reasonFor } from '../../teaching/reasons.js';
import type { Marks } from '../../drawing/scene.js';
import type { Board, Extension } from '../extension.js';
import { arrowsOf } from './arrows.js';

class HintReason implements Extension {
  readonly #board: Board;
  #line: unknown;
  #reason: Reason | undefined;

  constructor(board: Board) {
    this.#board = board;
  }

  get marks(): Marks | undefined {
    return this.#reason && { arrows: arrowsOf(this.#reason.marks, 'Y') };
  }

  hostUpdate(): void {
    const { session, notices, text, takeover, hintLine } = this.#board;
    const { match } = session;
    const line = match?.hint && !takeover ? hintLine : undefined;
    if (line === this.#line) return;
    this.#line = line;
    this.#reason = match && line && reasonFor(match.game, line);
    notices.clear('hint');
    if (this.#reason) {
      // A notice takes no room, so the buttons stay on a phone's first screen.
      notices.show('hint', { message: this.#reason.message });
      notices.speak(text.say(this.#reason.message));
    }
  }
}

export function create(board: Board): Extension {
  return new HintReason(board);
}
