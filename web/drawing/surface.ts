// The board without its pieces: carved wood for squares, or lines drawn on stone.
import { type SVGTemplateResult, nothing, svg } from 'lit';
import type { GameLook } from '../games/look.js';
import { CELL, type Layout } from './layout.js';

/** A fixed scatter from 0 to 1, so that a board looks the same every time. */
export function scatter(index: number, salt: number): number {
  const value = Math.sin(index * 12.9898 + salt * 78.233) * 43758.5453;
  return value - Math.floor(value);
}

export function drawSurface(
  look: GameLook,
  layout: Layout,
  hasCoordinates: boolean,
): SVGTemplateResult {
  const { width, height, margin } = layout;
  const labels = hasCoordinates ? layout.labels(look.lines) : [];
  const fontSize = Math.min(30, (margin - CELL / 2) * 0.6);
  return svg`
    <defs>
      <radialGradient id="daylight" cx=".35" cy=".25" r="1">
        <stop offset="0" stop-color="#fff" stop-opacity=".16" />
        <stop offset=".55" stop-color="#fff" stop-opacity="0" />
        <stop offset="1" stop-color="#000" stop-opacity=".2" />
      </radialGradient>
    </defs>
    ${look.surface === 'lines' ? drawStone(look, layout) : drawWood(look, layout)}
    <rect class="sheen" width=${width} height=${height} fill="url(#daylight)" />
    <g class="coordinates" font-size=${fontSize} text-anchor="middle">
      ${labels.map(({ text, x, y }) => svg`<text x=${x} y=${y} dy=".34em">${text}</text>`)}
    </g>`;
}

function drawWood(look: GameLook, layout: Layout): SVGTemplateResult {
  const { width, height } = layout;
  const inset = layout.margin - CELL / 2;
  const side = width - 2 * inset;
  const cuts = Array.from({ length: side / CELL + 1 }, (_, line) => {
    const at = inset + line * CELL;
    return `M${at} ${inset}v${side}M${inset} ${at}h${side}`;
  }).join('');
  const starts = look.starts.map((point) => {
    const { x, y } = layout.at(point);
    return `M${x - 50} ${y - 50}h100v100h-100z`;
  });
  return svg`
    <rect class="ground" width=${width} height=${height} />
    <rect class="rim" width=${width} height=${height} />
    <rect class="wood" x=${inset} y=${inset} width=${side} height=${side} />
    <path class="start" d=${starts.join('')} />
    ${[1.2, 2.6, 7].map((weight, layer) => svg`<path class="grain" stroke-width=${weight} d=${grain(layout, layer)} />`)}
    <path class="cut-light" d=${cuts} transform="translate(2 2)" />
    <path class="cut" d=${cuts} />
    <rect class="cut bevel" x=${inset} y=${inset} width=${side} height=${side} />
    ${[...look.landmarks].map(([point, kind]) => carve(layout, point, kind === 'camp' ? PALISADE : KNOT))}`;
}

function grain({ width, height }: Layout, layer: number): string {
  return Array.from({ length: 36 - 12 * layer }, (_, line) => {
    const y = scatter(line, layer + 1) * height;
    const sway = (along: number): number =>
      Math.round(y + 14 * Math.sin(y / 170 + along * 5) + 9 * scatter(line, along));
    return `M0 ${sway(0)}C${width * 0.3} ${sway(0.3)} ${width * 0.6} ${sway(0.7)} ${width} ${sway(1)}`;
  }).join('');
}

/** A square with a loop at each corner, as carved on Norse picture stones. */
const KNOT =
  'M-15-15h41a11 11 0 1 0-11-11v52a11 11 0 1 0 11-11h-52a11 11 0 1 0 11 11v-52a11 11 0 1 0-11 11z';

/** A ring of stakes, which shows around a piece that stands in it. */
const PALISADE =
  'M-42-42h84v84h-84zM-42-42l14 14M42-42l-14 14M42 42l-14-14M-42 42l14-14M-14-42v12M14-42v12M-14 42v-12M14 42v-12M-42-14h12M-42 14h12M42-14h-12M42 14h-12';

function carve(layout: Layout, point: string, pattern: string): SVGTemplateResult {
  const { x, y } = layout.at(point);
  return svg`
    <g transform="translate(${x} ${y})">
      <rect class="hollow" x="-48" y="-48" width="96" height="96" />
      <path class="cut-light" d=${pattern} transform="translate(2 2)" />
      <path class="cut" d=${pattern} />
    </g>`;
}

function drawStone({ lines, landmarks }: GameLook, layout: Layout): SVGTemplateResult {
  const { width, height } = layout;
  const unit = Math.max(width, height) / 800;
  const flecks = (salt: number, count: number): string =>
    Array.from({ length: count }, (_, fleck) => {
      const [x, y] = [scatter(fleck, salt) * width, scatter(fleck, salt + 1) * height];
      return `M${x.toFixed(0)} ${y.toFixed(0)}l${(scatter(fleck, salt + 2) * 5).toFixed(1)} 1`;
    }).join('');
  return svg`
    <rect class="stone" width=${width} height=${height} />
    <path class="fleck" stroke-width=${2.5 * unit} d=${flecks(1, 420)} />
    <path class="fleck pale" stroke-width=${4 * unit} d=${flecks(5, 260)} />
    <path class="ink faint" d=${strokes(lines, layout, 9)} />
    <path class="ink" d=${strokes(lines, layout, 3)} />
    ${[...layout.places].map(
      ([point, { x, y }]) => svg`
        <circle class="spot" cx=${x} cy=${y} r="10" />
        ${landmarks.has(point) ? svg`<circle class="ink" cx=${x} cy=${y} r="22" />` : nothing}`,
    )}`;
}

/** The lines with the slight waver of a hand. */
function strokes(lines: GameLook['lines'], layout: Layout, salt: number): string {
  let count = 0;
  const waver = (): number => Math.round((scatter(count++, salt) - 0.5) * 8);
  return lines
    .flatMap((line) =>
      line.slice(1).map((point, index) => {
        const [a, b] = [layout.at(line[index] ?? ''), layout.at(point)];
        return `M${a.x} ${a.y}Q${(a.x + b.x) / 2 + waver()} ${(a.y + b.y) / 2 + waver()} ${b.x} ${b.y}`;
      }),
    )
    .join('');
}
