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
import type { Board, Hints } from '../extension.js';
import { type NewGameOptions, newGame } from '../session/intents.js';
import type { Switching } from '../session/view.js';
import type { MatchView } from '../play/match.js';
import type { ComputerSide } from '../play/opponent.js';
import { tellAdvantage } from './about.js';
import { button, select } from './controls.js';
import { levelName, renderSpareClock } from './players.js';

export type PlayBoard = Board<Switching | 'choose'> & Hints;

const CLOCKS = ['1+1', '3+2', '5+3', '10+5', '15+10'];

/** It fails only for a wrong set-up, which the board shows already. */
export function startGame({ session }: Board<Switching>, options?: NewGameOptions): void {
  newGame(session, options).catch(() => undefined);
}

export function renderStatus(
  board: Board<'choose'>,
  match: MatchView,
  status: string,
): TemplateResult {
  const { host, session, text } = board;
  const isMuted = session.switches.muted ?? false;
  const mute = {
    icon: isMuted ? VolumeX : Volume2,
    kind: 'quiet',
    hidesLabel: true,
    pressed: isMuted,
  };
  const showsStatus = session.shows('status');
  return html`<div class="headline" ?hidden=${!showsStatus && !match.awaitsResume && !host.sound}>
    ${
      showsStatus
        ? html`<p class=${match.timeline.result ? 'status over' : 'status'} part="status">
            ${match.thinking ? html`<span class="spinner"></span>` : nothing}<span dir="auto"
              >${status}</span
            >
          </p>`
        : nothing
    }
    ${renderSpareClock(match)}
    ${match.isAwayFromEnd && !session.shows('moves') ? button(text.last, () => match.browse((cursor) => cursor.goToTurn(Infinity)), { icon: ChevronLast }) : nothing}
    ${match.awaitsResume ? button(text.of('continue'), () => match.resume(), { icon: Play, kind: 'primary' }) : nothing}
    ${host.sound ? button(text.of('mute'), () => session.choose({ muted: !isMuted }), mute) : nothing}
  </div>`;
}

export function renderActions(board: PlayBoard, match: MatchView): TemplateResult {
  const { host, session, text } = board;
  const { selection } = match;
  // A mill that waits for its removal is on the board already, so it is what Undo takes back.
  const undo = (): void => (selection.to ? match.release() : match.undo());
  // The page says when a game on its server is followed by the next.
  const isServed = match.hasDistantPlayer && !match.sheet.details.friend;
  return html`
    ${isServed ? nothing : button(text.undo, undo, { icon: Undo2, enabled: Boolean(selection.to) || match.canUndo })}
    ${isServed ? nothing : button(text.redo, () => match.redo(), { icon: Redo2, enabled: match.canRedo })}
    ${isServed ? nothing : button(text.hint, () => board.hint(), { icon: Lightbulb, enabled: match.awaitsPerson && !match.mustPass && match.allowsEngine })}
    ${button(text.flip, () => session.choose({ flipped: !host.flipped }), { icon: ArrowUpDown })}
    ${match.settings.purpose === 'study' && !match.hasDistantPlayer ? nothing : button(text.resign, () => match.resign(), { icon: Flag, enabled: match.canResign && match.hasPerson })}
    ${isServed ? nothing : button(text.newGame, () => startGame(board), { icon: Plus, kind: match.timeline.result ? 'primary' : '' })}
  `;
}

export function renderSteps(
  { text }: Board,
  match: MatchView,
  hidesLabel: boolean,
): TemplateResult {
  const { timeline } = match;
  const [back, ahead] = [timeline.path.length > 0, timeline.hasAhead];
  return html`
    ${button(text.first, () => match.browse(() => timeline.goToTurn(0)), { icon: ChevronFirst, enabled: back, hidesLabel })}
    ${button(text.previous, () => match.browse(() => timeline.back()), { icon: ChevronLeft, enabled: back, hidesLabel })}
    ${button(text.next, () => match.browse(() => timeline.forward()), { icon: ChevronRight, enabled: ahead, hidesLabel })}
    ${button(text.last, () => match.browse(() => timeline.goToEnd()), { icon: ChevronLast, enabled: ahead, hidesLabel })}
  `;
}

export function renderSettings(board: PlayBoard, match: MatchView): unknown {
  const { host, session, text } = board;
  const { computer, level, clock } = session.settings;
  const { game } = match;
  if (match.hasDistantPlayer) return nothing;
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
  const isStudy = match.settings.purpose === 'study';
  const own = match.sheet.clock?.state;
  const keepsOldClock =
    own?.initialMs !== clock?.initialMs || own?.incrementMs !== clock?.incrementMs;
  const note = !isStudy && (keepsOldClock ? text.of('clockNextGame') : tellAdvantage(game, text));
  // Arrow keys pass through every side in the list, so a side chosen by them starts no move.
  const chooseSide = (side: ComputerSide, isPassing: boolean): void => {
    // Where only the computer has moved, the visitor is still choosing how to begin.
    const isOpening =
      match.isUntouched && match.sheet.isPlayed && match.person && game.moves.length;
    if (isOpening && !isPassing)
      return startGame(board, { choices: { computer: side }, from: 'same-start' });
    match.pause();
    session.choose({ computer: side });
    if (!isPassing) match.resume();
  };
  const inviteFriend = (): void =>
    startGame(board, { details: { friend: computer === 'p1' ? 'p1' : 'p2' } });
  return html`<div class="stack" part="settings">
    <div class="fields">
      ${session.settings.side ? nothing : select(text.youPlay, sides, computer, chooseSide)}
      ${session.settings.opponent ? nothing : select(text.level, levels, level, (chosen) => session.choose({ level: chosen }))}
      ${select(text.of('clock'), clocks, ownClock, (chosen) => session.choose({ clock: chosen }))}
    </div>
    ${note ? html`<p class="muted">${note}</p>` : nothing}
    ${isStudy || board.host.idleReset ? nothing : button(text.of('playFriend'), inviteFriend, { icon: Send })}
  </div>`;
}
