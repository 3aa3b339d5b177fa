import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { SearchLine } from '../../engine/search-options.js';
import { opponent } from '../../games/ruleset.js';
import { inlineStyle } from '../board/inline-style.js';
import { toneOf } from '../board/pieces.js';
import type { Analysis } from './analysis.js';
import { finalChance, firstPlayerChance } from './chances.js';
import type { StudyContext } from './context.js';
import { renderProblem } from './problem.js';

const SHOWN_TURNS = 8;

export function renderAnalysis(
  { stage, strings }: StudyContext,
  analysis: Analysis,
  isOn: boolean,
  setOn: (isOn: boolean) => void,
): TemplateResult {
  const { match } = stage;
  const { ruleset, turn, result: end } = match.game;
  const { result } = analysis;
  const chance = end ? finalChance(end.winner) : result ? firstPlayerChance(result, turn) : 0.5;

  const renderLine = ({ move, score, winIn, pv }: SearchLine): TemplateResult => {
    const pieces = (turn === 'p1' ? score : -score) / 100;
    const verdict = winIn
      ? strings.winsIn(strings.side(winIn > 0 ? turn : opponent(turn), ruleset), Math.abs(winIn))
      : `${pieces < 0 ? '−' : '+'}${Math.abs(pieces).toFixed(2)}`;
    return html`<button
      type="button"
      class="variant"
      @click=${() => match.awaitsPerson && match.play(move, 'person')}
    >
      <strong>${verdict}</strong> ${pv.slice(0, SHOWN_TURNS).join(' ')}
    </button>`;
  };

  return html`<div class="stack analysis">
    <div class="heading">
      <label>
        <input
          type="checkbox"
          .checked=${live(isOn)}
          @change=${(event: Event) => setOn((event.target as HTMLInputElement).checked)}
        />
        ${strings.analyse}
      </label>
      <span class="muted">${result && strings.depth(result.depth)}</span>
    </div>
    ${
      isOn
        ? html`<div
              class="bar ${toneOf('p1', ruleset.family)}"
              role="meter"
              aria-label=${strings.evaluationFor(strings.side('p1', ruleset))}
              aria-valuenow=${Math.round(100 * chance)}
            >
              <div ${inlineStyle({ width: `${100 * chance}%` })}></div>
            </div>
            <div class="variants">${result?.lines.map(renderLine)}</div>`
        : nothing
    }
    ${renderProblem(analysis.failure, strings)}
  </div>`;
}
