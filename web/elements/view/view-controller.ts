import { type ReactiveController, type TemplateResult, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { lookOf } from '../../games/look.js';
import { type Player, opponent } from '../../games/ruleset.js';
import type { Scene } from '../../drawing/scene.js';
import { BoardView } from '../board/view.js';
import type { Presenter } from '../presenter.js';
import { tellStatus } from '../narration.js';
import type { MatchView } from '../play/match.js';
import { sceneOf } from '../play/scene.js';
import { renderGoal, renderTitle } from './about.js';
import { labelsOf } from './board-labels.js';
import { renderLiveRegion, renderNotices } from './notices.js';
import { renderPanel } from './panel.js';
import { renderPlayer } from './players.js';

/** Works out what to draw before each update, so that drawing changes nothing. */
export class ViewController implements ReactiveController {
  readonly #board: Presenter;
  #view: BoardView | undefined;
  #scene: Scene = { pieces: new Map() };
  #listedNode: unknown;
  /** Whether the focus was inside before an update, which may remove the button that has it. */
  #hadFocus = false;

  constructor(board: Presenter) {
    this.#board = board;
    board.host.addController(this);
  }

  /** Runs after every controller's `hostUpdate`, those of extensions too. */
  prepare(): void {
    const { host, session, extensions, match, takeover } = this.#board;
    this.#hadFocus = Boolean(host.shadowRoot?.activeElement);
    if (!match) return;
    const geometry = {
      art: extensions.art,
      points: match.game.points,
      look: lookOf(match.game.ruleset),
      flipped: host.flipped ?? false,
      hasCoordinates: session.shows('coordinates'),
    };
    if (!this.#view?.fits(geometry)) {
      this.#view = new BoardView(geometry, {
        pick: (point) => (this.#board.takeover ?? session.match)?.pick(point),
        release: (point) => (this.#board.takeover ?? session.match)?.release?.(point),
        redraw: () => host.requestUpdate(),
      });
    }
    this.#scene = takeover?.scene ?? sceneOf(match, extensions.marks, !host.readonly);
    this.#view.update(this.#scene);
  }

  hostUpdated(): void {
    const { host, session } = this.#board;
    const root = host.shadowRoot;
    if (
      this.#hadFocus &&
      !root?.activeElement &&
      host.ownerDocument.activeElement === host.ownerDocument.body
    )
      root
        ?.querySelector<HTMLElement>('[data-point][tabindex="0"]')
        ?.focus({ preventScroll: true });
    const node = session.match?.timeline.node;
    const list = root?.querySelector('.moves');
    if (!list || node === this.#listedNode) return;
    this.#listedNode = node;
    // `scrollIntoView` would scroll the page too.
    const move = list.querySelector<HTMLElement>('[aria-current="true"]');
    list.scrollTo({ top: (move?.offsetTop ?? 0) - list.clientHeight / 2 });
  }

  render(): TemplateResult {
    const { session, match, notices, text, extensions } = this.#board;
    const { state } = session;
    const waiting = state === 'failed' ? nothing : html`<p class="loading">${text.loading}</p>`;
    const hasGame = match !== undefined && state !== 'failed' && state !== 'loading';
    return html`<div class="frame ${extensions.isVeiled ? 'veiled' : ''}" dir="auto">
      ${renderNotices(notices, text, 'top', hasGame)} ${hasGame ? this.#renderGame(match) : waiting}
      ${renderNotices(notices, text, 'foot', hasGame)} ${renderLiveRegion(notices)}
    </div>`;
  }

  #renderGame(match: MatchView): TemplateResult {
    const { host, session, text, takeover, extensions } = this.#board;
    const { game, person } = match;
    const isSided = [...session.settings.parts].some(
      (part) => part !== 'players' && part !== 'coordinates',
    );
    const isStudy = match.isStudying && !person;
    const near = person ?? (session.settings.computer === 'p1' ? 'p2' : 'p1');
    const bottom = host.flipped ? opponent(near) : near;
    // No clock runs unseen.
    const hasBars = session.shows('players') || (match.clock && !host.readonly);
    const player = (side: Player): unknown =>
      hasBars ? renderPlayer(match, side, text, extensions.art, takeover?.hands) : nothing;
    const status = takeover?.status ?? tellStatus(text, match, !host.readonly);
    const labels = labelsOf(game.ruleset, this.#scene, text);
    for (const extension of extensions.all) Object.assign(labels, extension.labels);
    return html`<div
      class="game ${isSided ? 'sided' : ''} ${isSided || hasBars ? 'framed' : ''} ${takeover?.match ? 'exercise' : ''}"
      part="frame"
    >
      <div class="table">
        ${player(opponent(bottom))}
        <div class="stage">
          ${
            // Another board gets new nodes, so that no piece slides in from the old one.
            keyed(this.#view, this.#view?.render(labels))
          }
          ${extensions.render('board')}
        </div>
        ${player(bottom)}
      </div>
      <div class="head" ?hidden=${!isSided}>
        ${session.shows('title') ? renderTitle(game, text) : nothing}
        ${session.shows('goal') && !host.readonly && !isStudy ? renderGoal(game, person, text) : nothing}
      </div>
      <div class="panel" part="panel">${renderPanel(this.#board, extensions, match, status)}</div>
    </div>`;
  }
}
