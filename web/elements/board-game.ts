import { LitElement, type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { repeat } from 'lit/directives/repeat.js';
import type { EngineOptions } from '../engine/engine.js';
import type { Game, Turn } from '../engine/game.js';
import { BoardloreError, messageOf } from '../games/errors.js';
import type { GameSpec } from '../games/ruleset.js';
import { type GameRecord, copyRecord } from '../records/record.js';
import { frameStyles } from './board-game.styles.js';
import { boardStyles } from './board/board.styles.js';
import { controlStyles } from './controls.styles.js';
import type { BoardGameEventMap } from './events.js';
import { Narrator } from './narration.js';
import { type ComputerSide, Match, type Search } from './play/match.js';
import { timelineOf } from './play/opening.js';
import { EnginePool } from './play/pool.js';
import { Session } from './play/session.js';
import type { Timeline } from './play/timeline.js';
import { DEFAULT_SETTINGS, STUDY_PARTS, checkSettings, toNumber } from './settings.js';
import { Stage } from './stage.js';
import type { Strings } from './strings.js';
import type { StudyContext } from './study/context.js';

const OPENING = ['game', 'ruleset', 'position', 'moves', 'noDrawRules', 'src', 'storageKey'];
const SETTINGS = ['computer', 'level', 'seed', 'controls', 'strings'];
const pool = new EnginePool(() => BoardGame.engineOptions);
const search: Search = (game, options) => pool.search(game, options);

/**
 * A historical board game with a computer opponent.
 *
 * @tagname board-game
 *
 * @fires {CustomEvent<MoveDetail>} beforemove - A person or a script is about to move. Cancel it to refuse the move.
 * @fires {CustomEvent<MoveDetail>} move - A turn was played; `detail.move` is its word.
 * @fires {CustomEvent<GameEnd>} gameover - The game has just ended.
 * @fires {CustomEvent<ChangeDetail>} gamechange - The record or the place in it has changed, for any reason.
 * @fires {ErrorEvent} error - An attribute is wrong, or the engine or the storage failed. It does not bubble.
 *
 * @csspart frame - All of it.
 * @csspart board - The board.
 * @csspart point - The button on each point.
 * @csspart piece - Each piece; also `p1`, `p2` and `king`.
 * @csspart player - The bar of each player.
 * @csspart panel - The column beside or below the board.
 * @csspart title - The game's name.
 * @csspart status - Whose turn it is, and the result.
 * @csspart actions - The row of buttons.
 * @csspart button - Each button.
 * @csspart settings - The choice of side and level.
 * @csspart select - Each drop-down list.
 * @csspart rules - The rules and history.
 * @csspart study - The move list, analysis and other study panels.
 * @csspart error - A message about a problem.
 *
 * @cssprop --boardlore-background - Behind the panels.
 * @cssprop --boardlore-text - Text.
 * @cssprop --boardlore-accent - Focus rings and the main button.
 * @cssprop --boardlore-font - The font family.
 * @cssprop --boardlore-board-size - The greatest width of a board that has panels.
 * @cssprop --boardlore-board - The wood or stone.
 * @cssprop --boardlore-line - The lines on it.
 * @cssprop --boardlore-light-piece - Light pieces.
 * @cssprop --boardlore-dark-piece - Dark pieces.
 * @cssprop --boardlore-king - The king.
 * @cssprop --boardlore-highlight - The last move and a new mill.
 * @cssprop --boardlore-target - The selected piece and its targets.
 * @cssprop --boardlore-danger - Removable pieces and the king's way out.
 * @cssprop --boardlore-arrow - Hints and analysis.
 */
export class BoardGame extends LitElement {
  static override styles = [controlStyles, frameStyles, boardStyles];

  /** For the engines that all boards share: the hook for Trusted Types, threads and table size. */
  static engineOptions: EngineOptions = {};

  /** A catalogue id or an OpenTafl rule string. */
  @property() game: string | undefined;
  /** House rules, which take the place of `game`. */
  @property({ attribute: false }) ruleset: GameSpec | undefined;
  /** The sides that the computer plays. */
  @property({ reflect: true, useDefault: true }) computer: ComputerSide = DEFAULT_SETTINGS.computer;
  /** From 1 to 10. */
  @property({ reflect: true, useDefault: true, converter: toNumber }) level: number =
    DEFAULT_SETTINGS.level;
  /** Makes the computer's play repeatable, below level 10. */
  @property({ converter: toNumber }) seed: number | undefined;
  /** The position to start from. */
  @property() position: string | undefined;
  /** Turns to start after. Play does not change this; see `currentGame`. */
  @property() moves: string | readonly string[] | undefined;
  /** The address of a record to open. */
  @property() src: string | undefined;
  /** Switches off the draws by repetition and for lack of progress. */
  @property({ type: Boolean, attribute: 'no-draw-rules' }) noDrawRules = false;
  /** Turns the board around. */
  @property({ type: Boolean, reflect: true }) flipped = false;
  /** Makes it a diagram or a replay, in which nobody moves. */
  @property({ type: Boolean, reflect: true }) readonly = false;
  /** The parts to show, with spaces between. */
  @property() controls: string | undefined;
  /** Keeps the game in `localStorage` under this name. */
  @property({ attribute: 'storage-key' }) storageKey: string | undefined;
  /** The page that shared links open; this one by default. */
  @property({ attribute: 'share-url' }) shareUrl: string | undefined;
  /** Replacements for any of `defaultStrings`. */
  @property({ attribute: false }) strings: Partial<Strings> | undefined;

  #stage: Stage | undefined;
  #settings = DEFAULT_SETTINGS;
  #incoming: Promise<unknown> | undefined;
  readonly #problems = new Map<'opening' | 'settings' | 'study', unknown>();
  #study: Promise<unknown> | undefined;
  readonly #narrator = new Narrator(() => this.#settings.strings);
  readonly #session = new Session({
    opened: (timeline, choices) => {
      Object.assign(this, choices);
      this.#begin(timeline);
    },
    settled: (error) => this.#setProblem('opening', error),
    storageFailed: (error) => this.#report(error),
  });

  /** Resolves once the attributes set so far have taken effect. A wrong one fires `error` instead of rejecting. */
  get ready(): Promise<void> {
    const incoming = this.#incoming;
    return (async () => {
      do await Promise.all([this.updateComplete, this.#session.loading, this.#study, incoming]);
      while (this.isUpdatePending || this.#session.loading);
    })();
  }

  /** A copy of the game as it is shown; `undefined` until there is one. */
  get currentGame(): Game | undefined {
    return this.#stage?.match.game.clone();
  }

  /** A copy of the whole game, with its variations and its result. */
  get record(): GameRecord | undefined {
    return this.#stage && copyRecord(this.#stage.match.timeline.record);
  }

  /** Plays a turn for the side to move. Resolves to `undefined` if `beforemove` was cancelled. */
  play(move: string): Promise<Turn | undefined> {
    return this.#withMatch((match) => match.play(move, 'script'));
  }

  /** Goes back to the last move that a person chose. */
  undo(): Promise<void> {
    return this.#withMatch((match) => match.undo());
  }

  /** Plays again what `undo` took back. */
  redo(): Promise<void> {
    return this.#withMatch((match) => match.redo());
  }

  /** Resigns for the person; between two people, for the one to move. */
  resign(): Promise<void> {
    return this.#withMatch((match) => match.resign());
  }

  /** Shows and returns a good move; `undefined` if no person is to move, or the position changes first. */
  hint(): Promise<string | undefined> {
    return this.#withMatch((match) => match.suggest());
  }

  /** Starts again from what the attributes say. */
  async reset(): Promise<void> {
    await this.#withMatch(() => this.#session.reset());
    this.#configure();
    await this.ready;
  }

  /** Shows a record, at the end of its main line. */
  async open(record: GameRecord): Promise<void> {
    const timeline = timelineOf(record);
    const shown = Promise.all([timeline, this.ready]).then(([opened]) => {
      opened.goToEnd();
      this.#session.replace(opened);
      this.#setProblem('opening', undefined);
    });
    const incoming: Promise<unknown> = shown
      .catch(() => undefined)
      .then(() => this.#incoming === incoming && (this.#incoming = undefined));
    this.#incoming = incoming;
    await shown;
    await this.ready;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    pool.join(this);
    this.#configure();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#configure();
    pool.leave(this);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const touches = (names: string[]): boolean =>
      !this.hasUpdated || names.some((name) => changed.has(name));
    if (touches(OPENING)) {
      const opening = {
        game: this.ruleset ?? this.game ?? undefined,
        position: this.position || undefined,
        moves: this.moves ?? undefined,
        drawRules: !this.noDrawRules,
        src: this.src || undefined,
      };
      this.#session.request(opening, this.storageKey || undefined);
    }
    if (touches(SETTINGS)) this.#readSettings();
    this.#configure();
  }

  protected override render(): TemplateResult {
    const { strings } = this.#settings;
    const look = { parts: this.#settings.parts, flipped: this.flipped, readonly: this.readonly };
    const stage = this.#problems.has('opening') ? undefined : this.#stage;
    const problems = [...this.#problems.values()];
    return html`<div class="frame" dir="auto">
      ${problems.map((error) => html`<p class="problem notice" part="error" role="alert">${strings.error(error)}</p>`)}
      ${stage?.render(look, this.#renderStudy(stage)) ?? (problems.length ? nothing : html`<p class="notice">${strings.loading}</p>`)}
      <div class="unseen" role="log" aria-live="polite">
        ${repeat(
          this.#narrator.lines,
          (line) => line,
          ({ text }) => html`<p>${text}</p>`,
        )}
      </div>
    </div>`;
  }

  /** Acts at once where it can, so that calls keep their order. */
  async #withMatch<T>(action: (match: Match) => T): Promise<Awaited<T>> {
    if (this.hasUpdated) this.performUpdate();
    if (!this.hasUpdated || this.#session.loading || this.#incoming) await this.ready;
    if (!this.#stage || this.#problems.has('opening')) throw this.#problems.get('opening');
    return await action(this.#stage.match);
  }

  #begin(timeline: Timeline): void {
    this.#stage?.match.configure({ isActive: false });
    const { ruleset } = timeline.game;
    const match = new Match(timeline, search, {
      changed: () => this.#changed(stage),
      edited: () => this.#edited(match),
      allows: (turn, source) => this.#fire('beforemove', { ...turn, source }),
      moved: (turn, source) => {
        this.#narrator.moved(match, turn);
        this.#fire('move', { ...turn, source });
      },
      ended: (result) => {
        this.#narrator.ended(ruleset, result);
        this.#fire('gameover', result);
      },
      browsed: () => this.#narrator.browsed(match),
      hinted: (move) => this.#narrator.say(this.#settings.strings.hintIs(move)),
      failed: (error) => this.#report(error),
    });
    const stage = new Stage(match, {
      strings: () => this.#settings.strings,
      newGame: () => this.#session.reset(match.game),
      flip: () => (this.flipped = !this.flipped),
      choose: (choices) => {
        Object.assign(this, choices);
        this.#session.save(choices);
      },
      announce: (text) => this.#narrator.say(text),
      redraw: () => this.requestUpdate(),
    });
    if (this.#stage) this.#narrator.browsed(match);
    this.#stage = stage;
    this.requestUpdate();
    this.#fire('gamechange', { isNew: true });
  }

  #changed(stage: Stage): void {
    stage.refresh();
    this.requestUpdate();
  }

  #edited(match: Match): void {
    if (match !== this.#stage?.match) return;
    this.#session.save();
    this.#fire('gamechange', { isNew: false });
  }

  #readSettings(): void {
    try {
      this.#settings = checkSettings(this);
      this.#setProblem('settings', undefined);
    } catch (error) {
      this.#setProblem('settings', error);
    }
  }

  #configure(): void {
    const { computer, level, seed, parts } = this.#settings;
    const isSound =
      !this.#problems.has('opening') && !this.#problems.has('settings') && !this.#session.loading;
    this.#stage?.match.configure({
      computer: this.readonly ? 'none' : computer,
      level,
      seed,
      isActive: this.isConnected && isSound && !this.readonly && !this.#stage.isEditing,
      isStudy: parts.has('moves'),
    });
  }

  #renderStudy(stage: Stage): unknown {
    const { parts } = this.#settings;
    if (!STUDY_PARTS.some((part) => parts.has(part))) return nothing;
    this.#study ??= import('./study/study-panels.js').catch((cause: unknown) => {
      const message = `controls: the study panels could not be loaded (${messageOf(cause)}).`;
      this.#setProblem(
        'study',
        new BoardloreError('invalid-option', message, { field: 'controls', cause }),
      );
    });
    const context: StudyContext = {
      stage,
      parts,
      search,
      strings: this.#settings.strings,
      readonly: this.readonly,
      shareUrl: this.shareUrl ?? undefined,
      root: this.renderRoot,
      open: (record) => this.open(record),
    };
    return html`<board-game-study
      part="study"
      exportparts="button, select, actions, error"
      .context=${context}
    ></board-game-study>`;
  }

  #setProblem(kind: 'opening' | 'settings' | 'study', error: unknown): void {
    const known = this.#problems.get(kind);
    if (error === undefined) this.#problems.delete(kind);
    else this.#problems.set(kind, error);
    this.requestUpdate();
    if (error !== undefined && messageOf(error) !== messageOf(known)) this.#report(error);
  }

  /** Like an image's, this event does not bubble: at the window it would pass for a script error. */
  #report(error: unknown): void {
    this.dispatchEvent(new ErrorEvent('error', { error, message: messageOf(error) }));
  }

  #fire<Type extends 'beforemove' | 'move' | 'gameover' | 'gamechange'>(
    type: Type,
    detail: BoardGameEventMap[Type]['detail'],
  ): boolean {
    return this.dispatchEvent(
      new CustomEvent(type, {
        detail,
        bubbles: true,
        composed: true,
        cancelable: type === 'beforemove',
      }),
    );
  }
}

type Listener<Type extends keyof BoardGameEventMap> = (
  this: BoardGame,
  event: BoardGameEventMap[Type],
) => unknown;

// Merged into the class, so that listeners get typed events.
export interface BoardGame {
  addEventListener<Type extends keyof BoardGameEventMap>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<EventTarget['addEventListener']>): void;
  removeEventListener<Type extends keyof BoardGameEventMap>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<EventTarget['removeEventListener']>): void;
}
