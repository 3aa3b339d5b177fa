// A line of the coach's, which is stepped through on the board and changes no game.
import { type TemplateResult, html } from 'lit';
import { ChevronLeft, ChevronRight } from 'lucide';
import type { Game } from '../../engine/rules/game.js';
import { say } from '../../locales/en/learn.js';
import type { Scene } from '../../drawing/scene.js';
import type { Board } from '../extension.js';
import { sceneOfGame } from '../play/scene.js';
import { button } from '../view/controls.js';
import { arrowsOf } from './arrows.js';

export class LineWalk {
  readonly game: Game;
  /** How many of the line's turns have been played. */
  at = 0;
  readonly #line: readonly string[];

  constructor(start: Game, line: readonly string[], at: number) {
    this.game = start.clone();
    this.#line = line;
    while (this.at < at) this.#forward();
  }

  /** The next turn is drawn as an arrow. */
  get scene(): Scene {
    const next = this.#line[this.at];
    const arrows = next ? arrowsOf([next], 'B') : [];
    return { ...sceneOfGame(this.game, true), arrows };
  }

  render({ host, notices, text }: Board): TemplateResult {
    const label = (): string =>
      text.say(say('line', { number: this.at, count: this.#line.length }));
    const step = (change: () => void) => (): void => {
      change();
      notices.speak([label(), this.#line[this.at - 1]].filter(Boolean).join(': '));
      host.requestUpdate();
    };
    const look = { kind: 'quiet', hidesLabel: true };
    return html`<div class="walk">
      ${button(
        text.say(say('lineBack')),
        step(() => this.#back()),
        { ...look, icon: ChevronLeft, enabled: this.at > 0 },
      )}
      <span>${label()}</span>
      ${button(
        text.say(say('lineOn')),
        step(() => this.#forward()),
        { ...look, icon: ChevronRight, enabled: this.at < this.#line.length },
      )}
    </div>`;
  }

  #forward(): void {
    this.game.play(this.#line[this.at++] ?? '');
  }

  #back(): void {
    this.game.undo();
    this.at--;
  }
}
