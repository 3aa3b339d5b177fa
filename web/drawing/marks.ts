// What is drawn under and over the pieces to explain the position.
import { type SVGTemplateResult, nothing, svg } from 'lit';
import type { Layout } from './layout.js';
import type { Arrow, Scene } from './scene.js';

type Drawing = SVGTemplateResult | typeof nothing;

function ring(layout: Layout, point: string | undefined, kind: string, radius: number): Drawing {
  if (!point) return nothing;
  const { x, y } = layout.at(point);
  return svg`<circle class=${kind} cx=${x} cy=${y} r=${radius} />`;
}

function cross(layout: Layout, point: string, kind: string): Drawing {
  const { x, y } = layout.at(point);
  return svg`<path class=${kind} d="M${x - 15} ${y - 15}l30 30m0-30l-30 30" />`;
}

export function marksBelow(
  { lastMove, rows = [], escapes = [], selected }: Scene,
  layout: Layout,
): SVGTemplateResult {
  const { from, to, taken = [] } = lastMove ?? {};
  return svg`
    ${from && to ? svg`<path class="trail" d=${layout.path([from, to])} />` : nothing}
    ${ring(layout, from, 'last', 20)} ${ring(layout, to, 'last', 49)}
    ${taken.map((point) => cross(layout, point, 'captured'))}
    ${rows.map((row) => svg`<path class="row" d=${layout.path(row)} />`)}
    ${escapes.map(
      ({ from: king = '', to: exit = '' }) =>
        svg`<path class="escape" d=${layout.path([king, exit])} />${ring(layout, exit, 'exit', 30)}`,
    )}
    ${ring(layout, selected, 'selected', 49)}`;
}

export function marksAbove(scene: Scene, layout: Layout): SVGTemplateResult {
  const { pieces, selected, targets = [], removable = [], arrows = [], values = [] } = scene;
  // While placing, every empty point is a target, and marking them all would say nothing.
  const shown = selected ? [...targets] : [];
  const isOnBoard = ({ from, to }: Arrow): boolean =>
    [from ?? to, to].every((point) => layout.places.has(point ?? ''));
  return svg`
    ${shown.map((point) => (pieces.has(point) ? ring(layout, point, 'removable', 46) : ring(layout, point, 'target', 16)))}
    ${[...removable].map((point) => ring(layout, point, 'removable', 46))}
    ${arrows.filter(isOnBoard).map((arrow) => svg`<g class="arrow ${arrow.kind ?? ''}">${drawArrow(arrow, layout)}</g>`)}
    ${[...values].map(([point, value]) => drawValue(layout, point, value))}`;
}

/** Each has a sign as well as a colour. */
const VALUE_SIGNS = { win: 'M-9 0h18M0-9v18', draw: 'M-9-5h18M-9 5h18', loss: 'M-9 0h18' };

function drawValue(layout: Layout, point: string, value: keyof typeof VALUE_SIGNS): Drawing {
  const { x, y } = layout.at(point);
  return svg`<g class="value ${value}" transform="translate(${x} ${y})"><circle r="19" /><path d=${VALUE_SIGNS[value]} /></g>`;
}

function drawArrow({ from, to, taken = [], kind }: Arrow, layout: Layout): unknown {
  const removals = taken.map((point) => cross(layout, point, 'stroke'));
  if (!from || !to)
    return [ring(layout, to, 'stroke', kind && kind !== 'lesser' ? 45 : 30), removals];
  const [start, end] = [layout.at(from), layout.at(to)];
  const shaft = Math.hypot(end.x - start.x, end.y - start.y) - 52;
  const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  return svg`
    <path d="M18-8h${shaft}v-16l38 24-38 24v-16h${-shaft}z" transform="translate(${start.x} ${start.y}) rotate(${angle})" />
    ${removals}`;
}
