import { LitElement, type PropertyValues, type TemplateResult, isServer } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { EngineOptions } from '../engine/engine.js';
import type { Game, Turn } from '../engine/rules/game.js';
import { checkOption } from '../games/checks.js';
import { type GameSpec, PLAYERS, type Player } from '../games/ruleset.js';
import type { CollectionOptions } from '../records/collection/types.js';
import type { RecordInput } from '../records/input.js';
import { type GameRecord, copyRecord } from '../records/record.js';
import { onDemand } from '../support/download.js';
import { boardStyles } from '../drawing/board.styles.js';
import type { BoardGameEventMap } from './events.js';
import type { Match } from './play/match.js';
import type { ComputerSide } from './play/opponent.js';
import type { OwnOpponent } from './play/own-opponent.js';
import { poolsOf } from './play/pool.js';
import type { SyncState } from './play/sync.js';
import { Presenter } from './presenter.js';
import { newGame, openRecord } from './session/intents.js';
import { DEFAULT_SETTINGS, fromJson, toNumber } from './session/settings.js';
import { controlStyles } from './view/controls.styles.js';
import { frameStyles } from './view/frame.styles.js';
import { panelStyles } from './view/panel.styles.js';
import { themeStyles } from '../drawing/theme.styles.js';
import { ViewController } from './view/view-controller.js';
import type { Replacements } from './wording.js';

const toChoice = (value: string | null): boolean | string => value !== null && (value || true);

const getSync = onDemand('sync', () => import('./play/sync.js'));
const getArchive = onDemand('explorer', () => import('./explorer/open-collection.js'));

const poolFor = poolsOf(() => BoardGame.engineOptions);

