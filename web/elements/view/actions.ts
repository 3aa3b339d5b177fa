// The buttons and choices of play.
import { type TemplateResult, html, nothing } from 'lit';
import {
  ArrowUpDown,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Flag,
  Lightbulb,
  Play,
  Plus,
  Redo2,
  Send,
  Undo2,
  Volume2,
  VolumeX,
} from 'lucide';
import { MAX_LEVEL } from '../../engine/search/levels.js';
import type { BoardContext } from '../context.js';
import type { NewGameOptions } from '../controllers/game-switcher.js';
import type { Match } from '../play/match.js';
import type { ComputerSide } from '../play/opponents/opponent.js';
import { tellAdvantage } from './about.js';
import { button, select } from './controls.js';
import { levelName } from './players.js';

const CLOCKS = ['1+1', '3+2', '5+3', '10+5', '15+10'];

/** It fails only for a wrong set-up, which the board shows already. */
export function startGame({ games }: BoardContext, options?: NewGameOptions): void {
  games.newGame(options).catch(() => undefined);
}

export function renderStatus(board: BoardContext, match: Match, status: string): TemplateResult {
  const { host, settings } = board;
  const { text, isMuted } = settings;
  const mute = {
    icon: isMuted ? VolumeX : Volume2,
    kind: 'quiet',
    hidesLabel: true,
    pressed: isMuted,
  };
  const showsStatus = settings.shows('status');
  return html`<div class="headline" ?hidden=${!showsStatus && !match.awaitsResume && !host.sound}>
    ${
      showsStatus
        ? html`<p class=${match.timeline.result ? 'status over' : 'status'} part="status">
            ${match.thinking ? html`<span class="spinner"></span>` : nothing}<span>${status}</span>
          </p>`
        : nothing
    }
    ${match.awaitsResume ? button(text.of('continue'), () => match.resume(), { icon: Play, kind: 'primary' }) : nothing}
    ${host.sound ? button(text.of('mute'), () => settings.choose({ muted: !isMuted }), mute) : nothing}
  </div>`;
}

export function renderActions(board: BoardContext, match: Match): TemplateResult {
  const { host, play, settings, discards } = board;
  const { text } = settings;
  // A mill that waits for its removal is on the board already, so it is what Undo takes back.
  const undo = play.selection?.to
    ? (): unknown => play.release()
    : discards.isNext
      ? (): unknown => discards.restore()
      : match.canUndo && ((): unknown => match.undo());
  const hasPerson = !match.isOpponent('p1') || !match.isOpponent('p2');
  return html`<div class="toolbar" part="actions">
    ${button(text.undo, () => undo && undo(), { icon: Undo2, enabled: Boolean(undo) })}
    ${button(text.redo, () => match.redo(), { icon: Redo2, enabled: match.canRedo })}
    ${button(text.hint, () => play.hint(), { icon: Lightbulb, enabled: match.awaitsPerson && !match.mustPass && match.allowsEngine })}
    ${button(text.flip, () => settings.choose({ flipped: !host.flipped }), { icon: ArrowUpDown })}
    ${button(text.resign, () => match.resign(), { icon: Flag, enabled: match.canResign && hasPerson })}
    ${button(text.newGame, () => startGame(board), { icon: Plus, kind: match.timeline.result ? 'primary' : '' })}
  </div>`;
}

export function renderSteps({ settings: { text } }: BoardContext, match: Match): TemplateResult {
  const { timeline } = match;
  const [back, ahead] = [timeline.path.length > 0, timeline.hasAhead];
  return html`<div class="toolbar" part="actions">
    ${button(text.first, () => match.browse(() => timeline.goToTurn(0)), { icon: ChevronFirst, enabled: back })}
    ${button(text.previous, () => match.browse(() => timeline.back()), { icon: ChevronLeft, enabled: back })}
    ${button(text.next, () => match.browse(() => timeline.forward()), { icon: ChevronRight, enabled: ahead })}
    ${button(text.last, () => match.browse(() => timeline.goToEnd()), { icon: ChevronLast, enabled: ahead })}
  </div>`;
}

export function renderSettings(board: BoardContext, match: Match): unknown {
  const { host, play, settings } = board;
  const { text } = settings;
  const { computer, level, clock } = settings.current;
  const { game } = match;
  if (match.details.friend) return nothing;
  const sides: [ComputerSide, string][] = [
    ['p2', text.side('p1', game.ruleset)],
    ['p1', text.side('p2', game.ruleset)],
    ['none', text.bothSides],
    ['both', text.neitherSide],
  ];
  const levels = Array.from(
    { length: MAX_LEVEL },
    (_, index) => [index + 1, `${index + 1} ${levelName(text, index + 1)}`] as const,
  );
  const ownClock = clock ? (host.clock ?? '') : '';
  const clocks = [...new Set(['', ...CLOCKS, ownClock])].map(
    (each) => [each, each || text.of('noClock')] as const,
  );
  const isStudy = match.settings.isStudy && computer === 'none';
  // A timed game that is opened for study has a clock which nobody has changed.
  const note =
    play.keepsOldClock && (clock || !isStudy)
      ? text.of('clockNextGame')
      : !isStudy && tellAdvantage(game, text);
  const inviteFriend = (): void =>
    startGame(board, { details: { friend: computer === 'p1' ? 'p1' : 'p2' } });
  return html`<div class="stack" part="settings">
    <div class="fields">
      ${select(text.youPlay, sides, computer, (side, isPassing) => play.chooseSide(side, isPassing))}
      ${select(text.level, levels, level, (chosen) => settings.choose({ level: chosen }))}
      ${select(text.of('clock'), clocks, ownClock, (chosen) => settings.choose({ clock: chosen }))}
    </div>
    ${note ? html`<p class="muted">${note}</p>` : nothing}
    ${isStudy || board.host.idleReset ? nothing : button(text.of('playFriend'), inviteFriend, { icon: Send })}
  </div>`;
}
