// The draft's board, on which a click sets down a piece or marks a special point.
import type { Piece } from 'boardlore/engine';
import { type TemplateResult, html, svg } from 'lit';
import { live } from 'lit/directives/live.js';
import { familyOf } from '../families/index.js';
import { layoutOf } from '../../drawing/diagram.js';
import type { Draft } from './draft.js';
import { liveDiagram } from './live-diagram.js';
import { PIECES, readStart } from './start-text.js';

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class StartEditor {
  readonly #onChange: () => void;
  #brush = '';
  /** The one point in the tab order. */
  #cursor = '';

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  render(draft: Draft): TemplateResult {
    const ruleset = draft.sketch;
    const family = familyOf(ruleset);
    const brushes = new Map(Object.entries(family.brushes));
    const layout = layoutOf(ruleset);
    const { places } = layout;
    if (!brushes.has(this.#brush)) [this.#brush = ''] = brushes.keys();
    if (!places.has(this.#cursor)) [this.#cursor = ''] = places.keys();
    const letters =
      'start' in ruleset ? readStart(ruleset.start, ruleset.size) : new Map<string, string>();
    const pieces = new Map([...letters].map(([point, letter]) => [point, PIECES[letter] as Piece]));

    const paint = (point: string): void => {
      this.#cursor = point;
      draft.paint(point, this.#brush);
      this.#onChange();
    };
    const onKey = (event: KeyboardEvent, point: string): void => {
      const arrow = ARROWS[event.key];
      if (!arrow && event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      if (!arrow) return paint(point);
      const next = layout.neighbour(point, ...arrow);
      (event.target as Element).parentNode
        ?.querySelector<SVGElement>(`[data-point="${next}"]`)
        ?.focus();
    };
    return html`<div class="start-editor">
        ${liveDiagram({ ruleset, pieces, hasCoordinates: true }, 'The start')}
        <svg viewBox=${layout.viewBox} role="group" aria-label="Points to change">
          ${[...places].map(
            ([
              point,
              { x, y },
            ]) => svg`<circle cx=${x} cy=${y} r="48" role="button" data-point=${point}
              tabindex=${point === this.#cursor ? 0 : -1}
              aria-label=${`${point} ${brushes.get(letters.get(point) ?? '') ?? ''}`.trim()}
              @click=${() => paint(point)} @keydown=${(event: KeyboardEvent) => onKey(event, point)} />`,
          )}
        </svg>
      </div>
      <fieldset class="brushes">
        <legend>A click on the board adds or removes</legend>
        ${[...brushes].map(
          ([brush, label]) =>
            html`<label class="tick">
              <input
                type="radio"
                name="brush"
                .checked=${live(brush === this.#brush)}
                @change=${() => (this.#brush = brush)}
              />
              ${label}
            </label>`,
        )}
      </fieldset>`;
  }
}
