// A small chart for each measure: every game's figure as a dot, and its 95% interval as a bar.
import { type TemplateResult, html, nothing, svg } from 'lit';
import { reconstructionOf } from '../lore/facts.js';
import { RANDOM_PLAY, type Settings } from '../../lab/defaults.js';
import { MEASURES, type MeasureName, formatFigure, formatValue } from '../../lab/measures.js';
import { labelOf } from './labels.js';
import type { Row } from './runner.js';

const CHARTS: readonly (readonly [MeasureName, reading: string])[] = [
  ['p1Score', 'An even game is at 50%.'],
  ['skill', 'Against the same player with less thought. Above 50%, skill pays.'],
  ['completion', 'The rest are drawn, or were cut off.'],
  ['turns', 'Both players’ turns, on a logarithmic scale.'],
  ['branching', 'How many moves a player picks from.'],
  ['boardCoverage', 'The share of points that a piece ever stands on.'],
  ['leadChanges', 'How often a game swings from one side to the other.'],
];

/** Ludii's figure, where it was made in the way that these settings ask for. */
function published({ spec }: Row, measure: MeasureName, settings: Settings): number | undefined {
  if (settings.player !== 'random' || settings.maxTurns !== RANDOM_PLAY.maxTurns) return undefined;
  const figures: Partial<Record<MeasureName, number>> | undefined =
    typeof spec === 'string' ? reconstructionOf(spec)?.randomPlay : undefined;
  return figures?.[measure];
}

function chart(
  rows: readonly Row[],
  measure: MeasureName,
  reading: string,
  settings: Settings,
): TemplateResult {
  const { isShare } = MEASURES[measure];
  const label = labelOf(
    measure,
    rows.map(({ start }) => start.ruleset),
  );
  const stretch = (value: number): number => (measure === 'turns' ? Math.log1p(value) : value);
  const values = rows.flatMap((row) => [
    row.result?.[measure] ?? 0,
    published(row, measure, settings) ?? 0,
  ]);
  const end = isShare ? 1 : 1.1 * stretch(Math.max(1, ...values));
  const along = (value: number): string =>
    `${100 * Math.min(1, stretch(Math.max(0, value)) / end)}%`;
  const line = (row: Row): TemplateResult => {
    const { result } = row;
    const [value, error] = [result?.[measure] ?? 0, result?.errors[measure] ?? 0];
    const theirs = published(row, measure, settings);
    return html`<tr>
      <th scope="row">${row.name}</th>
      <td>
        <svg aria-hidden="true">
          <line class="track" x2="100%" y1="50%" y2="50%" />
          ${isShare ? svg`<line class="track" x1="50%" x2="50%" y2="100%" />` : nothing}
          ${
            result &&
            svg`<line class="interval" x1=${along(value - error)} x2=${along(value + error)} y1="50%" y2="50%" />
            <circle class="ours" cx=${along(value)} cy="50%" r="4" />`
          }
          ${theirs === undefined ? nothing : svg`<circle class="theirs" cx=${along(theirs)} cy="50%" r="7" />`}
        </svg>
      </td>
      <td>
        ${result ? formatFigure(result, measure) : '…'}
        ${theirs === undefined ? nothing : html`<small>Ludii ${formatValue(measure, theirs)}</small>`}
      </td>
    </tr>`;
  };
  return html`<table class="measure">
    <caption>
      <b>${label}</b>
      <span class="muted">${reading}</span>
    </caption>
    <colgroup>
      <col />
      <col />
      <col />
    </colgroup>
    <tbody>
      ${rows.map(line)}
    </tbody>
  </table>`;
}

export function charts(rows: readonly Row[], settings: Settings): unknown {
  if (!rows.length) return nothing;
  const shown = CHARTS.filter(([measure]) => measure !== 'skill' || settings.player !== 'random');
  const hasTheirs = rows.some((row) => published(row, 'turns', settings));
  return html`<h2>The measures</h2>
    <p class="muted">
      A dot is the mean, and its bar the 95% interval.
      ${hasTheirs ? 'A ring is Ludii’s published figure, apparently from 100 games.' : ''}
    </p>
    <div class="measures">
      ${shown.map(([measure, reading]) => chart(rows, measure, reading, settings))}
    </div>`;
}
