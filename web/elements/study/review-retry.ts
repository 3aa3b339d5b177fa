// "Try again": a player's mistakes, one after another, as puzzles.
import { say } from '../../locales/en/learn.js';
import { stepOfMistake } from '../../teaching/puzzle-steps.js';
import type { Mistake } from '../../teaching/review.js';
import type { Offer } from '../session/notices.js';
import type { Trainer } from '../learn/trainer.js';
import type { Review } from './review.js';

export function retry(
  trainer: Trainer,
  review: Review,
  mistakes: readonly Mistake[],
  titleOf: (mistake: Mistake) => string,
  index = 0,
): void {
  const mistake = mistakes[index];
  const [best, reply] = review.result?.verdicts.slice((mistake?.turn ?? 0) - 1) ?? [];
  if (!mistake || !best || !reply) return trainer.show(undefined);
  const isLast = index === mistakes.length - 1;
  const leave: Offer = { label: say('leave'), run: () => trainer.show(undefined) };
  const run = (): void => retry(trainer, review, mistakes, titleOf, index + 1);
  trainer.show({
    step: {
      ...stepOfMistake(review.gameAt(mistake.turn - 1), mistake.move, best, reply),
      title: titleOf(mistake),
    },
    place: { index, count: mistakes.length },
    offers: (isSolved) =>
      isLast ? [leave] : [{ label: say(isSolved ? 'next' : 'skip'), run }, leave],
  });
}
