// The pieces, each drawn around the origin. The sides differ in their marks as well as in colour.
import { type SVGTemplateResult, nothing, svg } from 'lit';
import type { GameLook } from '../games/look.js';
import type { Piece } from '../games/points.js';
import type { Art } from './scene.js';
import { scatter } from './surface.js';

export const pieceDefinitions = svg`
  <defs>
    <radialGradient id="round" cx=".36" cy=".3" r=".78">
      <stop offset="0" stop-color="#fff" stop-opacity=".42" />
      <stop offset=".45" stop-color="#fff" stop-opacity="0" />
      <stop offset="1" stop-color="#000" stop-opacity=".34" />
    </radialGradient>
    <radialGradient id="shadow">
      <stop offset=".68" stop-color="#000" stop-opacity=".45" />
      <stop offset="1" stop-color="#000" stop-opacity="0" />
    </radialGradient>
  </defs>`;

const SHADOW = svg`<circle class="sheen" cx="3" cy="6" r="46" fill="url(#shadow)" />`;
const DISC = 'M-37 0a37 37 0 1 0 74 0a37 37 0 1 0-74 0';
const OCTAGON = 'M-18-44h36l26 26v36l-26 26h-36l-26-26v-36z';
const CROWN = 'M-22 17l-5-31 16 13 11-23 11 23 16-13-5 31z';
const STAR = 'M0-21l6 15 15 6-15 6-6 15-6-15-15-6 15-6z';

/** `variant` picks one of endlessly many pebbles. */
export function drawPiece(
  piece: Piece,
  look: GameLook,
  variant: number,
  art?: Art,
): SVGTemplateResult {
  const url = art?.pieces[piece.king ? 'king' : piece.player];
  if (url) return svg`<g><image href=${url} x="-43" y="-43" width="86" height="86" /></g>`;
  const tone = look.tones[piece.player];
  const isPebble = look.pieceShape === 'pebble';
  const outline = isPebble ? pebble(variant) : piece.king ? OCTAGON : DISC;
  return svg`
    <g class=${piece.king ? 'king' : tone}>
      ${SHADOW}
      <path class="body" d=${outline} />
      ${isPebble ? drawVein(tone, variant) : drawCarving(piece, tone)}
      <path class="sheen" d=${outline} fill="url(#round)" />
    </g>`;
}

function drawCarving(piece: Piece, tone: string): SVGTemplateResult {
  if (piece.king)
    return svg`<path class="line" d=${OCTAGON} transform="scale(.82)" /><path class="inlay" d=${CROWN} />`;
  if (tone === 'dark') return svg`<path class="inlay" d=${STAR} />`;
  return svg`<circle class="line" r="24" /><circle class="line" r="11" />`;
}

/** Dark stones carry a ring of quartz. */
function drawVein(tone: string, variant: number): SVGTemplateResult | typeof nothing {
  return tone === 'dark'
    ? svg`<path class="line" d=${pebble(variant + 50)} transform="scale(.52)" />`
    : nothing;
}

function pebble(variant: number): string {
  const corners = Array.from({ length: 7 }, (_, corner) => {
    const angle = variant + (corner * 2 * Math.PI) / 7;
    const radius = 39 + 7 * scatter(variant, corner + 1);
    return [radius * Math.cos(angle), radius * Math.sin(angle)] as const;
  });
  const curves = corners.map(([x, y], corner) => {
    const [nextX, nextY] = corners[(corner + 1) % 7] ?? [x, y];
    return [
      `${x.toFixed(1)} ${y.toFixed(1)}`,
      `${((x + nextX) / 2).toFixed(1)} ${((y + nextY) / 2).toFixed(1)}`,
    ];
  });
  return `M${curves[6]?.[1]}${curves.map((curve) => `Q${curve.join(' ')}`).join('')}z`;
}
