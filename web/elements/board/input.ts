// Turns clicks, drags and keys on the board into picked points.
import type { Layout, Place } from './layout.js';
import { type Scene, isPickable } from './scene.js';

export interface BoardListener {
  pick(point: string): void;
  /** Lets go of whatever is half chosen. */
  release(): void;
  redraw(): void;
}

const ARROWS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
] as const);
/** A press that travels fewer pixels than this is a click. */
const DRAG_THRESHOLD = 6;

function pointOf(target: EventTarget | null): string | undefined {
  return target instanceof HTMLElement ? target.dataset['point'] : undefined;
}

/** Listens on the layer that holds the points. Nothing is cached, so a moved page cannot mislead it. */
export class BoardInput {
  /** The one point that is in the tab order. */
  focused: string;
  drag: { readonly from: string; readonly at: Place } | undefined;
  /** Where a piece was just dropped, and so need not slide to. */
  dropped: string | undefined;
  scene: Scene = { pieces: new Map() };
  readonly #layout: Layout;
  readonly #listener: BoardListener;
  #press: { readonly from: string; readonly event: PointerEvent } | undefined;

  constructor(layout: Layout, listener: BoardListener) {
    this.#layout = layout;
    this.#listener = listener;
    const points = [...layout.places.keys()];
    this.focused = points[points.length >> 1] ?? '';
  }

  handleEvent(event: Event): void {
    const layer = event.currentTarget as HTMLElement;
    const point = pointOf(event.target);
    if (event instanceof KeyboardEvent) return this.#key(event, layer);
    if (event.type === 'click' || event.type === 'focusin') {
      if (!point) return;
      this.focused = point;
      this.dropped = undefined;
      return event.type === 'click' ? this.#listener.pick(point) : this.#listener.redraw();
    }
    if (!(event instanceof PointerEvent)) return;
    if (event.type === 'pointerdown') {
      const isGrab =
        point && event.isPrimary && event.button === 0 && this.scene.movable?.has(point);
      if (isGrab) this.#press = { from: point, event };
    } else if (event.pointerId === this.#press?.event.pointerId) {
      // Without a button down, the release happened somewhere else.
      if (event.type === 'pointermove' && event.buttons) this.#move(event, layer, this.#press);
      else this.#finish(event, layer);
    }
  }

  #move(
    event: PointerEvent,
    layer: HTMLElement,
    press: { from: string; event: PointerEvent },
  ): void {
    if (!this.drag) {
      if (
        Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY) <
        DRAG_THRESHOLD
      )
        return;
      // With the pointer captured, the click that ends a drag lands on the layer and picks nothing.
      layer.setPointerCapture(event.pointerId);
      if (this.scene.selected !== press.from) this.#listener.pick(press.from);
    }
    const matrix = layer.parentElement?.querySelector('svg')?.getScreenCTM()?.inverse();
    this.drag = {
      from: press.from,
      at: new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix),
    };
    this.#listener.redraw();
  }

  #finish(event: PointerEvent, layer: HTMLElement): void {
    const { drag } = this;
    this.drag = this.#press = undefined;
    if (!drag) return;
    const under = (layer.getRootNode() as ShadowRoot).elementFromPoint(
      event.clientX,
      event.clientY,
    );
    const point = event.type === 'pointerup' && layer.contains(under) ? pointOf(under) : undefined;
    if (point && this.scene.selected === drag.from && this.scene.targets?.has(point)) {
      this.dropped = point;
      this.#listener.pick(point);
    } else if (point !== drag.from) {
      this.#listener.release();
    }
    this.#listener.redraw();
  }

  #key(event: KeyboardEvent, layer: HTMLElement): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Escape' && this.scene.selected) {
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
    if (key === 'Home' || key === 'End') return points.at(key === 'Home' ? 0 : -1);
    if (key !== 'PageDown' && key !== 'PageUp') return undefined;
    if (key === 'PageUp') points.reverse();
    const split = points.indexOf(this.focused) + 1;
    const { selected, targets } = this.scene;
    // With a piece in hand, only its targets are worth a stop.
    const isStop = (point: string): boolean =>
      selected && targets?.size ? targets.has(point) : isPickable(this.scene, point);
    return [...points.slice(split), ...points.slice(0, split)].find(isStop);
  }
}
