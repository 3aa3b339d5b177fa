// A line for each game: what it is, how its games ended, and the verdict.
import { games } from 'boardlore/engine';
import { type TemplateResult, html, nothing, svg } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { queryFor } from '../address.js';
import { singly } from '../double-click.js';
import { liveDiagram } from './live-diagram.js';
import { reconstructionOf } from '../lore/facts.js';
import { pageOf, pictureOf } from '../lore/names.js';
import { differences } from '../lore/similar.js';
import { solutionOf } from '../lore/solution.js';
import { type Subject, keyOf } from './experiment.js';
import { formatValue } from '../../lab/measures.js';
import { labelOf } from './labels.js';
import type { Row } from './runner.js';
import { verdictOf } from './verdict.js';

const OUTCOMES = ['p1Wins', 'draws', 'unfinished', 'p2Wins'] as const;

function outcomeBar({ result, start }: Row): TemplateResult {
  let left = 0;
  const parts = OUTCOMES.map((outcome) => {
    const [from, share] = [left, result?.[outcome] ?? 0];
    left += share;
    const text = formatValue(outcome, share);
    return svg`<g class=${outcome}>
      <rect x="${100 * from}%" width="${100 * share}%" height="100%" />
      <text x="${100 * (from + share / 2)}%" y="50%" dy=".35em">${share > 0.12 ? text : ''}</text>
    </g>`;
  });
  const words = OUTCOMES.map(
    (each) => `${labelOf(each, [start.ruleset])} ${formatValue(each, result?.[each] ?? 0)}`,
  );
  return html`<svg
    class="outcomes"
    role="img"
    aria-label=${result ? words.join(', ') : 'No games yet'}
  >
    ${parts}
  </svg>`;
}

function identity({ spec, start, name }: Row): TemplateResult {
  const { info, ruleset, pieces } = start;
  if (!info) {
    const parent =
      typeof spec === 'object' && 'base' in spec && games.find(({ id }) => id === spec.base);
    return html`<span class="thumb">${liveDiagram({ ruleset, pieces }, 'The start')}</span>
      <div>
        <h3><a href="./${queryFor(spec)}">${name}</a></h3>
        <p class="muted">${parent ? differences(parent.ruleset, ruleset).join(' ') : ''}</p>
      </div>`;
  }
  const scores = reconstructionOf(info.id)?.scores;
  return html`<img class="thumb" src=${pictureOf(info.id)} alt="" />
    <div>
      <h3><a href=${pageOf(info.id)}>${info.name}</a></h3>
      <p class="muted">
        ${
          scores
            ? html`Ludii’s score <b>${scores.combined.toFixed(3)}</b>
                <small
                  >cultural ${scores.cultural.toFixed(2)}, conceptual
                  ${scores.conceptual.toFixed(2)}, geographical
                  ${scores.geographical.toFixed(2)}</small
                >`
            : info.origin
        }
      </p>
    </div>`;
}

function verdict({ start, result, state, problem }: Row): TemplateResult {
  if (problem) return html`<p role="alert">${problem}</p>`;
  if (!result) return html`<p class="muted">${state === 'running' ? 'Starting…' : 'Stopped.'}</p>`;
  const { label, tone, reasons } = verdictOf(start.ruleset, result);
  const count = state === 'running' || state === 'stopped' ? ` After ${result.games} so far.` : '';
  // A survey misses a win that lies too deep for it.
  const solution = !result.forcedWin && start.info && solutionOf(start.info);
  return html`<p>
    <b class="badge ${tone}">${label}</b> ${reasons}<span class="muted"
      >${count} ${solution || ''}</span
    >
  </p>`;
}

export function report(rows: readonly Row[], remove: (subject: Subject) => void): unknown {
  if (!rows.length) return nothing;
  const rulesets = rows.map(({ start }) => start.ruleset);
  return html`<ul class="legend">
      ${OUTCOMES.map((outcome) => html`<li class=${outcome}>${labelOf(outcome, rulesets)}</li>`)}
    </ul>
    <ul class="verdicts">
      ${repeat(
        rows,
        keyOf,
        (row) =>
          html`<li>
            <div class="identity">${identity(row)}</div>
            ${outcomeBar(row)} ${verdict(row)}
            <button
              type="button"
              aria-label="Remove ${row.name}"
              @click=${singly(() => remove(row))}
            >
              ×
            </button>
          </li>`,
      )}
    </ul>`;
}