/**
 * A historical board game with a computer opponent.
 *
 * @tagname board-game
 *
 * @fires {CustomEvent<MoveDetail>} beforemove - A person or a script is about to move. Cancel it to refuse the move.
 * @fires {CustomEvent<MoveDetail>} move - A turn was played; `detail.move` is its word.
 * @fires {CustomEvent<GameEnd>} gameover - The game has just ended.
 * @fires {CustomEvent<ChangeDetail>} gamechange - The record or the place in it has changed, for any reason.
 * @fires {CustomEvent<SolvedDetail>} solved - A puzzle, or a step of a lesson, has been solved.
 * @fires {ErrorEvent} error - An attribute is wrong, or the engine or the storage failed. It does not bubble.
 *
 * @slot p1 - In the first player's bar.
 * @slot p2 - In the second player's bar.
 * @slot panel - In the panel, under the buttons.
 *
 * @csspart frame - All of it.
 * @csspart board - The board.
 * @csspart point - The button on each point.
 * @csspart piece - Each piece; also `p1`, `p2` and `king`.
 * @csspart player - The bar of each player.
 * @csspart panel - The column beside or below the board.
 * @csspart title - The game's name.
 * @csspart goal - How the game is won.
 * @csspart clock - Each player's time.
 * @csspart moves - The list of moves.
 * @csspart ending - The card over the board when a game has ended.
 * @csspart notice - A message that is no error, such as the offer to bring a game back.
 * @csspart status - Whose turn it is, and the result.
 * @csspart actions - The row of buttons.
 * @csspart button - Each button.
 * @csspart settings - The choice of side and level.
 * @csspart select - Each drop-down list.
 * @csspart rules - The rules and history.
 * @csspart study - Analysis and the other study panels.
 * @csspart review - The mistake on the board, and the graph of a review.
 * @csspart explorer - The opening explorer, and the list of a collection's games.
 * @csspart lesson - The task of a lesson or a puzzle, with its buttons.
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
  static override styles = [themeStyles, controlStyles, frameStyles, panelStyles, boardStyles];

  /** For the engines that all boards share: the hook for Trusted Types, threads and table size. */
  static engineOptions: EngineOptions = {};

  /** A catalogue id or an OpenTafl rule string. */
  @property() game: string | undefined;
  /** House rules, which take the place of `game`. The attribute is JSON. */
  @property({ converter: fromJson }) ruleset: GameSpec | undefined;
  /** The sides that the computer plays. */
  @property({ reflect: true, useDefault: true }) computer: ComputerSide = DEFAULT_SETTINGS.computer;
  /** The side that people at this board may move; both by default. */
  @property({ reflect: true }) side: Player | 'none' | undefined;
  /** Plays the `computer` side in the engine's place. */
  @property({ attribute: false }) opponent: OwnOpponent | undefined;
  /** From 1 to 10. */
  @property({ reflect: true, useDefault: true, converter: toNumber }) level: number =
    DEFAULT_SETTINGS.level;
  /** Makes the computer's play repeatable, below level 10. */
  @property({ converter: toNumber }) seed: number | undefined;
  /** The address of tables from `boardlore solve`, which give level 10 and analysis exact values. */
  @property() tables: string | undefined;
  /** The position to start from. */
  @property() position: string | undefined;
  /** Turns to start after. Play does not change this; see `currentGame`. */
  @property() moves: string | readonly string[] | undefined;
  /** The address of a record to open. */
  @property() src: string | undefined;
  /** Which of the file's games to open, from 1. */
  @property({ attribute: 'src-game', converter: toNumber }) srcGame: number | undefined;
  /** The turn to open at; 0 is the start. */
  @property({ converter: toNumber }) at: number | undefined;
  /** Rings and arrows on the position that the board opens at, as in `d2 red:e2-c2`. */
  @property() marks: string | undefined;
  /** The address of a picture of the board, such as a photograph. */
  @property({ attribute: 'image-board' }) imageBoard: string | undefined;
  /** Where the points lie on it: four corners in per cent, as in `10,10 90,10 90,90 10,90`, and any as in `d2:50,81`. */
  @property({ attribute: 'image-points' }) imagePoints: string | undefined;
  /** Draws no lines over `image-board`. */
  @property({ type: Boolean, attribute: 'no-lines' }) noLines = false;
  /** The address of a picture of the first player's pieces. */
  @property({ attribute: 'image-p1' }) imageP1: string | undefined;
  /** The same for the second player's. */
  @property({ attribute: 'image-p2' }) imageP2: string | undefined;
  /** The same for the king. */
  @property({ attribute: 'image-king' }) imageKing: string | undefined;
  /** The first player's name, for their bar and the record. */
  @property({ attribute: 'name-p1' }) nameP1: string | undefined;
  /** The second player's. */
  @property({ attribute: 'name-p2' }) nameP2: string | undefined;
  /** The author's own account of the game, under its rules. */
  @property() history: string | undefined;
  /** The author's words for ours, as in `king=khan, attackers=wolves`. */
  @property({ attribute: 'piece-names' }) pieceNames: string | undefined;
  /** Makes a replay play itself, over and over. A number gives the seconds for each move. */
  @property() autoplay: boolean | number | string | undefined;
  /** Seconds without a visitor, after which all is as the attributes say again. */
  @property({ attribute: 'idle-reset', converter: toNumber }) idleReset: number | undefined;
  /** Fits the board to the element's height too, which is the screen's unless the page sets another. */
  @property({ type: Boolean, reflect: true }) fill = false;
  /** `light`, `dark`, `birch`, `felt`, `slate` or `ink`. */
  @property({ reflect: true }) theme: string | undefined;
  /** Minutes for each player, and seconds added a move, as in `5+3`. */
  @property({ reflect: true }) clock: string | undefined;
  /** Plays quiet sounds, and shows a button to mute them. */
  @property({ type: Boolean }) sound = false;
  /** Teaches the game: alone, or `strategy`. With `src`, it is the author's lesson. */
  @property({ converter: toChoice }) lesson: boolean | string = false;
  /** Sets puzzles: alone, `daily`, a theme or a number. With `position` or `src`, the author's. */
  @property({ converter: toChoice }) puzzle: boolean | string | number = false;
  /** Switches off the draws by repetition and for lack of progress. */
  @property({ type: Boolean, attribute: 'no-draw-rules' }) noDrawRules = false;
  /** Turns the board around. */
  @property({ type: Boolean, reflect: true }) flipped = false;
  /** Makes it a diagram or a replay, in which nobody moves. */
  @property({ type: Boolean, reflect: true }) readonly = false;
  /** The parts to show, with spaces between. */
  @property() controls: string | undefined;
  /** Keeps the game in `localStorage` under this name, in which `{page}` stands for the page's path. */
  @property({ attribute: 'storage-key' }) storageKey: string | undefined;
  /** The page that shared links open; by default this one, without its query. */
  @property({ attribute: 'share-url' }) shareUrl: string | undefined;
  /** Replacements for any of `defaultStrings`, or for any message by its id. */
  @property({ attribute: false }) strings: Replacements | undefined;

  readonly #board: Presenter = new Presenter(this, poolFor);
  readonly #session = this.#board.session;
  readonly #view = new ViewController(this.#board);

  /** Resolves once the attributes set so far have taken effect. A wrong one fires `error` instead of rejecting. */
  get ready(): Promise<void> {
    return this.#board.settled();
  }

  /** A copy of the game as it is shown; `undefined` until there is one. */
  get currentGame(): Game | undefined {
    return this.#session.diagram ? undefined : this.#board.match?.game.clone();
  }

  /** A copy of the whole game, with its variations and its result. */
  get record(): GameRecord | undefined {
    const { match } = this.#session;
    return match && !this.#session.diagram ? copyRecord(match.timeline.record) : undefined;
  }

  /** The position in the editor while that is open, legal or not. */
  get editedPosition(): string | undefined {
    return this.#board.takeover?.position;
  }

  /** The game's id among `savedGames`; `undefined` until it has been saved. */
  get savedId(): string | undefined {
    return this.#session.shown?.revision?.id;
  }

  /** Plays a turn for the side to move. Resolves to `undefined` if `beforemove` was cancelled. */
  play(move: string): Promise<Turn | undefined> {
    return this.#withMatch((match) => (this.#board.match ?? match).play(move, 'script'));
  }

  /** Goes back to the last move that a person chose. In a study it takes back the last edit. */
  undo(): Promise<void> {
    return this.#withMatch((match) => match.undo());
  }

  /** Does again what `undo` took back. */
  redo(): Promise<void> {
    return this.#withMatch((match) => match.redo());
  }

  /** By default it resigns for the people at the board; between two of them, for the one to move. */
  resign(player?: Player): Promise<void> {
    // Used as a listener, it gets an event.
    const given = player === undefined || (player as unknown) instanceof Event ? undefined : player;
    return this.#withMatch((match) =>
      match.resign(given && checkOption.choice('player', given, PLAYERS)),
    );
  }

  /** Brings the game in line with a server's, with no restart. Each field may be left out. */
  sync(state: SyncState): Promise<void> {
    return this.#withMatch(async (match) => (await getSync()).sync(match, state));
  }

  /** Lets the computer go on in a game that was only opened, or looked back over. */
  resume(): Promise<void> {
    return this.#withMatch((match) => match.resume());
  }

  /** Shows and returns a good move; `undefined` if no person is to move, or the position changes first. */
  async hint(): Promise<string | undefined> {
    // Wrapped, so that later calls do not wait for the search.
    const [hint] = await this.#withMatch(() => [this.#board.hint()]);
    return hint;
  }

  /** Starts again from what the attributes say. */
  reset(): Promise<void> {
    return this.#switch(() => newGame(this.#session, { from: 'attributes' }));
  }

  /** Shows a record, at the end of its main line. */
  open(record: GameRecord): Promise<void> {
    return this.#switch(() => openRecord(this.#session, record, { isPaused: false }));
  }

  /** Opens a file of many games in the explorer. With a `storage-key`, it is kept under `name`. */
  openCollection(file: RecordInput, options: CollectionOptions = {}): Promise<void> {
    return this.#switch(async () => {
      await this.ready;
      await (await getArchive()).openCollection(this.#board, file, options);
    });
  }

  /** Shows one of `savedGames`. With `resume`, play goes on with the side and level that it had. */
  openSaved(id: string, { resume = false }: { readonly resume?: boolean } = {}): Promise<void> {
    return this.#switch(() => this.#session.openSaved(checkOption.text('id', id), resume));
  }

  /** @internal The browser calls it when the element has moved to another document. */
  adoptedCallback(): void {
    this.#board.extensions.applyStyles();
  }

  protected override willUpdate(): void {
    if (!isServer) this.#board.takeAttributes();
  }

  protected override update(changes: PropertyValues): void {
    this.#view.prepare();
    super.update(changes);
  }

  protected override render(): TemplateResult {
    return this.#view.render();
  }

  #withMatch<T>(action: (match: Match) => T | Promise<T>): Promise<T> {
    if (this.hasUpdated) this.performUpdate();
    return this.#session.withMatch(action);
  }

  async #switch(action: () => Promise<unknown>): Promise<void> {
    if (this.hasUpdated) this.performUpdate();
    await action();
    await this.ready;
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
