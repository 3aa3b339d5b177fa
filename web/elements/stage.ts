// One match on show: what is selected, what was announced, and the markup for all of it.
import { type TemplateResult, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { opponent } from '../games/ruleset.js';
import { type Scene, sceneOf } from './board/scene.js';
import { BoardView } from './board/view.js';
import { tellSelection, tellStatus } from './narration.js';
import {
  type Actions,
  button,
  renderActions,
  renderPlayer,
  renderRules,
  renderSettings,
  renderStatus,
  renderSteps,
  renderTitle,
} from './panels.js';
import type { Match } from './play/match.js';
import type { Choices } from './play/saves.js';
import { Selection } from './play/selection.js';
import type { Part } from './settings.js';
import type { Strings } from './strings.js';

/** What the study panels add to the board. */
export interface Overlay {
  readonly arrows?: readonly string[];
  /** Takes the board over. */
  readonly editor?: { readonly scene: Scene; pick(point: string): void } | undefined;
}

export interface StageHost extends Actions {
  strings(): Strings;
  choose(choices: Choices): void;
  announce(text: string): void;
  redraw(): void;
}

export interface Look {
  readonly parts: ReadonlySet<Part>;
  readonly flipped: boolean;
  readonly readonly: boolean;
}

export class Stage {
  readonly match: Match;
  readonly #host: StageHost;
  #overlay: Overlay = {};
  #drawnOverlay = '';
  #selection: Selection;
  #selectionKey = '';
  #view: BoardView | undefined;

  constructor(match: Match, host: StageHost) {
    this.match = match;
    this.#host = host;
    this.#selection = new Selection(match.game, false);
  }

  get isEditing(): boolean {
    return this.#overlay.editor !== undefined;
  }

  /** Redraws only on a change, since every drawing asks the study panels again. */
  setOverlay(overlay: Overlay): void {
    const summary = ({ arrows = [], editor }: Overlay): string =>
      JSON.stringify([arrows, editor && [...editor.scene.pieces.keys()]]);
    const drawn = this.#drawnOverlay;
    this.#overlay = overlay;
    this.#drawnOverlay = summary(overlay);
    if (drawn !== this.#drawnOverlay) this.redraw();
  }

  /** Drops a half-made move if the position has changed under it. */
  refresh(): void {
    const { game, awaitsPerson } = this.match;
    const key = `${game.hash} ${awaitsPerson}`;
    if (key !== this.#selectionKey) this.#selection = new Selection(game, awaitsPerson);
    this.#selectionKey = key;
  }

  pick(point: string): void {
    if (this.#overlay.editor) return this.#overlay.editor.pick(point);
    const move = this.#selection.pick(point);
    if (move) this.match.play(move, 'person');
    else this.#host.announce(tellSelection(this.#host.strings(), this.#selection));
    this.redraw();
  }

  release(): void {
    this.#selection.clear();
    this.redraw();
  }

  redraw(): void {
    this.#host.redraw();
  }

  render(look: Look, study: unknown): TemplateResult {
    const { match } = this;
    const overlay = this.#overlay;
    const { game } = match;
    const host = this.#host;
    const strings = host.strings();
    const show = (part: Part, content: () => unknown): unknown =>
      look.parts.has(part) ? content() : nothing;
    const status = overlay.editor ? strings.editing : tellStatus(strings, match, this.#selection);
    const near = match.settings.computer === 'p1' ? 'p2' : 'p1';
    const bottom = look.flipped ? opponent(near) : near;
    const isSided = [...look.parts].some((part) => part !== 'players' && part !== 'coordinates');
    return html`
      <div
        class="game ${isSided ? 'sided' : ''} ${isSided || look.parts.has('players') ? 'framed' : ''}"
        part="frame"
      >
        <div class="table">
          ${show('players', () => renderPlayer(match, opponent(bottom), strings))}
          ${this.#renderBoard(look)} ${show('players', () => renderPlayer(match, bottom, strings))}
        </div>
        <div class="head stack" ?hidden=${!look.parts.has('title') && !look.parts.has('status')}>
          ${show('title', () => renderTitle(game, strings))}
          ${show('status', () => renderStatus(match, status))}
        </div>
        <div class="stack" part="panel" ?hidden=${!isSided && match.failure === undefined}>
          ${this.#renderFailure()} ${overlay.editor ? nothing : this.#renderControls(look)} ${study}
          ${show('rules', () => renderRules(game, strings))}
        </div>
      </div>
    `;
  }

  #renderControls({ parts, readonly }: Look): unknown {
    const { match } = this;
    const host = this.#host;
    const strings = host.strings();
    if (readonly) {
      const hasSteps =
        parts.has('actions') &&
        !parts.has('moves') &&
        match.timeline.record.root.children.length > 0;
      return hasSteps ? renderSteps(match, strings) : nothing;
    }
    // A mill that waits for its removal is on the board already, so it is what Undo takes back.
    const takeBack = this.#selection.to ? (): void => this.release() : undefined;
    return [
      parts.has('actions') ? renderActions(match, { ...host, takeBack }, strings) : nothing,
      parts.has('settings')
        ? renderSettings(match, (choices) => host.choose(choices), strings)
        : nothing,
    ];
  }

  #renderBoard({ flipped, parts }: Look): unknown {
    const { match } = this;
    const overlay = this.#overlay;
    const look = { flipped, hasCoordinates: parts.has('coordinates') };
    if (!this.#view?.fits(match.game, look)) this.#view = new BoardView(match.game, look, this);
    const scene = overlay.editor?.scene ?? sceneOf(match, this.#selection, overlay.arrows ?? []);
    // Another board gets new nodes, so that no piece slides in from the old one.
    return keyed(this.#view, this.#view.render(scene, this.#host.strings()));
  }

  #renderFailure(): unknown {
    const { match } = this;
    const strings = this.#host.strings();
    if (match.failure === undefined) return nothing;
    return html`<div class="problem stack" part="error" role="alert">
      <p>${strings.error(match.failure)} ${strings.withoutComputer}</p>
      ${button(strings.tryAgain, () => match.retry())}
    </div>`;
  }
}
