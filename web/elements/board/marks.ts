// What is drawn under and over the pieces to explain the position.
import { type SVGTemplateResult, nothing, svg } from 'lit';
import type { MoveParts } from '../../engine/notation.js';
import type { Layout } from './layout.js';
import type { Scene } from './scene.js';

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

export function marksAbove(
  { pieces, selected, targets = new Set(), removable = new Set(), arrows = [] }: Scene,
  layout: Layout,
): SVGTemplateResult {
  return svg`
    ${[...targets].map((point) => (pieces.has(point) ? ring(layout, point, 'removable', 46) : ring(layout, point, selected ? 'target' : 'vacancy', selected ? 14 : 19)))}
    ${[...removable].map((point) => ring(layout, point, 'removable', 46))}
    ${arrows.map((move, rank) => svg`<g class=${rank ? 'arrow lesser' : 'arrow'}>${drawArrow(move, layout)}</g>`)}`;
}

function drawArrow({ from, to, taken }: MoveParts, layout: Layout): unknown {
  const removals = taken.map((point) => cross(layout, point, 'stroke'));
  if (!from || !to) return [ring(layout, to, 'stroke', 30), removals];
  const [start, end] = [layout.at(from), layout.at(to)];
  const shaft = Math.hypot(end.x - start.x, end.y - start.y) - 52;
  const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  return svg`
    <path d="M18-8h${shaft}v-16l38 24-38 24v-16h${-shaft}z" transform="translate(${start.x} ${start.y}) rotate(${angle})" />
    ${removals}`;
}
