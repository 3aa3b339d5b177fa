// What the board says of the game itself.
import { type TemplateResult, html, nothing } from 'lit';
import type { Game } from '../../engine/rules/game.js';
import type { GameInfo } from '../../games/game-info.js';
import type { Player } from '../../games/ruleset.js';
import { goalOf } from '../../games/wording.js';
import type { Wording } from '../wording.js';

export function renderTitle({ ruleset, info }: Game, text: Wording): TemplateResult {
  const [name, status] = [text.gameName(ruleset), text.status(info)];
  return html`<p class="title" part="title">
    <strong>${name}</strong>
    <span class="muted"
      >${name.toLowerCase().includes(status.toLowerCase()) ? nothing : status}</span
    >
  </p>`;
}

export function renderGoal(
  { ruleset }: Game,
  person: Player | undefined,
  text: Wording,
): TemplateResult {
  return html`<p class="goal" part="goal">${text.say(goalOf(ruleset, person))}</p>`;
}

/** Empty where neither side is known to have the better of the game. */
export function tellAdvantage({ info, ruleset, startPosition }: Game, text: Wording): string {
  const value = info?.solution?.value;
  const side = value ?? info?.favours;
  if (!side || side === 'draw' || startPosition) return '';
  return text.of(value ? 'solvedWin' : 'favoured', { side: text.side(side, ruleset) });
}

export function renderRules({ ruleset, info, drawRules }: Game, text: Wording): TemplateResult {
  // House rules have no history but their author's.
  const history = text.history(
    info ?? ({ id: '', name: ruleset.name, ruleset, history: '' } as GameInfo),
  );
  return html`<details part="rules">
    <summary>${text.rulesAndHistory}</summary>
    <div class="rules stack">
      <ul>
        ${text.rules(ruleset).map((rule) => html`<li>${rule}</li>`)}
      </ul>
      ${drawRules ? html`<p>${text.drawRules(ruleset)}</p>` : nothing}
      ${history ? html`<p class="history" dir="auto">${history}</p>` : nothing}
      ${info ? html`<p class="muted">${text.source(info)} ${text.credit}</p>` : nothing}
    </div>
  </details>`;
}
