// The winning chances through a game. Each side fills its share of the height in its own colour.
import { type TemplateResult, html, nothing, svg } from 'lit';
import { lookOf } from '../../games/look.js';
import { sideName } from '../../games/wording.js';
import { say } from '../../locales/en/learn.js';
import { moveNumber } from '../../records/notation-items.js';
import type { MatchView } from '../play/match.js';
import { skippedTurns, stepByKey } from '../view/move-list.js';
import type { Wording } from '../wording.js';
import type { Review } from './review.js';

const WIDTH = 340;
const HEIGHT = 96;
/** Room for a dot at the very top or bottom, and for the move numbers below. */
const MARGIN = 7;
const AXIS = 13;
const RADII = { inaccuracy: 3, mistake: 4, blunder: 5 };
const TICK_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const MOST_TICKS = 8;

export function renderGraph(match: MatchView, review: Review, text: Wording): TemplateResult {
  const { nodes, chances, result } = review;
  const { ruleset } = match.game;
  const last = Math.max(1, nodes.length - 1);
  const x = (turn: number): number => MARGIN + (turn * (WIDTH - 2 * MARGIN)) / last;
  const y = (turn: number): number => MARGIN + (1 - (chances[turn] ?? 0.5)) * HEIGHT;
  const [top, bottom] = [MARGIN, MARGIN + HEIGHT];
  const curve = chances.map((_, turn) => `${x(turn)} ${y(turn)}`).join('L');
  const end = x(chances.length - 1);
  const current = nodes.indexOf(match.timeline.node);
  const side = sideName('p1', ruleset);
  const value = Math.round(100 * (chances[current] ?? NaN));
  const skipped = skippedTurns(match);
  const move =
    current > 0 ? `${moveNumber(current - 1 + skipped, undefined)} ${nodes[current]?.move} · ` : '';
  const caption = Number.isNaN(value) ? '' : move + text.say(say('chanceOf', { side, value }));

  const step = 2 * (TICK_STEPS.find((each) => last <= 2 * each * MOST_TICKS) ?? last);
  const ticks = nodes
    .map((_, turn) => turn)
    .filter((turn) => turn && (turn + skipped) % step === 0);

  const scrub = (event: PointerEvent | MouseEvent): void => {
    if (event.type === 'pointermove' && !event.buttons) return;
    const { left, width } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const share = (((event.clientX - left) * WIDTH) / width - MARGIN) / (WIDTH - 2 * MARGIN);
    const node = nodes[Math.max(0, Math.min(last, Math.round(share * last)))];
    if (node && node !== match.timeline.node) match.browse((timeline) => timeline.goTo(node));
  };
  return html`<div
    class="graph ${lookOf(ruleset).tones.p1}"
    role="slider"
    tabindex="0"
    aria-label=${text.graph}
    aria-valuemin="0"
    aria-valuemax=${last}
    aria-valuenow=${Math.max(0, current)}
    aria-valuetext=${caption || nothing}
    @click=${scrub}
    @pointermove=${scrub}
    @keydown=${(event: KeyboardEvent) => stepByKey(match, event)}
  >
    <svg viewBox="0 0 ${WIDTH} ${bottom + AXIS + 3}" aria-hidden="true">
      <path class="unknown" d="M${x(0)} ${top}H${x(last)}V${bottom}H${x(0)}z" />
      ${
        curve &&
        svg`<path class="upper" d="M${x(0)} ${top}L${curve}L${end} ${top}z" />
          <path class="lower" d="M${x(0)} ${bottom}L${curve}L${end} ${bottom}z" />`
      }
      ${[0.25, 0.5, 0.75].map((share) => svg`<path class=${share === 0.5 ? 'level even' : 'level'} d="M${x(0)} ${top + share * HEIGHT}H${x(last)}" />`)}
      <path class="border" d="M${x(0)} ${top}H${x(last)}V${bottom}H${x(0)}z" />
      ${curve && svg`<path class="curve" d="M${curve}" />`}
      ${ticks.map((turn) => svg`<text x=${x(turn)} y=${bottom + AXIS + 1}>${(turn + skipped) / 2}</text>`)}
      ${current < 0 ? nothing : svg`<path class="cursor" d="M${x(current)} ${top - 3}V${bottom + 3}" />`}
      ${result?.mistakes.map(({ turn, severity }) => svg`<circle class=${severity} cx=${x(turn)} cy=${y(turn)} r=${RADII[severity] + Number(turn === current)} />`)}
    </svg>
    <p class="muted">${caption || text.graph}</p>
  </div>`;
}
