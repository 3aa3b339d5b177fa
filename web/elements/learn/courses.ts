// What follows what: the steps of a lesson, an author's puzzles, and practice on a game's own set.
import { type Game, loadGame } from '../../engine/rules/game.js';
import { checkOption } from '../../games/checks.js';
import { BoardloreError, messageOf } from '../../games/errors.js';
import { lookOf } from '../../games/look.js';
import { say, type table } from '../../locales/en/learn.js';
import { stepOfPuzzle } from '../../teaching/puzzle-steps.js';
import { MAX_DIFFICULTY, type Puzzle, loadPuzzles } from '../../teaching/puzzles.js';
import type { Step } from '../../teaching/step.js';
import type { Offer } from '../session/notices.js';
import type { SolvedDetail } from '../events.js';
import type { ComputerSide } from '../play/opponent.js';
import type { Exercise } from './exercise.js';
import { afterPuzzle, dailyOf, nextOf } from './practice.js';
import type { Progress } from './progress.js';
import type { Page } from './trainer.js';

/** What a course may ask of its board. */
export interface Classroom {
  readonly progress: Progress;
  /** Shows the page once it is there, or why it is not. Without one, the board's own game is back. */
  turnTo(page: Page | Promise<Page> | undefined): void;
  announce(detail: SolvedDetail): void;
  startGame(computer: ComputerSide | undefined): void;
}

function offer(key: keyof typeof table, run: () => unknown): Offer {
  return { label: say(key), run };
}

function effortOf({ wrongTries, hints }: Exercise): Pick<SolvedDetail, 'wrongTries' | 'hints'> {
  return { wrongTries, hints };
}

/** `undefined` if the visitor has gone on to the game that ends the lesson. */
export function lessonPage(
  room: Classroom,
  name: string,
  steps: readonly Step[],
  at?: number,
): Page | undefined {
  const count = steps.length;
  const index = at ?? room.progress.learnt.steps[name] ?? 0;
  const step = steps[index];
  if (!step) return undefined;
  const remember = (place: number): void =>
    room.progress.change((learnt) => ({ steps: { ...learnt.steps, [name]: place } }));
  const goTo = (place: number) => (): void => {
    remember(place);
    room.turnTo(lessonPage(room, name, steps, place));
  };
  const play = (computer?: ComputerSide) => (): void => {
    goTo(count)();
    room.startGame(computer);
  };
  const isLast = index === count - 1;
  // A king's defenders have the simpler aim, and so the better first game.
  const games = lookOf(step.start.ruleset).pieces.some(({ king }) => king)
    ? [offer('playDefenders', play('p1')), offer('playAttackers', play('p2'))]
    : [offer('play', play())];
  return {
    step,
    place: { index, count },
    isLesson: true,
    isPublic: true,
    farewell: isLast ? say('lessonDone') : undefined,
    offers(isSolved) {
      const back = index ? [offer('back', goTo(index - 1))] : [];
      if (!isSolved) return [...back, offer('skip', isLast ? play() : goTo(index + 1))];
      return isLast ? games : [offer('next', goTo(index + 1)), ...back];
    },
    onSolved(exercise) {
      if (!isLast) remember(index + 1);
      room.announce({ kind: 'lesson', number: index + 1, count, ...effortOf(exercise) });
    },
  };
}

/** One of an author's puzzles is refused, and `skip` leads on to the others. */
export class FaultyPuzzle extends Error {
  readonly error: unknown;
  readonly skip: Offer;

  constructor(error: unknown, skip: Offer) {
    super(messageOf(error));
    this.error = error;
    this.skip = skip;
  }
}

