// The board in three layers: its surface, the pieces with their marks, and a button on every point.
import { type SVGTemplateResult, type TemplateResult, html, nothing, svg } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { inlineStyle } from './inline-style.js';
import { BoardInput, type BoardListener } from './input.js';
import { CELL, Layout, type Place } from '../../drawing/layout.js';
import { marksAbove, marksBelow } from '../../drawing/marks.js';
import { drawPiece, pieceDefinitions } from '../../drawing/pieces.js';
import { type BoardLabels, type Geometry, type Scene, isPickable } from '../../drawing/scene.js';
import { drawSurface } from '../../drawing/surface.js';
import { PieceTracker, type Sprite } from './tracker.js';

export class BoardView {
  readonly #geometry: Geometry;
  readonly #layout: Layout;
  readonly #surface: SVGTemplateResult;
  readonly #tracker = new PieceTracker();
  readonly #input: BoardInput;
  #sprites: readonly Sprite[] = [];

  constructor(geometry: Geometry, listener: BoardListener) {
    this.#geometry = geometry;
    const { art, points, look, flipped, hasCoordinates } = geometry;
    const ground = art?.ground?.(look, flipped, hasCoordinates);
    this.#layout = ground?.layout ?? Layout.of(points, flipped);
    this.#surface = ground?.surface ?? drawSurface(look, this.#layout, hasCoordinates);
    this.#input = new BoardInput(this.#layout, listener);
  }

  fits(geometry: Geometry): boolean {
    const keys = ['art', 'look', 'flipped', 'hasCoordinates'] as const;
    return keys.every((key) => geometry[key] === this.#geometry[key]);
  }

  /** Takes what the next `render` draws. */
  update(scene: Scene): void {
    this.#input.scene = scene;
    this.#sprites = this.#tracker.update(scene.pieces, this.#layout);
  }

  render(labels: BoardLabels): TemplateResult {
    const layout = this.#layout;
    const input = this.#input;
    const { scene } = input;
    const { look, art } = this.#geometry;
    const sprites = this.#sprites;
    const drag = input.drag?.from === scene.selected ? input.drag : undefined;
    const held = sprites.find(({ point, state }) => point === drag?.from && state !== 'gone');
    return html`
      <div
        class="board ${look.surface} ${art?.ground ? 'pictured' : ''}"
        part="board"
        ${inlineStyle({ '--aspect': String(layout.width / layout.height) })}
      >
        <svg viewBox=${layout.viewBox} aria-hidden="true">${this.#surface}</svg>
        <svg viewBox=${layout.viewBox} aria-hidden="true">
          ${pieceDefinitions} ${marksBelow(scene, layout)}
          ${repeat(
            sprites,
            (sprite) => sprite.id,
            (sprite) => this.#renderSprite(sprite, scene, sprite === held),
          )}
          ${marksAbove(scene, layout)}
          ${
            held && drag
              ? svg`<g transform="translate(${drag.at.x} ${drag.at.y}) scale(1.15)">${drawPiece(held.piece, look, held.id, art)}</g>`
              : nothing
          }
        </svg>
        <div
          class="points"
          role="group"
          aria-label=${labels.name}
          aria-describedby="keys"
          @click=${input}
          @focusin=${input}
          @focusout=${input}
          @keydown=${input}
          @pointerdown=${input}
          @pointermove=${input}
          @pointerup=${input}
          @pointercancel=${input}
        >
          ${[...layout.places].map(([point, place]) => this.#renderPoint(point, place, scene, labels))}
        </div>
        <p id="keys" hidden>${labels.keys}</p>
      </div>
      <p class="keys" aria-hidden="true" ?hidden=${!input.showsKeys}>${labels.shortKeys}</p>
    `;
  }

  #renderSprite(
    { id, piece, point, state }: Sprite,
    scene: Scene,
    isHeld: boolean,
  ): SVGTemplateResult {
    const { x, y } = this.#layout.at(point);
    const classes = [
      'piece',
      state,
      isHeld && 'held',
      point === this.#input.dropped && 'dropped',
      piece.king && scene.hasFallenKing && 'fallen',
    ];
    return svg`
      <g class=${classes.filter(Boolean).join(' ')} part="piece ${piece.player}${piece.king ? ' king' : ''}"
        ${inlineStyle({ transform: `translate(${x}px, ${y}px)` })}>
        ${drawPiece(piece, this.#geometry.look, id, this.#geometry.art)}
      </g>`;
  }

  #renderPoint(point: string, { x, y }: Place, scene: Scene, labels: BoardLabels): TemplateResult {
    const { width, height } = this.#layout;
    const percent = (value: number, whole: number): string =>
      `${((100 * value) / whole).toFixed(3)}%`;
    return html`<button
      type="button"
      part="point"
      class=${scene.movable?.has(point) ? 'movable' : scene.pieces.has(point) ? '' : 'vacant'}
      data-point=${point}
      tabindex=${point === this.#input.focused ? 0 : -1}
      aria-label=${labels.describe(point)}
      aria-disabled=${!isPickable(scene, point)}
      ${inlineStyle({
        left: percent(x - CELL / 2, width),
        top: percent(y - CELL / 2, height),
        width: percent(CELL, width),
        height: percent(CELL, height),
      })}
    ></button>`;
  }
}
