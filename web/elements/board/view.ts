// The board in three layers: its surface, the pieces with their marks, and a button on every point.
import { type SVGTemplateResult, type TemplateResult, html, nothing, svg } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Game } from '../../engine/game.js';
import type { Ruleset } from '../../games/ruleset.js';
import type { Strings } from '../strings.js';
import { inlineStyle } from './inline-style.js';
import { BoardInput, type BoardListener } from './input.js';
import { CELL, Layout, type Place } from './layout.js';
import { marksAbove, marksBelow } from './marks.js';
import { drawPiece, pieceDefinitions } from './pieces.js';
import { type Scene, isPickable } from './scene.js';
import { drawSurface } from './surface.js';
import { PieceTracker, type Sprite } from './tracker.js';

export interface BoardLook {
  readonly flipped: boolean;
  readonly hasCoordinates: boolean;
}

export class BoardView {
  readonly #ruleset: Ruleset;
  readonly #look: BoardLook;
  readonly #layout: Layout;
  readonly #surface: SVGTemplateResult;
  readonly #tracker = new PieceTracker();
  readonly #input: BoardInput;

  constructor({ ruleset, points }: Game, look: BoardLook, listener: BoardListener) {
    this.#ruleset = ruleset;
    this.#look = look;
    this.#layout = new Layout(points, look.flipped);
    this.#surface = drawSurface(ruleset, this.#layout, look.hasCoordinates);
    this.#input = new BoardInput(this.#layout, listener);
  }

  fits({ ruleset }: Game, { flipped, hasCoordinates }: BoardLook): boolean {
    return (
      ruleset === this.#ruleset &&
      flipped === this.#look.flipped &&
      hasCoordinates === this.#look.hasCoordinates
    );
  }

  render(scene: Scene, strings: Strings): TemplateResult {
    const layout = this.#layout;
    const input = this.#input;
    input.scene = scene;
    const sprites = this.#tracker.update(scene.pieces, layout);
    const drag = input.drag?.from === scene.selected ? input.drag : undefined;
    const held = sprites.find(({ point, state }) => point === drag?.from && state !== 'gone');
    return html`
      <div
        class="board ${this.#ruleset.family}"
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
              ? svg`<g transform="translate(${drag.at.x} ${drag.at.y}) scale(1.15)">${drawPiece(held.piece, this.#ruleset.family, held.id)}</g>`
              : nothing
          }
        </svg>
        <div
          class="points"
          role="group"
          aria-label=${strings.board(strings.gameName(this.#ruleset))}
          aria-describedby="keys"
          @click=${input}
          @focusin=${input}
          @keydown=${input}
          @pointerdown=${input}
          @pointermove=${input}
          @pointerup=${input}
          @pointercancel=${input}
        >
          ${[...layout.places].map(([point, place]) => this.#renderPoint(point, place, scene, strings))}
        </div>
        <p id="keys" hidden>${strings.keys}</p>
      </div>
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
        ${drawPiece(piece, this.#ruleset.family, id)}
      </g>`;
  }

  #renderPoint(point: string, { x, y }: Place, scene: Scene, strings: Strings): TemplateResult {
    const { width, height } = this.#layout;
    const percent = (value: number, whole: number): string =>
      `${((100 * value) / whole).toFixed(3)}%`;
    return html`<button
      type="button"
      part="point"
      class=${scene.movable?.has(point) ? 'movable' : ''}
      data-point=${point}
      tabindex=${point === this.#input.focused ? 0 : -1}
      aria-label=${this.#describe(point, scene, strings)}
      aria-disabled=${!isPickable(scene, point)}
      ${inlineStyle({
        left: percent(x - CELL / 2, width),
        top: percent(y - CELL / 2, height),
        width: percent(CELL, width),
        height: percent(CELL, height),
      })}
    ></button>`;
  }

  #describe(point: string, scene: Scene, strings: Strings): string {
    const ruleset = this.#ruleset;
    const piece = scene.pieces.get(point);
    const facts = [
      point,
      ruleset.family === 'tafl' && ruleset.throne.squares.includes(point) && strings.throne,
      ruleset.family === 'tafl' && ruleset.corners.squares.includes(point) && strings.corner,
      piece ? strings.piece(piece, ruleset) : strings.empty,
      scene.selected === point ? strings.selected : scene.movable?.has(point) && strings.movable,
      scene.targets?.has(point) && strings.target,
      scene.removable?.has(point) && strings.removable,
    ];
    return facts.filter(Boolean).join(', ');
  }
}