/** Each is checked when its turn comes. */
export async function ownPuzzlePage(
  room: Classroom,
  name: string,
  makers: readonly (() => Promise<Step>)[],
  at = room.progress.learnt.steps[name] ?? 0,
): Promise<Page> {
  const count = makers.length;
  const index = at % count;
  const remember = (): void =>
    room.progress.change((learnt) => ({ steps: { ...learnt.steps, [name]: index + 1 } }));
  const goOn = (): void => {
    remember();
    room.turnTo(ownPuzzlePage(room, name, makers, index + 1));
  };
  const isLast = index === count - 1;
  const onward = offer(isLast ? 'again' : 'nextPuzzle', goOn);
  const step = await (makers[index] as () => Promise<Step>)().catch((error: unknown) => {
    throw count > 1 ? new FaultyPuzzle(error, onward) : error;
  });
  return {
    step,
    place: { index, count },
    isPublic: true,
    offers: (isSolved) => (isSolved ? [onward] : isLast ? [] : [offer('skip', goOn)]),
    onSolved(exercise) {
      remember();
      room.announce({ kind: 'puzzle', number: index + 1, count, ...effortOf(exercise) });
    },
  };
}

/** `choice` is the `puzzle` attribute: `true` for practice, `daily`, a theme or a number. */
export async function setPuzzlePage(
  room: Classroom,
  { info, ruleset }: Game,
  choice: unknown,
): Promise<Page> {
  const all = info ? await loadPuzzles(info.id) : [];
  if (!info || !all.length)
    throw new BoardloreError('invalid-option', say('noPuzzles', { game: ruleset.name }), {
      field: 'puzzle',
    });

  const pageOf = async (
    puzzle: Puzzle | undefined,
    pool: readonly Puzzle[],
    isDaily = false,
  ): Promise<Page> => {
    if (!puzzle) throw new RangeError('The set has no such puzzle.');
    const { position, difficulty } = puzzle;
    const number = all.indexOf(puzzle) + 1;
    const wasSolved = room.progress.learnt.solved.includes(position);
    const goOn = (): void => room.turnTo(pageOf(nextOf(pool, room.progress.learnt), pool));
    const skip = (): void => {
      room.progress.change((learnt) => afterPuzzle(learnt, puzzle, 'skipped'));
      goOn();
    };
    return {
      step: {
        ...stepOfPuzzle(await loadGame(info.id, { position }), puzzle),
        title: isDaily ? say('daily') : say('numbered', { number }),
      },
      isPublic: true,
      caption() {
        const { solved } = room.progress.learnt;
        const count = pool.filter((each) => solved.includes(each.position)).length;
        return [
          say('difficulty', { difficulty, most: MAX_DIFFICULTY }),
          ...(pool.length > 1 ? [say('tally', { count, total: pool.length })] : []),
          ...(wasSolved ? [say('solvedBefore')] : []),
        ];
      },
      offers: (isSolved) =>
        pool.length > 1
          ? [isSolved ? offer('nextPuzzle', goOn) : offer('skip', skip)]
          : isSolved
            ? [offer('again', goOn)]
            : [],
      onSolved(exercise) {
        const outcome = exercise.wrongTries + exercise.hints ? 'helped' : 'clean';
        room.progress.change((learnt) => afterPuzzle(learnt, puzzle, outcome));
        room.announce({ kind: 'puzzle', number, count: all.length, ...effortOf(exercise) });
      },
    };
  };

  if (choice === 'daily') return pageOf(dailyOf(all, new Date()), all, true);
  const pool = poolOf(all, choice);
  return pageOf(nextOf(pool, room.progress.learnt), pool);
}

function poolOf(all: readonly Puzzle[], choice: unknown): readonly Puzzle[] {
  if (choice === true) return all;
  if (/^\d+$/.test(String(choice))) {
    const number = checkOption.integer('puzzle', Number(choice), 1, all.length);
    return all.slice(number - 1, number);
  }
  const wanted = checkOption.choice('puzzle', choice, [
    'daily',
    ...new Set(all.map(({ theme }) => theme)),
  ]);
  return all.filter(({ theme }) => theme === wanted);
}
