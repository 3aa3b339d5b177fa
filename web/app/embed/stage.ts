import type { BoardGame } from 'boardlore';

/** `undefined` for no board. */
type Attributes = ReadonlyMap<string, string> | undefined;

const keyOf = (attributes: Attributes): string => JSON.stringify([...(attributes ?? [])]);

/** Shows a board that is made anew for each set of attributes, just as a pasted snippet's is. */
export class Stage {
  readonly element: HTMLElement = document.createElement('div');
  /** Resolves to the board's objections to its attributes; to none if it takes them. */
  verdict: Promise<readonly string[]> = Promise.resolve([]);
  board: BoardGame | undefined;
  readonly #onReady: (board: BoardGame) => void;
  #key = '';

  constructor(onReady: (board: BoardGame) => void) {
    this.#onReady = onReady;
    this.element.className = 'stage';
  }

  show(attributes: Attributes): void {
    if (this.shows(attributes)) return;
    this.assume(attributes);
    this.board = undefined;
    if (!attributes) return this.element.replaceChildren();
    const board = (this.board = document.createElement('board-game'));
    for (const [name, value] of attributes) board.setAttribute(name, value);
    this.verdict = this.#judge(board);
  }

  shows(attributes: Attributes): boolean {
    return this.#key === keyOf(attributes);
  }

  /** Notes that the author's moves have brought the board to these attributes, so it is not made anew. */
  assume(attributes: Attributes): void {
    this.#key = keyOf(attributes);
  }

  /** The last board stays until this one is ready, so that the page does not jump. */
  async #judge(board: BoardGame): Promise<string[]> {
    const objections: string[] = [];
    const hear = ({ message }: ErrorEvent): unknown => objections.push(message);
    board.addEventListener('error', hear);
    this.element.append(board);
    await board.ready;
    board.removeEventListener('error', hear);
    if (this.board !== board) board.remove();
    else {
      while (board.previousSibling) board.previousSibling.remove();
      this.#onReady(board);
    }
    return objections;
  }
}
