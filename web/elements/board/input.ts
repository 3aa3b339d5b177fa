// Turns clicks, drags and keys on the board into picked points.
import { CELL, type Layout, type Place } from '../../drawing/layout.js';
import { type Scene, isPickable } from '../../drawing/scene.js';

export interface BoardListener {
  pick(point: string): void;
  /** Lets go of whatever is half chosen. `point` is where a piece was dropped that cannot go there. */
  release(point?: string): void;
  redraw(): void;
}

const ARROWS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
] as const);
/** A press that travels fewer pixels than this is a tap. A finger slides more than a mouse. */
const TAP_PIXELS = { mouse: 6, finger: 16 };
/** A tap beside the points goes to one that can be picked, up to this far away. */
const REACH = 1.3 * CELL;
const CLICK_DELAY_MS = 500;

function pointOf(target: EventTarget | null): string | undefined {
  return (target as HTMLElement | null)?.dataset?.['point'];
}

/** Where a pointer is in the board's own units, however the page has moved or turned it. */
function placeOf({ clientX, clientY }: MouseEvent, layer: HTMLElement): Place {
  const matrix = layer.parentElement?.querySelector('svg')?.getScreenCTM()?.inverse();
  return new DOMPoint(clientX, clientY).matrixTransform(matrix);
}

interface Press {
  readonly from: string;
  readonly event: PointerEvent;
}

/** Listens on the layer that holds the points. Nothing is cached, so a moved page cannot mislead it. */
export class BoardInput {
  /** The one point that is in the tab order. */
  focused: string;
  drag: { readonly from: string; readonly at: Place } | undefined;
  /** Where a piece was just dropped, and so need not slide to. */
  dropped: string | undefined;
  /** Whether the focus came by keyboard. */
  showsKeys = false;
  scene: Scene = { pieces: new Map() };
  readonly #layout: Layout;
  readonly #listener: BoardListener;
  #press: Press | undefined;
  #releasedAt = -Infinity;

  constructor(layout: Layout, listener: BoardListener) {
    this.#layout = layout;
    this.#listener = listener;
    const points = [...layout.places.keys()];
    this.focused = points[points.length >> 1] ?? '';
  }

  handleEvent(event: Event): void {
    const layer = event.currentTarget as HTMLElement;
    const point = pointOf(event.target);
    // A board in another window gets events of that window's classes, so `instanceof` would fail.
    if (event.type === 'keydown') return this.#key(event as KeyboardEvent, layer);
    if (event.type === 'click') return this.#click(event as MouseEvent, layer);
    if (event.type.startsWith('focus')) {
      this.focused = point ?? this.focused;
      this.showsKeys =
        event.type === 'focusin' && (event.target as Element).matches(':focus-visible');
      return this.#listener.redraw();
    }
    this.#point(event as PointerEvent, layer, point);
  }

  #point(event: PointerEvent, layer: HTMLElement, point: string | undefined): void {
    if (event.type === 'pointerdown') {
      this.#releasedAt = -Infinity;
      const isGrab =
        point && event.isPrimary && event.button === 0 && this.scene.movable?.has(point);
      if (isGrab) this.#press = { from: point, event };
    } else if (event.pointerId === this.#press?.event.pointerId) {
      // Without a button down, the release happened somewhere else.
      if (event.type === 'pointermove' && event.buttons) this.#move(event, layer, this.#press);
      else this.#finish(event, layer, this.#press);
    }
  }

  #click(event: MouseEvent, layer: HTMLElement): void {
    // A press on a piece is settled at its release, which a click may or may not follow.
    if (event.detail && event.timeStamp - this.#releasedAt < CLICK_DELAY_MS) return;
    const point =
      pointOf(event.target) ??
      this.#layout.nearest(placeOf(event, layer), REACH, (each) => isPickable(this.scene, each));
    if (point) this.#pick(point);
  }

  #pick(point: string, isDrop = false): void {
    this.focused = point;
    this.dropped = isDrop ? point : undefined;
    this.#listener.pick(point);
  }

  #move(event: PointerEvent, layer: HTMLElement, press: Press): void {
    if (!this.drag) {
      const { clientX, clientY, pointerType } = press.event;
      const travelled = Math.hypot(event.clientX - clientX, event.clientY - clientY);
      if (travelled < TAP_PIXELS[pointerType === 'mouse' ? 'mouse' : 'finger']) return;
      layer.setPointerCapture(event.pointerId);
      if (this.scene.selected !== press.from) this.#pick(press.from);
    }
    this.drag = { from: press.from, at: placeOf(event, layer) };
    this.#listener.redraw();
  }

  #finish(event: PointerEvent, layer: HTMLElement, { from }: Press): void {
    const { drag } = this;
    const isRelease = event.type === 'pointerup';
    this.drag = this.#press = undefined;
    this.#releasedAt = event.timeStamp;
    if (!drag) return void (isRelease && this.#pick(from));
    const point = isRelease
      ? this.#layout.nearest(placeOf(event, layer), REACH, () => true)
      : undefined;
    if (point && this.scene.selected === from && this.scene.targets?.has(point))
      this.#pick(point, true);
    else if (point !== from) this.#listener.release(point);
    this.#listener.redraw();
  }

  #key(event: KeyboardEvent, layer: HTMLElement): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Escape' && (this.scene.selected || this.scene.isFree)) {
      event.preventDefault();
      return this.#listener.release();
    }
    const target = this.#keyTarget(event.key);
    if (!target) return;
    event.preventDefault();
    layer.querySelector<HTMLElement>(`[data-point="${target}"]`)?.focus();
  }

  #keyTarget(key: string): string | undefined {
    const points = [...this.#layout.places.keys()];
    const [, arrow] = [...ARROWS].find(([name]) => name === key) ?? [];
    if (arrow) return this.#layout.neighbour(this.focused, arrow[0], arrow[1]);
    if (key === 'Home' || key === 'End') return points[key === 'Home' ? 0 : points.length - 1];
    if (key !== 'PageDown' && key !== 'PageUp') return undefined;
    if (key === 'PageUp') points.reverse();
    const split = points.indexOf(this.focused) + 1;
    const { selected, targets } = this.scene;
    // With a piece selected, the keys skip all points but its targets.
    const isStop = (point: string): boolean =>
      selected && targets?.size ? targets.has(point) : isPickable(this.scene, point);
    return [...points.slice(split), ...points.slice(0, split)].find(isStop);
  }
}
