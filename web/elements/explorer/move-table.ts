// The moves that were played in a position: how often, with what results, and what the engine thinks.
import { type TemplateResult, html, nothing } from 'lit';
import { lookOf } from '../../games/look.js';
import type { Ruleset } from '../../games/ruleset.js';
import { say } from '../../locales/en/explorer.js';
import type { OpeningMove } from '../../records/collection/types.js';
import { inlineStyle } from '../board/inline-style.js';
import type { Board } from '../extension.js';
import type { Wording } from '../wording.js';
import type { MoveScore } from './move-scores.js';

/** A narrower part of the bar has no room for its number. */
const LEAST_LABELLED = 18;

export interface MoveActions {
  scoreOf(move: string): MoveScore | undefined;
  play(move: string): void;
  /** The move under the pointer or the focus, to be drawn on the board. */
  point(move: string | undefined): void;
}

function scoreText(text: Wording, score: MoveScore | undefined): string {
  if (typeof score !== 'number') return score ? text.say(say(score)) : '';
  return `${score < 0 ? '−' : '+'}${Math.abs(score / 100).toFixed(2)}`;
}

function renderResults(text: Wording, ruleset: Ruleset, { p1, draws, p2 }: OpeningMove): unknown {
  const finished = p1 + draws + p2;
  if (!finished) return nothing;
  const { tones } = lookOf(ruleset);
  const label = say('tally', {
    first: text.side('p1', ruleset),
    second: text.side('p2', ruleset),
    p1,
    draws,
    p2,
  });
  const part = (count: number, tone: string): unknown => {
    const percent = Math.round((100 * count) / finished);
    return count
      ? html`<span class="by-${tone}" ${inlineStyle({ flex: String(count) })}
          >${percent >= LEAST_LABELLED ? `${percent}%` : ''}</span
        >`
      : nothing;
  };
  return html`<div
    class="results"
    role="img"
    aria-label=${text.say(label)}
    title=${text.say(label)}
  >
    ${part(p1, tones.p1)}${part(draws, 'nobody')}${part(p2, tones.p2)}
  </div>`;
}

export function renderMoveTable(
  { text, language }: Board,
  ruleset: Ruleset,
  moves: readonly OpeningMove[],
  actions: MoveActions,
): TemplateResult {
  const row = (each: OpeningMove): TemplateResult => {
    const { move, games } = each;
    const [enter, leave] = [() => actions.point(move), () => actions.point(undefined)];
    // By a double click's second half, the row under the pointer is the next position's.
    const play = ({ detail }: MouseEvent): unknown => detail < 2 && actions.play(move);
    return html`<tr
      @click=${play}
      @pointerenter=${enter}
      @pointerleave=${leave}
      @focusin=${enter}
      @focusout=${leave}
    >
      <th scope="row"><button type="button">${move}</button></th>
      <td>${games.toLocaleString(language.code)}</td>
      <td class="wide">${renderResults(text, ruleset, each)}</td>
      <td class="score">${scoreText(text, actions.scoreOf(move))}</td>
    </tr>`;
  };
  const headings = (['move', 'games', 'results', 'engine'] as const).map(
    (key) => html`<th scope="col">${text.say(say(key))}</th>`,
  );
  return html`<table class="openings">
    <thead>
      <tr>
        ${headings}
      </tr>
    </thead>
    <tbody>
      ${moves.map(row)}
    </tbody>
  </table>`;
}
