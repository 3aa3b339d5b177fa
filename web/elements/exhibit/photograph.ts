// A board drawn on an author's picture. The picture stays as it is, and the points move to where it has them.
import { type SVGTemplateResult, nothing, svg } from 'lit';
import { checkOption } from '../../games/checks.js';
import { quote } from '../../games/errors.js';
import type { GameLook } from '../../games/look.js';
import { say as sayError } from '../../locales/en/errors.js';
import { say } from '../../locales/en/exhibit.js';
import { CELL, Layout, type Place } from '../../drawing/layout.js';
import type { Ground } from '../../drawing/scene.js';

/** In shares of the picture's width and height. */
export interface Alignment {
  /** Of the box around the points, clockwise from the top left. */
  readonly corners: readonly Place[] | undefined;
  /** Points that lie elsewhere than the corners would put them. */
  readonly points: ReadonlyMap<string, Place>;
}

export interface Picture {
  readonly url: string;
  readonly aspect: number;
}

/** The nearest two points must be this share of the picture apart, or a finger could not pick them. */
const LEAST_GAP = 0.01;
const BORDER = CELL;
const PLACE = /^(?:([a-z]\d+):)?(\d{1,3}(?:\.\d+)?)%?,(\d{1,3}(?:\.\d+)?)%?$/;

/** Reads `image-points`: four corners as `x,y` in per cent, and any points as `d2:x,y`. */
export function parseAlignment(text: unknown, names: readonly string[]): Alignment {
  const words = checkOption
    .text('image-points', text)
    .toLowerCase()
    .replace(/\s{0,9}([,:])\s{0,9}/g, '$1')
    .split(/[\s;]+/)
    .filter(Boolean);
  const corners: Place[] = [];
  const points = new Map<string, Place>();
  for (const word of words) {
    const [, name, x = NaN, y = NaN] = PLACE.exec(word) ?? [];
    if (!(Math.max(Number(x), Number(y)) <= 100))
      checkOption.expected('image-points', say('aPlace'), word);
    if (name && !names.includes(name))
      checkOption.fail('image-points', sayError('noPoint', { point: quote(name) }));
    const place = { x: Number(x) / 100, y: Number(y) / 100 };
    if (name) points.set(name, place);
    else corners.push(place);
  }
  const turnsRight = (a: Place, index: number): boolean => {
    const [b = a, c = a] = [corners[(index + 1) % 4], corners[(index + 2) % 4]];
    return (b.x - a.x) * (c.y - b.y) > (b.y - a.y) * (c.x - b.x);
  };
  if (corners.length && (corners.length !== 4 || !corners.every(turnsRight)))
    checkOption.fail('image-points', say('fourCorners'));
  return { corners: corners.length ? corners : undefined, points };
}

/** The perspective that takes the unit square to four corners. */
function perspective([a, b, c, d]: readonly Place[]): (u: number, v: number) => Place {
  if (!a || !b || !c || !d) return (x, y) => ({ x, y });
  const skew = { x: a.x - b.x + c.x - d.x, y: a.y - b.y + c.y - d.y };
  const cross = (p: Place, q: Place): number => p.x * q.y - p.y * q.x;
  const [across, down] = [
    { x: b.x - c.x, y: b.y - c.y },
    { x: d.x - c.x, y: d.y - c.y },
  ];
  const [g, h] = [
    cross(skew, down) / cross(across, down),
    cross(across, skew) / cross(across, down),
  ];
  return (u, v) => {
    const along = (axis: 'x' | 'y'): number =>
      ((b[axis] * (g + 1) - a[axis]) * u + (d[axis] * (h + 1) - a[axis]) * v + a[axis]) /
      (g * u + h * v + 1);
    return { x: along('x'), y: along('y') };
  };
}

/** Without corners, our board lies in the middle of the picture, as large as fits. */
function centred({ width, height, margin }: Layout, aspect: number): Place[] {
  const scale = Math.min(aspect / width, 1 / height);
  const [x, y] = [((width / 2 - margin) * scale) / aspect, (height / 2 - margin) * scale];
  return [
    [-x, -y],
    [x, -y],
    [x, y],
    [-x, y],
  ].map(([dx = 0, dy = 0]) => ({ x: 0.5 + dx, y: 0.5 + dy }));
}

