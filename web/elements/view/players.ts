import { type TemplateResult, html, nothing, svg } from 'lit';
import { type GameLook, lookOf } from '../../games/look.js';
import { P1_PIECE, P2_PIECE } from '../../games/points.js';
import { type Player, opponent } from '../../games/ruleset.js';
import type { table } from '../../locales/en/element.js';
import { namesOf } from '../../records/players.js';
import { drawPiece } from '../../drawing/pieces.js';
import type { Art } from '../../drawing/scene.js';
import { type Clock, LOW_TIME_MS } from '../play/clock.js';
import type { MatchView } from '../play/match.js';
import type { Wording } from '../wording.js';

export function levelName(text: Wording, level: number): string {
  return text.of(`level${level}` as keyof typeof table);
}

function drawPile(
  player: Player,
  look: GameLook,
  art: Art | undefined,
  count: number,
  className = '',
): TemplateResult {
  const piece = player === 'p1' ? P1_PIECE : P2_PIECE;
  return html`<svg class=${className} viewBox="-50 -50 ${60 + 40 * count} 100" aria-hidden="true">
    ${Array.from({ length: count }, (_, index) => svg`<g transform="translate(${40 * index})">${drawPiece(piece, look, index, art)}</g>`)}
  </svg>`;
}

function roleOf(match: MatchView, player: Player, text: Wording): string {
  const { opponents, players } = match.settings;
  const kind = opponents[player]?.kind;
  if (!match.isOpponent(player)) return match.person ? text.you : '';
  if (kind === 'friend') return text.of('friend');
  if (kind === 'own') return text.computer;
  return kind === 'computer' && players
    ? `${text.computer} · ${levelName(text, players.level)}`
    : '';
}

/** Whole seconds, and tenths when little is left. */
function formatTime(ms: number): string {
  const isLow = ms < LOW_TIME_MS;
  const time = new Date(isLow ? ms : Math.ceil(ms / 1000) * 1000).toISOString();
  return time.slice(11, isLow ? 21 : 19).replace(/^0(0:0?)?/, '');
}

function renderClock(clock: Clock, player: Player, label: string): TemplateResult {
  const left = clock.leftFor(player);
  const isRunning = clock.running === player;
  const state =
    left === 0 || (isRunning && left < LOW_TIME_MS) ? 'low' : isRunning ? 'running' : '';
  return html`<span class="clock ${state}" part="clock" role="timer" aria-label=${label}
    >${formatTime(left)}</span
  >`;
}

/** On a low screen the bar under the board is out of sight, so the panel repeats its clock. */
export function renderSpareClock({ sheet, clock, person, game }: MatchView): unknown {
  return sheet.kind === 'live' && clock
    ? html`<span class="clock spare" aria-hidden="true"
        >${formatTime(clock.leftFor(person ?? game.turn))}</span
      >`
    : nothing;
}

/** `edited` are the hands of a position that is being set up, in which nothing has been taken. */
export function renderPlayer(
  match: MatchView,
  player: Player,
  text: Wording,
  art: Art | undefined,
  edited?: Readonly<Record<Player, number>>,
): TemplateResult {
  const { ruleset, hands, lost, turn } = match.game;
  const look = lookOf(ruleset);
  const foe = opponent(player);
  const side = text.side(player, ruleset);
  const pile = (owner: Player, count: number, caption: (count: number) => string): unknown =>
    count
      ? html`<span class="pile"
          >${drawPile(owner, look, art, count)}<span class="muted">${caption(count)}</span></span
        >`
      : nothing;
  const { clock } = match;
  const name = namesOf(match.timeline.record.tags, ruleset)[player];
  const role = roleOf(match, player, text);
  const isToMove = turn === player && !match.timeline.result && !edited;
  return html`<div class=${isToMove ? 'player to-move' : 'player'} part="player">
    ${drawPile(player, look, art, 1, 'badge')}
    <span class="who"
      ><strong dir="auto">${name || side}</strong>
      <span class="muted">${name ? [side, role].filter(Boolean).join(' · ') : role}</span></span
    ><slot name=${player}></slot>
    ${pile(foe, edited ? 0 : lost[foe], text.taken)}
    ${pile(player, (edited ?? hands)[player], text.inHand)}
    ${clock ? renderClock(clock, player, text.of('clockOf', { side })) : nothing}
  </div>`;
}
