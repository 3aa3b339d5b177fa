// What an author may ask of a board on show: marks, a replay, a theme, a filled screen and an idle reset.
import { css } from 'lit';
import type { BoardLabels, Marks } from '../board/scene.js';
import type { Board } from '../extension.js';
import type { Extension, Slot } from '../extension.js';
import { checked } from './checked.js';
import { FillController } from './fill-controller.js';
import { fillStyles } from './fill.styles.js';
import { IdleController } from './idle-controller.js';
import { MarksController } from './marks-controller.js';
import { ReplayController } from './replay-controller.js';
import { checkTheme, themeStyles } from './themes.js';

class Exhibit implements Extension {
  readonly styles = css`
    ${themeStyles}${fillStyles}
  `;
  readonly #board: Board;
  readonly #marks: MarksController;
  readonly #replay: ReplayController;

  constructor(board: Board) {
    this.#board = board;
    this.#marks = new MarksController(board);
    this.#replay = new ReplayController(board);
    const controllers = [
      this.#marks,
      this.#replay,
      new IdleController(board),
      new FillController(board),
    ];
    for (const controller of controllers) board.host.addController(controller);
  }

  get marks(): Marks {
    return { arrows: this.#marks.shown };
  }

  get labels(): Partial<BoardLabels> | undefined {
    return this.#replay.labels;
  }

  hostUpdate(): void {
    checked(this.#board, 'theme', () => checkTheme(this.#board.host.theme));
  }

  render(slot: Slot): unknown {
    return slot === 'steps' ? [this.#marks.render(), this.#replay.render()] : undefined;
  }
}

export function create(board: Board): Extension {
  return new Exhibit(board);
}
