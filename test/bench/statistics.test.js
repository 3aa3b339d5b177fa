import { expect, test } from 'vitest';
import { race } from '../../web/benchmark/race.ts';
import {
  estimateMedian,
  estimateRatio,
  geometricMean,
  verdictOf,
} from '../../web/benchmark/statistics.ts';
import { threadCounts } from '../../web/benchmark/threads.ts';
import { raceVariants } from '../../web/benchmark/variants.ts';
import { seededRandom } from '../support/games.js';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

test.each([
  [5, null, null],
  [6, 1, 6],
  [10, 2, 9],
  [20, 6, 15],
  [100, 40, 61],
  [2000, 956, 1045],
])('the median of %i values lies between the ranks %s and %s', (count, low, high) => {
  expect(estimateMedian(upTo(count))).toEqual({ ratio: (count + 1) / 2, low, high });
});

test('under drift and outliers, equals are told apart at most once in twenty, and a third nearly always', () => {
  const random = seededRandom(1);
  const claims = (factor) =>
    upTo(1000).filter(() => {
      const drift = upTo(25).map(() => 1 + random());
      const rates = (speed) =>
        drift.map((each) => speed * each * (random() < 0.1 ? 0.3 : 1 - 0.2 * random()));
      return verdictOf(estimateRatio(rates(factor), rates(1))) !== 'no clear difference';
    }).length;
  expect(claims(1)).toBeLessThan(60);
  expect(claims(1.33)).toBeGreaterThan(950);
});

test('a geometric mean of four is twice as certain as each', () => {
  const { ratio, low, high } = geometricMean(
    [1, 2, 2, 4].map((each) => ({ ratio: each, low: each / 4, high: 9 * each })),
  );
  expect([ratio, low, high]).toEqual([2, 1, 6].map((value) => expect.closeTo(value)));
});

test('contenders rotate, the warm-up is left out, and a narrow interval ends the race', async () => {
  let order = '';
  const contender = (variant, ms) => ({
    variant,
    sample: async (round) => {
      if (round >= 0) order += variant;
      return { count: 1, ms: round < 0 ? 99 : ms };
    },
  });
  const [a, b] = await race([contender('a', 1), contender('b', 2)], { timeMs: 400 });
  expect([a.ms, b.ms]).toEqual([Array(a.ms.length).fill(1), Array(a.ms.length).fill(2)]);
  expect(a.ms.length).toBeLessThanOrEqual(12);
  expect(order).toMatch(/^abbaabba/);
});

test('a variant with another or a wrong answer stops the race', async () => {
  const runner = (variant, count) => ({
    variant,
    load: async () => {},
    run: async () => ({ ms: 10, answer: [[count, 0]] }),
  });
  const start = (runners, isRight) =>
    raceVariants(runners, { job: {}, isRight }, 10, { timeMs: 0 });
  await expect(start([runner('simd', 7), runner('scalar', 8)])).rejects.toThrow(/disagree/);
  await expect(start([runner('simd', 7)], () => false)).rejects.toThrow(/wrong answer/);
});

test('threads go from one to all the cores', () => {
  expect([2, 6, 64].map(threadCounts)).toEqual([
    [1, 2],
    [1, 2, 3, 4, 6],
    [1, 2, 3, 4, 8, 16, 32],
  ]);
});
