// Where everything is drawn. In these units the two nearest points are 100 apart.
import type { Point } from '../games/points.js';

export interface Place {
  readonly x: number;
  /** Downwards, as in SVG. */
  readonly y: number;
}

export interface Label extends Place {
  readonly text: string;
}

export const CELL = 100;

export class Layout {
  readonly width: number;
  readonly height: number;
  /** From the board's edge to its outermost points. */
  readonly margin: number;
  /** In reading order. */
  readonly places: ReadonlyMap<string, Place>;

  constructor(
    width: number,
    height: number,
    margin: number,
    places: Iterable<readonly [string, Place]>,
  ) {
    this.width = width;
    this.height = height;
    this.margin = margin;
    this.places = new Map(places);
  }

  static of(points: readonly Point[], flipped: boolean): Layout {
    const gaps = points.flatMap((a, index) =>
      points.slice(index + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
    );
    const scale = CELL / gaps.reduce((least, gap) => Math.min(least, gap));
    const sign = flipped ? -1 : 1;
    const xs = points.map(({ x }) => Math.round(sign * x * scale));
    const ys = points.map(({ y }) => Math.round(-sign * y * scale));
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
    const margin = Math.round(CELL / 2 + Math.max(width, height, 5 * CELL) * 0.055);
    const places = points.map(({ name }, index): [string, Place] => [
      name,
      { x: (xs[index] ?? 0) - left + margin, y: (ys[index] ?? 0) - top + margin },
    ]);
    places.sort(([, a], [, b]) => a.y - b.y || a.x - b.x);
    return new Layout(width + 2 * margin, height + 2 * margin, margin, places);
  }

  get viewBox(): string {
    return `0 0 ${this.width} ${this.height}`;
  }

  at(point: string): Place {
    return this.places.get(point) ?? { x: 0, y: 0 };
  }

  /** An SVG path through points. */
  path(points: readonly string[]): string {
    return points
      .map((point, index) => `${index ? 'L' : 'M'}${this.at(point).x} ${this.at(point).y}`)
      .join('');
  }

  /** Letters and numbers along the edges where they line up well, else each point's name beside it. */
  labels(lines: readonly (readonly string[])[]): Label[] {
    const places = [...this.places];
    const files = axisMarks(places.map(([name, { x }]) => [name.charAt(0), x]));
    const ranks = axisMarks(places.map(([name, { y }]) => [name.slice(1), y]));
    if (!files || !ranks) {
      const inked = lines.flatMap((line) =>
        line.slice(1).flatMap((to, index) => dotsBetween(this.at(line[index] ?? ''), this.at(to))),
      );
      return places.map(([text, place]) => ({
        text,
        ...clearestSpot(place, inked, [...this.places.values()]),
      }));
    }
    const inset = (this.margin - CELL / 2) / 2 + 1;
    return [
      ...[...files].map(([text, x]) => ({ text, x, y: this.height - inset })),
      ...[...ranks].map(([text, y]) => ({ text, x: inset, y })),
    ];
  }

  /** The point nearest to a place, of those that are wanted and within `reach`. */
  nearest(place: Place, reach: number, isWanted: (point: string) => boolean): string | undefined {
    let best: string | undefined;
    for (const [point, { x, y }] of this.places) {
      const distance = Math.hypot(x - place.x, y - place.y);
      if (distance < reach && isWanted(point)) [best, reach] = [point, distance];
    }
    return best;
  }

  /** The point that an arrow key leads to, favouring those straight ahead. */
  neighbour(point: string, dx: number, dy: number): string {
    const from = this.at(point);
    let best = { point, cost: Infinity };
    for (const [name, { x, y }] of this.places) {
      const ahead = (x - from.x) * dx + (y - from.y) * dy;
      const aside = Math.abs((x - from.x) * dy + (y - from.y) * dx);
      const cost = ahead + 2.5 * aside;
      if (ahead > 0 && cost < best.cost) best = { point: name, cost };
    }
    return best.point;
  }
}

function axisMarks(entries: [text: string, at: number][]): Map<string, number> | undefined {
  const marks = new Map(entries);
  const sorted = [...marks.values()].sort((a, b) => a - b);
  const isRoomy = sorted.every((at, index) => at - (sorted[index - 1] ?? -Infinity) >= 0.9 * CELL);
  return isRoomy && entries.every(([text, at]) => marks.get(text) === at) ? marks : undefined;
}

function dotsBetween(a: Place, b: Place): Place[] {
  const count = Math.ceil(Math.hypot(b.x - a.x, b.y - a.y) / 20);
  return Array.from({ length: count }, (_, dot) => ({
    x: a.x + ((b.x - a.x) * dot) / count,
    y: a.y + ((b.y - a.y) * dot) / count,
  }));
}

/** The spot just outside a piece on `place` that is furthest from the lines and from other pieces. */
function clearestSpot(place: Place, inked: readonly Place[], points: readonly Place[]): Place {
  const spots = Array.from({ length: 24 }, (_, step) => {
    const [x, y] = [
      place.x + 64 * Math.cos((step * Math.PI) / 12),
      place.y + 60 * Math.sin((step * Math.PI) / 12),
    ];
    const gap = (other: Place): number => Math.hypot(other.x - x, other.y - y);
    const room = Math.min(
      ...inked.map(gap),
      ...points.map((other) => (other === place ? Infinity : gap(other) - CELL / 2)),
    );
    return { x: Math.round(x), y: Math.round(y), room };
  });
  return spots.reduce((best, spot) => (spot.room > best.room ? spot : best));
}
