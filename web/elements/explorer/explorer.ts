// The opening explorer and the list of a collection's games, which load on demand.
import { html, nothing } from 'lit';
import { parseMove } from '../../engine/rules/notation.js';
import { say, type table as messages } from '../../locales/en/explorer.js';
import type { Filter } from '../../records/collection/summary.js';
import type { OpeningMove } from '../../records/collection/types.js';
import type { Marks } from '../../drawing/scene.js';
import type { Board, Extension, Slot } from '../extension.js';
import type { MatchView } from '../play/match.js';
import type { SessionEvent } from '../session/events.js';
import type { Switching } from '../session/view.js';
import { savedGames } from '../store/saved-games.js';
import { button } from '../view/controls.js';
import { type Archive, OWN_GAMES, PAGE_FILE, type Shown, archiveOf } from './archive.js';
import { Exploration } from './exploration.js';
import { explorerStyles } from './explorer.styles.js';
import { GamesPanel } from './games-panel.js';
import { MoveScores } from './move-scores.js';
import { renderMoveTable } from './move-table.js';
import { playMove } from './navigation.js';
import { renderSourceRow } from './source-row.js';
import { wantsExplorer } from './wanted.js';

const FIRST_MOVES = 6;

class Explorer implements Extension {
  readonly styles = explorerStyles;
  readonly #board: Board<Switching>;
  readonly #archive: Archive;
  readonly #scores: MoveScores;
  readonly #games: GamesPanel;
  #exploration: Exploration | undefined;
  #isOpen = false;
  /** The collection of the board's `src`. */
  #file: unknown;
  #showsAllMoves = false;
  #pointed: string | undefined;
  #stopWatching: (() => void) | undefined;

  constructor(board: Board<Switching>) {
    this.#board = board;
    this.#archive = archiveOf(board);
    this.#scores = new MoveScores(() => {
      if (this.#listedMoves.length) this.#match?.noteHelp();
      this.#redraw();
    });
    this.#games = new GamesPanel(board, this.#report, (filter) => this.#narrow(filter));
    this.#archive.onOpen = (shown) => this.#turnTo(shown);
    board.session.events.on((event) => this.#hear(event));
    if (this.#archive.shown) this.#turnTo(this.#archive.shown);
    else void this.#resume();
    this.#follow();
  }

  get marks(): Marks | undefined {
    const move = this.#listedMoves.find((each) => each.move === this.#pointed)?.move;
    return move ? { arrows: [{ ...parseMove(move), kind: 'Y' }] } : undefined;
  }

  hostConnected(): void {
    this.#stopWatching = savedGames.watch(() => this.#followStorage());
    // Another tab may have added or deleted a collection.
    addEventListener('focus', this.#refresh);
  }

  hostDisconnected(): void {
    this.#stopWatching?.();
    removeEventListener('focus', this.#refresh);
  }

  render(slot: Slot): unknown {
    const match = this.#match;
    const { progress } = this.#archive;
    const exploration = this.#isOpen && !progress ? this.#exploration : undefined;
    if (!match || slot !== 'steps') return nothing;
    const toggle = ({ target }: Event): void => {
      this.#isOpen = (target as HTMLDetailsElement).open;
      this.#followStorage();
      this.#redraw();
    };
    return html`<details
      class="explorer"
      part="explorer"
      .open=${this.#isOpen || progress !== undefined}
      @toggle=${toggle}
    >
      <summary>${this.#say('explorer')}</summary>
      <div class="stack">
        ${renderSourceRow(this.#board, this.#archive)}${exploration && this.#renderMoves(exploration, match)}
      </div>
    </details>`;
  }

  /** None while something else has the board, or a distant player is waiting for a move. */
  get #match(): MatchView | undefined {
    return wantsExplorer(this.#board) ? this.#board.session.analysable : undefined;
  }

  get #listedMoves(): readonly OpeningMove[] {
    const moves = (this.#isOpen && this.#match && this.#exploration?.moves) || [];
    return this.#showsAllMoves ? moves : moves.slice(0, FIRST_MOVES);
  }

  #say(key: keyof typeof messages, count = 0): string {
    return this.#board.text.say(say(key, { count }));
  }

  readonly #redraw = (): void => this.#board.session.events.emit({ type: 'change' });
  readonly #refresh = (): void => void this.#archive.refresh();
  readonly #report = (error: unknown): void => this.#board.notices.show('collection', { error });

  /** Keeps up with the collection and the position. */
  #follow(): void {
    this.#followFile();
    const { shown } = this.#archive;
    const before = this.#exploration;
    if (shown !== before?.shown) {
      this.#exploration = shown && new Exploration(shown, this.#archive.filter);
      if (shown?.id !== before?.shown.id) this.#games.reset();
    }
    const match = this.#isOpen ? this.#match : undefined;
    if (match && this.#exploration?.follow(match.game)) {
      this.#showsAllMoves = false;
      this.#pointed = undefined;
    }
    const moves = this.#listedMoves.map(({ move }) => move);
    this.#scores.follow(match, moves, this.#board.pool);
  }

  #hear(event: SessionEvent): void {
    const archive = this.#archive;
    if (event.type === 'change') this.#follow();
    if (event.type === 'show') {
      // The visitor has turned to another game, to which a reload should come back.
      if (event.cause === 'new' || event.cause === 'setup') archive.remember(false);
      this.#followStorage();
    }
    if (event.type !== 'forget') return;
    archive.forget();
    this.#exploration = undefined;
    if (archive.chosen !== PAGE_FILE)
      void archive.choose(this.#file ? PAGE_FILE : OWN_GAMES, false);
    this.#redraw();
  }

  /** Takes up the collection that the board showed before a reload. */
  async #resume(): Promise<void> {
    const archive = this.#archive;
    const { session } = this.#board;
    await archive.refresh();
    const choice = await archive.recall();
    if (!choice || archive.chosen !== OWN_GAMES || archive.task === 'adding') return;
    await session.settled();
    const hasBoard = choice.setUp === session.origin?.key && !session.shown?.hasWork;
    await archive.choose(choice.id, hasBoard, choice.filter);
    // A collection of some other game is chosen, but stays folded away.
    const name = session.match?.game.ruleset.name;
    const { summaries = [] } = archive.shown?.collection.contents.catalogue ?? {};
    this.#isOpen ||= summaries.some((each) => each?.game === name);
    this.#redraw();
  }

