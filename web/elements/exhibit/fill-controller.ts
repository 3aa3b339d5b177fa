import type { Board, Extension } from '../extension.js';
import { fillStyles } from './fill.styles.js';
import { type Contents, fit } from './fit.js';
import { isReplay } from './wanted.js';

/** The room that each part is promised. It never depends on the position, so the board stays put. */
const ROOM = { title: 28, goal: 34, players: 40, status: 44, actions: 54, comment: 90, task: 235 };

/** A section at the panel's foot would open out of sight. Only the panel moves, and not the page. */
function revealOpened({ target }: Event): void {
  const section = (target as Element).closest('summary')?.closest('details');
  const panel = section?.closest('[data-fit] .panel');
  if (!section || !panel) return;
  requestAnimationFrame(() => {
    if (section.open) panel.scrollTop = section.offsetTop;
  });
}

/** With `fill`, sizes the board to the element's box. `fill.styles.ts` does the rest. */
export class FillController implements Extension {
  readonly styles = fillStyles;
  readonly #board: Board;
  #observer: ResizeObserver | undefined;

  constructor(board: Board) {
    this.#board = board;
  }

  hostConnected(): void {
    const { ResizeObserver } = this.#board.host.ownerDocument.defaultView ?? window;
    this.#observer = new ResizeObserver(() => this.hostUpdated());
    this.#observer.observe(this.#board.host);
    this.#board.host.renderRoot.addEventListener('click', revealOpened);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#board.host.renderRoot.removeEventListener('click', revealOpened);
  }

  hostUpdated(): void {
    const { host } = this.#board;
    const game = host.renderRoot.querySelector<HTMLElement>('.game');
    const drawing = game?.querySelector<HTMLElement>('.board');
    if (!game || !drawing) return;
    if (!host.fill) return void delete game.dataset['fit'];
    // Set before measuring: with it, the box has the element's size and not its content's.
    game.dataset['fit'] ??= '';
    const aspect = Number(drawing.style.getPropertyValue('--aspect'));
    const { shape, isCramped, board, zoom } = fit(
      game.clientWidth,
      game.clientHeight,
      this.#contents(aspect, game.classList.contains('exercise')),
    );
    game.dataset['fit'] = isCramped ? `${shape} cramped` : shape;
    game.style.setProperty('--fit', `${board}px`);
    game.parentElement?.style.setProperty('--zoom', zoom.toFixed(2));
  }

  /** A lesson or a puzzle needs room for its task, and does without the head and the upper bar. */
  #contents(aspect: number, isExercise: boolean): Contents {
    const { host, session } = this.#board;
    const room = (part: 'title' | 'goal' | 'status' | 'actions' | 'players'): number =>
      session.shows(part) ? ROOM[part] : 0;
    if (isExercise) return { aspect, bars: room('players'), head: 0, panel: ROOM.task };
    const replay = isReplay(this.#board) ? room('actions') + ROOM.comment : 0;
    const panel = room('status') + (host.readonly ? replay : room('actions'));
    const hasPanel = Boolean(
      host.renderRoot.querySelector('.panel > :not([hidden], .unseen, slot)') ??
      host.querySelector(':scope > [slot=panel]'),
    );
    return {
      aspect,
      bars: 2 * room('players'),
      head: room('title') + (host.readonly ? 0 : room('goal')),
      panel: hasPanel ? Math.max(panel, ROOM.status) : 0,
    };
  }
}
