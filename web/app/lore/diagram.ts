// A board as a plate in a book: plain SVG that needs no script and no style sheet.
import type { Piece, Point, Ruleset, Turn } from 'boardlore/engine';
import { type SVGTemplateResult, type TemplateResult, html, nothing, svg } from 'lit';
import { familyOf } from '../families/index.js';

export interface Plate {
  readonly ruleset: Ruleset;
  readonly pieces: ReadonlyMap<string, Piece>;
  /** A turn to draw on the pieces, which stand as they did before it. */
  readonly turn?: Turn;
  readonly hasCoordinates?: boolean;
}

type Place = readonly [x: number, y: number];

const CELL = 100;
export const MARGIN = 95;
const INK = '#4a3421';
const MARK = '#b3261e';
const TONES = {
  light: { fill: '#fbf4e2', ring: '#a8946c' },
  dark: { fill: '#33261f', ring: '#94806b' },
};

/** Each point's place on a square plate, on which the two nearest are a cell apart. */
export function layOut(points: readonly Point[]): { side: number; places: Map<string, Place> } {
  const gaps = points.flatMap((a) => points.map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
  const scale = CELL / gaps.reduce((least, gap) => (gap ? Math.min(least, gap) : least), Infinity);
  const [across, up] = (['x', 'y'] as const).map((axis) => {
    const values = points.map((point) => scale * point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, length: most - least };
  }) as [Extent, Extent];
  const side = Math.round(Math.max(across.length, up.length)) + 2 * MARGIN;
  const placeOf = ({ x, y }: Point): Place => [
    Math.round(side / 2 + scale * x - across.middle),
    Math.round(side / 2 - scale * y + up.middle),
  ];
  return { side, places: new Map(points.map((point) => [point.name, placeOf(point)])) };
}

interface Extent {
  readonly middle: number;
  readonly length: number;
}

export function diagram(plate: Plate, label: string): TemplateResult {
  const { ruleset, pieces, turn, hasCoordinates } = plate;
  const family = familyOf(ruleset);
  const { side, places } = layOut(family.points(ruleset));
  const board = family.surface(ruleset);
  const at = (name: string): Place => places.get(name) ?? [-CELL, -CELL];
  const path = (names: readonly string[]): string => `M${names.map(at).join('L')}`;
  const surface =
    'lines' in board
      ? svg`<rect width=${side} height=${side} rx="22" fill="#cdc5b0" />
          <path d=${board.lines.map(path).join('')} fill="none" stroke=${INK} stroke-width="6" />
          ${[...places.values()].map(([x, y]) => svg`<circle cx=${x} cy=${y} r="11" fill=${INK} />`)}`
      : squares(board.size, side);
  const stone = (name: string, piece: Piece): SVGTemplateResult =>
    drawPiece(at(name), piece.king, piece.player === family.dark ? TONES.dark : TONES.light);
  return html`<svg
    xmlns="http://www.w3.org/2000/svg"
    viewBox="0 0 ${side} ${side}"
    role="img"
    aria-label=${label}
  >
    ${surface} ${family.specialPoints(ruleset).map((name) => drawSpecial(at(name)))}
    ${family.camps?.(ruleset).map((name) => drawCamp(at(name)))}
    ${turn?.rows.map((row) => svg`<path d=${path(row)} stroke="#e8a317" stroke-width="96" stroke-linecap="round" fill="none" opacity=".6" />`)}
    ${[...pieces].map(([name, piece]) => stone(name, piece))}
    ${turn?.to && !turn.from ? stone(turn.to, { player: turn.player, king: false }) : nothing}
    ${turn?.to ? drawMove(turn.from ? at(turn.from) : undefined, at(turn.to)) : nothing}
    ${turn?.captures.map((name) => drawCross(at(name)))}
    ${hasCoordinates ? coordinates(places, side, turn) : nothing}
  </svg>`;
}

function squares(size: number, side: number): SVGTemplateResult {
  const [inset, length] = [MARGIN - CELL / 2, size * CELL];
  const cuts = Array.from({ length: size + 1 }, (_, line) => {
    const offset = inset + line * CELL;
    return `M${offset} ${inset}v${length}M${inset} ${offset}h${length}`;
  });
  return svg`<rect width=${side} height=${side} rx="22" fill="#cfa468" />
    <rect x=${inset} y=${inset} width=${length} height=${length} fill="#e2c08a" />
    <path d=${cuts.join('')} stroke="#87602f" stroke-width="4" stroke-linecap="square" />`;
}

function drawSpecial([x, y]: Place): SVGTemplateResult {
  return svg`<path d="M${x} ${y - 48}l48 48-48 48-48-48z" fill="#b9793a" stroke=${INK} stroke-width="4" />`;
}

function drawCamp([x, y]: Place): SVGTemplateResult {
  return svg`<rect x=${x - 46} y=${y - 46} width="92" height="92" fill="#a9793f" stroke=${INK} stroke-width="4" stroke-dasharray="14 9" />`;
}

function drawPiece([x, y]: Place, isKing: boolean, tone: typeof TONES.dark): SVGTemplateResult {
  return svg`<g transform="translate(${x} ${y})">
    <circle cx="3" cy="6" r="39" opacity=".25" />
    <circle r=${isKing ? 43 : 38} fill=${isKing ? '#f3c64e' : tone.fill} stroke=${INK} stroke-width="3" />
    ${
      isKing
        ? svg`<path d="M-22 18l-4-34 15 13 11-22 11 22 15-13-4 34z" fill=${INK} />`
        : svg`<circle r="22" fill="none" stroke=${tone.ring} stroke-width="3" />`
    }
  </g>`;
}

/** An arrow, or a ring around a piece that is placed. */
function drawMove(from: Place | undefined, [x, y]: Place): SVGTemplateResult {
  if (!from)
    return svg`<circle cx=${x} cy=${y} r="46" fill="none" stroke="#14607a" stroke-width="11" />`;
  const length = Math.round(Math.hypot(x - from[0], y - from[1]));
  const degrees = Math.round((Math.atan2(y - from[1], x - from[0]) * 180) / Math.PI);
  return svg`<path transform="translate(${x} ${y}) rotate(${degrees})" fill="#14607a" stroke="#fff" stroke-width="4"
    d="M14 0l-54-32v21H${12 - length}v22H-40v21z" />`;
}

function drawCross([x, y]: Place): SVGTemplateResult {
  const strokes = `M${x - 27} ${y - 27}l54 54m0-54l-54 54`;
  return svg`<g stroke-linecap="round"><path d=${strokes} stroke="#fff" stroke-width="22" />
    <path d=${strokes} stroke=${MARK} stroke-width="13" /></g>`;
}

/** Letters and numbers on the rim where the points lie on a grid; else the names of the points that matter. */
function coordinates(
  places: ReadonlyMap<string, Place>,
  side: number,
  turn?: Turn,
): SVGTemplateResult {
  const isNamed = (name: string): boolean =>
    !turn || [turn.from, turn.to, ...turn.captures].includes(name);
  const files = new Map([...places].map(([name, [x]]) => [name.charAt(0), x]));
  const ranks = new Map([...places].map(([name, [, y]]) => [name.slice(1), y]));
  const labels: [text: string, ...Place][] =
    files.size === ranks.size
      ? [
          ...[...files].map(([text, x]): [string, ...Place] => [text, x, side - 24]),
          ...[...ranks].map(([text, y]): [string, ...Place] => [text, 23, y]),
        ]
      : [...places]
          .filter(([name]) => isNamed(name))
          .map(([text, [x, y]]) => [text, x + 56, y + 56]);
  return svg`<g fill=${INK} font-size=${Math.round(side / 27)} font-family="system-ui, sans-serif" text-anchor="middle">
    ${labels.map(([text, x, y]) => svg`<text x=${x} y=${y} dy=".34em">${text}</text>`)}
  </g>`;
}
