// The `lesson` and `puzzle` attributes, which load on demand.
import { html, nothing } from 'lit';
import { GraduationCap } from 'lucide';
import type { Game } from '../../engine/rules/game.js';
import { BoardloreError } from '../../games/errors.js';
import { say } from '../../locales/en/learn.js';
import { type GameRecord, startOf } from '../../records/record.js';
import { inRecord, lessonStepOf, puzzleStepAt, puzzleStepOf } from '../../teaching/authored.js';
import { loadLesson } from '../../teaching/lessons/index.js';
import type { Step } from '../../teaching/step.js';
import { after } from '../../teaching/threats.js';
import type { Board, Extension, Slot } from '../extension.js';
import { fire } from '../events.js';
import { storageKeyOf } from '../host.js';
import type { Origin } from '../session/setup.js';
import type { Switching } from '../session/view.js';
import { store } from '../store/saved-games.js';
import { storageProblem } from '../store/problems.js';
import { startGame } from '../view/actions.js';
import { button } from '../view/controls.js';
import {
  type Classroom,
  FaultyPuzzle,
  lessonPage,
  ownPuzzlePage,
  setPuzzlePage,
} from './courses.js';
import { Progress } from './progress.js';
import { revealBoard } from './reveal.js';
import { type Page, Trainer } from './trainer.js';
import { trainerStyles } from './trainer.styles.js';

type Commands = Switching | 'hold' | 'fail';

class Learn implements Extension {
  readonly styles = trainerStyles;
  loading: Promise<void> | undefined;
  readonly #board: Board<Commands>;
  readonly #trainer: Trainer;
  #progress: Progress | undefined;
  /** Goes back to a lesson's first step. */
  #reopen: (() => void) | undefined;

  constructor(board: Board<Commands>) {
    this.#board = board;
    this.#trainer = new Trainer(board, 'lesson');
    board.session.events.on((event) => {
      if (event.type === 'forget') this.#progress?.forget();
      if (event.type === 'forget' || event.type === 'load') this.#begin();
      if (event.type !== 'show' || !this.takeover) return;
      if (event.cause === 'opened') this.#turnTo(undefined);
      if (event.cause !== 'new') return;
      if (this.#reopen) this.#reopen();
      else this.#begin();
    });
    if (board.session.origin) this.#begin();
  }

  get takeover(): Extension['takeover'] {
    return this.#trainer.takeover;
  }

  hostUpdated(): void {
    this.#trainer.moveFocus();
  }

  render(slot: Slot): unknown {
    const { text } = this.#board;
    if (slot === 'status') return this.#trainer.render();
    const again = (): void => {
      this.#reopen?.();
      void revealBoard(this.#board);
    };
    return slot === 'panel' && this.#board.host.lesson && this.#reopen && !this.takeover
      ? html`${button(text.say(say('lessonAgain')), again, { icon: GraduationCap })}`
      : nothing;
  }

  #begin(): void {
    const { host, session } = this.#board;
    const { origin } = session;
    const isWanted = origin && (host.lesson || host.puzzle) && session.state !== 'failed';
    this.#reopen = undefined;
    this.#turnTo(isWanted ? this.#firstPage(origin) : Promise.resolve(undefined));
  }

  #turnTo(page: Page | undefined | Promise<Page | undefined>): void {
    const { session } = this.#board;
    if (!(page instanceof Promise)) {
      this.loading = undefined;
      return this.#trainer.show(page);
    }
    const fail = (thrown: unknown): void => {
      const { error, skip } =
        thrown instanceof FaultyPuzzle ? thrown : { error: thrown, skip: undefined };
      const isPassing = error instanceof BoardloreError && /download|worker/.test(error.code);
      const goOn = (run: () => unknown) => (): void => {
        session.fail(undefined);
        run();
      };
      this.#turnTo(undefined);
      session.hold('lesson', true);
      session.fail(
        error,
        isPassing ? goOn(() => this.#begin()) : skip && { ...skip, run: goOn(skip.run) },
      );
    };
    session.hold('lesson', true);
    const loading: Promise<void> = page.then(
      (found) => void (this.loading === loading && this.#turnTo(found)),
      (error: unknown) => void (this.loading === loading && fail(error)),
    );
    this.loading = loading;
  }

  async #firstPage({ record, steps: records }: Origin): Promise<Page | undefined> {
    const { host, pool } = this.#board;
    const { lesson, puzzle, src } = host;
    if (lesson && puzzle)
      throw new BoardloreError('invalid-option', say('lessonAndPuzzle'), { field: 'puzzle' });
    const game = after(await startOf(record), ...record.moves);
    const room = this.#classroom(game);
    const each = (
      kind: 'lesson' | 'puzzle',
      make: (record: GameRecord) => Promise<Step>,
    ): (() => Promise<Step>)[] | undefined =>
      records?.map(
        (one, at) => () =>
          one instanceof Error
            ? Promise.reject(one)
            : make(one).catch((error: unknown) => {
                const isAuthors =
                  error instanceof BoardloreError && error.code === 'invalid-record';
                throw isAuthors && (kind === 'lesson' || records.length > 1)
                  ? inRecord(kind, Number(host.srcGame) || at + 1, error)
                  : error;
              }),
      );

    // `src` may be a link that holds a whole record, so only its end names the lesson.
    const fileName = src && `${src.slice(-80)} ${host.srcGame ?? ''}`;
    if (lesson) {
      const name = lesson === true ? 'basics' : lesson;
      const own = each('lesson', lessonStepOf)?.map((make) => make());
      const steps = await (own ? Promise.all(own) : loadLesson(game, name));
      this.#reopen = () => {
        room.progress.change((learnt) => ({ steps: { ...learnt.steps, [fileName || name]: 0 } }));
        room.turnTo(lessonPage(room, fileName || name, steps));
      };
      return lessonPage(room, fileName || name, steps);
    }
    const makers = each('puzzle', (one) => puzzleStepOf(pool, one));
    if (makers) return ownPuzzlePage(room, `puzzles ${fileName}`, makers);
    if (host.position || record.moves.length)
      return ownPuzzlePage(room, 'position', [() => puzzleStepAt(pool, game)]);
    return setPuzzlePage(room, game, puzzle);
  }

  #classroom({ info, ruleset }: Game): Classroom {
    const board = this.#board;
    const { host, notices } = board;
    const key = storageKeyOf(host);
    const progress = (this.#progress = new Progress(
      store,
      key && `${key}:${info?.id ?? ruleset.name}`,
      (error) => notices.fail('storage', storageProblem(error)),
    ));
    return {
      progress,
      turnTo: (page) => this.#turnTo(page),
      announce: (detail) => fire(host, 'solved', detail),
      startGame(side) {
        const computer = side ?? (host.computer === 'p1' ? 'p1' : 'p2');
        startGame(board, { choices: { level: 1, computer } });
      },
    };
  }
}

export function create(board: Board<Commands>): Extension {
  return new Learn(board);
}
