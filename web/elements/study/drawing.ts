// Arrows and rings, drawn by right-drag or long press, and kept in the position's comment.
import { type MarkColour, joinComment, splitComment } from '../../records/annotations.js';
import type { Arrow } from '../../drawing/scene.js';
import type { Board } from '../extension.js';

const LONG_PRESS_MS = 450;
const STILL_PIXELS = 12;
const RIGHT_BUTTON = 2;
const EVENTS = [
  'pointerdown',
  'pointermove',
  'pointerup',
  'pointercancel',
  'touchmove',
  'contextmenu',
  'click',
  'keydown',
];

interface Mark extends Arrow {
  readonly to: string;
  readonly kind: MarkColour;
}

/** Adds a mark, recolours it, or takes it away if the comment has it already. */
function toggleMark(comment: string, { from, to, kind: colour }: Mark): string {
  const parts = splitComment(comment);
  const toggle = <T extends { colour: MarkColour }>(
    marks: readonly T[],
    mark: T,
    isAtSamePlace: (other: T) => boolean,
  ): T[] => {
    const others = marks.filter((other) => !isAtSamePlace(other));
    return marks.find(isAtSamePlace)?.colour === colour ? others : [...others, mark];
  };
  const changed = from
    ? { arrows: toggle(parts.arrows, { colour, from, to }, (a) => a.from === from && a.to === to) }
    : { points: toggle(parts.points, { colour, point: to }, ({ point }) => point === to) };
  return joinComment({ ...parts, ...changed });
}

/** The keys are Lichess's. */
function colourOf({ shiftKey, ctrlKey, altKey }: MouseEvent | KeyboardEvent): MarkColour {
  const isRed = shiftKey || ctrlKey;
  return altKey ? (isRed ? 'Y' : 'B') : isRed ? 'R' : 'G';
}

function nearestPoint(layer: Element, { clientX, clientY }: MouseEvent): string | undefined {
  const points = Array.from(layer.querySelectorAll<HTMLElement>('[data-point]'), (button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const cells = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) / width;
    return { name: button.dataset['point'], cells };
  });
  return points.filter(({ cells }) => cells < 1).sort((a, b) => a.cells - b.cells)[0]?.name;
}

/** Hears the board's events before the board does, and keeps from it those that draw. */
export class Drawing {
  /** The mark under way. */
  draft: Mark | undefined;
  readonly #board: Board;
  #start: { readonly point: string; readonly kind: MarkColour } | undefined;
  #press: PointerEvent | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #hasJustDrawn = false;

  constructor(board: Board) {
    this.#board = board;
    for (const type of EVENTS)
      board.host.renderRoot.addEventListener(type, this, { capture: true, passive: false });
    board.session.events.on(({ type }) => (type === 'edit' || type === 'show') && this.#drop());
  }

  handleEvent(event: Event): void {
    const { host, session, takeover } = this.#board;
    const layer = (event.target as Element).closest('.points');
    if (!layer || host.readonly || !session.shows('moves') || takeover) return;
    if (event.type === 'keydown') return this.#key(event as KeyboardEvent);
    if (event.type === 'contextmenu') return event.preventDefault();
    // A finger that draws must not scroll the page.
    if (event.type === 'touchmove') return void (this.#start && event.preventDefault());
    if (event.type === 'click') {
      if (this.#hasJustDrawn && (event as MouseEvent).detail) event.stopPropagation();
    } else if (event.type === 'pointerdown') this.#down(event as PointerEvent, layer);
    else this.#follow(event as PointerEvent, layer);
  }

  #down(event: PointerEvent, layer: Element): void {
    this.#drop();
    this.#hasJustDrawn = false;
    const point = nearestPoint(layer, event);
    if (!point || !event.isPrimary) return;
    this.#press = event;
    const begin = (): void => this.#begin(point, colourOf(event));
    if (event.button === RIGHT_BUTTON) {
      layer.setPointerCapture(event.pointerId);
      begin();
    } else if (event.pointerType !== 'mouse') this.#timer = setTimeout(begin, LONG_PRESS_MS);
  }

  #follow(event: PointerEvent, layer: Element): void {
    const press = this.#press;
    if (event.pointerId !== press?.pointerId) return;
    if (!this.#start) {
      const travelled = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
      if (event.type !== 'pointermove' || travelled > STILL_PIXELS) this.#drop();
      return;
    }
    if (event.type === 'pointercancel') return this.#drop();
    event.stopPropagation();
    this.#aim(nearestPoint(layer, event));
    if (event.type !== 'pointerup') return;
    this.#hasJustDrawn = true;
    this.#keep(this.draft);
    // The board may hold this press as the start of a move.
    layer.dispatchEvent(new PointerEvent('pointercancel', { pointerId: event.pointerId }));
  }

  /** M on one point and then on another draws an arrow, and twice on the same point a ring. */
  #key(event: KeyboardEvent): void {
    const { point } = (event.target as HTMLElement).dataset;
    if (event.key === 'Escape') return this.#drop();
    if (event.key.toLowerCase() !== 'm' || event.ctrlKey || event.metaKey || !point) return;
    event.preventDefault();
    if (!this.#start) return this.#begin(point, colourOf(event));
    this.#aim(point);
    this.#keep(this.draft);
  }

  #begin(point: string, kind: MarkColour): void {
    this.#start = { point, kind };
    this.#aim(point);
  }

  #aim(to: string | undefined): void {
    const { point, kind } = this.#start ?? {};
    this.draft = to && kind ? { from: to === point ? undefined : point, to, kind } : undefined;
    this.#board.host.requestUpdate();
  }

  #keep(mark: Mark | undefined): void {
    this.#drop();
    const { match } = this.#board.session;
    if (mark) match?.annotate({ comment: toggleMark(match.timeline.node.comment, mark) });
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (this.draft) this.#board.host.requestUpdate();
    this.draft = this.#start = this.#press = undefined;
  }
}
