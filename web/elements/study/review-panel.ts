import { type TemplateResult, html, nothing, svg } from 'lit';
import { moveNumber } from '../../records/notation-items.js';
import type { MoveNode } from '../../records/record.js';
import { toneOf } from '../board/pieces.js';
import { button } from '../panels.js';
import type { StudyContext } from './context.js';
import { stepByKey } from './move-list.js';
import { renderProblem } from './problem.js';
import type { Review } from './review.js';

const WIDTH = 320;
const HEIGHT = 80;

export function renderReview(
  context: StudyContext,
  review: Review | undefined,
  toggle: () => void,
): TemplateResult {
  const { strings, stage } = context;
  const isRunning = review?.state === 'running';
  const hasMoves = stage.match.timeline.record.root.children.length > 0;
  return html`<details>
    <summary>${strings.review}</summary>
    <div class="stack">
      ${button(isRunning ? strings.cancel : strings.startReview, toggle, { enabled: hasMoves })}
      ${
        isRunning
          ? html`<progress
              aria-label=${strings.reviewProgress}
              max=${review.nodes.length}
              value=${review.verdicts.length}
            ></progress>`
          : nothing
      }
      ${review?.verdicts.length ? [renderGraph(context, review), renderFaults(context, review)] : nothing}
      ${renderProblem(review?.failure, strings)}
    </div>
  </details>`;
}

function visit({ stage }: StudyContext, node: MoveNode | undefined): void {
  if (node) stage.match.browse((timeline) => timeline.goTo(node));
}

function renderGraph(context: StudyContext, { nodes, verdicts }: Review): TemplateResult {
  const { match } = context.stage;
  const last = Math.max(1, nodes.length - 1);
  const x = (turn: number): number => (turn * WIDTH) / last;
  const y = (chance: number): number => 4 + (1 - chance) * (HEIGHT - 8);
  const curve = verdicts.map(({ chance }, turn) => `L${x(turn)} ${y(chance)}`).join('');
  const current = nodes.indexOf(match.timeline.node);
  const jump = ({ offsetX, currentTarget }: MouseEvent): void =>
    visit(
      context,
      nodes[Math.round((offsetX / (currentTarget as HTMLElement).clientWidth) * last)],
    );
  return html`<div
    class="graph ${toneOf('p1', match.game.ruleset.family)}"
    role="slider"
    tabindex="0"
    aria-label=${context.strings.graph}
    aria-valuemin="0"
    aria-valuemax=${last}
    aria-valuenow=${Math.max(0, current)}
    @click=${jump}
    @keydown=${(event: KeyboardEvent) => stepByKey(match, event)}
  >
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">
      <path class="area" d="M0 ${HEIGHT}${curve}V${HEIGHT}z" />
      <path class="level" d="M0 ${HEIGHT / 2}H${WIDTH}" />
      ${current < 0 ? nothing : svg`<path class="cursor" d="M${x(current)} 0V${HEIGHT}" />`}
      ${verdicts.map(({ chance, fault }, turn) =>
        fault
          ? svg`<circle class=${fault} cx=${x(turn)} cy=${y(chance)} r=${fault === 'blunder' ? 4.5 : 3} />`
          : nothing,
      )}
    </svg>
  </div>`;
}

/** Each leads to the position before the fault, where the better move is drawn. */
function renderFaults(context: StudyContext, { verdicts, state }: Review): unknown {
  const { strings } = context;
  const faults = verdicts.flatMap(({ node, fault }, index) => {
    const before = verdicts[index - 1];
    if (!fault || !before) return [];
    return html`<button
      type="button"
      class="variant fault"
      @click=${() => visit(context, before.node)}
    >
      <strong>${moveNumber(index - 1, undefined)} ${node.move}</strong> ${strings[fault]}.
      ${strings.betterWas(before.best ?? '')}
    </button>`;
  });
  if (faults.length) return html`<div class="faults">${faults}</div>`;
  return state === 'done' ? html`<p>${strings.noMistakes}</p>` : nothing;
}