/** `plain` is the layout of our own board, unflipped. */
export function groundOn(
  { url, aspect }: Picture,
  alignment: Alignment,
  plain: Layout,
  hasLines: boolean,
): Ground {
  const project = perspective(alignment.corners ?? centred(plain, aspect));
  const { margin } = plain;
  const shareOf = ({ x, y }: Place): Place =>
    project((x - margin) / (plain.width - 2 * margin), (y - margin) / (plain.height - 2 * margin));
  const shares = [...plain.places].map(
    ([name, place]) => [name, alignment.points.get(name) ?? shareOf(place)] as const,
  );
  const gap = Math.min(
    ...shares.flatMap(([, a], index) =>
      shares.slice(index + 1).map(([, b]) => Math.hypot((a.x - b.x) * aspect, a.y - b.y)),
    ),
  );
  if (!(gap >= LEAST_GAP)) checkOption.fail('image-points', say('tooClose'));
  const whole = { x: Math.round((CELL * aspect) / gap), y: Math.round(CELL / gap) };
  // What lies far from the points is cut off, or it would leave them too small for a finger.
  const [[left = 0, width = 0] = [], [top = 0, height = 0] = []] = (['x', 'y'] as const).map(
    (axis) => {
      const along = shares.map(([, share]) => whole[axis] * share[axis]);
      const start = Math.round(Math.max(0, Math.min(...along) - BORDER));
      return [start, Math.round(Math.min(whole[axis], Math.max(...along) + BORDER)) - start];
    },
  );

  return (look, isFlipped, hasCoordinates) => {
    const scaled = ({ x, y }: Place): Place => ({
      x: Math.round(isFlipped ? width + left - whole.x * x : whole.x * x - left),
      y: Math.round(isFlipped ? height + top - whole.y * y : whole.y * y - top),
    });
    const places = shares.map(([name, share]) => [name, scaled(share)] as const);
    const layout = new Layout(width, height, margin, isFlipped ? places.reverse() : places);
    const onPicture = (place: Place): Place => scaled(shareOf(place));
    const labels = hasCoordinates ? plain.labels(look.lines) : [];
    const surface = svg`
      <rect class="ground" width=${width} height=${height} />
      <image href=${url} x=${-left} y=${-top} width=${whole.x} height=${whole.y} preserveAspectRatio="none" transform=${isFlipped ? `rotate(180 ${width / 2} ${height / 2})` : nothing} />
      ${hasLines ? drawLines(look, layout, plain, onPicture) : nothing}
      <g class="coordinates haloed" font-size=${Math.max(26, width / 45)} text-anchor="middle">
        ${labels.map((label) => svg`<text x=${onPicture(label).x} y=${onPicture(label).y} dy=".34em">${label.text}</text>`)}
      </g>`;
    return { layout, surface };
  };
}

/** Dark on light, so that they show on any picture. */
function drawLines(
  look: GameLook,
  layout: Layout,
  plain: Layout,
  onPicture: (place: Place) => Place,
): SVGTemplateResult {
  const [near, far] = [plain.margin - CELL / 2, plain.width - plain.margin + CELL / 2];
  const cut = (...ends: [number, number][]): string =>
    ends
      .map(
        ([x, y], index) => `${index ? 'L' : 'M'}${onPicture({ x, y }).x} ${onPicture({ x, y }).y}`,
      )
      .join('');
  const cuts = Array.from({ length: (far - near) / CELL + 1 }, (_, line) => near + line * CELL);
  const lines =
    look.surface === 'lines'
      ? look.lines.map((line) => layout.path(line))
      : cuts.flatMap((at) => [cut([at, near], [at, far]), cut([near, at], [far, at])]);
  const ring = (point: string, radius: number): string =>
    `M${layout.at(point).x - radius} ${layout.at(point).y}a${radius} ${radius} 0 1 0 0-.1`;
  const spots =
    look.surface === 'lines' ? [...layout.places.keys()].map((point) => ring(point, 4)) : [];
  const path = [
    ...lines,
    ...spots,
    ...[...look.landmarks.keys()].map((point) => ring(point, 24)),
  ].join('');
  return svg`<path class="halo" d=${path} /><path class="traced" d=${path} />`;
}
