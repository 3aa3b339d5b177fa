import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { parseMove } from '../../engine/rules/notation.js';
import type { SearchLine } from '../../engine/search/options.js';
import { lookOf } from '../../games/look.js';
import { opponent } from '../../games/ruleset.js';
import { say } from '../../locales/en/study.js';
import { inlineStyle } from '../board/inline-style.js';
import type { Marks } from '../../drawing/scene.js';
import type { Board } from '../extension.js';
import type { MatchView } from '../play/match.js';
import { renderProblem } from '../view/controls.js';
import { Analysis } from './analysis.js';
import { valuesByPoint } from './point-values.js';
import { isDrawNear, verdictOn } from './verdict.js';

const SHOWN_TURNS = 8;
const CHANCES = { win: 1, draw: 0.5, loss: 0 };

export class AnalysisPanel {
  readonly #board: Board<'choose'>;
  readonly #analysis: Analysis;

  /** It rests while `isEngineBusy`. */
  constructor(board: Board<'choose'>, isEngineBusy: () => boolean) {
    const { session } = board;
    this.#board = board;
    this.#analysis = new Analysis(() => session.events.emit({ type: 'change' }));
    const follow = (): void => {
      const isDue = this.#isOn && session.presence === 'seen' && !isEngineBusy();
      this.#analysis.follow(isDue ? session.analysable : undefined, board.pool);
    };
    session.events.on(({ type }) => type === 'change' && follow());
    follow();
  }

  get marks(): Marks {
    const { result, exact } = this.#analysis.found;
    const lines = result?.lines.filter(({ move }) => exact?.moves[move] === exact?.value) ?? [];
    const chosen = this.#board.session.match?.selection ?? { from: undefined, to: undefined };
    return {
      values: exact ? valuesByPoint(exact, chosen) : undefined,
      arrows: lines.map(({ move }, rank) => ({
        ...parseMove(move),
        kind: rank ? 'lesser' : undefined,
      })),
    };
  }

  /** Without `isMarking`, a hint or a review has the board for its own marks. */
  render(match: MatchView, isMarking: boolean): TemplateResult {
    const { session, text } = this.#board;
    const { ruleset, turn, result: end } = match.game;
    const { result, exact, failure } = this.#analysis.found;
    const moversChance = exact ? CHANCES[exact.value] : (result?.chance ?? 0.5);
    const chance = end?.winner
      ? Number(end.winner === 'p1')
      : turn === 'p1'
        ? moversChance
        : 1 - moversChance;
    const verdict = verdictOn(
      match.game,
      { result, exact },
      (player) => text.side(player, ruleset),
      isMarking,
    )
      .map((each) => text.say(each))
      .join(' ');
    const toggle = ({ target }: Event): void =>
      session.choose({ analysing: (target as HTMLInputElement).checked });
    return html`<div class="stack analysis">
      <div class="heading">
        <label
          ><input type="checkbox" .checked=${live(this.#isOn)} @change=${toggle} />
          ${text.analyse}</label
        >
        <span class="muted">${result && text.depth(result.depth)}</span>
      </div>
      ${
        this.#isOn
          ? html`<div
                class="bar ${lookOf(ruleset).tones.p1}"
                role="meter"
                aria-label=${text.evaluationFor(text.side('p1', ruleset))}
                aria-valuenow=${Math.round(100 * chance)}
              >
                <div ${inlineStyle({ width: `${100 * chance}%` })}></div>
              </div>
              ${verdict ? html`<p class="muted">${verdict}</p>` : nothing}
              <div class="variants">
                ${result?.lines.map((line) => this.#renderLine(match, line))}
              </div>`
          : nothing
      }
      ${renderProblem(failure, text)}
    </div>`;
  }

  /** Until the visitor decides, analysis runs unless it would give away a game against the computer. */
  get #isOn(): boolean {
    const { session } = this.#board;
    return (
      session.shows('analysis') &&
      (session.switches.analysing ?? session.settings.computer === 'none')
    );
  }

  #renderLine(match: MatchView, { move, score, winIn, pv }: SearchLine): TemplateResult {
    const { text } = this.#board;
    const { ruleset, turn } = match.game;
    const pieces = (turn === 'p1' ? score : -score) / 100;
    const value = this.#analysis.found.exact?.moves[move];
    const verdict = winIn
      ? text.winsIn(text.side(winIn > 0 ? turn : opponent(turn), ruleset), Math.abs(winIn))
      : value
        ? text.say(say(value !== 'draw' && isDrawNear(match.game) ? `${value}InTime` : value))
        : `${pieces < 0 ? '−' : '+'}${Math.abs(pieces).toFixed(2)}`;
    // By a double click's second half, the line under the pointer is the next position's.
    const play = ({ detail }: MouseEvent): unknown =>
      detail < 2 && match.awaitsPerson && match.play(move, 'person');
    return html`<button type="button" class="variant" @click=${play}>
      <strong>${verdict}</strong> ${pv.slice(0, SHOWN_TURNS).join(' ')}
    </button>`;
  }
}
