// A position as one SVG picture with its own styles, drawn as the element draws its board.
import { type TemplateResult, html, svg } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { boardStyles } from './board.styles.js';
import { Layout } from './layout.js';
import { marksAbove, marksBelow } from './marks.js';
import { drawPiece, pieceDefinitions } from './pieces.js';
import type { Scene } from './scene.js';
import { drawSurface } from './surface.js';
import { themeStyles } from './theme.styles.js';
import type { Turn } from '../engine/rules/game.js';
import { pointsOf } from '../games/board.js';
import { familyOf } from '../games/families/index.js';
import type { GameLook } from '../games/look.js';
import type { Piece } from '../games/points.js';
import type { Ruleset } from '../games/ruleset.js';

export interface Plate {
  /** Only its board counts, so its rules need not be sound. */
  readonly ruleset: Ruleset;
  readonly pieces: ReadonlyMap<string, Piece>;
  /** A turn to draw on the pieces, which stand as they did before it. */
  readonly turn?: Turn;
  readonly hasCoordinates?: boolean;
}

const STYLES = `<style>${themeStyles.cssText}${boardStyles.cssText}</style>`.replace(/\s+/g, ' ');

export function layoutOf(ruleset: Ruleset): Layout {
  return Layout.of(pointsOf(ruleset), false);
}

/** Its styles are not scoped, so it belongs in a file or a shadow root of its own. */
export function diagram(plate: Plate, label: string): TemplateResult {
  const { ruleset, hasCoordinates = false } = plate;
  const layout = layoutOf(ruleset);
  const look = lookOn(layout, ruleset);
  const scene = sceneOf(plate);
  const pieces = [...scene.pieces].map(([point, piece], index) => {
    const { x, y } = layout.at(point);
    return svg`<g transform="translate(${x} ${y})">${drawPiece(piece, look, index)}</g>`;
  });
  return html`<svg
    xmlns="http://www.w3.org/2000/svg"
    class="frame"
    viewBox=${layout.viewBox}
    font-family="system-ui, sans-serif"
    role="img"
    aria-label=${label}
  >
    ${unsafeSVG(STYLES)}
    <g class="board ${look.surface}">
      ${drawSurface(look, layout, hasCoordinates)} ${pieceDefinitions} ${marksBelow(scene, layout)}
      ${pieces} ${marksAbove(scene, layout)}
    </g>
  </svg>`;
}

function lookOn({ places }: Layout, ruleset: Ruleset): GameLook {
  const look = familyOf(ruleset).look(ruleset);
  const landmarks = new Map([...look.landmarks].filter(([point]) => places.has(point)));
  return { ...look, landmarks, starts: [], pieces: [] };
}

function sceneOf({ pieces, turn }: Plate): Scene {
  if (!turn?.to) return { pieces };
  const { from, to, player, rows, captures } = turn;
  return {
    pieces: from ? pieces : new Map(pieces).set(to, { player, king: false }),
    rows,
    removable: new Set(captures),
    arrows: [{ from, to, kind: 'B' }],
  };
}
