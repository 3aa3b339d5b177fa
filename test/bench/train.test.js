import { expect, test } from 'vitest';
import { runCommand, scratchFolder } from '../support/commands.js';

test('training lowers its loss, and gives the same network whether or not it was resumed', async () => {
  const train = (folder, rounds) =>
    runCommand('train', [
      'six-mens-morris',
      '--folder',
      folder,
      '--rounds',
      rounds,
      '--positions',
      '6000',
      '--nodes',
      '100',
      '--steps',
      '100',
    ]);
  const [whole, resumed] = [scratchFolder(), scratchFolder()];
  const [, before, after] = /loss ([\d.]+) → ([\d.]+)/.exec((await train(resumed, '1')).err);
  expect(Number(after)).toBeLessThan(Number(before));
  const [first, second] = await Promise.all([train(whole, '2'), train(resumed, '2')]);
  expect(second.out).toBe(first.out);
  expect(second.err).toBe(first.err.replace(/^Round 1.*\n/, ''));
});
