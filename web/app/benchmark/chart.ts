// Ratios as dots with their intervals, on a logarithmic scale.
import * as Plot from '@observablehq/plot';
import type { Estimate } from '../../benchmark/statistics.js';
import { formatEstimate, formatRatio } from '../../benchmark/wording.js';

export interface Point extends Estimate {
  readonly label: string;
}

const TICKS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];
const ROW_HEIGHT = 28;

/** A scale that holds all of these, and 1. Charts that share it can be read against each other. */
export function scaleFor(points: readonly Estimate[]): [number, number] {
  const values = points.flatMap(({ ratio, low, high }) => [low ?? ratio, high ?? ratio]);
  return [Math.min(0.8, ...values) / 1.1, Math.max(2, ...values) * 1.1];
}

/** `others` are those of the result that is set beside this one. */
export function ratioChart(
  title: string,
  points: readonly Point[],
  others: readonly Point[],
  domain: [number, number],
): Element {
  const labels = points.map(({ label }) => label);
  const dots = (data: readonly Point[], colour: string, fill: string, dy: number): Plot.Markish => [
    Plot.ruleY(data, { y: 'label', x1: 'low', x2: 'high', stroke: colour, strokeWidth: 3, dy }),
    Plot.dot(data, { y: 'label', x: 'ratio', stroke: colour, fill, r: 3.5, dy }),
  ];
  const ticks = TICKS.filter((tick) => tick >= domain[0] && tick <= domain[1]);
  const chart = Plot.plot({
    width: 360,
    height: 34 + ROW_HEIGHT * points.length,
    marginTop: 4,
    marginLeft: 142,
    marginRight: 46,
    style: { fontSize: '12.5px' },
    x: { type: 'log', domain, label: null },
    y: { type: 'band', domain: labels, label: null, tickSize: 0 },
    marks: [
      Plot.gridX(ticks),
      Plot.axisX(ticks, { text: (tick: number) => `${tick}×` }),
      Plot.ruleX([1]),
      dots(
        others.filter(({ label }) => labels.includes(label)),
        'var(--muted)',
        'var(--card)',
        6,
      ),
      dots(points, 'var(--accent)', 'var(--accent)', others.length ? -3 : 0),
      Plot.text(points, {
        y: 'label',
        text: ({ ratio }: Point) => `${formatRatio(ratio)}×`,
        frameAnchor: 'right',
        dx: 44,
        fontWeight: 600,
      }),
    ],
  });
  // A screen reader gets the figures as one sentence, in place of the drawing's parts.
  for (const part of chart.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label');
  chart.setAttribute('role', 'img');
  chart.setAttribute(
    'aria-label',
    `${title}. ${points.map((point) => `${point.label}: ${formatEstimate(point)}`).join('; ')}.`,
  );
  return chart;
}
