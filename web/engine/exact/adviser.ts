// An engine's sources of exact values: a book and patterns for each solved game, and the solver for small boards.
import books from '#books';
import { MAX_DEPTH } from '../../../assembly/abi.js';
import { throwIfAborted } from '../../support/compat.js';
import { checkOption } from '../../games/checks.js';
import type { BoardloreError } from '../../games/errors.js';
import { onDemand } from '../../support/download.js';
import { endgameRequest } from './endgames.js';
import { type ExactValues, drawsRepeats } from './values.js';
import type { Game } from '../rules/game.js';
import { within } from '../../support/queue.js';
import { type SearchOptions, checkSignal } from '../search/options.js';
import type { RawProgress } from '../search/searcher.js';
import type { WorkerFactory } from '../workers/thread.js';
import type { Advice } from './advice.js';
import { Book } from './book.js';
import { FIRST_WAIT_MS, type SearchJob, guidedSearch, warnOfLack } from './guided-search.js';
import { bestOf } from './oracle.js';
import { rulesWithPatterns } from '../evaluation/patterns.js';
import { positionOf } from './position.js';
import type { SmallGames } from './small-games.js';

/** A mill board of up to this many points is solved on the visitor's device. */
const SMALL_BOARD = 18;
const loadSmallGames = onDemand('solver', () => import('./small-games.js'));
const BOOK_TEXTS = new Map(Object.entries(books).map(([id, load]) => [id, onDemand(id, load)]));
const openBooks = new Map<string, Book>();
/** In Node only this timer keeps the process alive, since a solve that nobody waits for must not. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export class Adviser {
  readonly #createWorker: WorkerFactory | undefined;
  #smallGames: SmallGames | undefined;
  #ending: BoardloreError | undefined;

  constructor(createWorker: WorkerFactory | undefined) {
    this.#createWorker = createWorker;
  }

  /** Whether advice on this game is only a look-up away. */
  hasSolved(game: Game): boolean {
    return this.#smallGames?.hasSolved(game) ?? false;
  }

  search(job: SearchJob): Promise<RawProgress> {
    const { game, settings } = job;
    const endgames = this.hasSolved(game) ? undefined : endgameRequest(game);
    const patterns = rulesWithPatterns(game).catch((error: unknown) =>
      warnOfLack(game, 'its patterns', error),
    );
    const waitUntil = Math.min(job.waitUntil, performance.now() + FIRST_WAIT_MS);
    const run: SearchJob['run'] = async (moves, changes, report) => {
      const rules = await within(patterns, Math.max(0, waitUntil - performance.now()), job.signal);
      return job.run(moves, changes, report, { endgames, ...(rules && { rules }) });
    };
    // Whoever sets a depth wants to know what that depth finds.
    if (settings.depth < MAX_DEPTH || !drawsRepeats(game)) return run(job.moves, {}, job.report);
    return guidedSearch(this, { ...job, run });
  }

  /** For a search. With `prefers`, moves of equal value are ranked too, which can take a moment. */
  async advise(game: Game, prefers: boolean, signal: AbortSignal): Promise<Advice> {
    if (!isSmall(game)) return lookUp(game);
    const solved = this.#solve(game, prefers, signal);
    if (this.hasSolved(game)) return solved;
    // A short book covers the turns that a slow device plays before it has solved the game.
    return Promise.race([
      solved,
      lookUp(game).then(
        (advice) => advice ?? solved,
        () => solved,
      ),
    ]);
  }

  async valuesOf(game: Game, options: Pick<SearchOptions, 'signal'>): Promise<ExactValues | null> {
    checkOption.fields('options', options, ['signal']);
    const { signal } = options;
    checkSignal(signal);
    throwIfAborted(signal);
    if (game.result || !drawsRepeats(game)) return null;
    const answer = isSmall(game) ? this.#solve(game, false, signal) : lookUp(game);
    const advice = await within(answer, LONGEST_TIMER_MS, signal);
    throwIfAborted(signal);
    if (!advice) return null;
    const moves = advice.map(({ move, value }) => [game.notation.word(move), value] as const);
    return { value: bestOf(advice), moves: Object.fromEntries(moves) };
  }

  end(reason: BoardloreError): void {
    this.#ending = reason;
    this.#smallGames?.end(reason);
  }

  async #solve(game: Game, prefers: boolean, signal: AbortSignal | undefined): Promise<Advice> {
    const { SmallGames } = await loadSmallGames();
    if (this.#ending) throw this.#ending;
    this.#smallGames ??= new SmallGames(this.#createWorker);
    return this.#smallGames.advise(game, prefers, signal);
  }
}

function isSmall({ ruleset, points }: Game): boolean {
  return ruleset.family === 'mill' && points.length <= SMALL_BOARD;
}

async function lookUp(game: Game): Promise<Advice> {
  const id = game.info?.id ?? '';
  const text = await BOOK_TEXTS.get(id)?.();
  if (!text) return undefined;
  const book = openBooks.get(id) ?? new Book(game.ruleset, text.default);
  openBooks.set(id, book);
  return book.advise(positionOf(game), game.moveCodes);
}