  #narrow(filter: Filter): void {
    this.#exploration?.narrow(filter);
    this.#archive.keepFilter(filter);
    this.#redraw();
  }

  #followFile(): void {
    const archive = this.#archive;
    const file = wantsExplorer(this.#board) ? this.#board.session.origin?.collection : undefined;
    if (file === this.#file) return;
    this.#file = file;
    if (!file && archive.chosen !== PAGE_FILE) return;
    this.#isOpen ||= Boolean(file);
    archive.shown = undefined;
    void archive.choose(file ? PAGE_FILE : OWN_GAMES, false);
  }

  #followStorage(): void {
    const archive = this.#archive;
    if (this.#isOpen) this.#refresh();
    if (this.#isOpen && archive.chosen === OWN_GAMES && archive.task !== 'adding')
      void archive.choose(OWN_GAMES, false);
  }

  /** A collection that has nothing for the position on the board opens at the start of its first game. */
  #turnTo(shown: Shown): void {
    const { match } = this.#board.session;
    const {
      indexes: [index],
      openings,
    } = shown.collection.select();
    this.#isOpen = true;
    if (!shown.saved && index !== undefined && !(match && openings.gamesAt(match.game).length))
      void this.#games.open(shown, { index, turns: 0 });
    this.#redraw();
  }

  #renderMoves(exploration: Exploration, match: MatchView): unknown {
    const board = this.#board;
    const {
      shown,
      moves,
      visits,
      indexes: [index],
    } = exploration;
    if (!shown.collection.contents.entries.length)
      return html`<p class="muted">${this.#say('noGames')}</p>`;
    const listed = this.#listedMoves;
    const offer = (isDue: boolean, key: keyof typeof messages, run: () => unknown): unknown =>
      isDue
        ? button(this.#say(key, moves.length), () => (run(), this.#redraw()), { kind: 'quiet' })
        : nothing;
    const table = renderMoveTable(board, match.game.ruleset, listed, {
      scoreOf: (move) => this.#scores.of(move),
      play: (move) => void playMove(board, match, move).catch(this.#report),
      point: (move) => {
        this.#pointed = move;
        this.#redraw();
      },
    });
    // A study has buttons of its own for going back.
    const needsStart =
      !visits.length || (!board.session.shows('moves') && match.game.moves.length > 0);
    const clear = (): void => {
      this.#narrow({});
      this.#games.reset();
    };
    return html`${moves.length ? table : html`<p class="muted">${this.#say(visits.length ? 'noMoves' : 'notReached')}</p>`}
      <div class="buttons small">
        ${offer(listed.length < moves.length, 'allMoves', () => (this.#showsAllMoves = true))}
        ${offer(needsStart && index !== undefined, 'toStart', () => this.#games.open(shown, { index: index ?? 0, turns: 0 }))}
        ${offer(exploration.isFiltered, 'clear', clear)}
      </div>
      ${this.#games.render(exploration, match)}`;
  }
}

export function create(board: Board<Switching>): Extension {
  return new Explorer(board);
}
