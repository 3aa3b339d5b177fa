// What an author may ask of a board on show: pictures, marks, a replay, a theme, a filled screen and an idle reset.
import { css } from 'lit';
import { within } from '../../support/queue.js';
import type { Art, BoardLabels, Marks } from '../../drawing/scene.js';
import type { Board, Extension, Slot } from '../extension.js';
import { checked } from './checked.js';
import { FillController } from './fill-controller.js';
import { fillStyles } from './fill.styles.js';
import { IdleController } from './idle-controller.js';
import { MarksController } from './marks-controller.js';
import { renamed } from './piece-names.js';
import { PicturesController, pictureStyles } from './pictures-controller.js';
import { ReplayController } from './replay-controller.js';
import { checkTheme, themeStyles } from './themes.js';

const VEIL_MS = 1000;

class Exhibit implements Extension {
  readonly styles = css`
    ${themeStyles}${fillStyles}${pictureStyles}
  `;
  readonly #board: Board;
  readonly #marks: MarksController;
  readonly #pictures: PicturesController;
  readonly #replay: ReplayController;

  constructor(board: Board) {
    this.#board = board;
    board.renameWith(renamed);
    this.#marks = new MarksController(board);
    this.#replay = new ReplayController(board);
    this.#pictures = new PicturesController(board);
    const controllers = [
      this.#pictures,
      this.#marks,
      this.#replay,
      new IdleController(board),
      new FillController(board),
    ];
    for (const controller of controllers) board.host.addController(controller);
  }

  get art(): Art | undefined {
    return this.#pictures.art;
  }

  get loading(): Promise<unknown> | undefined {
    return this.#pictures.loading;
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

export async function create(board: Board): Promise<Extension> {
  const exhibit = new Exhibit(board);
  // A new board stays veiled meanwhile, so that our own does not show first.
  board.host.requestUpdate();
  await board.host.updateComplete;
  await within(Promise.resolve(exhibit.loading), VEIL_MS);
  return exhibit;
}
