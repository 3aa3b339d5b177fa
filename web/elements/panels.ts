// What stands around the board.
import { type TemplateResult, html, nothing, svg } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Game } from '../engine/game.js';
import { MAX_LEVEL } from '../engine/levels.js';
import { P1_PIECE, P2_PIECE } from '../games/points.js';
import { type Family, type Player, opponent } from '../games/ruleset.js';
import { drawPiece } from './board/pieces.js';
import type { ComputerSide, Match } from './play/match.js';
import type { Choices } from './play/saves.js';
import type { Strings } from './strings.js';

/** An unavailable button stays focusable, so that a keyboard never loses its place. */
export function button(
  label: string,
  action: () => unknown,
  { enabled = true, primary = false } = {},
): TemplateResult {
  return html`<button
    type="button"
    part="button"
    class=${primary ? 'control primary' : 'control'}
    aria-disabled=${!enabled}
    @click=${() => enabled && action()}
  >
    ${label}
  </button>`;
}

export function select<T>(
  label: string,
  choices: readonly (readonly [T, string])[],
  value: T,
  onChange: (value: T) => void,
): TemplateResult {
  const changed = (event: Event): void => {
    const choice = choices[(event.target as HTMLSelectElement).selectedIndex];
    if (choice) onChange(choice[0]);
  };
  return html`<label class="field">
    <span>${label}</span>
    <select part="select" @change=${changed}>
      ${choices.map(([each, text]) => html`<option .selected=${live(each === value)}>${text}</option>`)}
    </select>
  </label>`;
}

export function renderTitle({ ruleset, info }: Game, strings: Strings): TemplateResult {
  const [name, status] = [strings.gameName(ruleset), strings.status(info)];
  return html`<p class="title" part="title">
    <strong>${name}</strong>
    <span class="muted"
      >${name.toLowerCase().includes(status.toLowerCase()) ? nothing : status}</span
    >
  </p>`;
}

export function renderStatus(match: Match, text: string): TemplateResult {
  return html`<p class=${match.timeline.result ? 'status over' : 'status'} part="status">
    ${match.thinking ? html`<span class="spinner"></span>` : nothing}<span>${text}</span>
  </p>`;
}

function drawPile(player: Player, family: Family, count: number, className = ''): TemplateResult {
  const piece = player === 'p1' ? P1_PIECE : P2_PIECE;
  return html`<svg class=${className} viewBox="-50 -50 ${45 + 55 * count} 104" aria-hidden="true">
    ${Array.from({ length: count }, (_, index) => svg`<g transform="translate(${55 * index})">${drawPiece(piece, family, index)}</g>`)}
  </svg>`;
}

export function renderPlayer(match: Match, player: Player, strings: Strings): TemplateResult {
  const { ruleset, hands, lost, turn } = match.game;
  const foe = opponent(player);
  const role = match.isComputer(player)
    ? strings.computer
    : match.isComputer(foe)
      ? strings.you
      : '';
  const pile = (owner: Player, count: number, text: string): unknown =>
    count
      ? html`<span class="pile"
          >${drawPile(owner, ruleset.family, count)}<span class="muted">${text}</span></span
        >`
      : nothing;
  return html`<div
    class=${turn === player && !match.timeline.result ? 'player to-move' : 'player'}
    part="player"
  >
    ${drawPile(player, ruleset.family, 1, 'badge')}
    <span class="who"
      ><strong>${strings.side(player, ruleset)}</strong> <span class="muted">${role}</span></span
    >
    ${pile(foe, lost[foe], strings.taken(lost[foe]))}
    ${pile(player, hands[player], strings.inHand(hands[player]))}
  </div>`;
}

export interface Actions {
  newGame(): unknown;
  flip(): unknown;
  /** Takes back a turn that is half made. */
  readonly takeBack?: (() => void) | undefined;
}

export function renderActions(match: Match, actions: Actions, strings: Strings): TemplateResult {
  const { timeline, settings } = match;
  const isOver = timeline.result !== null;
  return html`<div class="buttons" part="actions">
    ${button(strings.undo, actions.takeBack ?? (() => match.undo()), { enabled: match.canUndo || actions.takeBack !== undefined })}
    ${button(strings.redo, () => match.redo(), { enabled: timeline.hasAhead })}
    ${button(strings.hint, () => match.suggest(), { enabled: match.awaitsPerson && !match.mustPass })}
    ${button(strings.flip, () => actions.flip())}
    ${button(strings.resign, () => match.resign(), { enabled: match.canResign && settings.computer !== 'both' })}
    ${button(strings.newGame, () => actions.newGame(), { primary: isOver })}
  </div>`;
}

export function renderSteps(match: Match, strings: Strings): TemplateResult {
  const { timeline } = match;
  const back = { enabled: timeline.path.length > 0 };
  const ahead = { enabled: timeline.hasAhead };
  return html`<div class="buttons" part="actions">
    ${button(strings.first, () => match.browse(() => timeline.goTo(timeline.record.root)), back)}
    ${button(strings.previous, () => match.browse(() => timeline.back()), back)}
    ${button(strings.next, () => match.browse(() => timeline.forward()), ahead)}
    ${button(strings.last, () => match.browse(() => timeline.goToEnd()), ahead)}
  </div>`;
}

export function renderSettings(
  { game, settings }: Match,
  choose: (choices: Choices) => void,
  strings: Strings,
): TemplateResult {
  const sides: [ComputerSide, string][] = [
    ['p2', strings.side('p1', game.ruleset)],
    ['p1', strings.side('p2', game.ruleset)],
    ['none', strings.bothSides],
    ['both', strings.neitherSide],
  ];
  const levels = Array.from(
    { length: MAX_LEVEL },
    (_, index) => [index + 1, String(index + 1)] as const,
  );
  return html`<div class="fields" part="settings">
    ${select(strings.youPlay, sides, settings.computer, (computer) => choose({ computer }))}
    ${select(strings.level, levels, settings.level, (level) => choose({ level }))}
  </div>`;
}

export function renderRules({ ruleset, info, drawRules }: Game, strings: Strings): TemplateResult {
  return html`<details part="rules">
    <summary>${strings.rulesAndHistory}</summary>
    <div class="rules stack">
      <ul>
        ${strings.rules(ruleset).map((rule) => html`<li>${rule}</li>`)}
      </ul>
      ${drawRules ? html`<p>${strings.drawRules(ruleset)}</p>` : nothing}
      ${
        info
          ? html`<p>${strings.history(info)}</p>
              <p class="muted">${strings.source(info)} ${strings.credit}</p>`
          : nothing
      }
    </div>
  </details>`;
}
