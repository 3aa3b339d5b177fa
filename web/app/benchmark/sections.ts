// The parts of the page that only show a result.
import { type TemplateResult, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { compareResults } from '../../benchmark/compare.js';
import { type Comparison, comparisonsOf } from '../../benchmark/ratios.js';
import { type Result, ResultError } from '../../benchmark/result.js';
import { VARIANTS, WORKS } from '../../benchmark/terms.js';
import {
  costRows,
  describePlace,
  formatEstimate,
  formatRate,
  gameName,
  plainAnswers,
  summariseChanges,
  variantName,
  workName,
} from '../../benchmark/wording.js';
import { type Point, ratioChart, scaleFor } from './chart.js';

const CHARTS = {
  typescript: 'WASM with SIMD as a multiple of TypeScript',
  scalar: 'SIMD as a multiple of WASM without it',
  threads: 'Threads as a multiple of one',
};

function table(
  caption: string,
  head: readonly string[],
  rows: readonly (readonly string[])[],
): TemplateResult {
  return html`<div class="scroller" role="region" aria-label=${caption} tabindex="0">
    <table class="results">
      <thead>
        <tr>
          ${head.map((cell) => html`<th scope="col">${cell}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ([name, ...cells]) =>
            html`<tr>
              <th scope="row">${name}</th>
              ${cells.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

export function answers(result: Result, isRunning: boolean): TemplateResult {
  return html`<div class="answers">
      ${plainAnswers(result).map(
        ({ question, answer }) =>
          html`<section>
            <h3>${question}</h3>
            <strong>${answer?.figure ?? '–'}</strong>
            <p>${answer?.sentence ?? (isRunning ? 'Still to come.' : 'Not measured.')}</p>
          </section>`,
      )}
    </div>
    ${result.warnings.map((warning) => html`<p role="alert">${warning}</p>`)}
    ${result.skipped.map(({ what, reason }) => html`<p class="muted">Not measured: ${what}. ${reason}</p>`)}`;
}

function charts(
  variant: string,
  title: string,
  result: Result,
  beside: Result | undefined,
): unknown {
  const [own = [], others = []] = [result, beside].map((each) =>
    (each ? comparisonsOf(each) : []).filter((found) => found.variant === variant),
  );
  if (!own.length) return nothing;
  const pointsOf = (all: readonly Comparison[], game: string): Point[] =>
    all
      .filter((each) => each.game === game)
      .map((each) => ({
        ...each,
        label: `${workName(each.work)}${each.threads ? `, on ${each.threads}` : ''}`,
      }));
  const domain = scaleFor([...own, ...others]);
  return html`<h2>${title}</h2>
    ${beside && others.length ? html`<p class="muted">Hollow dots: ${describePlace(beside)}.</p>` : nothing}
    <div class="charts">
      ${[...new Set(own.map(({ game }) => game))].map(
        (game) =>
          html`<figure>
            <figcaption>${gameName(game)}</figcaption>
            ${ratioChart(`${title}, in ${gameName(game)}`, pointsOf(own, game), pointsOf(others, game), domain)}
          </figure>`,
      )}
    </div>`;
}

export function details(result: Result, beside: Result | undefined): unknown {
  return guard([result, beside], () => {
    const rates = result.races
      .filter(({ work }) => work in WORKS)
      .map(({ game, work, unit, series }) => [
        `${gameName(game)}: ${workName(work)}, ${unit}`,
        ...Object.keys(VARIANTS).map((variant) => {
          const found = series.find((each) => each.variant === variant);
          return found ? formatRate(found) : '–';
        }),
        String(series[0]?.ms.length),
      ]);
    return html`${Object.entries(CHARTS).map(([variant, title]) => charts(variant, title, result, beside))}
      <h2>Costs that rates hide</h2>
      ${table('Costs', ['Cost', ...Object.values(VARIANTS)], costRows(result))}
      <details>
        <summary>The rates themselves</summary>
        ${table('Rates', ['Work', ...Object.values(VARIANTS), 'Rounds'], rates)}
      </details>`;
  });
}

export function comparison(other: Result, shown: Result): TemplateResult {
  try {
    const found = compareResults(other, shown);
    const rows = found.changes.map((change) => [
      `${gameName(change.game)}: ${workName(change.work)}, ${variantName(change.variant)}`,
      formatEstimate(change),
      change.verdict,
    ]);
    return html`<p>
        ${describePlace(shown)}, as a multiple of ${describePlace(other)}.
        <strong>${summariseChanges(found)}</strong>
      </p>
      ${other.warnings.map((warning) => html`<p class="muted">Of the other result: ${warning}</p>`)}
      ${
        rows.length
          ? html`<details>
              <summary>Each figure</summary>
              ${table('Changes', ['Work', 'Speed', 'Verdict'], rows)}
            </details>`
          : nothing
      }`;
  } catch (error) {
    if (error instanceof ResultError) return html`<p>${error.message}</p>`;
    throw error;
  }
}

export function method(): TemplateResult {
  return html`<h2>What is measured</h2>
    <dl>
      ${Object.values(WORKS).map(
        ({ name, about }) =>
          html`<dt>${name}</dt>
            <dd>${about}</dd>`,
      )}
      <dt>Threads</dt>
      <dd>
        Workers search one position and share only a hash table. They repeat some of each other’s
        work, so time to depth gains less than nodes a second.
      </dd>
    </dl>
    <p>
      Each variant has a worker of its own. After a warm-up they take turns, and a ratio is the
      median over the rounds. Rounds go on until its interval is within 2%, or the time is up. The
      first two answers are geometric means over all the work. A variant whose counts differ from
      the others’ stops the run.
    </p>`;
}
